#include "models/agents/connectionstore.h"

namespace patchbay {

ConnectionStore::ConnectionStore(ServerStore &servers, QObject *parent)
    : QObject(parent)
    , m_servers(servers)
{
    const Host *host = &servers.host();
    connect(host, &Host::configChanged, this, &ConnectionStore::followHost);
    connect(host, &Host::agentsChanged, this, &ConnectionStore::followHost);
    connect(host, &Host::linkChanged, this, &ConnectionStore::followHost);
    connect(&servers, &ServerStore::reloaded, this, &ConnectionStore::refresh);
    connect(&servers, &ServerStore::edited, this, [this](const EditReceipt &receipt) {
        if (!receipt.isUndoable)
            refresh();
    });
    followHost();
}

QList<AgentConnection> ConnectionStore::installed() const
{
    QList<AgentConnection> agents = m_survey.agents;
    agents.removeIf(std::not_fn(&AgentConnection::isInstalled));
    return agents;
}

QStringList ConnectionStore::staleAgents() const
{
    QStringList names;
    for (const AgentConnection &connection : m_survey.agents) {
        if (connection.hasStalePath)
            names.append(connection.agent);
    }
    return names;
}

const AgentConnection *ConnectionStore::find(const QString &agent) const
{
    const auto found = std::ranges::find(m_survey.agents, agent, &AgentConnection::agent);
    return found == m_survey.agents.end() ? nullptr : &*found;
}

void ConnectionStore::followHost()
{
    const Host &host = m_servers.host();
    QStringList trigger;
    if (host.config().loaded && !host.link().blockingError())
        trigger = host.config().agents.agentNames() + host.config().serverNames << QString::number(host.link().process);
    for (const AgentInfo &running : host.agents().agents) {
        if (const AgentConnection *known = find(running.access);
            known && known->state == AgentConnection::State::NeedsRestart)
            trigger.append(running.id);
    }
    if (std::exchange(m_trigger, trigger) != trigger && !trigger.isEmpty())
        refresh();
}

QStringList ConnectionStore::usersOf(const ServerStatus &server) const
{
    QStringList titles;
    if (m_survey.hasHermes && !server.platforms.deniedEverywhere)
        titles.append("Hermes");
    for (const AgentAccess &access : m_servers.host().config().agents.accesses) {
        if (!access.servers || access.servers->contains(server.name))
            titles.append(agentTitle(access.agent));
    }
    return titles;
}

void ConnectionStore::refresh()
{
    m_isOutdated = m_request != nullptr;
    if (m_isOutdated)
        return;
    m_request = m_servers.host().send(FindAgents{}, this, [this](const Result<AgentSurvey> &survey) {
        m_request.clear();
        const std::optional<Error> error = survey ? std::nullopt : std::optional(survey.error());
        const bool isNew = !m_isLoaded || error != m_error || (survey && *survey != m_survey);
        m_isLoaded = true;
        m_error = error;
        if (survey)
            m_survey = *survey;
        m_servers.setHasHermes(hasHermes());
        if (m_isOutdated)
            refresh();
        followHost();
        if (isNew)
            emit changed();
    });
}

} // namespace patchbay
