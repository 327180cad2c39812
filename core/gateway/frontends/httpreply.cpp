#include "core/gateway/frontends/httpreply.h"

namespace patchbay {

HttpReply::HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock)
    : m_listener(listener)
    , m_connection(connection)
    , m_headers(std::move(headers))
    , m_clock(clock)
{
    scheduleHeartbeat();
}

HttpReply::~HttpReply()
{
    if (m_hasResponded)
        return;
    beginStream();
    m_listener.endStream(m_connection);
}

/// Clients give up on a response that stays silent, as a long call's would.
void HttpReply::scheduleHeartbeat()
{
    m_heartbeat = m_clock.after(std::chrono::seconds(25), [this] {
        beginStream();
        m_listener.write(m_connection, ":\n\n");
        scheduleHeartbeat();
    });
}

void HttpReply::beginStream()
{
    if (!std::exchange(m_isStreaming, true))
        m_listener.beginStream(m_connection, m_headers
                                                 + HttpHeaders{{"Content-Type", "text/event-stream"},
                                                               {"Cache-Control", "no-cache"},
                                                               {"X-Accel-Buffering", "no"}});
}

void HttpReply::send(QByteArrayView message)
{
    beginStream();
    m_listener.write(m_connection, QByteArray("event: message\ndata: ").append(message).append("\n\n"));
}

void HttpReply::finish(const QByteArray &message, int status)
{
    static const HttpHeaders json{{"Content-Type", "application/json"}};
    m_hasResponded = !m_isStreaming;
    if (m_isStreaming)
        send(message);
    else
        m_listener.respond(m_connection, {{status, {}, m_headers + json}, message});
}

} // namespace patchbay
