#pragma once

#include "core/host/control/jsonchannel.h"
#include "core/host/control/wire.h"

namespace patchbay {

/// A client's end of the control protocol: a line to an engine in another process, over any byte stream.
class StreamLine final : public EngineLine
{
    Q_OBJECT
public:
    /// Says hello on the device, which is open. Leads to greeted() or lost().
    StreamLine(QIODevice &device, const Caller &caller, Clock &clock);

    /// These are for after greeted().
    void submit(CommandId id, const Command &command) override;
    void cancel(CommandId id) override;
    void acknowledge(bool inStep) override;
    void close() override;

    enum class Loss { Closed, Silent };

signals:
    /// Attached, Incompatible or Full.
    void greeted(const patchbay::EngineLink &engine);
    /// After every open command has been answered with an error.
    void lost(patchbay::StreamLine::Loss loss);

private:
    struct Pending
    {
        wire::ReplyReader read;
        bool isEdit;
    };

    void onMessage(const Json &message);
    void onHello(const Json &result);
    void onUpdate(HostUpdate update);
    void onResponse(const Json &message);
    void watch();
    void onTraffic();
    void lose(Loss loss);

    Clock &m_clock;
    Owned<JsonChannel> m_channel;
    std::map<CommandId, Pending> m_pending;
    QHash<QString, ToolList> m_tools;
    AlarmPtr m_watchdog;
    bool m_isGreeted = false;
};

} // namespace patchbay
