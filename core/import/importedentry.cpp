#include "core/import/importedentry.h"

#include "core/base/limits.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/entryreader.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/commandsnippet.h"
#include "core/import/snippet.h"
#include "core/storage/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>
#include <QUrl>

namespace patchbay {

namespace {

using NamedEntries = QList<std::pair<QString, YamlValue>>;

bool isEntry(const YamlValue &value)
{
    return std::ranges::any_of(QStringList{"command", "url", "serverUrl", "httpUrl"},
                               [&](const QString &key) { return !value[key].toText().isEmpty(); });
}

void addMembers(NamedEntries &entries, const YamlValue &map)
{
    for (qsizetype i = 0; i < map.keys().size(); ++i)
        entries.append({map.keys()[i], map.items()[i]});
}

NamedEntries entriesIn(const YamlValue &document)
{
    if (isEntry(document))
        return {{document["name"].toText(), document}};
    NamedEntries entries;
    // VS Code's settings nest them under `mcp`, and Claude Code has some for each project.
    for (const YamlValue &holder : QList{document, document["mcp"]} + document["projects"].items()) {
        for (const char *key : {"mcpServers", "mcp_servers", "servers"})
            addMembers(entries, holder[key]);
    }
    if (entries.isEmpty() && std::ranges::any_of(document.items(), isEntry))
        addMembers(entries, document);
    return entries;
}

/// From the site, or the package, image or script.
QString nameFor(const EntryDraft &draft)
{
    QString source = QUrl(draft.url).host().remove(QRegularExpression(R"(^(www|api|mcp)\.|\.[a-z]+$)"));
    if (draft.url.isEmpty()) {
        const QRegularExpression launcher(
            R"(^(.*/)?(npx|bunx|pnpm|uvx?|pipx|docker|podman|node|deno|python[\d.]*|run|dlx|-.*|[A-Z_\d]+|.*=.*|.*:/.*)$)");
        const QStringList words = QStringList{draft.command} + draft.arguments;
        const auto program = std::ranges::find_if(words, [&](const QString &word) { return !word.contains(launcher); });
        source = program == words.end() ? QString() : *program;
    }
    const QRegularExpression filler(R"([@:].*|\.(m?js|py)$|(?<![a-z])(mcp|server|index|main|dist|build)(?![a-z]))");
    QString name = "server";
    for (QString part : source.remove(QRegularExpression("^@")).split(u'/')) {
        if (part.remove(filler).remove(QRegularExpression(R"(^[\W_]+|[\W_]+$)")).size() > 0)
            name = part;
    }
    return name;
}

YamlValue referenceTo(const YamlValue &variable, const QString &prefix = {})
{
    return YamlValue::text(prefix + "${" + variable.toText() + u'}');
}

/// Takes keys out of the foreign entry as it finds Hermes' for them.
class Translation
{
public:
    explicit Translation(YamlValue foreign)
        : rest(std::move(foreign))
    {}

    YamlValue take(const QString &key)
    {
        YamlValue value = rest[key];
        rest.remove(key);
        return value;
    }

    void put(const QString &section, const QString &key, const YamlValue &value)
    {
        YamlValue map = entry[section];
        map.set(key, value);
        entry.set(section, map);
    }

    void takeSynonyms()
    {
        static const NamedValues synonyms{{"serverUrl", "url"},
                                          {"httpUrl", "url"},
                                          {"http_headers", "headers"},
                                          {"type", "transport"},
                                          {"startup_timeout_sec", "connect_timeout"},
                                          {"tool_timeout_sec", "timeout"}};
        for (const auto &[theirs, ours] : synonyms) {
            if (!rest.contains(ours))
                rest.rename(theirs, ours);
        }
        if (rest["tools"].isList())
            rest.rename("tools", "enabled_tools");
        if (take("disabled").toBool() == true)
            rest.set("enabled", YamlValue::boolean(false));
        for (const QString &key : QStringList(rest.keys())) {
            if (isEntryKey(key) && !(key == "auth" && rest[key].isMap()))
                entry.set(key, take(key));
        }
    }

    void takeVariableNames()
    {
        if (const YamlValue variable = take("bearer_token_env_var"); !variable.isNull())
            put("headers", "Authorization", referenceTo(variable, "Bearer "));
        const YamlValue headers = take("env_http_headers");
        for (const QString &header : headers.keys())
            put("headers", header, referenceTo(headers[header]));
        for (const YamlValue &variable : rulesIn(take("env_vars")))
            put("env", variable.toText(), referenceTo(variable));
    }

    /// Others apply both lists, where Hermes would ignore the second.
    void takeFilters()
    {
        const QList<YamlValue> hidden =
            rulesIn(take("disabled_tools")) + rulesIn(take("disabledTools")) + rulesIn(take("excludeTools"));
        const YamlValue chosen = take(rest.contains("includeTools") ? "includeTools" : "enabled_tools");
        QList<YamlValue> exposed = rulesIn(chosen);
        exposed.removeIf([&](const YamlValue &tool) { return hidden.contains(tool); });
        if (!chosen.isNull() && !exposed.contains(YamlValue::text("*")))
            put("tools", "include", YamlValue::list(exposed));
        else if (!hidden.isEmpty())
            put("tools", "exclude", YamlValue::list(hidden));
    }

