#include "core/engine/servers/probe.h"

#include "core/base/logging.h"
#include "core/base/workerpool.h"
#include "core/net/client/route.h"

namespace patchbay {

Probe::Probe(const ServerEntry &entry, Redactor redactor, AuthorizerPtr authorizer, const EngineResources &resources)
    : m_resources(resources)
    , m_redactor(std::move(redactor))
    , m_authorizer(std::move(authorizer))
    , m_isLocal(entry.connection.transport == TransportKind::Stdio)
    , m_stepStarted(resources.clock.now())
{
    redactLogWith(new QObject(this), m_redactor); // A draft has no supervisor to do that.
    post([this, entry] { start(entry); });
}

void Probe::start(const ServerEntry &entry)
{
    if (const std::optional<Error> invalidity = entry.invalidity()) {
        fail(*invalidity);
        return;
    }
    record(Stage::Config, true, Message::verbatim(entry.target));
    if (m_isLocal) {
        connectTo(entry);
        return;
    }
    runInPool(
        this, [connection = entry.connection] { return findRoute(connection.url, connection.network); },
        [this, entry](const Result<Route> &route) {
            if (!route) {
                fail(route.error());
            } else {
                record(Stage::Route, true, route->proxyChoice.description);
                connectTo(entry);
            }
        });
}

void Probe::connectTo(const ServerEntry &entry)
{
    m_connection = makeTask<ServerConnection>(
        Connector::Target{entry.name, entry.connection, entry.connectTimeout, std::nullopt, m_authorizer}, m_redactor,
        m_resources);
    connect(m_connection.get(), &ServerConnection::stagePassed, this, &Probe::onStagePassed);
    connect(m_connection.get(), &ServerConnection::failed, this, &Probe::fail);
    connect(m_connection.get(), &ServerConnection::listed, this, &Probe::finish);
}

void Probe::onStagePassed(Stage stage, const Message &detail)
{
    // A fallback passes the early stages again. That time counts towards the handshake.
    if (stage > m_report.steps.last().stage)
        record(stage, true, detail);
}

void Probe::record(Stage stage, bool ok, const Message &detail)
{
    m_report.steps.append({stage, ok, m_resources.clock.since(m_stepStarted), m_redactor.redact(detail)});
    m_stepStarted = m_resources.clock.now();
    emit stepFinished(m_report.steps.last());
}

Stage Probe::stageUnderWay() const
{
    if (m_report.steps.isEmpty())
        return Stage::Config;
    switch (m_report.steps.last().stage) {
    case Stage::Config:
        return m_isLocal ? Stage::Program : Stage::Route;
    case Stage::Route:
        return Stage::Reach;
    case Stage::Program:
        return Stage::Start;
    case Stage::Start:
    case Stage::Reach:
        return Stage::Handshake;
    case Stage::Handshake:
        return Stage::Tools;
    case Stage::Tools:
        return Stage::Resources;
    case Stage::Resources:
    case Stage::Prompts:
        return Stage::Prompts;
    }
    Q_UNREACHABLE();
}

void Probe::fail(const Error &error)
{
    m_report.failure = m_redactor.redact(error);
    record(stageUnderWay(), false, error.message);
    finish();
}

void Probe::finish()
{
    stop();
    emit finished(m_report);
}

} // namespace patchbay
