#pragma once

#include "core/engine/engine.h"
#include "core/host/connection/threadedhost.h"
#include "core/host/inprocess/clientchannel.h"
#include "core/host/inprocess/httpendpointrunner.h"

namespace patchbay {

/// An engine of this process's own, with one client's line to it. Closing the line stops the engine.
class OwnEngine final : public EngineLine
{
    Q_OBJECT
public:
    OwnEngine(const EngineOptions &options, Caller caller);

    Engine &engine() { return m_engine; }

    void submit(CommandId id, const Command &command) override { m_subscription.submit(id, command); }
    void cancel(CommandId id) override { m_subscription.cancel(id); }
    void acknowledge(bool inStep) override { m_subscription.acknowledge(inStep); }
    void close() override;

private:
    Engine m_engine;
    Subscription m_subscription;
    std::unique_ptr<EndpointKeeper> m_endpoint;
};

/// The Host of an engine that is private to this process.
class LocalHost final : public ThreadedHost
{
    Q_OBJECT
public:
    LocalHost(const EngineOptions &options, const Caller &caller, QObject *parent = nullptr);
};

} // namespace patchbay
