#include "core/config/store/configfiles.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/config/edit/variablechange.h"
#include "core/config/entry/configreader.h"
#include "core/platform/filesystem.h"
#include "core/storage/backups.h"

#include <numeric>

namespace patchbay {
namespace {

constexpr Duration lockTimeout = std::chrono::seconds(10);
constexpr int backupsKept = 20;

std::optional<QString> valueIn(const Variables &variables, const QString &name)
{
    return variables.contains(name) ? std::optional(variables[name]) : std::nullopt;
}

/// Whether two documents mean the same to Hermes, for whom an empty `mcp_servers` is as good as none.
bool meansTheSame(YamlValue one, YamlValue other)
{
    for (YamlValue *root : {&one, &other}) {
        if ((*root)[serversKey].keys().isEmpty())
            root->set(serversKey, YamlValue::map());
    }
    return one == other;
}

Result<YamlDocument> rewritten(const YamlDocument &document, const QList<EntryChange> &changes,
                               const std::optional<TextHunk> &preferredBytes)
{
    if (std::ranges::all_of(changes, &EntryChange::isOnlyVariables))
        return document;
    const YamlValue wanted = std::accumulate(changes.begin(), changes.end(), document.root.value, withEntryChanged);
    if (const std::optional<QByteArray> text =
            preferredBytes ? preferredBytes->appliedTo(document.text) : std::nullopt) {
        if (Result<YamlDocument> restored = parseYaml(*text); restored && meansTheSame(restored->root.value, wanted))
            return restored;
    }
    const EntryChange change = changes.value(0);
    if (change.newName == change.name)
        return editYaml(document, wanted);
    const Result<YamlDocument> renamed = renameYamlKey(document, {serversKey, change.name}, change.newName);
    return renamed ? editYaml(*renamed, wanted) : renamed;
}

EditRecord recordOf(const QList<EntryChange> &changes, const ConfigFiles::State &before, const QByteArray &text)
{
    EditRecord record{.made = changes,
                      .hunk = TextHunk::between(before.document->text, text),
                      .changedAnything = text != before.document->text};
    for (const EntryChange &change : changes) {
        EntryChange &inverse =
            record.inverse.emplaceBack(EntryChange{.name = change.newName,
                                                   .value = valueBefore(change, before.document->root.value),
                                                   .newName = change.name,
                                                   .keyPath = change.keyPath});
        for (const auto &[name, value] : change.variables.asKeyValueRange()) {
            inverse.variables[name] = valueIn(before.dotEnv.variables, name);
            record.changedAnything |= inverse.variables[name] != value;
        }
    }
    return record;
}

VariableChanges variablesOf(const QList<EntryChange> &changes)
{
    VariableChanges variables;
    for (const EntryChange &change : changes)
        variables.insert(change.variables);
    return variables;
}

bool changesOnlyVariables(const EntryChange &made, const EntryChange &inverse)
{
    return made.name == made.newName && made.value == inverse.value;
}

/// As `.env` spells it, which is how a record has it.
std::optional<QString> typedValue(const ConfigContents &contents, const QString &name)
{
    const NamedValues &lines = contents.dotEnvLines;
    const auto last = std::ranges::find(lines.rbegin(), lines.rend(), name, &NamedValues::value_type::first);
    return last == lines.rend() ? std::nullopt : std::optional(last->second);
}

/// The changes that take `record` back. A variable stays as it is if it has been set since, or if it would go with a
/// server while something else has come to use it.
QList<EntryChange> changesToTakeBack(const EditRecord &record, const ConfigContents &contents)
{
    QList<EntryChange> changes = record.inverse;
    QStringList servers;
    for (qsizetype i = 0; i < changes.size(); ++i) {
        if (changesOnlyVariables(record.made[i], changes[i])) { // The entry itself may have changed since.
            const EntryChange onlyVariables{.variables = record.inverse[i].variables};
            changes[i] = onlyVariables;
        } else {
            servers.append(changes[i].name);
        }
        for (const auto &[name, value] : record.made[i].variables.asKeyValueRange()) {
            if (typedValue(contents, name) != value)
                changes[i].variables.remove(name);
        }
    }
    for (const VariableInfo &variable : servers.isEmpty() ? QList<VariableInfo>() : listVariables(contents)) {
        for (EntryChange &change : changes) {
            if (!change.variables.value(variable.name) && variable.isUsedBesides(servers))
                change.variables.remove(variable.name);
        }
    }
    return changes;
}

} // namespace

QString EditRecord::changedSince(const ConfigContents &contents) const
{
    for (qsizetype i = 0; i < made.size(); ++i) {
        if (!changesOnlyVariables(made[i], inverse[i]) && !isStillApplied(made[i], contents.root))
            return made[i].subject();
    }
    if (!std::ranges::equal(made, inverse, changesOnlyVariables))
        return {};
    const VariableChanges variables = variablesOf(made);
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (typedValue(contents, name) != value)
            return name;
    }
    return {};
}

