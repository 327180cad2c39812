#include "core/engine/clients/agentregistry.h"

namespace patchbay {

void AgentRegistry::attach(JobOf<Done> &job, const AttachAgent &command)
{
    const auto known =
        std::ranges::find(m_members, command.agent.id, [](const Member &member) { return member.command.agent.id; });
    if (known == m_members.end())
        m_members.append({&job, command});
    else
        std::exchange(*known, {&job, command}).job->finish(Done{});
    connect(&job, &Job::finished, this, [this, ended = &job] {
        if (m_members.removeIf([ended](const Member &member) { return member.job == ended; }) > 0)
            emit changed();
    });
    emit changed();
}

QList<AgentInfo> AgentRegistry::agents() const
{
    QList<AgentInfo> agents;
    for (const Member &member : m_members)
        agents.append(member.command.agent);
    return agents;
}

AgentNeeds AgentRegistry::needsOf(const QString &server) const
{
    AgentNeeds needs;
    int users = 0;
    for (const Member &member : m_members) {
        if (!member.uses(server))
            continue;
        needs.roots = ++users == 1 ? member.command.roots : QByteArray();
        for (const auto &[owner, uri] : member.command.watchedResources) {
            if (owner == server)
                needs.resources.insert(uri);
        }
    }
    return needs;
}

void AgentRegistry::announce(const Notification &notification, const QString &uri) const
{
    const auto coversUri = [&](const std::pair<QString, QString> &watched) {
        return watched.first == notification.server && isPartOfResource(uri, watched.second);
    };
    for (const Member &member : m_members) {
        if (member.uses(notification.server)
            && (notification.method != "notifications/resources/updated"
                || std::ranges::any_of(member.command.watchedResources, coversUri)))
            emit member.job->progressed(notification);
    }
}

} // namespace patchbay
