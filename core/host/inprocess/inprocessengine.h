#pragma once

#include "core/engine/engine.h"
#include "core/gateway/frontends/httpgateway.h"
#include "core/host/connection/connectedhost.h"
#include "core/host/inprocess/clientchannel.h"

namespace patchbay {

/// Runs the HTTP endpoint beside an engine, for as long as the home's settings ask for it.
class HttpEndpointRunner : public QObject
{
    Q_OBJECT

public:
    HttpEndpointRunner(Engine &engine, const EngineOptions &options);

private:
    void follow();
    void open(const Result<QString> &token);

    Engine &m_engine;
    Home m_home;
    Clock &m_clock;
    quint16 m_wantedPort = 0; ///< 0 while it is off.
    std::unique_ptr<InlineHost> m_host;
    QPointer<Request> m_tokenRequest;
    std::unique_ptr<HttpGateway> m_gateway;
};

/// An engine of this process's own, with one client's connection to it. Closing the connection stops the engine.
class InProcessEngine final : public EngineConnection
{
    Q_OBJECT
public:
    InProcessEngine(const EngineOptions &options, Caller caller);

    Engine &engine() { return m_engine; }

    void submit(CommandId id, const Command &command) override { m_channel.submit(id, command); }
    void cancel(CommandId id) override { m_channel.cancel(id); }
    void relay(CommandId id, const SessionFrame &frame) override { m_channel.relay(id, frame); }
    void acknowledge(bool inStep) override { m_channel.acknowledge(inStep); }
    void close() override;

private:
    Engine m_engine;
    ClientChannel m_channel;
    std::unique_ptr<HttpEndpointRunner> m_endpoint;
};

} // namespace patchbay
