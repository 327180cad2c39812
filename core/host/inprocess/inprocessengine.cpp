#include "core/host/inprocess/inprocessengine.h"

namespace patchbay {

InProcessEngine::InProcessEngine(const EngineOptions &options, Caller caller)
    : m_engine(options)
    , m_channel(m_engine, std::move(caller))
{
    connect(&m_channel, &ClientChannel::delivered, this, &EngineConnection::delivered);
    connect(&m_engine, &Engine::stopped, this, &EngineConnection::closed, Qt::SingleShotConnection);
    if (options.lifetime == EngineOptions::Lifetime::Resident)
        m_endpoint = std::make_unique<HttpEndpointRunner>(m_engine, options);
}

void InProcessEngine::close()
{
    m_endpoint.reset();
    m_engine.stop();
}

} // namespace patchbay
