#pragma once

#include "core/engine/records/edithistory.h"

namespace patchbay {

/// Makes and undoes edits of `config.yaml` and `agents.yaml`, and keeps their history. When a server is renamed, its
/// rules and overrides follow, or else it keeps its name. Every call blocks.
class HomeEditor
{
public:
    using Step = EditHistory::Step;

    HomeEditor(const ConfigFiles &config, const QString &ownFolder)
        : m_config(config)
        , m_agents(ownFolder)
        , m_history(ownFolder)
    {}

    const ConfigFiles &files() const { return m_config; }

    Result<Step> editConfig(const EditReceipt &receipt, const EntriesPlanner &plan) const;
    Result<Step> editAgents(const EditReceipt &receipt, const QStringList &place, const AgentsPlanner &plan) const;
    Result<Step> undo(Step step) const;
    Result<Step> undo(qint64 id) const;

private:
    Result<EditRecord> followRename(const Result<EditRecord> &record) const;
    Result<QStringList> serverNames() const;
    Step addToHistory(Step step) const;

    const ConfigFiles &m_config;
    AgentsFile m_agents;
    EditHistory m_history;
};

} // namespace patchbay
