#pragma once

#include "core/mcp/transport/httpendpoint.h"
#include "core/net/http/eventstream.h"

#include <map>

namespace patchbay {

/// Reads the response to one HTTP request of a transport: an event stream, one JSON message, or a refusal.
class ReplyStream : public Task
{
    Q_OBJECT

public:
    explicit ReplyStream(const HttpEndpoint &endpoint);

    /// A request that the connection can do without is no reason to renew a token.
    enum class Need { Essential, Optional };

    /// May be called again, to reconnect: the last event's id is then sent along. An essential request that is refused
    /// for its token is sent once more with a fresh one; the server has not acted on it.
    void start(HttpRequest request, Need need = Need::Essential);

    bool isRunning() const { return m_exchange || m_tokenWait; }
    bool isResumable() const { return !m_parser.lastEventId().isEmpty(); }
    std::optional<Duration> retryDelay() const { return m_parser.retryDelay(); }

signals:
    void headReceived(const patchbay::HttpHead &head);
    void eventReceived(const patchbay::ServerSentEvent &event);
    /// The fault describes the end for whoever was still waiting for something.
    void ended(const patchbay::TransportFailure &fault);

private:
    void stop() override;
    void send();
    void recover(const HttpResponse &response);
    bool isEventStream() const;
    void onData(const QByteArray &data);
    void onFinished(const std::optional<HttpFailure> &failure);
    void end(const TransportFailure &fault);

    const HttpEndpoint &m_endpoint;
    HttpRequest m_request;
    Need m_need = Need::Essential;
    QString m_sentToken;
    bool m_isRetry = false;
    std::unique_ptr<QObject> m_tokenWait; ///< The context of a call to the authorizer.
    HttpExchangePtr m_exchange;
    EventStreamParser m_parser;
    QByteArray m_body;
};

using ReplyStreamPtr = TaskPtr<ReplyStream>;

/// The POSTs of notifications and responses, which need no reply. Some servers never end theirs, or never begin it.
class OneWayPosts : public QObject
{
    Q_OBJECT

public:
    explicit OneWayPosts(Clock &clock)
        : m_clock(clock)
    {}

    void start(ReplyStreamPtr stream, HttpRequest request);
    bool isEmpty() const { return m_posts.empty(); }
    void clear() { m_posts.clear(); }

signals:
    /// One has ended, or nothing should wait for it any longer.
    void acknowledged();

private:
    struct Post
    {
        ReplyStreamPtr stream;
        TimerPtr timer{};
    };

    void drop(quint64 key);
    void dropAfter(quint64 key, Duration delay);

    Clock &m_clock;
    std::map<quint64, Post> m_posts;
    quint64 m_lastKey = 0;
};

} // namespace patchbay
