#pragma once

#include "core/base/bytes/linesplitter.h"
#include "core/base/bytes/outputqueue.h"
#include "core/gateway/frontends/sessionrelay.h"
#include "core/platform/standardstreams.h"

namespace patchbay {

/// The endpoint on this process's stdin and stdout, for the agent that started it.
class StdioGateway : public QObject
{
    Q_OBJECT

public:
    StdioGateway(Host &host, const GatewayOptions &options, QObject *parent);

signals:
    /// The agent has closed stdin, and has had its answers or some seconds to get them.
    void ended();
    void failed(const patchbay::Error &error);

private:
    void read();
    void addLine(const QByteArray &line);
    void onInput(const AgentInput &input);
    void write(const AgentOutput &output);
    void onInputEnded();
    void endIfDone();

    Clock &m_clock;
    std::unique_ptr<QIODevice> m_streams = openStandardStreams();
    OutputQueue m_output{*m_streams};
    LineSplitter m_lines;
    TaskPtr<MessageParser> m_parser = makeTask<MessageParser>();
    SessionRelay m_relay;
    TimerPtr m_lastCall; ///< Set once stdin has ended.
};

} // namespace patchbay
