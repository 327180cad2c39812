#pragma once

#include "core/net/eventstream.h"
#include "core/transport/httpendpoint.h"

namespace patchbay {

/// Reads the response to one HTTP request of a transport: an event stream, one JSON message, or a refusal.
class ReplyStream : public Flow
{
    Q_OBJECT

public:
    explicit ReplyStream(const HttpEndpoint &endpoint);

    /// May be called again, to reconnect: the last event's id is then sent along.
    void start(HttpRequest request);

    bool isRunning() const { return m_exchange != nullptr; }
    bool isResumable() const { return !m_parser.lastEventId().isEmpty(); }
    std::optional<Duration> retryDelay() const { return m_parser.retryDelay(); }

signals:
    void headReceived(const patchbay::HttpHead &head);
    void eventReceived(const patchbay::ServerSentEvent &event);
    /// The fault describes the end for whoever was still waiting for something.
    void ended(const patchbay::TransportFault &fault);

private:
    void stop() override { m_exchange.reset(); }
    bool isEventStream() const;
    void onData(const QByteArray &data);
    void onFinished(const std::optional<HttpFailure> &failure);
    void end(const TransportFault &fault);

    const HttpEndpoint &m_endpoint;
    HttpExchangePtr m_exchange;
    EventStreamParser m_parser;
    QByteArray m_body;
};

using ReplyStreamPtr = Owned<ReplyStream>;

} // namespace patchbay
