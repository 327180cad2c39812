#include "core/import/agentservers.h"

#include "core/agents/foundagents.h"
#include "core/base/limits.h"
#include "core/catalog/addedservers.h"
#include "core/config/entry/entryreader.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/connect/agentconfig.h"
#include "core/import/sameserver.h"
#include "core/storage/files.h"

namespace patchbay {

namespace {

/// Nothing if one list cannot say what both filters let through, as for two different lists of patterns.
std::optional<ToolFilter> commonPartOf(const ToolFilter &one, const ToolFilter &other)
{
    if (!one.include && other.include)
        return commonPartOf(other, one);
    ToolFilter common = one;
    common.untrusted |= other.untrusted;
    if (!one.include) {
        common.exclude += other.exclude;
        common.exclude.removeDuplicates();
        return common;
    }
    if (one.include == other.include || (!other.include && other.exclude.isEmpty()))
        return common;
    if (std::ranges::any_of(*one.include, isPattern))
        return std::nullopt;
    const RuleSet rules(other.activeRules());
    common.include->removeIf(
        [&](const QString &tool) { return (rules.firstMatch(tool) >= 0) != other.include.has_value(); });
    return common;
}

QByteArray withFilter(const QByteArray &otherKeys, const ToolFilter &filter)
{
    YamlValue keys = entryOf({.otherKeys = otherKeys});
    YamlValue tools = keys["tools"];
    tools.remove("exclude");
    QList<YamlValue> rules;
    std::ranges::transform(filter.activeRules(), std::back_inserter(rules), &YamlValue::text);
    if (filter.include || !rules.isEmpty())
        tools.set(filter.include ? "include" : "exclude", YamlValue::list(rules));
    if (!tools.keys().isEmpty())
        keys.set("tools", tools);
    if (filter.untrusted)
        keys.set("trust", YamlValue::text("untrusted"));
    return yamlTextOf(keys);
}

/// False if the two must stay apart.
bool mergeInto(ImportedEntry &kept, const ImportedEntry &other, const Environment &environment)
{
    const ServerEntry ours = readEntry({}, entryOf(kept.edit), environment);
    const ServerEntry theirs = readEntry({}, entryOf(other.edit), environment);
    if (ours.enabled != theirs.enabled) {
        if (theirs.enabled)
            kept = other;
        return true;
    }
    const std::optional<ToolFilter> common = commonPartOf(ours.filter, theirs.filter);
    if (!common)
        return false;
    if (*common != ours.filter)
        kept.edit.otherKeys = withFilter(kept.edit.otherKeys, *common);
    QList<Message> notes = other.notes;
    if (ours.filter != theirs.filter)
        notes.append(Message::tr("Your agents restrict this server differently. Only what all of them allow is kept."));
    for (const Message &note : std::as_const(notes)) {
        if (!kept.notes.contains(note))
            kept.notes.append(note);
    }
    return true;
}

Result<QList<ImportedEntry>> serversOf(const FoundAgent &found, const Environment &environment)
{
    const Result<FileContent> content = readFile(found.configFile, limits::messageBytes);
    if (!content)
        return content.error();
    const QByteArray text = content->value_or(QByteArray());
    Result<QList<ImportedEntry>> entries = readAgentServers(*found.agent, found.configFile, text, environment);
    // The editor names the line of a syntax error, where the import's advice is for text that was pasted.
    if (const Result<std::optional<OwnEntry>> parsed =
            entries ? std::optional<OwnEntry>() : ownEntryIn(*found.agent, text);
        !parsed)
        return Error{ErrorKind::BadInput, Message::tr("%1: %2").arg(found.configFile).arg(parsed.error().message)};
    return entries;
}

} // namespace

AgentServers findAgentServers(const Environment &environment)
{
    AgentServers all;
    QList<QStringList> keys;
    const auto add = [&](const ImportedEntry &entry, const QString &agent) {
        const QStringList key = serverKey(entryOf(entry.edit), environment);
        for (qsizetype i = keys.indexOf(key); i >= 0; i = keys.indexOf(key, i + 1)) {
            // One agent has a server twice for a reason, such as two accounts.
            const bool isTwin =
                all.servers[i].agents.contains(agent)
                && all.servers[i].entry.path.last().compare(entry.path.last(), Qt::CaseInsensitive) != 0;
            if (!isTwin && mergeInto(all.servers[i].entry, entry, environment)) {
                all.servers[i].agents.append(agent);
                all.servers[i].agents.removeDuplicates();
                return;
            }
        }
        all.servers.append({entry, {agent}});
        keys.append(key);
    };
    for (const FoundAgent &found : findAgents(environment)) {
        const Result<QList<ImportedEntry>> entries = serversOf(found, environment);
        if (!entries)
            all.problems.append(entries.error().message);
        for (const ImportedEntry &entry : entries ? *entries : QList<ImportedEntry>())
            add(withAsksKept(entry), found.agent->name);
    }
    QStringList names;
    for (AgentServer &server : all.servers) {
        QString &name = server.entry.edit.draft.name;
        if (names.contains(name))
            server.entry.notes.append(
                Message::tr("Another “%1” differs from it in its command, URL or keys.").arg(name));
        name = freeName(names.contains(name) ? name + u'-' + server.agents.first() : name, names);
        names.append(name);
    }
    return all;
}

} // namespace patchbay
