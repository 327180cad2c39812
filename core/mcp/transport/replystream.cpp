#include "core/mcp/transport/replystream.h"

#include "core/base/limits.h"
#include "core/base/logging.h"

namespace patchbay {

ReplyStream::ReplyStream(const HttpEndpoint &endpoint)
    : m_endpoint(endpoint)
{}

void ReplyStream::start(HttpRequest request, Need need)
{
    stop();
    if (isResumable())
        request.headers.append({"Last-Event-ID", m_parser.lastEventId()});
    m_request = std::move(request);
    m_need = need;
    m_isRetry = false;
    if (need == Need::Optional || !m_endpoint.authorizer()) {
        send();
        return;
    }
    m_tokenWait = std::make_unique<QObject>();
    m_endpoint.authorizer()->whenReady(m_tokenWait.get(), [this](const Status &ready) {
        if (ready)
            send();
        else
            end({ready.error(), false});
    });
}

void ReplyStream::stop()
{
    m_tokenWait.reset();
    m_exchange.reset();
}

void ReplyStream::recover(const HttpResponse &response)
{
    m_exchange.reset();
    m_tokenWait = std::make_unique<QObject>();
    const Authorizer::Refusal refusal{response.head, m_sentToken, std::exchange(m_isRetry, true)};
    m_endpoint.authorizer()->recover(refusal, m_tokenWait.get(), [this, response](const Status &recovered) {
        if (recovered)
            send();
        else
            end({recovered.error(), false, response});
    });
}

void ReplyStream::send()
{
    m_tokenWait.reset();
    m_parser.restart();
    m_body.clear();
    m_sentToken = m_endpoint.token();
    m_exchange = m_endpoint.send(m_request);
    connect(m_exchange.get(), &HttpExchange::headReceived, this, [this] { emit headReceived(m_exchange->head()); });
    connect(m_exchange.get(), &HttpExchange::dataReceived, this, &ReplyStream::onData);
    connect(m_exchange.get(), &HttpExchange::finished, this, &ReplyStream::onFinished);
}

bool ReplyStream::isEventStream() const
{
    return m_exchange->head().isSuccess() && m_exchange->head().mediaType() == "text/event-stream";
}

void ReplyStream::onData(const QByteArray &data)
{
    if (!isEventStream()) {
        m_body += data;
        if (m_body.size() > limits::messageBytes)
            end({messageTooLarge()});
        return;
    }
    const Result<QList<ServerSentEvent>> events = m_parser.feed(data);
    if (!events) {
        end({events.error()});
        return;
    }
    for (const ServerSentEvent &event : *events)
        emit eventReceived(event);
}

void ReplyStream::onFinished(const std::optional<HttpFailure> &failure)
{
    const HttpResponse response{m_exchange->head(), std::exchange(m_body, {})};
    const bool refused = response.head.status != 0 && !response.head.isSuccess();
    if (failure && !refused) {
        end({failure->error, failure->mayHaveArrived});
    } else if (m_need == Need::Essential && m_endpoint.concernsSignIn(response.head)) {
        recover(response);
    } else if (isEventStream()) {
        end({{ErrorKind::Network, Message::tr("The server ended its event stream early.")}});
    } else {
        // Some servers label their JSON wrongly, so the first byte decides.
        const QByteArrayView content = QByteArrayView(response.body).trimmed();
        if (!refused && (content.startsWith('{') || content.startsWith('[')))
            emit eventReceived({"message", response.body});
        if (isRunning())
            end(m_endpoint.refusal(response));
    }
}

void ReplyStream::end(const TransportFailure &fault)
{
    stop();
    emit ended(fault);
}

void OneWayPosts::start(ReplyStreamPtr stream, HttpRequest request)
{
    constexpr Duration timeout = std::chrono::seconds(3);
    // Until the server answers, the message may still be waiting for a token, a name or a connection.
    constexpr Duration deliveryTimeout = std::chrono::minutes(2);
    if (std::ssize(m_posts) == limits::pendingRequests)
        m_posts.erase(m_posts.begin());

    const quint64 key = ++m_lastKey;
    Post &post = m_posts[key] = {std::move(stream)};
    post.timer = m_clock.after(timeout, [=, this] {
        dropAfter(key, deliveryTimeout);
        emit acknowledged();
    });
    connect(post.stream.get(), &ReplyStream::headReceived, this, [=, this] { dropAfter(key, timeout); });
    connect(post.stream.get(), &ReplyStream::ended, this, [this, key](const TransportFailure &end) {
        if (!end.response || !end.response->head.isSuccess())
            qCInfo(lcMcp) << "A notification or a response may not have reached its server.";
        drop(key);
    });
    post.stream->start(std::move(request));
}

void OneWayPosts::dropAfter(quint64 key, Duration delay)
{
    m_posts.at(key).timer = m_clock.after(delay, [this, key] { drop(key); });
}

void OneWayPosts::drop(quint64 key)
{
    m_posts.erase(key);
    emit acknowledged();
}

} // namespace patchbay
