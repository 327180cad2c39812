#pragma once

#include "core/engine/engine.h"
#include "core/gateway/frontends/httpgateway.h"
#include "core/host/connection/connectedhost.h"

namespace patchbay {

/// Runs the HTTP endpoint beside an engine, for as long as the home's settings ask for it.
class HttpEndpointRunner : public QObject
{
    Q_OBJECT

public:
    HttpEndpointRunner(Engine &engine, const EngineOptions &options);

private:
    void follow();
    void open(quint16 port, const Result<QString> &token);

    Engine &m_engine;
    Home m_home;
    Clock &m_clock;
    quint16 m_wantedPort = 0; ///< 0 while it is off.
    std::unique_ptr<InlineHost> m_host;
    std::unique_ptr<HttpGateway> m_gateway;
};

} // namespace patchbay