Error redoRefusal(const QString &changed)
{
    return {ErrorKind::EditOutdated,
            Message::tr("“%1” has changed since that edit was undone, so the edit cannot be redone.").arg(changed)};
}

EntriesPlanner forOneEntry(EditPlanner plan)
{
    return [plan = std::move(plan)](const ConfigContents &contents) {
        const Result<EntryChange> change = plan(contents);
        return change ? Result<QList<EntryChange>>(QList{*change}) : change.error();
    };
}

ConfigFiles::ConfigFiles(Home home, Environment environment, Parsed parsed)
    : m_home(std::move(home))
    , m_environment(std::move(environment))
    , m_parsed(std::move(parsed))
{}

Result<ConfigFiles::State> ConfigFiles::read() const
{
    const Result<FileContent> config = readFile(m_home.configFile(), limits::configBytes);
    if (!config)
        return config.error();
    const Result<FileContent> dotEnv = readFile(m_home.dotEnvFile(), limits::configBytes);
    if (!dotEnv)
        return dotEnv.error();
    if (const QByteArray text = config->value_or(QByteArray()); !m_parsed || m_parsed->text != text) {
        Result<YamlDocument> document = parseYaml(text);
        if (!document)
            return locatedInConfig(document.error());
        m_parsed = std::make_shared<const YamlDocument>(std::move(*document));
    }
    const DotEnv typed = parseDotEnv(dotEnv->value_or(QByteArray()));
    const Result<Variables> variables = typed.interpolated(m_environment);
    if (!variables)
        return variables.error();
    return State{config->has_value(), m_parsed, typed, *variables};
}

ConfigContents ConfigFiles::contentsOf(const State &state) const
{
    ConfigContents contents{state.document->root.value, m_environment, state.dotEnv.assignments};
    contents.environment.dotEnv = state.variables;
    contents.environment.homeFolder = m_home.folder;
    contents.environment.profile = m_home.profile;
    contents.environment.secretSources = SecretSources::of(contents.root);
    return contents;
}

Error ConfigFiles::locatedInConfig(const Error &error) const
{
    return {error.kind, Message::tr("%1, %2").arg(m_home.configFile()).arg(error.message), error.detail};
}

Result<EditRecord> ConfigFiles::editEntries(const EntriesPlanner &plan) const
{
    return edit(plan, std::nullopt);
}

Result<EditRecord> ConfigFiles::undo(const EditRecord &record) const
{
    const auto plan = [&record](const ConfigContents &contents) -> Result<QList<EntryChange>> {
        if (const QString changed = record.changedSince(contents); !changed.isEmpty())
            return Error{ErrorKind::EditOutdated,
                         Message::tr("“%1” has changed since that edit, so the edit cannot be undone.").arg(changed)};
        return changesToTakeBack(record, contents);
    };
    return edit(plan, record.hunk.reversed());
}

