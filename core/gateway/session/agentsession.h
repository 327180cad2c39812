#pragma once

#include "core/base/task.h"
#include "core/gateway/session/requestrouter.h"
#include "core/mcp/jsonrpc/messageparser.h"

namespace patchbay {

/// The server's end of MCP for one agent, in either era, apart from any transport: the handshake, and the checks that
/// every request passes. Ids and progress tokens go no further than here, so agents may all use the same.
class AgentSession : public Task
{
    Q_OBJECT

public:
    AgentSession(std::unique_ptr<Backend> backend, const OpenSession &options, Clock &clock);

    /// Emits the first frames before it returns. So may receive().
    void open();
    void receive(const SessionFrame &frame);

signals:
    void framed(const patchbay::SessionFrame &frame);

private:
    /// In the order in which they use each other.
    struct Parts
    {
        Parts(std::unique_ptr<Backend> given, const OpenSession &options, Clock &clock)
            : backend(std::move(given))
            , view(*backend, options, clock)
        {}

        std::unique_ptr<Backend> backend;
        SessionView view;
        AgentFeed feed{view};
        RequestRouter router{view, feed};
    };

    void stop() override;
    void onFrame(const SessionFrame &frame, const RpcMessage &message);
    void onRequest(const SessionFrame &frame, const RpcMessage &message);
    void onResponse(const RpcMessage &response);
    /// False, with the request answered, if it cannot be served.
    bool admit(IncomingRequest &incoming);
    void admitStateless(IncomingRequest &incoming);
    void dispatch(const IncomingPtr &incoming);
    Status checkScope(const IncomingRequest &incoming);
    void remember(const QString &key, const QString &value);
    void adoptHandshake(const RawObject &params);
    void askForRoots();
    Json capabilities(bool isStateless) const;

    void initialize(const IncomingPtr &incoming);
    void discover(const IncomingPtr &incoming);
    void introduce(const IncomingPtr &incoming, const Json &result);
    void ping(const IncomingPtr &incoming);
    void setLogLevel(const IncomingPtr &incoming);

    IncomingRequest::Outlet m_outlet;
    std::optional<Parts> m_parts; ///< Until it is cancelled.
    TaskPtr<MessageParser> m_parser = makeTask<MessageParser>();
    std::map<quint64, IncomingPtr> m_requests;
    NamedValues m_nextHeaders;
    QString m_revision; ///< These two are from `initialize`.
    QByteArray m_capabilities;
};

/// Whether a message is of revision 2026-07-28.
bool isStateless(const RpcMessage &message);

} // namespace patchbay
