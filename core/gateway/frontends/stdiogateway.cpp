#include "core/gateway/frontends/stdiogateway.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

StdioGateway::StdioGateway(Host &host, const GatewayOptions &options, QObject *parent)
    : QObject(parent)
    , m_clock(*options.clock)
    , m_lines(limits::messageBytes)
    , m_parser(makeTask<MessageParser>())
    , m_view(host, options)
    , m_lists(m_view)
    , m_session(m_view, m_lists, TransportKind::Stdio)
{
    connect(m_streams.get(), &QIODevice::readyRead, this, &StdioGateway::read);
    connect(m_streams.get(), &QIODevice::readChannelFinished, this, &StdioGateway::onInputEnded);
    connect(m_streams.get(), &QIODevice::bytesWritten, this, &StdioGateway::endIfDone);
    connect(&m_session, &AgentSession::becameIdle, this, &StdioGateway::endIfDone);
    connect(&m_session.feed(), &AgentFeed::pushed, this, &StdioGateway::write);
    connect(m_parser.get(), &MessageParser::parsed, this, &StdioGateway::onMessage);
    connect(m_parser.get(), &MessageParser::unreadable, this,
            [this] { write(rpcErrorResponse({}, rpc::error(rpc::parseError, "That line is no JSON"))); });
    connect(m_parser.get(), &MessageParser::overLimit, this, [this](const Error &error) {
        write(rpcErrorResponse({}, rpc::error(rpc::invalidRequest, error.message.toEnglish())));
    });
}

void StdioGateway::read()
{
    for (const LineSplitter::Line &line : m_lines.feed(m_streams->read(m_streams->bytesAvailable()))) {
        if (line.cut)
            write(rpcErrorResponse({},
                                   rpc::error(rpc::invalidRequest, "The message is larger than the limit of 64 MiB")));
        else if (!QByteArrayView(line.bytes).trimmed().isEmpty())
            m_parser->add(line.bytes);
    }
}

void StdioGateway::onMessage(Json &message)
{
    if (!AgentSession::isMessage(message)) {
        write(rpcErrorResponse(member(message, "id"),
                               rpc::error(rpc::invalidRequest, "Send one JSON-RPC message to a line")));
        return;
    }
    m_session.receive(std::move(message), [this](const IncomingRequest &incoming) {
        connect(&incoming, &IncomingRequest::sent, this, &StdioGateway::write);
        connect(&incoming, &IncomingRequest::answered, this, &StdioGateway::write);
    });
}

void StdioGateway::write(const QByteArray &message)
{
    if (m_streams->bytesToWrite() > 4 * limits::messageBytes)
        emit failed({ErrorKind::OverLimit,
                     Message::tr("The agent has left more than the limit of %1 MiB unread, so the endpoint stops.")
                         .arg(4 * limits::messageBytes / limits::mebibyte)});
    else
        m_streams->write(message + '\n');
}

/// A script may send its requests and close its end at once.
void StdioGateway::onInputEnded()
{
    qCInfo(lcGateway) << "The agent has closed stdin.";
    if (const QByteArray rest = m_lines.takeRest(); !rest.trimmed().isEmpty())
        m_parser->add(rest);
    m_parser->then([this] {
        m_lastCall = m_clock.after(std::chrono::seconds(10), [this] {
            m_lastCall = m_clock.after(std::chrono::seconds(1), [this] { emit ended(); });
            m_session.failAll(
                "The input was closed 10 s ago, so the endpoint stops. The outcome of this request is unknown.");
        });
        endIfDone();
    });
}

void StdioGateway::endIfDone()
{
    if (m_lastCall && !m_session.isBusy() && m_streams->bytesToWrite() == 0)
        emit ended();
}

} // namespace patchbay
