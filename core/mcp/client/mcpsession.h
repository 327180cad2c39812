#pragma once

#include "core/api/commands/callcommands.h"
#include "core/mcp/client/rpcconnection.h"
#include "core/mcp/protocol/inputrequest.h"

#include <list>

namespace patchbay {

class McpCall;

enum class Era {
    Handshake, ///< Revisions 2024-11-05 to 2025-11-25, which open with `initialize`.
    Stateless, ///< Revision 2026-07-28, in which each request carries its own context.
};

/// The transport and the protocol era that a server speaks.
struct Dialect
{
    TransportKind transport;
    Era era;

    /// Whether `x-mcp-header` applies.
    bool mirrorsHeaders() const { return era == Era::Stateless && transport == TransportKind::Http; }
};

/// What Patchbay says of itself as a client.
struct ClientCapabilities
{
    bool elicitation = false;
    bool sampling = false;
    QString homeId{};

    /// Sampling is left to the engine's policy, which tells the user why it refused.
    bool covers(const InputRequest &request) const
    {
        return request.isForRoots() || (elicitation && request.isElicitation()) || request.isSampling();
    }
};

/// MCP over one transport, in one era. Requests are made through McpCall.
class McpSession : public Task
{
    Q_OBJECT

public:
    McpSession(TransportPtr transport, TrafficLog *traffic, Clock &clock, ClientCapabilities capabilities);
    ~McpSession() override;

    void open() { m_rpc->transport().open(); }
    /// Sends `initialize` or `server/discover`. Later emits initialized(), with no deadline. After a refusal, the other
    /// era may be tried on the same transport.
    void initialize(Era era);

    Dialect dialect() const { return {m_kind, m_era}; }
    bool hasRequestedCalls() const { return !m_requested.isEmpty(); }
    /// Answers the requests that belong to no call. Without one, they are refused.
    void setFallbackInput(InputSource source) { m_fallbackInput = std::move(source); }
    void notifyRootsChanged();
    /// For a request whose answer nobody needs. A failure goes to the log.
    void requestAndForget(const char *method, const RawObject &params);
    /// Ends each call that has a requester with this error, as the session is about to be dropped.
    void failCalls(const Error &error);
    Era era() const { return m_era; }
    TransportKind transportKind() const { return m_kind; }
    const ServerIdentity &identity() const { return m_identity; }
    bool offers(const QString &capability) const { return m_identity.capabilities.contains(capability); }
    bool announcesToolChanges() const { return m_announcesToolChanges; }
    /// The quickest round trip so far. Slower ones say more about the request than about the connection.
    std::optional<Duration> latency() const { return m_latency; }
    Clock &clock() const { return m_clock; }

signals:
    void stagePassed(patchbay::Stage stage, const patchbay::Message &detail);
    void opened();
    /// hasRequestedCalls() has turned false.
    void requestedCallsEnded();
    /// Also after each renewal of a session that the server forgot.
    void initialized(const std::optional<patchbay::RpcFailure> &failure);
    void logged(patchbay::LogLevel level, patchbay::LogSource source, const patchbay::Message &text);
    /// A notification that concerns no call, and that any agent may see.
    void announced(const std::string &method, const patchbay::RawObject &params);
    /// The server's lists may have changed.
    void listsOutdated();
    void subscribed();
    void broke(const patchbay::RpcFailure &failure);

private:
    friend class ListSubscription;
    friend class McpCall;

    void stop() override;
    RequestId request(const std::string &method, RawObject params, HttpHeaders headers, RpcCallback done);
    void cancelRequest(RequestId id, const QString &reason);
    void renew();

    void onInitializeResult(const RpcResult &result);
    void onDiscovered(const RpcResult &result);
    void readIdentity(const RawObject &result, const RawJson &serverInfo, const QString &revision);
    void finishInitialization(const std::optional<RpcFailure> &failure);
    Json clientCapabilities() const;
    void onRequested(const RawJson &id, const std::string &method, const RawObject &params);
    Json initializationParams() const;
    void recordCancellation(const QString &requester);
    McpCall *likelyCause() const;
    void onNotified(const std::string &method, const RawObject &params);
    void logServerMessage(const RawObject &params);

    TransportKind m_kind;
    TaskPtr<RpcConnection> m_rpc;
    Clock &m_clock;
    ClientCapabilities m_capabilities;
    InputSource m_fallbackInput;
    Era m_era = Era::Handshake;
    bool m_repeatedDiscovery = false;
    QList<McpCall *> m_requested; ///< The calls under way that have a Requester. Each enters and removes itself.
    std::map<QString, TimerPtr>
        m_cancelledRequesters; ///< Requesters whose cancelled calls the server may still be working on.
    ServerIdentity m_identity;
    bool m_announcesToolChanges = false;
    std::list<std::unique_ptr<McpCall>> m_ownCalls;
    std::map<QByteArray, Withdrawal> m_withdrawals; ///< Of the server's open requests, by their ids.
    std::optional<Duration> m_latency;
    int m_initializations = 0; ///< Tells a request that was refused by an earlier session from one refused by this.
    bool m_isInitializing = false;
    qint64 m_lastProgressToken = 0;
    TimerPtr m_renewalDeadline;
};

} // namespace patchbay
