#include "core/net/http/eventstream.h"

#include "core/base/limits.h"

namespace patchbay {
namespace {
constexpr qsizetype maxLineLength = limits::messageBytes + std::string_view("data: ").size();
}

EventStreamParser::EventStreamParser()
    : m_lines(maxLineLength)
{}

Result<QList<ServerSentEvent>> EventStreamParser::feed(QByteArrayView chunk)
{
    QList<ServerSentEvent> events;
    for (LineSplitter::Line &line : m_lines.feed(chunk)) {
        if (std::exchange(m_atStart, false) && line.bytes.startsWith("\xEF\xBB\xBF"))
            line.bytes.remove(0, 3);
        if (!line.bytes.isEmpty()) {
            readField(line.bytes);
            if (line.cut || m_event.data.size() > limits::messageBytes + 1)
                return messageTooLarge();
            continue;
        }
        if (m_eventId)
            m_lastEventId = *std::exchange(m_eventId, std::nullopt);
        ServerSentEvent event = std::exchange(m_event, {});
        event.data.chop(1);
        if (event.type.isEmpty())
            event.type = "message";
        if (!event.data.isEmpty())
            events.append(std::move(event));
    }
    return events;
}

void EventStreamParser::restart()
{
    m_lines = LineSplitter(maxLineLength);
    m_atStart = true;
    m_event = {};
    m_eventId.reset();
}

void EventStreamParser::readField(const QByteArray &line)
{
    const qsizetype colon = line.indexOf(':');
    const QByteArray name = line.left(colon < 0 ? line.size() : colon);
    QByteArrayView value = colon < 0 ? QByteArrayView() : QByteArrayView(line).sliced(colon + 1);
    if (value.startsWith(' '))
        value = value.sliced(1);

    if (name == "data") {
        m_event.data.append(value).append('\n');
    } else if (name == "event") {
        m_event.type = value.toByteArray();
    } else if (name == "id" && !value.contains('\0')) {
        m_eventId = value.toByteArray();
    } else if (name == "retry") {
        bool valid = false;
        if (const uint milliseconds = value.toUInt(&valid); valid)
            m_retryDelay = Duration(milliseconds);
    }
}

Error messageTooLarge()
{
    return {ErrorKind::OverLimit, Message::tr("The server sent a message larger than the limit of %1 MiB.")
                                      .arg(limits::messageBytes / limits::mebibyte)};
}

} // namespace patchbay
