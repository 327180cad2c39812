#include "models/agents/accessstore.h"

namespace patchbay {

AccessStore::AccessStore(ServerStore &servers, QObject *parent)
    : QObject(parent)
    , m_servers(servers)
{
    connect(&servers.host(), &Host::configChanged, this, &AccessStore::rebuild);
    rebuild();
}

QList<AgentInfo> AccessStore::runningOf(const AgentId &agent) const
{
    QList<AgentInfo> running = m_servers.host().agents().agents;
    running.removeIf(
        [&](const AgentInfo &each) { return agent.kind == AgentId::Kind::Hermes || each.access != agent.name; });
    return running;
}

void AccessStore::change(const QString &agent, const AccessChange &change)
{
    m_servers.host().send(m_pending.emplace_back(ChangeAccess{agent, change}), this,
                          [this](const Result<EditReceipt> &receipt) {
                              m_pending.pop_front(); // Edits are answered in order.
                              rebuild();
                              m_servers.report(receipt);
                          });
    rebuild();
}

void AccessStore::rebuild()
{
    const ConfigStatus &status = m_servers.host().config();
    AgentsConfig config = status.agents;
    for (const ChangeAccess &edit : m_pending) {
        const auto access = std::ranges::find(config.accesses, edit.agent, &AgentAccess::agent);
        if (access == config.accesses.end())
            continue;
        if (const Result<AgentAccess> changed = applyChange(*access, edit.change, status.serverNames))
            *access = *changed;
    }
    if (std::exchange(m_config, config) != config)
        emit changed();
}

} // namespace patchbay
