#pragma once

#include "core/net/server/httplistener.h"

namespace patchbay {

/// The response to one HTTP request of an agent: plain JSON if there is only an answer, else a stream of events.
class HttpReply
{
public:
    HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock);
    /// Ends the response, if nothing else has.
    ~HttpReply();
    Q_DISABLE_COPY_MOVE(HttpReply)

    void beginStream();
    void send(QByteArrayView message);
    void finish(const QByteArray &message, int status);

private:
    void scheduleHeartbeat();

    HttpListener &m_listener;
    HttpListener::ConnectionId m_connection;
    HttpHeaders m_headers;
    Clock &m_clock;
    bool m_isStreaming = false;
    bool m_hasResponded = false;
    TimerPtr m_heartbeat;
};

} // namespace patchbay
