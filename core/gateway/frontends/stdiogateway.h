#pragma once

#include "core/base/linesplitter.h"
#include "core/gateway/session/agentsession.h"
#include "core/mcp/jsonrpc/messageparser.h"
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
    void onMessage(Json &message);
    void write(const QByteArray &message);
    void onInputEnded();
    void endIfDone();

    Clock &m_clock;
    std::unique_ptr<QIODevice> m_streams = openStandardStreams();
    LineSplitter m_lines;
    TaskPtr<MessageParser> m_parser;
    ToolView m_view;
    MergedLists m_lists;
    AgentSession m_session;
    TimerPtr m_lastCall; ///< Set once stdin has ended.
};

} // namespace patchbay
