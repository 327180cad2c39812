#pragma once

#include "core/mcp/transport/replystream.h"

#include <map>

namespace patchbay {

/// Streamable HTTP: a POST for each message, and in the revisions with sessions an optional GET on which the server
/// may push.
class StreamableHttpTransport final : public Transport
{
    Q_OBJECT

public:
    StreamableHttpTransport(HttpEndpoint endpoint, Clock &clock);

    TransportKind kind() const override { return TransportKind::Http; }
    void open() override;
    void close() override;
    void send(const Envelope &envelope) override;
    void release(RequestId request, bool abort) override;
    bool resume(RequestId request) override;
    void beginSession(const HttpHeaders &headers) override;
    void forgetSession() override;

private:
    struct Post
    {
        ReplyStreamPtr stream;
        bool awaited = true; ///< It has no response yet.
        bool hadSession = false;
        TimerPtr timer{}; ///< Resumes it, or closes a stream that nobody needs any more.
    };

    ReplyStreamPtr newStream(RequestId about = 0);
    HttpRequest request(const QByteArray &method, const HttpHeaders &headers) const;
    void onHead(const HttpHead &head);
    void onPostEnded(RequestId key, TransportFailure fault);
    void scheduleDrop(RequestId key);
    void listen();
    void onListeningEnded(const TransportFailure &fault);

    HttpEndpoint m_endpoint;
    Clock &m_clock;
    bool m_reached = false;
    QByteArray m_sessionId;
    std::optional<HttpHeaders> m_sessionHeaders; ///< Set from the handshake on, in the revisions that have one.
    std::map<RequestId, Post> m_posts;
    OneWayPosts m_oneWay;
    ReplyStreamPtr m_listener;
    Instant m_listeningSince;
    Duration m_listenBackoff{};
    TimerPtr m_timer;
};

} // namespace patchbay
