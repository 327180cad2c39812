// The engine's config facet.

#include "core/engine/engine.h"

#include "core/base/workerpool.h"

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
        return (change.action == Action::Hide ? Message::tr("Hid %1") : Message::tr("Exposed %1"))
            .arg(change.operands.first());
    return (change.action == Action::Hide ? Message::tr("Hid %1 tools of %2") : Message::tr("Exposed %1 tools of %2"))
        .arg(change.operands.size())
        .arg(command.server);
}

} // namespace

void Engine::edit(Job *job, const EditReceipt &receipt, EditPlanner plan)
{
    m_store.edit(receipt, std::move(plan), job->finisher<EditReceipt>());
}

void Engine::run(Job *job, const SwitchServer &command)
{
    const Message summary = command.enabled ? Message::tr("Switched %1 on") : Message::tr("Switched %1 off");
    edit(job, {.summary = summary.arg(command.server)},
         [command](const ConfigContents &contents) { return planSwitch(contents, command.server, command.enabled); });
}

void Engine::run(Job *job, const ChangeFilter &command)
{
    const ToolList tools = serverStatus(command.server).value_or(ServerStatus()).tools;
    edit(job, {.summary = summaryOf(command), .filterChanged = true}, [command, tools](const ConfigContents &contents) {
        return planFilter(contents, command.server, command.changes, tools.knownTools());
    });
}

void Engine::run(Job *job, const SaveServer &command)
{
    const Message summary = command.edit.base ? Message::tr("Saved %1") : Message::tr("Added %1");
    edit(job, {.summary = summary.arg(command.edit.draft.name)},
         [command, folder = m_store.home().ownFolder()](const ConfigContents &contents) -> Result<EntryChange> {
             Result<EntryChange> change = planDraft(contents, command.edit);
             const bool renames = change && change->newName != change->name;
             if (const Status copied =
                     renames ? ApprovedToolStore::copyForRename(folder, change->name, change->newName) : Done{};
                 !copied)
                 return copied.error();
             return change;
         });
}

void Engine::run(Job *job, const RemoveServer &command)
{
    edit(job, {.summary = Message::tr("Removed %1").arg(command.server)},
         [command](const ConfigContents &contents) { return planRemoval(contents, command.server); });
}

void Engine::run(Job *job, const UndoEdit &)
{
    m_store.undo(std::nullopt, job->finisher<EditReceipt>());
}

void Engine::run(Job *job, const PreviewDraft &command)
{
    job->finish(previewOf(m_store.contents(), command.edit));
}

void Engine::run(Job *job, const ExportEntry &command)
{
    const Result<YamlValue> entry = findEntry(m_store.contents(), command.server);
    job->finish(entry ? Result<QString>(exportedEntry(command.server, *entry, command.format)) : entry.error());
}

void Engine::run(Job *job, const ReadDraft &command)
{
    const Result<YamlValue> entry = findEntry(m_store.contents(), command.server);
    if (!entry) {
        job->finish(Status(entry.error()));
        return;
    }
    const EntryDraft draft = draftOf(command.server, *entry);
    job->finish(Result<EntryDraft>(command.reveal ? draft : maskedDraft(draft)));
}

void Engine::run(Job *job, const ChangeSettings &command)
{
    m_store.changeSettings(command, job->finisher<Done>());
}

void Engine::run(Job *job, const MoveSecrets &command)
{
    edit(job, {.summary = Message::tr("Moved the secrets of %1 to .env").arg(command.server)},
         [command](const ConfigContents &contents) { return planSecretMove(contents, command.server); });
}

void Engine::run(Job *job, const FixEntry &command)
{
    const QStringList tools = serverStatus(command.server).value_or(ServerStatus()).tools.knownTools().names;
    edit(job, {.summary = Message::tr("Fixed %1 for Hermes").arg(command.server)},
         [command, tools](const ConfigContents &contents) { return planHermesFix(contents, command.server, tools); });
}

void Engine::run(Job *job, const ReadPastEdits &)
{
    runInPool(
        job,
        [history = EditHistory(m_store.home().ownFolder()), root = m_store.contents().root] {
            return history.list(root);
        },
        job->finisher<QList<PastEdit>>());
}

void Engine::run(Job *job, const UndoPastEdit &command)
{
    m_store.undo(command.id, job->finisher<EditReceipt>());
}

} // namespace patchbay
