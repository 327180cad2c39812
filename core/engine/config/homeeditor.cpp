#include "core/engine/config/homeeditor.h"

#include "core/agents/agentsyaml.h"
#include "core/base/logging.h"
#include "core/config/entry/configreader.h"

namespace patchbay {

Result<HomeEditor::Step> HomeEditor::editConfig(const EditReceipt &receipt, const EntriesPlanner &plan) const
{
    const Result<EditRecord> record = followRename(m_config.editEntries(plan));
    if (!record)
        return record.error();
    return addToHistory({.receipt = receipt, .record = *record});
}

Result<HomeEditor::Step> HomeEditor::editAgents(const EditReceipt &receipt, const QStringList &place,
                                                const AgentsPlanner &plan) const
{
    const Result<AgentsRecord> record = m_agents.edit(place, plan);
    if (!record)
        return record.error();
    return addToHistory({.receipt = receipt, .record = *record});
}

Result<HomeEditor::Step> HomeEditor::replay(UndoDirection direction, std::optional<qint64> id) const
{
    UndoStack stack(m_ownFolder);
    const qint64 chosen = id ? *id : stack.next(direction).id;
    if (!id && chosen == 0) {
        return Error{ErrorKind::EditRefused, direction == UndoDirection::Undo
                                                 ? Message::tr("There is no edit to undo.")
                                                 : Message::tr("There is no edit to redo.")};
    }
    Result<Step> step = replayStep(direction, chosen);
    if (step) {
        logFailure(lcStorage(), "save the order of Undo", stack.pass(chosen, direction));
    } else if (step.error().kind == ErrorKind::EditOutdated) {
        if (id)
            return Error{ErrorKind::EditRefused, step.error().message};
        logFailure(lcStorage(), "save the order of Undo", stack.drop(chosen));
        return Error{ErrorKind::EditRefused, Message::tr("%1 It is skipped from now on.").arg(step.error().message)};
    }
    return step;
}

Result<HomeEditor::Step> HomeEditor::replayStep(UndoDirection direction, qint64 id) const
{
    const bool isUndo = direction == UndoDirection::Undo;
    Result<Step> step = m_history.find(id);
    if (!step)
        return step;
    if (!isUndo && !step->isUndone)
        return Error{ErrorKind::EditOutdated, Message::tr("That edit has not been undone.")};

    if (const auto *agents = std::get_if<AgentsRecord>(&step->record)) {
        if (const Status replayed = replayAgents(direction, *agents); !replayed)
            return replayed.error();
    } else {
        const auto &record = std::get<EditRecord>(step->record);
        const Result<EditRecord> replayed = followRename(isUndo ? m_config.undo(record) : m_config.redo(record));
        if (!replayed)
            return replayed.error();
        step->record = *replayed;
    }
    logFailure(lcStorage(), "mark an edit as undone or redone", m_history.markUndone(id, isUndo));
    return step;
}

Status HomeEditor::replayAgents(UndoDirection direction, const AgentsRecord &record) const
{
    const Result<QStringList> servers = serverNames();
    if (!servers)
        return servers.error();
    if (direction == UndoDirection::Undo)
        return m_agents.undo(record, *servers);
    const AgentsRecord undone = record.reversed();
    if (const AgentsConfig now = m_agents.read(); !now.error && !undone.isStillApplied(agentsYamlOf(now)))
        return redoRefusal(record.path.last());
    return m_agents.undo(undone, *servers);
}

Result<EditRecord> HomeEditor::followRename(const Result<EditRecord> &record) const
{
    const EntryChange made = record ? record->made.value(0) : EntryChange();
    if (made.name == made.newName)
        return record;
    const Result<QStringList> servers = serverNames();
    const Status followed = servers ? m_agents.followRename(made.name, made.newName, *servers) : servers.error();
    if (followed)
        return record;
    logFailure(lcConfig(), "take back a rename", m_config.undo(*record));
    const Message cause = Message::tr("“%1” keeps its name, since agents’ rules could not follow it. %2");
    return Error{followed.error().kind, cause.arg(made.name).arg(followed.error().message)};
}

Result<QStringList> HomeEditor::serverNames() const
{
    const Result<ConfigFiles::State> state = m_config.read();
    return state ? Result<QStringList>(state->document->root.value[serversKey].keys()) : state.error();
}

/// If the history cannot be written, the edit stays, and its receipt offers no Undo.
HomeEditor::Step HomeEditor::addToHistory(Step step) const
{
    const Result<qint64> id = step.changedAnything() ? m_history.add(step) : step.id;
    logFailure(lcStorage(), "add an edit to the history", id);
    step.id = id ? *id : 0;
    step.receipt.changed = step.changedAnything();
    step.receipt.isUndoable = step.receipt.isUndoable && id;
    return step;
}

} // namespace patchbay