    YamlValue rest;
    YamlValue entry = YamlValue::map();
};

/// Some agents take a whole command line as `command`.
void splitCommand(EntryDraft &draft)
{
    draft.command = draft.command.trimmed();
    const Result<QStringList> words = shellWords(draft.command);
    if (words && words->size() > 1 && draft.arguments.isEmpty() && !isPath(words->first())) {
        draft.command = words->first();
        draft.arguments = words->sliced(1);
    }
}

/// Puts another agent's entry into Hermes' keys. The draft has no name yet.
ImportedEntry translateEntry(const YamlValue &foreign)
{
    Translation translation(foreign);
    translation.takeSynonyms();
    translation.takeVariableNames();
    translation.takeFilters();

    ImportedEntry imported;
    EntryDraft &draft = imported.edit.draft = draftOf({}, translation.entry);
    splitCommand(draft);

    // A value of the wrong type stays as it is, so that saving is refused with its cause.
    YamlValue others = translation.entry;
    for (const QString key :
         {"command", "args", "env", "cwd", "url", "headers", "transport", "timeout", "connect_timeout"}) {
        YamlValue alone;
        alone.set(key, others[key]);
        if (std::ranges::count(checkEntryKeys(alone), Problem::Severity::Error, &Problem::severity) == 0)
            others.remove(key);
    }
    if (others["enabled"].toBool() == true)
        others.remove("enabled");
    imported.edit.otherKeys = yamlTextOf(others);

    QStringList leftOut = translation.rest.keys();
    leftOut.removeAll("name");
    for (const QString &key :
         draft.url.isEmpty() ? QStringList{"headers"} : QStringList{"command", "args", "env", "cwd"}) {
        if (!translation.entry[key].items().isEmpty() || !translation.entry[key].toText().isEmpty())
            leftOut.append(key);
    }
    if (!leftOut.isEmpty())
        imported.notes.append(
            Message::tr("Left out, since Hermes has no use for it here: %1.").arg(leftOut.join(", ")));
    return imported;
}

} // namespace

Result<QList<ImportedEntry>> readImport(const QString &text)
{
    constexpr qsizetype maxEntries = 200;
    const Result<YamlValue> document = parseSnippet(text);
    if (!document)
        return document.error();
    const NamedEntries found = entriesIn(*document);
    if (found.isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("It holds no MCP server. An entry needs a “command” or a “url”.")};
    if (found.size() > maxEntries)
        return Error{ErrorKind::OverLimit,
                     Message::tr("It holds more than %1 servers. Import them in parts.").arg(maxEntries)};

    QList<ImportedEntry> entries;
    QStringList names;
    for (qsizetype i = 0; i < found.size(); ++i) {
        if (found.indexOf(found[i]) < i)
            continue;
        EntryDraft &draft = entries.emplaceBack(translateEntry(found[i].second)).edit.draft;
        const QString stem = found[i].first.isEmpty() ? nameFor(draft) : found[i].first;
        draft.name = stem;
        for (int number = 2; names.contains(draft.name); ++number)
            draft.name = stem + u'-' + QString::number(number);
        names.append(draft.name);
    }
    return entries;
}

Result<QList<ImportedEntry>> readImportFile(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::messageBytes);
    if (!content)
        return content.error();
    if (!*content)
        return Error{ErrorKind::BadInput, Message::tr("There is no file %1. Check the path.").arg(path)};
    const Result<QList<ImportedEntry>> entries = readImport(QTextStream(**content).readAll());
    return entries ? entries
                   : Error{entries.error().kind, Message::tr("%1: %2").arg(path).arg(entries.error().message)};
}

QList<AgentConfig> findAgentConfigs(const Environment &environment)
{
    const QString home = environment.userHome();
    const auto folderIn = [&](const QString &variable, const QString &usual) {
        const QString folder = environment.value(variable).value_or(QString());
        return folder.isEmpty() ? usual : folder;
    };
    const QString settings = std::apply(folderIn, settingsFolder(home));
    QList<AgentConfig> configs{{"Claude Code", folderIn("CLAUDE_CONFIG_DIR", home) + "/.claude.json"},
                               {"Claude Desktop", settings + "/Claude/claude_desktop_config.json"},
                               {"Codex", folderIn("CODEX_HOME", home + "/.codex") + "/config.toml"},
                               {"Cursor", home + "/.cursor/mcp.json"},
                               {"VS Code", settings + "/Code/User/mcp.json"}};
    configs.removeIf([](const AgentConfig &config) { return !QFileInfo(config.path).isFile(); });
    return configs;
}

} // namespace patchbay
