#include "core/api/host.h"

#include <QSet>

namespace patchbay {

Request::Request(Host *host, CommandId id, QObject *context, Callback<Reply> done)
    : Task(context)
    , m_host(host)
    , m_id(id)
    , m_done(std::move(done))
{}

Request::~Request()
{
    Request::stop();
}

void Request::stop()
{
    interrupt();
    if (m_host)
        std::exchange(m_host, nullptr)->m_requests.remove(m_id);
}

void Request::interrupt()
{
    if (m_host)
        m_host->cancel(m_id);
}

void Request::send(const SessionFrame &frame)
{
    if (m_host)
        m_host->relay(m_id, frame);
}

Host::Host(QObject *parent)
    : QObject(parent)
{}

Host::~Host()
{
    for (Request *request : std::as_const(m_requests))
        request->m_host = nullptr;
}

Settings Host::settings() const
{
    // An engine of the first release sends only these, each in a field of its own.
    Settings settings = Settings()
                            .with("stop_local_servers", m_config.stopsLocalServers)
                            .with("endpoint", m_agents.endpointOn)
                            .with("endpoint_port", m_agents.endpointPort)
                            .with("keep_payloads", m_agents.keepsPayloads);
    settings.update(m_config.settings);
    return settings;
}

const ServerStatus *Host::server(const QString &name) const
{
    const auto found = m_servers.constFind(name);
    return found == m_servers.cend() ? nullptr : &*found;
}

Request *Host::sendCommand(Command command, QObject *context, Callback<Reply> done)
{
    Q_ASSERT(context && context->thread() == thread());
    auto *request = new Request(this, ++m_lastId, context, std::move(done));
    m_requests.insert(request->m_id, request);
    submit(request->m_id, std::move(command));
    return request;
}

void Host::setLink(const EngineLink &link)
{
    m_link = link;
    emit linkChanged();
}

bool Host::apply(const HostUpdate &update)
{
    if (!update.isSnapshot && update.sequence != m_sequence + 1)
        return false;
    m_sequence = update.sequence;
    for (const ServerStatus &status : update.servers) {
        if (update.config || m_servers.contains(status.name))
            m_servers.insert(status.name, status);
    }
    if (update.config) {
        m_config = *update.config;
        // An engine on another machine is not trusted to be consistent.
        m_config.serverNames.removeDuplicates();
        m_config.serverNames.removeIf([this](const QString &name) { return !m_servers.contains(name); });
        const QSet<QString> names(m_config.serverNames.cbegin(), m_config.serverNames.cend());
        m_servers.removeIf(
            [&](const QHash<QString, ServerStatus>::iterator &server) { return !names.contains(server.key()); });
        emit configChanged();
    }
    for (const ServerStatus &status : update.servers)
        emit serverChanged(status.name);
    for (const QString &name : update.grownLogs)
        emit logGrew(name);
    if (update.agents) {
        m_agents = *update.agents;
        emit agentsChanged();
    }
    return true;
}

void Host::report(CommandId id, const Progress &progress)
{
    if (Request *request = m_requests.value(id))
        emit request->progressed(progress);
}

void Host::takeFrame(CommandId id, const SessionFrame &frame)
{
    if (Request *request = m_requests.value(id))
        emit request->framed(frame);
}

void Host::answer(CommandId id, Result<Reply> reply)
{
    Request *request = m_requests.take(id);
    if (!request)
        return;
    request->m_host = nullptr;
    const Callback<Reply> done = std::move(request->m_done);
    delete request;
    done(std::move(reply));
}

} // namespace patchbay
