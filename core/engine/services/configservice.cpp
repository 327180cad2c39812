#include "core/base/workerpool.h"
#include "core/config/edit/toplevelkeys.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

/// Names the edit for Undo and for a confirmation.
Message summaryOf(const ChangeFilter &command)
{
    using Action = FilterChange::Action;
    const FilterChange change = command.changes.value(0);
    const bool ticks =
        command.changes.size() == 1 && (change.action == Action::Hide || change.action == Action::Expose);
    const bool isOneRule = command.changes.size() == 1 && change.operands.size() == 1;
    if (isOneRule && (change.action == Action::AddInclude || change.action == Action::AddExclude))
        return Message::tr("Added the rule %1 to %2").arg(change.operands.first()).arg(command.server);
    if (isOneRule && (change.action == Action::DropInclude || change.action == Action::DropExclude))
        return Message::tr("Removed the rule %1 from %2").arg(change.operands.first()).arg(command.server);
    if (!ticks)
        return Message::tr("Changed the filter of %1").arg(command.server);
    if (change.operands.size() == 1)
        return (change.action == Action::Hide ? Message::tr("Disabled the tool %1")
                                              : Message::tr("Enabled the tool %1"))
            .arg(change.operands.first());
    return (change.action == Action::Hide ? Message::tr("Disabled %1 tools of %2")
                                          : Message::tr("Enabled %1 tools of %2"))
        .arg(change.operands.size())
        .arg(command.server);
}

void switchServer(const EngineContext &engine, const SwitchServer &command, JobOf<EditReceipt> &job)
{
    const Message summary = command.enabled ? Message::tr("Enabled %1") : Message::tr("Disabled %1");
    engine.config.edit(
        {.summary = summary.arg(command.server)},
        [command](const ConfigContents &contents) { return planSwitch(contents, command.server, command.enabled); },
        job.finisher());
}

void switchServers(const EngineContext &engine, const SwitchServers &command, JobOf<EditReceipt> &job)
{
    QStringList servers = command.servers;
    servers.removeDuplicates();
    const Message summary = command.enabled ? Message::tr("Enabled %1 servers") : Message::tr("Disabled %1 servers");
    const auto plan = [servers,
                       enabled = command.enabled](const ConfigContents &contents) -> Result<QList<EntryChange>> {
        QList<EntryChange> changes;
        for (const QString &server : servers) {
            const Result<EntryChange> change = planSwitch(contents, server, enabled);
            if (!change)
                return change.error();
            changes.append(*change);
        }
        return changes;
    };
    engine.config.editEntries({.summary = summary.arg(servers.size())}, plan, job.finisher());
}

void changeFilter(const EngineContext &engine, const ChangeFilter &command, JobOf<EditReceipt> &job)
{
    const ToolList tools = engine.servers.statusOf(command.server).value_or(ServerStatus()).tools;
    engine.config.edit(
        {.summary = summaryOf(command), .filterChanged = true},
        [command, tools](const ConfigContents &contents) {
            return planFilter(contents, command.server, command.changes, tools.knownTools());
        },
        job.finisher());
}

void changeFilters(const EngineContext &engine, const ChangeFilters &command, JobOf<EditReceipt> &job)
{
    QHash<QString, ToolList> tools;
    for (const ChangeFilter &filter : command.filters) {
        if (tools.contains(filter.server)) {
            job.fail({ErrorKind::BadInput,
                      Message::tr("The server “%1” is named twice. Put its changes together.").arg(filter.server)});
            return;
        }
        tools.insert(filter.server, engine.servers.statusOf(filter.server).value_or(ServerStatus()).tools);
    }
    const auto plan = [command, tools](const ConfigContents &contents) -> Result<QList<EntryChange>> {
        QList<EntryChange> entries;
        for (const auto &[server, changes] : command.filters) {
            const Result<EntryChange> entry = planFilter(contents, server, changes, tools[server].knownTools());
            if (!entry)
                return Error{entry.error().kind, Message::tr("%1: %2").arg(server).arg(entry.error().message)};
            entries.append(*entry);
        }
        return entries;
    };
    const Message summary = command.filters.size() == 1
                                ? summaryOf(command.filters.first())
                                : Message::tr("Changed the filters of %1 servers").arg(command.filters.size());
    engine.config.editEntries({.summary = summary, .filterChanged = true}, plan, job.finisher());
}
void saveServerAndVariables(const EngineContext &engine, const SaveServerAndVariables &command, JobOf<EditReceipt> &job)
{
    const Message summary = command.edit.base ? Message::tr("Saved %1") : Message::tr("Added %1");
    engine.config.edit(
        {.summary = summary.arg(command.edit.draft.name)},
        [command, folder = engine.config.home().ownFolder()](const ConfigContents &contents) -> Result<EntryChange> {
            Result<EntryChange> change = planDraft(contents, command.edit);
            if (change && !command.values.isEmpty()) {
                const Result<EntryChange> replaced = planVariables(contents, command.values, true);
                if (!replaced)
                    return replaced.error();
                change->variables.insert(replaced->variables);
            }
            const bool renames = change && change->newName != change->name;
            if (const Status copied = renames ? ApprovedToolStore::copy(folder, change->name, change->newName) : Done{};
                !copied)
                return copied.error();
            return change;
        },
        job.finisher());
}

