#include "core/mcp/transport/streamablehttptransport.h"

#include "core/base/logging.h"

using namespace std::chrono_literals;

namespace patchbay {
namespace {
const HttpHeaders acceptEvents{{"Accept", "text/event-stream"}};
constexpr Duration defaultRetryDelay = 1s;
} // namespace

StreamableHttpTransport::StreamableHttpTransport(HttpEndpoint endpoint, Clock &clock)
    : m_endpoint(std::move(endpoint))
    , m_clock(clock)
    , m_oneWay(clock)
{
    connect(&m_oneWay, &OneWayPosts::acknowledged, this, &Transport::acknowledged);
}

void StreamableHttpTransport::open()
{
    QMetaObject::invokeMethod(this, &Transport::opened, Qt::QueuedConnection);
}

void StreamableHttpTransport::close()
{
    constexpr Duration timeout = 2s;
    m_listener.reset();
    m_posts.clear();
    m_timer = m_clock.after(timeout, [this] { emit closed(); });
    const auto endSession = [this] {
        if (!m_oneWay.isEmpty() || m_listener) // A cancellation that was sent just now should still get out.
            return;
        if (m_sessionId.isEmpty()) {
            emit closed();
            return;
        }
        m_listener = newStream();
        connect(m_listener.get(), &ReplyStream::ended, this, &Transport::closed);
        m_listener->start(request("DELETE", {}), ReplyStream::Need::Optional);
    };
    connect(this, &Transport::acknowledged, this, endSession);
    endSession();
}

ReplyStreamPtr StreamableHttpTransport::newStream(RequestId about)
{
    ReplyStreamPtr stream(new ReplyStream(m_endpoint));
    connect(stream.get(), &ReplyStream::eventReceived, this, [this, about](const ServerSentEvent &event) {
        if (event.type == "message")
            emit received(event.data, about);
    });
    return stream;
}

HttpRequest StreamableHttpTransport::request(const QByteArray &method, const HttpHeaders &headers) const
{
    HttpRequest request{method, m_endpoint.url(), m_sessionHeaders.value_or(HttpHeaders()) + headers};
    if (!m_sessionId.isEmpty())
        request.headers.append({"Mcp-Session-Id", m_sessionId});
    return request;
}

void StreamableHttpTransport::send(const Envelope &envelope)
{
    static const HttpHeaders common{{"Accept", "application/json, text/event-stream"},
                                    {"Content-Type", "application/json"}};
    HttpRequest outgoing = request("POST", common + envelope.headers);
    outgoing.body = envelope.body;

    const RequestId key = envelope.request;
    ReplyStreamPtr stream = newStream(key);
    connect(stream.get(), &ReplyStream::headReceived, this, &StreamableHttpTransport::onHead);
    if (key == 0) {
        m_oneWay.start(std::move(stream), std::move(outgoing));
        return;
    }
    connect(stream.get(), &ReplyStream::ended, this,
            [this, key](const TransportFailure &fault) { onPostEnded(key, fault); });
    const Post &post = m_posts[key] = {.stream = std::move(stream), .hadSession = !m_sessionId.isEmpty()};
    post.stream->start(std::move(outgoing));
}

void StreamableHttpTransport::onHead(const HttpHead &head)
{
    if (head.isSuccess() && !m_sessionHeaders && m_sessionId.isEmpty())
        m_sessionId = headerValue(head.headers, "Mcp-Session-Id");
    if (!std::exchange(m_reached, true))
        emit stagePassed(Stage::Reach, Message::tr("%1 answers").arg(originOf(head.url)));
}

void StreamableHttpTransport::onPostEnded(RequestId key, TransportFailure fault)
{
    const Post &post = m_posts.at(key);
    if (post.awaited) {
        fault.hadSession = post.hadSession;
        // The refusal of a GET that tried to resume says nothing about the POST before it.
        if (post.timer)
            fault = {fault.error, true};
        emit replyEnded(key, fault);
        return;
    }
    m_posts.erase(key);
}

/// Letting a stream end by itself keeps its connection for the next request. Some servers never end it.
void StreamableHttpTransport::scheduleDrop(RequestId key)
{
    constexpr Duration timeout = 3s;
    m_posts.at(key).timer = m_clock.after(timeout, [this, key] { onPostEnded(key, {}); });
}

void StreamableHttpTransport::release(RequestId request, bool abort)
{
    const auto post = m_posts.find(request);
    if (post == m_posts.end())
        return;
    post->second.awaited = false;
    if (abort || !post->second.stream->isRunning())
        m_posts.erase(post);
    else
        scheduleDrop(request);
}

bool StreamableHttpTransport::resume(RequestId request)
{
    const auto post = m_posts.find(request);
    // Only the revisions with a handshake can resume. That includes the reply to the handshake itself.
    const bool hasSession = m_sessionHeaders || !m_sessionId.isEmpty();
    if (post == m_posts.end() || !hasSession || !post->second.stream->isResumable())
        return false;
    ReplyStream *stream = post->second.stream.get();
    constexpr Duration minimum = 10ms;
    post->second.timer = m_clock.after(std::max(minimum, stream->retryDelay().value_or(defaultRetryDelay)),
                                       [this, stream] { stream->start(this->request("GET", acceptEvents)); });
    return true;
}

void StreamableHttpTransport::beginSession(const HttpHeaders &headers)
{
    m_sessionHeaders = headers;
    m_listenBackoff = {};
    m_listener = newStream();
    connect(m_listener.get(), &ReplyStream::ended, this, &StreamableHttpTransport::onListeningEnded);
    listen();
}

void StreamableHttpTransport::forgetSession()
{
    m_sessionId.clear();
    m_sessionHeaders.reset();
    m_listener.reset();
    m_timer.reset();
}

void StreamableHttpTransport::listen()
{
    m_listeningSince = m_clock.now();
    m_listener->start(request("GET", acceptEvents), ReplyStream::Need::Optional);
}

/// The listening stream is optional, so its end is never a failure of the connection.
void StreamableHttpTransport::onListeningEnded(const TransportFailure &fault)
{
    if (fault.response && fault.response->head.status == 405)
        return;
    qCDebug(lcMcp) << "A server's event stream ended:" << fault.error;
    constexpr Duration healthyLife = 30s;
    constexpr Duration maxBackoff = 5min;
    const bool wasHealthy = m_clock.since(m_listeningSince) >= healthyLife;
    const Duration delay = std::max({m_listener->retryDelay().value_or(defaultRetryDelay),
                                     wasHealthy ? Duration() : m_listenBackoff, fault.error.retryAfter});
    m_listenBackoff = std::clamp(2 * delay, defaultRetryDelay, maxBackoff);
    m_timer = m_clock.after(delay, [this] { listen(); });
}

} // namespace patchbay
