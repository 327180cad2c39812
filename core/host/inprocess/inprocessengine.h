#pragma once

#include "core/engine/engine.h"
#include "core/host/inprocess/clientchannel.h"
#include "core/host/inprocess/httpendpointrunner.h"

namespace patchbay {

/// An engine of this process's own, with one client's connection to it. Closing the connection stops the engine.
class InProcessEngine final : public EngineConnection
{
    Q_OBJECT
public:
    InProcessEngine(const EngineOptions &options, Caller caller);

    Engine &engine() { return m_engine; }

    void submit(CommandId id, const Command &command) override { m_channel.submit(id, command); }
    void cancel(CommandId id) override { m_channel.cancel(id); }
    void acknowledge(bool inStep) override { m_channel.acknowledge(inStep); }
    void close() override;

private:
    Engine m_engine;
    ClientChannel m_channel;
    std::unique_ptr<HttpEndpointRunner> m_endpoint;
};

} // namespace patchbay
