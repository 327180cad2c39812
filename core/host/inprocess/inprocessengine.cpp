#include "core/host/inprocess/inprocessengine.h"

#include "core/base/logging.h"

namespace patchbay {

InProcessEngine::InProcessEngine(const EngineOptions &options, Caller caller)
    : m_engine(options)
    , m_channel(m_engine, std::move(caller))
{
    connect(&m_channel, &ClientChannel::delivered, this, &EngineConnection::delivered);
    connect(&m_channel, &ClientChannel::framed, this, &EngineConnection::framed);
    connect(&m_engine, &Engine::stopped, this, &EngineConnection::closed, Qt::SingleShotConnection);
    if (options.lifetime == EngineOptions::Lifetime::Resident)
        m_endpoint = std::make_unique<HttpEndpointRunner>(m_engine, options);
}

void InProcessEngine::close()
{
    m_endpoint.reset();
    m_engine.stop();
}

HttpEndpointRunner::HttpEndpointRunner(Engine &engine, const EngineOptions &options)
    : m_engine(engine)
    , m_home(options.home)
    , m_clock(*options.clock)
{
    connect(&engine, &Engine::configChanged, this, &HttpEndpointRunner::follow, Qt::QueuedConnection);
}

void HttpEndpointRunner::follow()
{
    const AgentsStatus status = m_engine.agentsStatus();
    const quint16 port = status.endpointOn ? status.endpointPort : 0;
    // One that could not listen gets another try with each reading of the config, as on Reload.
    if (std::exchange(m_wantedPort, port) == port && (m_gateway || m_tokenRequest || port == 0))
        return;
    m_gateway.reset();
    m_host.reset();
    if (port == 0) {
        m_engine.setEndpointProblem({});
        return;
    }
    m_host = std::make_unique<InlineHost>(
        std::make_unique<ClientChannel>(m_engine, Caller{.name = "endpoint", .relaysSessions = true}));
    m_tokenRequest = m_host->send(ReadEndpointToken{}, m_host.get(), std::bind_front(&HttpEndpointRunner::open, this));
}

void HttpEndpointRunner::open(const Result<QString> &token)
{
    logFailure(lcGateway(), "read the endpoint's token", token);
    if (!token) {
        m_engine.setEndpointProblem(token.error().message);
        return;
    }
    auto gateway =
        std::make_unique<HttpGateway>(*m_host, GatewayOptions{.homeId = homeIdOf(m_home), .clock = &m_clock}, *token);
    const Result<quint16> listening = gateway->listen(m_wantedPort);
    m_engine.setEndpointProblem(listening ? Message() : listening.error().message);
    logFailure(lcGateway(), "open the HTTP endpoint", listening);
    if (listening) {
        qCInfo(lcGateway) << "The HTTP endpoint listens on port" << m_wantedPort;
        m_gateway = std::move(gateway);
    }
}

} // namespace patchbay
