#include "core/gateway/frontends/stdiogateway.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

StdioGateway::StdioGateway(Host &host, const GatewayOptions &options, QObject *parent)
    : QObject(parent)
    , m_clock(*options.clock)
    , m_lines(limits::messageBytes)
    , m_relay(host, options)
{
    connect(m_streams.get(), &QIODevice::readyRead, this, &StdioGateway::read);
    connect(m_streams.get(), &QIODevice::readChannelFinished, this, &StdioGateway::onInputEnded);
    connect(m_streams.get(), &QIODevice::bytesWritten, this, &StdioGateway::endIfDone);
    connect(&m_relay, &SessionRelay::pushed, this, [this](const SharedBytes &message) { write({.body = message}); });
    connect(m_parser.get(), &MessageParser::overLimit, this, [this](const Error &error) {
        write(AgentOutput::error({}, rpc::invalidRequest, error.message.toEnglish()));
    });
}

void StdioGateway::read()
{
    for (const LineSplitter::Line &line : m_lines.feed(m_streams->read(m_streams->bytesAvailable()))) {
        if (line.cut)
            write(AgentOutput::error({}, rpc::invalidRequest, "The message is larger than the limit of 64 MiB"));
        else
            addLine(line.bytes);
    }
}

void StdioGateway::addLine(const QByteArray &line)
{
    if (!QByteArrayView(line).trimmed().isEmpty())
        m_parser->add(line.size(), [this, line] { return [this, input = AgentInput::read(line)] { onInput(input); }; });
}

void StdioGateway::onInput(const AgentInput &input)
{
    if (input.fault && input.fault->kind == ErrorKind::OverLimit)
        write(AgentOutput::error({}, rpc::invalidRequest, input.fault->message.toEnglish()));
    else if (input.fault)
        write(AgentOutput::error({}, rpc::parseError, "That line is no JSON"));
    else if (!input.isWellFormed() || (input.isBatch && !m_relay.takesBatches()))
        write(AgentOutput::error(input.isBatch ? RawJson() : input.messages.front().id, rpc::invalidRequest,
                                 "Send one JSON-RPC message to a line"));
    else
        m_relay.receive(input, [this](const AgentOutput &output) { write(output); });
}

void StdioGateway::write(const AgentOutput &output)
{
    if (m_output.backlog() > 4 * limits::messageBytes)
        emit failed({ErrorKind::OverLimit,
                     Message::tr("The agent has left more than the limit of %1 MiB unread, so the endpoint stops.")
                         .arg(4 * limits::messageBytes / limits::mebibyte)});
    else if (output.body.size() > 0)
        m_output.writeLine(output.head, output.body, output.tail);
    endIfDone();
}

/// A script may send its requests and close its end at once.
void StdioGateway::onInputEnded()
{
    qCInfo(lcGateway) << "The agent has closed stdin.";
    addLine(m_lines.takeRest());
    m_parser->then([this] {
        m_lastCall = m_clock.after(std::chrono::seconds(10), [this] {
            m_lastCall = m_clock.after(std::chrono::seconds(1), [this] { emit ended(); });
            m_relay.failAll(
                "The input was closed 10 s ago, so the endpoint stops. The outcome of this request is unknown.");
        });
        endIfDone();
    });
}

void StdioGateway::endIfDone()
{
    if (m_lastCall && !m_relay.isBusy() && m_output.backlog() == 0)
        emit ended();
}

} // namespace patchbay
