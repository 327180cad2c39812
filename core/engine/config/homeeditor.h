#pragma once

#include "core/engine/records/undostack.h"

namespace patchbay {

/// Makes, undoes and redoes edits of `config.yaml` and `agents.yaml`, and keeps their history. When a server is
/// renamed, its rules and overrides follow, or else it keeps its name. Every call blocks.
class HomeEditor
{
public:
    using Step = EditHistory::Step;

    HomeEditor(const ConfigFiles &config, const QString &ownFolder)
        : m_config(config)
        , m_agents(ownFolder)
        , m_history(ownFolder)
        , m_ownFolder(ownFolder)
    {}

    const ConfigFiles &files() const { return m_config; }

    Result<Step> editConfig(const EditReceipt &receipt, const EntriesPlanner &plan) const;
    Result<Step> editAgents(const EditReceipt &receipt, const QStringList &place, const AgentsPlanner &plan) const;
    /// Undoes or redoes the edit of that id, or else the next one. If the next one is refused, it is passed over from
    /// then on.
    Result<Step> replay(UndoDirection direction, std::optional<qint64> id) const;

private:
    Result<Step> replayStep(UndoDirection direction, qint64 id) const;
    Status replayAgents(UndoDirection direction, const AgentsRecord &record) const;
    Result<EditRecord> followRename(const Result<EditRecord> &record) const;
    Result<QStringList> serverNames() const;
    Step addToHistory(Step step) const;

    const ConfigFiles &m_config;
    AgentsFile m_agents;
    EditHistory m_history;
    QString m_ownFolder;
};

} // namespace patchbay
