#pragma once

#include "core/engine/instances/serverregistry.h"

namespace patchbay {

/// Keeps one agent attached for as long as it lives, and the servers running whose resources that agent watches.
class AgentPresence : public QObject
{
    Q_OBJECT

public:
    AgentPresence(AgentRegistry &agents, ServerRegistry &servers);
    ~AgentPresence() override;

    void update(const AttachedAgent &agent);

signals:
    /// Another has attached an agent with the same id.
    void replaced();

private:
    AgentRegistry &m_agents;
    ServerRegistry &m_servers;
    QString m_id; ///< Empty while it speaks for no agent.
    std::vector<IdlePolicy::Hold> m_holds;
};

} // namespace patchbay
