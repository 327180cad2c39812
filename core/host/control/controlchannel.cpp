#include "core/host/control/controlchannel.h"

#include "core/base/limits.h"
#include "core/base/logging.h"

#include <QLocalSocket>

#include <charconv>

namespace patchbay {

namespace {

std::optional<std::pair<CommandId, SessionFrame>> readFrame(const QByteArray &line)
{
    if (line.size() < 3 || line[0] != '@')
        return std::nullopt;
    const char *position = line.constData() + 3;
    std::array<quint64, 2> numbers{};
    for (quint64 &number : numbers) {
        const auto [end, error] = std::from_chars(position, line.constEnd(), number);
        if (error != std::errc() || end == line.constEnd())
            return std::nullopt;
        position = end + 1;
    }
    return std::pair(numbers[0], SessionFrame{SessionFrame::Kind(line[1]), numbers[1],
                                              SharedBytes(line).part({position, line.constEnd()})});
}

} // namespace

ControlChannel::ControlChannel(QIODevice &device)
    : m_device(&device)
    , m_output(device)
    , m_lines(limits::controlMessageBytes)
    , m_parser(makeTask<MessageParser>())
{
    connect(&device, &QIODevice::readyRead, this, &ControlChannel::readAvailable);
    connect(&device, &QIODevice::readChannelFinished, this, [this] {
        readAvailable();
        post([this] { m_parser->then([this] { emit ended(); }); });
    });

    connect(m_parser.get(), &MessageParser::overLimit, this, &ControlChannel::ended);
    post([this] { readAvailable(); });
}

void ControlChannel::stop()
{

    m_parser.reset();
}

void ControlChannel::readAvailable()
{
    for (const LineSplitter::Line &line :
         m_lines.feed(m_device && m_device->isOpen() ? m_device->read(m_device->bytesAvailable()) : QByteArray())) {
        if (line.cut)
            emit ended();
        else if (m_parser)
            addLine(line.bytes);
    }
}

void ControlChannel::addLine(const QByteArray &line)
{
    if (const std::optional<std::pair<CommandId, SessionFrame>> frame = readFrame(line)) {
        m_parser->then([this, frame] { emit framed(frame->first, frame->second); });
        return;
    }
    m_parser->add(line.size(), [this, line] {
        return [this, size = line.size(), message = std::make_shared<Result<Json>>(parseJson(line))] {
            if (*message && (*message)->is_object())
                emit received(**message);
            else if (!*message && message->error().kind == ErrorKind::OverLimit)
                emit ended();
            else if (size > 0)
                qCInfo(lcControl) << "Ignored" << size << "bytes that are no message.";
        };
    });
}

void ControlChannel::send(const Json &message)
{
    sendText(dumpJson(message));
}

void ControlChannel::sendText(const QByteArray &message)
{
    m_output.writeLine({}, message);
    // Otherwise it would wait for the next turn of the event loop.
    if (auto *socket = qobject_cast<QLocalSocket *>(m_device))
        socket->flush();
}

void ControlChannel::send(CommandId id, const SessionFrame &frame)
{
    std::array<char, 48> head{'@', char(frame.kind), ' '};
    char *end = head.data() + 3;
    for (const quint64 number : {id, frame.request}) {
        end = std::to_chars(end, &head.back(), number).ptr;
        *end++ = ' ';
    }
    m_output.writeLine({head.data(), end}, frame.bytes);
}

} // namespace patchbay
