#pragma once

#include "core/mcp/transport/replystream.h"

#include <map>

namespace patchbay {

/// HTTP+SSE, of revision 2024-11-05: one long event stream that names an endpoint, to which messages are posted.
class SseTransport final : public Transport
{
    Q_OBJECT

public:
    SseTransport(HttpEndpoint endpoint, Clock &clock);

    TransportKind kind() const override { return TransportKind::Sse; }
    void open() override;
    void close() override;
    void send(const Envelope &envelope) override;
    void release(RequestId request, bool abort) override;

private:
    void onEvent(const ServerSentEvent &event);
    void onPostEnded(RequestId key, const TransportFailure &fault);

    HttpEndpoint m_endpoint;
    ReplyStreamPtr m_events;
    QUrl m_streamUrl;
    QUrl m_postUrl;
    std::map<RequestId, ReplyStreamPtr> m_posts;
    OneWayPosts m_oneWay;
};

} // namespace patchbay
