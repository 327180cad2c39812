#include "core/engine/agents/agentpresence.h"

namespace patchbay {

AgentPresence::AgentPresence(AgentRegistry &agents, ServerRegistry &servers)
    : m_agents(agents)
    , m_servers(servers)
{
    connect(&agents, &AgentRegistry::replaced, this, [this](const QString &id) {
        if (m_id.isEmpty() || id != m_id)
            return;
        m_id.clear();
        emit replaced();
    });
}

AgentPresence::~AgentPresence()
{
    if (!m_id.isEmpty())
        m_agents.detach(m_id);
}

void AgentPresence::update(const AttachedAgent &agent)
{
    m_id.clear();
    m_agents.attach(agent);
    m_id = agent.info.id;

    // Only a running server can say that a resource has changed.
    QSet<QString> watched;
    for (const auto &[name, uri] : agent.watchedResources)
        watched.insert(name);
    std::vector<IdlePolicy::Hold> holds;
    for (const QString &name : std::as_const(watched)) {
        if (const Result<Supervisor *> server = m_servers.acquire(name, m_id))
            holds.push_back((*server)->hold(IdlePolicy::Demand::Subscription));
    }
    m_holds = std::move(holds);
}

} // namespace patchbay