Result<EditRecord> ConfigFiles::redo(const EditRecord &record) const
{
    const auto plan = [&record](const ConfigContents &contents) -> Result<QList<EntryChange>> {
        const EditRecord undone = record.reversed();
        if (const QString changed = undone.changedSince(contents); !changed.isEmpty())
            return redoRefusal(changed);
        return changesToTakeBack(undone, contents);
    };
    return edit(plan, record.hunk);
}

Result<EditRecord> ConfigFiles::edit(const EntriesPlanner &plan, const std::optional<TextHunk> &preferredBytes) const
{
    // Hermes has no lock for this file. Ours keeps Patchbay's processes from racing each other.
    if (const Status folder = makePrivateFolder(m_home.ownFolder()); !folder)
        return folder.error();
    const Result<FileLock> lock = FileLock::acquire(m_home.ownFolder() + "/config.lock", lockTimeout);
    if (!lock)
        return lock.error();

    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Result<State> state = read();
        if (!state)
            return state.error();
        if (const Status shape = checkConfigShape(state->document->root.value); !shape)
            return locatedInConfig(shape.error());
        if (m_blankError && state->document->root.value.isNull())
            return *m_blankError;
        const Result<QList<EntryChange>> changes = plan(contentsOf(*state));
        if (!changes)
            return changes.error();
        if (changes->isEmpty())
            return EditRecord();
        Result<YamlDocument> edited = rewritten(*state->document, *changes, preferredBytes);
        if (!edited)
            return edited.error();

        const EditRecord record = recordOf(*changes, *state, edited->text);
        if (!record.changedAnything)
            return record;
        const Result<bool> written = write(*state, edited->text, variablesOf(*changes));
        if (written && *written) {
            m_parsed = std::make_shared<const YamlDocument>(std::move(*edited));
            return record;
        }
        logFailure(lcConfig(), "restore .env", writeVariables(variablesOf(record.inverse)));
        if (!written)
            return written.error();
        qCInfo(lcConfig) << "Another program replaced the config during an edit, which starts again.";
    }
    return Error{
        ErrorKind::EditRefused,
        Message::tr("Another program keeps rewriting %1. Try again when it is done.").arg(m_home.configFile())};
}

/// False if the config was no longer `before`.
Result<bool> ConfigFiles::write(const State &before, const QByteArray &text, const VariableChanges &variables) const
{
    if (text == before.document->text) {
        const Status written = writeVariables(variables);
        return written ? Result<bool>(true) : written.error();
    }
    if (text.size() > limits::configBytes) {
        return Error{ErrorKind::EditRefused,
                     Message::tr("The edit would make the config larger than the limit of %1 MiB.")
                         .arg(limits::configBytes / limits::mebibyte)};
    }
    if (const Status backup = before.exists ? keepBackup(m_home.ownFolder() + "/backups", "config", "yaml",
                                                         before.document->text, backupsKept)
                                            : Done{};
        !backup)
        return backup.error();
    // The variables go first, so that no reader meets a reference to one that is unset.
    if (const Status written = writeVariables(variables); !written)
        return written.error();
    return replaceFileIf(m_home.configFile(), text, [&] {
        const Result<FileContent> now = readFile(m_home.configFile(), limits::configBytes);
        return now && now->value_or(QByteArray()) == before.document->text;
    });
}

Status ConfigFiles::writeVariables(const VariableChanges &variables) const
{
    if (variables.isEmpty())
        return Done{};
    const Result<FileLock> lock = FileLock::acquire(m_home.dotEnvFile() + ".lock", lockTimeout);
    if (!lock)
        return lock.error();
    const Result<FileContent> content = readFile(m_home.dotEnvFile(), limits::configBytes);
    if (!content)
        return content.error();
    QByteArray text = content->value_or(QByteArray());
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        const Result<QByteArray> edited = withDotEnvVariable(text, name, value);
        if (!edited)
            return edited.error();
        text = *edited;
    }
    return replaceFile(m_home.dotEnvFile(), text);
}

} // namespace patchbay
