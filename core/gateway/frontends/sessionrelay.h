#pragma once

#include "core/api/host.h"
#include "core/gateway/session/agentsession.h"

#include <QPointer>

namespace patchbay {

struct GatewayOptions
{
    QString homeId{}; ///< Of the home that is served, if it is on this machine.
    OpenSession session{};
    std::optional<Instant> started{}; ///< When the agent started this program, if it did.
    Clock *clock = &systemClock();
};

/// One line or one POST of an agent.
struct AgentInput
{
    /// May run on any thread.
    static AgentInput read(const QByteArray &bytes);

    std::optional<Error> fault{}; ///< Why it is no JSON.
    std::vector<RpcMessage> messages{};
    bool isBatch = false;

    /// Each is a request, a notification or a response.
    bool isWellFormed() const;
    bool hasRequests() const { return std::ranges::any_of(messages, &RpcMessage::isRequest); }
};

/// A message for an agent. A response comes in parts, so that a large result need not be copied.
struct AgentOutput
{
    static AgentOutput error(const RawJson &id, int code, const QString &message);

    QByteArray head{};
    SharedBytes body{}; ///< Empty if the request was cancelled, and gets no response.
    QByteArrayView tail{};
    SessionFrame::Kind kind = SessionFrame::Kind::Message; ///< Any other ends the request.

    QByteArray toByteArray() const { return QByteArray(head).append(body.view()).append(tail); }
};

/// Passes one agent's messages to its session in the engine, and back. It knows only the open requests, so that it can
/// answer them if the engine goes away, and the session's memos, from which the next engine goes on.
class SessionRelay : public QObject
{
    Q_OBJECT

public:
    /// It must not destroy the relay.
    using Listener = std::function<void(const AgentOutput &)>;

    SessionRelay(Host &host, GatewayOptions options);

    /// `listener` gets what belongs to the input's requests, perhaps before this returns, and then one last output
    /// if there were any. `headers` are those that mirror arguments. Gives the number of the last request.
    quint64 receive(const AgentInput &input, const Listener &listener, const NamedValues &headers = {});
    void cancel(quint64 request);
    void setPresent(bool isPresent);

    /// Only the revisions up to 2025-03-26 have them.
    bool takesBatches() const { return m_takesBatches; }
    /// Subscriptions do not count.
    bool isBusy() const;
    /// Answers each request that is under way with this error.
    void failAll(const QString &reason);

signals:
    /// A message that belongs to no request.
    void pushed(const patchbay::SharedBytes &message);

private:
    struct OpenRequest
    {
        RpcMessage message;
        Listener listener;
        NamedValues headers;
        bool isSent = false;
        bool hasSpoken = false; ///< A session has sent something for it.
        TimerPtr deadline{};
    };

    quint64 take(const RpcMessage &message, const Listener &listener, const NamedValues &headers);
    void sendRequest(quint64 number);
    void send(const SessionFrame &frame);
    void onFrame(const SessionFrame &frame);
    void answer(quint64 number, SessionFrame::Kind kind, const SharedBytes &bytes);
    void fail(quint64 number, const Message &cause);
    void followLink();
    void open();
    void onLost(const Error &cause);
    QList<quint64> openNumbers() const;

    Host &m_host;
    GatewayOptions m_options;
    QPointer<Request> m_remote;
    TaskPtr<AgentSession> m_local; ///< In its place, for an engine of the first release.
    bool m_isOpen = false;
    TimerPtr m_nextAttempt;

    std::map<quint64, OpenRequest> m_requests;
    quint64 m_lastNumber = 0;
    std::deque<SessionFrame> m_held; ///< Notifications that came while no session was open.
    QMap<QString, QString> m_memos;
    bool m_takesBatches = false;
};

} // namespace patchbay
