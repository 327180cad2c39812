#include "core/host/inprocess/inprocessengine.h"

namespace patchbay {

OwnEngine::OwnEngine(const EngineOptions &options, Caller caller)
    : m_engine(options)
    , m_subscription(m_engine, std::move(caller))
{
    connect(&m_subscription, &Subscription::delivered, this, &EngineLine::delivered);
    connect(&m_engine, &Engine::stopped, this, &EngineLine::closed, Qt::SingleShotConnection);
    if (options.lifetime == EngineOptions::Lifetime::Resident)
        m_endpoint = std::make_unique<EndpointKeeper>(m_engine, options);
}

void OwnEngine::close()
{
    m_endpoint.reset();
    m_engine.stop();
}

LocalHost::LocalHost(const EngineOptions &options, const Caller &caller, QObject *parent)
    : ThreadedHost([options, caller] { return std::make_unique<OwnEngine>(options, caller); }, parent)
{
    setLink({EngineLink::Kind::Private});
}

} // namespace patchbay
