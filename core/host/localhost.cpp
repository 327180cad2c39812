#include "core/host/localhost.h"

#include "core/base/workerpool.h"
#include "core/host/subscription.h"

namespace patchbay {

struct LocalHost::EngineSide : QObject
{
    std::unique_ptr<Engine> engine;
    Subscription *subscription = nullptr;
};

LocalHost::LocalHost(const Options &options, QObject *parent)
    : Host(parent)
    , m_engineSide(new EngineSide)
{
    m_engineSide->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_engineSide, &QObject::deleteLater);
    onEngineThread([this, options] {
        m_engineSide->engine =
            std::make_unique<Engine>(EngineOptions{options.home, options.process, options.startsAll});
        m_engineSide->subscription = new Subscription(*m_engineSide->engine, options.caller);
        connect(m_engineSide->subscription, &Subscription::delivered, this, &LocalHost::receive);
        connect(m_engineSide->engine.get(), &Engine::stopped, &m_thread, &QThread::quit, Qt::DirectConnection);
    });
    m_thread.setObjectName("engine");
    m_thread.start();
}

LocalHost::~LocalHost()
{
    onEngineThread([this] { m_engineSide->engine->stop(); });
    m_thread.wait(); // Each step of the engine's stop has a deadline.
    drainPool();
}

void LocalHost::submit(CommandId id, Command command)
{
    onEngineThread([this, id, command = std::move(command)] { m_engineSide->subscription->submit(id, command); });
}

void LocalHost::cancel(CommandId id)
{
    onEngineThread([this, id] { m_engineSide->subscription->cancel(id); });
}

void LocalHost::receive(const Delivery &delivery)
{
    const bool inStep = apply(delivery.update);
    for (const auto &[id, progress] : delivery.progress)
        report(id, progress);
    for (const auto &[id, reply] : delivery.replies)
        answer(id, reply);
    onEngineThread([this, inStep] { m_engineSide->subscription->acknowledge(inStep); });
}

void LocalHost::onEngineThread(std::function<void()> step)
{
    QMetaObject::invokeMethod(m_engineSide, std::move(step), Qt::QueuedConnection);
}

} // namespace patchbay
