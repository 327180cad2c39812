#pragma once

#include "core/base/bytes/linesplitter.h"
#include "core/base/clock.h"
#include "core/base/result.h"

#include <optional>

namespace patchbay {

struct ServerSentEvent
{
    QByteArray type; ///< "message" unless the server named another.
    QByteArray data;
};

/// Reads text/event-stream, cut into chunks anywhere.
class EventStreamParser
{
public:
    EventStreamParser();

    /// The events with data that `chunk` completes. Fails if one passes the message limit.
    Result<QList<ServerSentEvent>> feed(QByteArrayView chunk);

    /// Drops what was left unfinished when a connection broke, and keeps what is needed to resume.
    void restart();

    /// The id of the last complete event that had one.
    const QByteArray &lastEventId() const { return m_lastEventId; }
    /// How long the server asked its client to wait before reconnecting.
    std::optional<Duration> retryDelay() const { return m_retryDelay; }

private:
    void readField(const QByteArray &line);

    LineSplitter m_lines;
    bool m_atStart = true;
    ServerSentEvent m_event;
    std::optional<QByteArray> m_eventId;
    QByteArray m_lastEventId;
    std::optional<Duration> m_retryDelay;
};

Error messageTooLarge();

} // namespace patchbay
