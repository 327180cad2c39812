#include "core/mcp/transport/ssetransport.h"

namespace patchbay {

SseTransport::SseTransport(HttpEndpoint endpoint, Clock &clock)
    : m_endpoint(std::move(endpoint))
    , m_oneWay(clock)
{
    connect(&m_oneWay, &OneWayPosts::acknowledged, this, &Transport::acknowledged);
}

void SseTransport::open()
{
    m_events.reset(new ReplyStream(m_endpoint));
    connect(m_events.get(), &ReplyStream::headReceived, this, [this](const HttpHead &head) {
        m_streamUrl = head.url;
        emit stagePassed(Stage::Reach, Message::tr("%1 answers").arg(originOf(head.url)));
    });
    connect(m_events.get(), &ReplyStream::eventReceived, this, &SseTransport::onEvent);
    connect(m_events.get(), &ReplyStream::ended, this, &Transport::broke);
    m_events->start({"GET", m_endpoint.url(), {{"Accept", "text/event-stream"}}});
}

void SseTransport::close()
{
    m_events.reset();
    m_posts.clear();
    m_oneWay.clear();
    emit closed();
}

void SseTransport::onEvent(const ServerSentEvent &event)
{
    if (event.type == "message") {
        emit received(event.data);
    } else if (event.type == "endpoint" && m_postUrl.isEmpty()) {
        m_postUrl = m_streamUrl.resolved(QUrl::fromEncoded(event.data.trimmed()));
        if (originOf(m_postUrl) == originOf(m_endpoint.url())) {
            emit opened();
            return;
        }
        const Message cause = Message::tr(
            "The server asks for messages at another site, %1, which would get the configured headers. Patchbay does not send them.");
        emit broke({{ErrorKind::Protocol, cause.arg(originOf(m_postUrl))}, false});
    }
}

void SseTransport::send(const Envelope &envelope)
{
    HttpRequest post{"POST", m_postUrl, HttpHeaders{{"Content-Type", "application/json"}} + envelope.headers,
                     envelope.body};
    if (envelope.request == 0) {
        m_oneWay.start(makeTask<ReplyStream>(m_endpoint), std::move(post));
        return;
    }
    ReplyStream *stream = (m_posts[envelope.request] = makeTask<ReplyStream>(m_endpoint)).get();
    connect(stream, &ReplyStream::ended, this,
            [this, key = envelope.request](const TransportFailure &fault) { onPostEnded(key, fault); });
    stream->start(std::move(post));
}

void SseTransport::release(RequestId request, bool /*abort*/)
{
    m_posts.erase(request);
}

void SseTransport::onPostEnded(RequestId key, const TransportFailure &fault)
{
    m_posts.erase(key);
    const bool accepted = fault.response && fault.response->head.isSuccess();
    if (!accepted)
        emit replyEnded(key, fault);
}

} // namespace patchbay
