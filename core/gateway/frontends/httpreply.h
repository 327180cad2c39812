#pragma once

#include "core/gateway/session/incomingrequest.h"
#include "core/net/server/httplistener.h"

namespace patchbay {

/// The response to one HTTP request of an agent: plain JSON if there is only an answer, else a stream of events.
class HttpReply : public QObject
{
    Q_OBJECT

public:
    HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock,
              QObject *parent);
    /// Ends the response, if nothing else has.
    ~HttpReply() override;

    void beginStream();
    void send(const QByteArray &message);
    /// It deletes itself after this.
    void finish(const QByteArray &message, int status);

signals:
    /// It deletes itself after this too.
    void abandoned();

private:
    void keepAwake();

    HttpListener &m_listener;
    HttpListener::ConnectionId m_connection;
    HttpHeaders m_headers;
    Clock &m_clock;
    bool m_isStreaming = false;
    TimerPtr m_heartbeat;
};

} // namespace patchbay
