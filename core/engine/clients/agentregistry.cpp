#include "core/engine/clients/agentregistry.h"

#include <algorithm>

namespace patchbay {

namespace {

const QString &idOf(const AttachedAgent &agent)
{
    return agent.info.id;
}

} // namespace

void AgentRegistry::attach(AttachedAgent agent)
{
    if (const auto known = std::ranges::find(m_agents, agent.info.id, idOf); known == m_agents.end()) {
        emit arrived(m_agents.emplace_back(std::move(agent)).info);
    } else {
        *known = std::move(agent);
        emit replaced(known->info.id);
    }
    emit changed();
}

void AgentRegistry::detach(const QString &id)
{
    if (m_agents.remove_if([&](const AttachedAgent &agent) { return idOf(agent) == id; }) == 0)
        return;
    emit left(id);
    emit changed();
}

const AttachedAgent *AgentRegistry::find(const QString &id) const
{
    const auto found = std::ranges::find(m_agents, id, idOf);
    return found == m_agents.end() ? nullptr : &*found;
}

QList<AgentInfo> AgentRegistry::agents() const
{
    QList<AgentInfo> agents;
    for (const AttachedAgent &agent : m_agents) {
        if (!agent.isAway)
            agents.append(agent.info);
    }
    return agents;
}

AgentNeeds AgentRegistry::needsOf(const QString &server, const Audience &audience) const
{
    AgentNeeds needs;
    int users = 0;
    for (const AttachedAgent &agent : m_agents) {
        if (!agent.uses(server) || !audience(agent.info.id))
            continue;
        needs.roots = ++users == 1 && !agent.isShared ? agent.project.roots : QByteArray();
        for (const auto &[owner, uri] : agent.watchedResources) {
            if (owner == server)
                needs.resources.insert(uri);
        }
    }
    return needs;
}

void AgentRegistry::announce(const Notification &notification, const QString &uri, const Audience &audience) const
{
    const auto coversUri = [&](const std::pair<QString, QString> &watched) {
        return watched.first == notification.server && isPartOfResource(uri, watched.second);
    };
    for (const AttachedAgent &agent : m_agents) {
        if (agent.uses(notification.server) && audience(agent.info.id)
            && (notification.method != "notifications/resources/updated"
                || std::ranges::any_of(agent.watchedResources, coversUri)))
            agent.notify(notification);
    }
}

} // namespace patchbay
