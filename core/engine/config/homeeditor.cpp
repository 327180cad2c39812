#include "core/engine/config/homeeditor.h"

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

Result<HomeEditor::Step> HomeEditor::undo(Step step) const
{
    if (const auto *agents = std::get_if<AgentsRecord>(&step.record)) {
        const Result<QStringList> servers = serverNames();
        if (const Status undone = servers ? m_agents.undo(*agents, *servers) : servers.error(); !undone)
            return undone.error();
    } else {
        const Result<EditRecord> undone = followRename(m_config.undo(std::get<EditRecord>(step.record)));
        if (!undone)
            return undone.error();
        step.record = *undone;
    }
    logFailure(lcStorage(), "mark an edit as undone", m_history.markUndone(step.id));
    return step;
}

Result<HomeEditor::Step> HomeEditor::undo(qint64 id) const
{
    const Result<Step> step = m_history.find(id);
    return step ? undo(*step) : step;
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

/// The edit is made, and can be undone in this run, even if the history cannot be written.
HomeEditor::Step HomeEditor::addToHistory(Step step) const
{
    const Result<qint64> id = step.changedAnything() ? m_history.add(step) : step.id;
    logFailure(lcStorage(), "add an edit to the history", id);
    step.id = id ? *id : 0;
    return step;
}

} // namespace patchbay
