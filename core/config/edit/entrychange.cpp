#include "core/config/edit/entrychange.h"

#include "core/base/text.h"
#include "core/config/edit/secretmover.h"
#include "core/config/entry/configreader.h"
#include "core/config/entry/entrychecks.h"
#include "core/config/entry/hermesquirks.h"
#include "core/config/env/variableexpander.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/yaml/yamldocument.h"

#include <QDir>

namespace patchbay {

Result<YamlValue> findEditableEntry(const ConfigContents &contents, const QString &name)
{
    Result<YamlValue> entry = findEntry(contents, name);
    if (entry && !entry->isMap()) {
        return Error{ErrorKind::EditRefused,
                     Message::tr("“%1” on line %2 has no command or URL yet. Edit the server first.")
                         .arg(name)
                         .arg(entry->line())};
    }
    return entry;
}

namespace {

/// `rules` as YAML. A rule that was there before stays as it was typed, with its variables.
YamlValue rulesToYaml(const QStringList &rules, const YamlValue &typed, const Environment &environment)
{
    VariableExpander expander(environment);
    QHash<QString, YamlValue> asTyped;
    for (const YamlValue &rule : rulesIn(typed))
        asTyped.insert(expander.expand(rule).toText(), rule);
    QList<YamlValue> items;
    for (const QString &rule : rules)
        items.append(asTyped.value(rule, YamlValue::text(rule)));
    return items.size() == 1 && !typed.toText().isEmpty() ? items.first() : YamlValue::list(items);
}

YamlValue toolsToYaml(YamlValue tools, const ToolFilter &before, const ToolFilter &after,
                      const Environment &environment)
{
    if (after.include != before.include) {
        // Hermes 0.19 reads an empty list as no filter. A rule that matches nothing means the same to both.
        if (after.include)
            tools.set("include", after.include->isEmpty() ? YamlValue::list({YamlValue::text({})})
                                                          : rulesToYaml(*after.include, tools["include"], environment));
        else
            tools.remove("include");
    }
    if (after.exclude != before.exclude) {
        if (after.exclude.isEmpty() && !tools.inherits())
            tools.remove("exclude");
        else
            tools.set("exclude", rulesToYaml(after.exclude, tools["exclude"], environment));
    }
    if (after.resources != before.resources)
        tools.set("resources", YamlValue::boolean(after.resources));
    if (after.prompts != before.prompts)
        tools.set("prompts", YamlValue::boolean(after.prompts));
    return tools;
}

Result<YamlValue> otherKeysOf(const DraftEdit &edit)
{
    Result<YamlDocument> document = parseYaml(edit.base ? QByteArray() : edit.otherKeys);
    if (!document)
        return document.error();
    YamlValue &keys = document->root.value;
    const QList<Problem> problems = checkEntryKeys(keys);
    if (const auto wrong = std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
        wrong != problems.end())
        return Error{ErrorKind::BadInput, wrong->cause};
    if (edit.switchedOff)
        keys.set("enabled", YamlValue::boolean(false));
    return keys;
}

/// Patchbay writes nothing that Hermes would misread, but leaves alone the keys that an edit does not touch.
YamlValue withNewKeysFixed(const YamlValue &entry, const YamlValue &before)
{
    YamlValue fixed = reviewForHermes(entry).rewritten;
    for (const QString &key : entry.keys() + fixed.keys()) {
        if (entry.contains(key) != before.contains(key) || entry[key] != before[key])
            continue;
        if (entry.contains(key))
            fixed.set(key, entry[key]);
        else if (!before.isNull())
            fixed.remove(key);
    }
    return fixed;
}

/// Hermes would look for a relative program wherever it happens to have been started.
QString absoluteCommand(const EntryDraft &draft, const Environment &environment)
{
    const QString &command = draft.command;
    if (!isPath(command) || command.startsWith(u'~') || command.startsWith("${")
        || draft.workingDirectory.contains("${"))
        return command;
    const QString home = environment.userHome();
    const QDir base(QDir(home).absoluteFilePath(expandTilde(draft.workingDirectory, home)));
    return QDir::isAbsolutePath(command) ? command : QDir::cleanPath(base.absoluteFilePath(command));
}

/// `edited` came from `stored` without its wrapper. A wrapper that was typed or imported gets our program and a private
/// home of its own, so that it is what it is shown as.
YamlValue withSandboxKept(const YamlValue &edited, const YamlValue &stored, const QString &name,
                          const Environment &environment)
{
    YamlValue plain = withoutWrapper(edited);
    if (const std::optional<SandboxWrapper> typed = wrapperOf(edited)) {
        plain.set("command", YamlValue::text(absoluteCommand(draftOf(name, plain), environment)));
        return withWrapper(plain, newWrapper(typed->policy, name, plain, environment));
    }
    std::optional<SandboxWrapper> wrapper = wrapperOf(stored);
    if (!wrapper)
        return edited;
    if (plain["env"].keys() != stored["env"].keys())
        wrapper = updatedWrapper(*wrapper, plain, environment);
    return withWrapper(plain, *wrapper);
}

} // namespace

Result<YamlValue> findEntry(const ConfigContents &contents, const QString &name)
{
    const YamlValue servers = contents.root[serversKey];
    if (!servers.contains(name))
        return unknownServer(name, servers.keys());
    return servers[name];
}

Error unknownServer(const QString &name, const QStringList &knownNames)
{
    const QString nearest = nearMiss(name, knownNames);
    if (nearest.isEmpty())
        return {ErrorKind::UnknownName, Message::tr("The config has no server named “%1”.").arg(name)};
    return {ErrorKind::UnknownName,
            Message::tr("The config has no server named “%1”. Did you mean “%2”?").arg(name).arg(nearest)};
}

Result<EntryChange> planSwitch(const ConfigContents &contents, const QString &name, bool enabled)
{
    Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    const auto isEnabled = [&] { return readEntry(name, *entry, contents.environment).enabled; };
    if (enabled && !isEnabled() && entry->contains("disabled")) {
        if (entry->inherits())
            entry->set("disabled", YamlValue::boolean(false));
        else
            entry->remove("disabled");
    }
    if (isEnabled() != enabled)
        entry->set("enabled", YamlValue::boolean(enabled));
    return EntryChange{name, *entry};
}

Result<EntryChange> planRemoval(const ConfigContents &contents, const QString &name)
{
    if (const Result<YamlValue> entry = findEntry(contents, name); !entry)
        return entry.error();
    return EntryChange{name};
}

Result<EntryChange> planFilter(const ConfigContents &contents, const QString &name, const QList<FilterChange> &changes,
                               const KnownTools &tools)
{
    Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    YamlValue filterAlone;
    filterAlone.set("command", YamlValue::text(name));
    filterAlone.set("tools", (*entry)["tools"]);
    const ServerEntry current = readEntry(name, filterAlone, contents.environment);
    if (const std::optional<Error> invalidity = current.invalidity())
        return Error{ErrorKind::EditRefused, Message::tr("Fix the filter first. %1").arg(invalidity->message)};

    Result<ToolFilter> filter = current.filter;
    for (const FilterChange &change : changes) {
        filter = applyChange(*filter, change, tools);
        if (!filter)
            return filter.error();
    }
    if (*filter != current.filter) {
        const YamlValue section = toolsToYaml((*entry)["tools"], current.filter, *filter, contents.environment);
        if (section.keys().isEmpty() && !entry->inherits())
            entry->remove("tools");
        else
            entry->set("tools", section);
    }
    return EntryChange{name, *entry};
}

Result<EntryChange> planOAuth(const ConfigContents &contents, const QString &name, const OAuthChange &change)
{
    Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    if (readEntry(name, *entry, contents.environment).connection.auth != AuthChoice::OAuth)
        entry->set("auth", YamlValue::text("oauth"));

    YamlValue section = (*entry)["oauth"];
    const auto put = [&](const QString &key, const std::optional<QString> &text) {
        if (text && text->isEmpty())
            section.remove(key);
        else if (text)
            section.set(key, YamlValue::text(*text));
    };
    put("client_id", change.clientId);
    put("client_name", change.clientName);
    put("redirect_host", change.redirectHost);
    if (change.redirectPort)
        section.set("redirect_port", YamlValue::plain(QString::number(*change.redirectPort)));
    if (change.assumesPkce)
        section.set("assume_pkce", YamlValue::plain("true"));

    YamlValue kept = *entry;
    kept.remove("oauth");
    SecretMover mover(contents, name, name, kept);
    const QString secret = change.clientSecret.value_or(QString());
    put("client_secret",
        secret.isEmpty() || secret.contains("${") ? change.clientSecret : mover.keep("CLIENT_SECRET", secret));
    if (!section.keys().isEmpty())
        entry->set("oauth", section);
    return EntryChange{name, *entry, name, mover.variables()};
}

Result<EntryChange> planDraft(const ConfigContents &contents, const DraftEdit &edit)
{
    YamlValue stored;
    YamlValue entry;
    EntryDraft base;
    EntryDraft draft = edit.draft;
    QStringList takenNames = contents.root[serversKey].keys();
    if (edit.base) {
        const Result<YamlValue> found = findEntry(contents, edit.base->name);
        if (!found)
            return found.error();
        stored = *found;
        entry = withoutWrapper(stored);
        const EntryDraft revealed = draftOf(edit.base->name, entry);
        base = unmaskedDraft(*edit.base, revealed);
        draft = unmaskedDraft(draft, revealed);
        takenNames.removeOne(base.name);
    }
    if (const QMap<DraftField, Message> faults = validateDraft(draft, takenNames); !faults.isEmpty())
        return Error{takenNames.contains(draft.name) ? ErrorKind::EditRefused : ErrorKind::BadInput, faults.first()};
    if (holdsMask(draft)) {
        return Error{
            ErrorKind::EditRefused,
            Message::tr(
                "A value that you changed still holds a masked secret. Type it in full, or press Reveal secrets before you edit it.")};
    }
    if (draft.command != base.command)
        draft.command = absoluteCommand(draft, contents.environment);
    Result<YamlValue> otherKeys = otherKeysOf(edit);
    if (!otherKeys)
        return otherKeys.error();
    const VariableChanges variables =
        edit.moveSecrets ? moveSecrets(draft, base, *otherKeys, contents) : VariableChanges();
    const YamlValue before = entry;
    entry = withDraftApplied(entry, base, draft);
    for (const QString &key : otherKeys->keys())
        entry.set(key, (*otherKeys)[key]);
    entry = withSandboxKept(withNewKeysFixed(entry, before), stored, draft.name, contents.environment);
    return EntryChange{edit.base ? base.name : draft.name, entry, draft.name, variables};
}

Result<EntryChange> planDuplicate(const ConfigContents &contents, DraftEdit edit)
{
    const Result<YamlValue> original = findEntry(contents, edit.base.value_or(EntryDraft()).name);
    if (!original)
        return original.error();
    const Message fault = validateDraft(edit.draft, contents.root[serversKey].keys()).value(DraftField::Name);
    if (!fault.isEmpty())
        return Error{ErrorKind::EditRefused, fault};
    // The original stays in place, so a new key for the copy never overwrites a variable that the two share.
    edit.base = edit.base.value_or(EntryDraft());
    edit.base->name = edit.draft.name;
    const YamlValue copy = withSandboxKept(*original, {}, edit.draft.name, contents.environment);
    return planDraft(withChangeMade(contents, {edit.draft.name, copy}), edit);
}

Result<QList<EntryChange>> planAdditions(ConfigContents contents, const QList<DraftEdit> &edits)
{
    QList<EntryChange> changes;
    for (DraftEdit edit : edits) {
        edit.base.reset();
        const Result<EntryChange> change = planDraft(contents, edit);
        if (!change)
            return Error{change.error().kind, Message::tr("%1: %2").arg(edit.draft.name).arg(change.error().message)};
        contents = withChangeMade(contents, changes.emplaceBack(*change));
    }
    return changes;
}

Result<EntryChange> planSecretMove(const ConfigContents &contents, const QString &name)
{
    Result<YamlValue> entry = findEditableEntry(contents, name);
    if (!entry)
        return entry.error();
    YamlValue plain = withoutWrapper(*entry);
    const EntryDraft literal = draftOf(name, plain);
    EntryDraft referring = literal;
    const VariableChanges variables = moveSecrets(referring, {name}, plain, contents);
    const YamlValue moved = withDraftApplied(plain, literal, referring);
    return EntryChange{name, withSandboxKept(moved, *entry, name, contents.environment), name, variables};
}

Result<EntryChange> planHermesFix(const ConfigContents &contents, const QString &name, const QStringList &tools)
{
    const Result<YamlValue> found = findEditableEntry(contents, name);
    if (!found)
        return found.error();
    YamlValue entry = reviewForHermes(*found).rewritten;
    if (const std::optional<SandboxWrapper> wrapper = wrapperOf(entry))
        entry = withWrapper(withoutWrapper(entry), updatedWrapper(*wrapper, entry, contents.environment));

    const ToolFilter filter = readEntry(name, entry, contents.environment).filter;
    ToolFilter named = filter;
    for (const QString &tool : namesOnlyMatched(filter, tools)) {
        if (ruleForName(tool) == tool)
            named.activeRules().append(tool);
    }
    if (named != filter)
        entry.set("tools", toolsToYaml(entry["tools"], filter, named, contents.environment));
    return EntryChange{name, entry};
}

std::optional<YamlValue> valueBefore(const EntryChange &change, const YamlValue &root)
{
    if (change.name.isEmpty() && change.keyPath.isEmpty())
        return std::nullopt;
    return root.find(change.name.isEmpty() ? change.keyPath : QStringList{serversKey, change.name});
}

bool isStillApplied(const EntryChange &made, const YamlValue &root)
{
    if (made.name.isEmpty())
        return made.value == valueBefore(made, root);

    const YamlValue servers = root[serversKey];
    const bool isOldNameTaken = made.name != made.newName && servers.contains(made.name);
    return !isOldNameTaken
           && made.value == (servers.contains(made.newName) ? std::optional(servers[made.newName]) : std::nullopt);
}

YamlValue withEntryChanged(YamlValue root, const EntryChange &change)
{
    if (change.name.isEmpty())
        return change.keyPath.isEmpty() ? root : root.with(change.keyPath, change.value);

    YamlValue servers = root[serversKey];
    servers.rename(change.name, change.newName);
    if (change.value)
        servers.set(change.newName, *change.value);
    else
        servers.remove(change.newName);
    root.set(serversKey, servers);
    return root;
}

ConfigContents withChangeMade(ConfigContents contents, const EntryChange &change)
{
    contents.root = withEntryChanged(contents.root, change);
    for (const auto &[name, value] : change.variables.asKeyValueRange()) {
        if (value)
            contents.environment.dotEnv.insert(name, *value);
        else
            contents.environment.dotEnv.remove(name);
    }
    return contents;
}

} // namespace patchbay