void saveServer(const EngineContext &engine, const SaveServer &command, JobOf<EditReceipt> &job)
{
    saveServerAndVariables(engine, {command.edit, {}}, job);
}

void duplicateServer(const EngineContext &engine, const DuplicateServer &command, JobOf<EditReceipt> &job)
{
    engine.config.edit(
        {.summary = Message::tr("Added %1").arg(command.edit.draft.name)},
        [command, folder = engine.config.home().ownFolder()](const ConfigContents &contents) -> Result<EntryChange> {
            Result<EntryChange> change = planDuplicate(contents, command.edit);
            const QString original = command.edit.base.value_or(EntryDraft()).name;
            if (const Status copied = change ? ApprovedToolStore::copy(folder, original, change->newName) : Done{};
                !copied)
                return copied.error();
            return change;
        },
        job.finisher());
}

void removeServer(const EngineContext &engine, const RemoveServer &command, JobOf<EditReceipt> &job)
{
    engine.config.edit(
        {.summary = Message::tr("Removed %1").arg(command.server)},
        [command](const ConfigContents &contents) { return planRemoval(contents, command.server); }, job.finisher());
}

void undoEdit(const EngineContext &engine, const UndoEdit &, JobOf<EditReceipt> &job)
{
    engine.config.replay(UndoDirection::Undo, std::nullopt, job.finisher());
}

void undoPastEdit(const EngineContext &engine, const UndoPastEdit &command, JobOf<EditReceipt> &job)
{
    engine.config.replay(UndoDirection::Undo, command.id, job.finisher());
}

void redoEdit(const EngineContext &engine, const RedoEdit &, JobOf<EditReceipt> &job)
{
    engine.config.replay(UndoDirection::Redo, std::nullopt, job.finisher());
}

void redoPastEdit(const EngineContext &engine, const RedoPastEdit &command, JobOf<EditReceipt> &job)
{
    engine.config.replay(UndoDirection::Redo, command.id, job.finisher());
}

void changeTopLevelKey(const EngineContext &engine, const ChangeTopLevelKey &command, JobOf<EditReceipt> &job)
{
    const Message summary = command.value.trimmed().isEmpty() ? Message::tr("Reset %1") : Message::tr("Changed %1");
    engine.config.edit(
        {.summary = summary.arg(command.key)},
        [command](const ConfigContents &contents) { return planTopLevelKey(contents, command.key, command.value); },
        job.finisher());
}

void revealSecretsCommand(const EngineContext &engine, const RevealSecretsCommand &, JobOf<QString> &job)
{
    job.finish(topLevelText(engine.config.contents().root, topLevelKey::secretsCommand));
}

void readPastEdits(const EngineContext &engine, const ReadPastEdits &, JobOf<QList<PastEdit>> &job)
{
    runInPool(
        &job,
        [history = EditHistory(engine.config.home().ownFolder()), contents = engine.config.contents(),
         agents = engine.config.access().config()] { return history.list(contents, agents); },
        job.finisher());
}

void exportEntry(const EngineContext &engine, const ExportEntry &command, JobOf<QString> &job)
{
    const Result<YamlValue> entry = findEntry(engine.config.contents(), command.server);
    job.finish(entry ? Result<QString>(exportedEntry(command.server, *entry, command.format)) : entry.error());
}

void readDraft(const EngineContext &engine, const ReadDraft &command, JobOf<EntryDraft> &job)
{
    const Result<YamlValue> entry = findEntry(engine.config.contents(), command.server);
    if (!entry) {
        job.fail(entry.error());
        return;
    }
    const EntryDraft draft = draftOf(command.server, withoutWrapper(*entry));
    job.finish(command.reveal ? draft : maskedDraft(draft));
}

void saveSettings(const EngineContext &engine, const ChangeSettings &command, JobOf<Done> &job)
{
    engine.config.writeOwnFile(std::bind_front(changeSettings, engine.config.home(), command.changes), job.finisher());
}

} // namespace

void addConfigService(Handlers &handlers)
{
    handlers.add(changeFilters);
    handlers.add(switchServer, switchServers, changeFilter, saveServer, removeServer, undoEdit, undoPastEdit,
                 readPastEdits, exportEntry, readDraft, saveSettings);
    handlers.add(redoEdit, redoPastEdit, changeTopLevelKey, revealSecretsCommand);
    handlers.add(saveServerAndVariables, duplicateServer);
}

} // namespace patchbay
