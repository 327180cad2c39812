#include "core/gateway/frontends/httpreply.h"

namespace patchbay {

HttpReply::HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock,
                     QObject *parent)
    : QObject(parent)
    , m_listener(listener)
    , m_connection(connection)
    , m_headers(std::move(headers))
    , m_clock(clock)
{
    connect(&listener, &HttpListener::abandoned, this, [this](HttpListener::ConnectionId gone) {
        if (gone != m_connection)
            return;
        deleteLater();
        emit abandoned();
    });
    keepAwake();
}

HttpReply::~HttpReply()
{
    beginStream();
    m_listener.endStream(m_connection);
}

/// Clients give up on a response that stays silent, as a long call's would.
void HttpReply::keepAwake()
{
    m_heartbeat = m_clock.after(std::chrono::seconds(25), [this] {
        beginStream();
        m_listener.write(m_connection, ":\n\n");
        keepAwake();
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

void HttpReply::send(const QByteArray &message)
{
    beginStream();
    m_listener.write(m_connection, "event: message\ndata: " + message + "\n\n");
}

void HttpReply::finish(const QByteArray &message, int status)
{
    m_heartbeat.reset();
    if (m_isStreaming) {
        send(message);
        m_listener.endStream(m_connection);
    } else {
        m_listener.respond(m_connection,
                           {{status, {}, m_headers + HttpHeaders{{"Content-Type", "application/json"}}}, message});
    }
    deleteLater();
}

} // namespace patchbay
