#pragma once

#include "core/host/control/controlchannel.h"
#include "core/host/control/wire.h"

namespace patchbay {

/// A client's end of the control protocol: a connection to an engine in another process, over any byte stream.
class RpcEngineConnection final : public EngineConnection
{
    Q_OBJECT
public:
    /// Says hello on the device, which is open. Later emits initialized() or lost().
    RpcEngineConnection(QIODevice &device, const Caller &caller, Clock &clock);

    /// These are for after initialized().
    void submit(CommandId id, const Command &command) override;
    void cancel(CommandId id) override;
    void relay(CommandId id, const SessionFrame &frame) override;
    void acknowledge(bool inStep) override;
    void close() override;

    enum class Loss { Closed, Silent };

signals:
    /// Attached, Incompatible or Full.
    void initialized(const patchbay::EngineLink &engine);
    /// After every open command has been answered with an error.
    void lost(patchbay::RpcEngineConnection::Loss loss);

private:
    struct Pending
    {
        wire::ReplyReader read;
        bool isEdit;
    };

    void onMessage(const Json &message);
    void onHelloResult(const Json &result);
    void onUpdate(HostUpdate update);
    void onResponse(const Json &message);
    void watch();
    void onTraffic();
    void lose(Loss loss);

    Clock &m_clock;
    TaskPtr<ControlChannel> m_channel;
    std::map<CommandId, Pending> m_pending;
    QHash<QString, ToolList> m_tools;
    TimerPtr m_watchdog;
    bool m_isInitialized = false;
};

} // namespace patchbay
