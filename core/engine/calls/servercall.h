#pragma once

#include "core/engine/calls/agenttranslation.h"
#include "core/engine/instances/serverregistry.h"
#include "core/engine/records/callhistory.h"
#include "core/mcp/protocol/relayedcall.h"

namespace patchbay {

/// One request of a user or an agent: it finds the instance of the server, starts that and waits for it if need be,
/// applies the policy, makes the request, and records the outcome.
///
/// A call that goes straight through makes no QObject and no turn of the event loop.
class ServerCall final : public PendingCall
{
public:
    struct Context
    {
        const EngineResources &resources;
        ServerRegistry &servers;
        CallHistory &history;
    };

    struct Origin
    {
        bool isUser = false;         ///< The result stays as the server gave it, and its error is a failure.
        bool takesQuestions = false; ///< For a user. Otherwise a window is asked.
        QString agent{};             ///< The id of the attached agent whose project counts.
    };

    ServerCall(const Context &context, RelayedRequest request, Origin origin, CallListener listener);
    ~ServerCall() override;

    void start() override;

private:
    using Shaper = Json (*)(Json result);

    Job &job();
    void findServer();
    void waitUntil(bool (Supervisor::*condition)() const, void (ServerCall::*next)());
    void proceed();
    void callTool(McpSession &session);
    void askForApproval();
    void callUtility(McpSession &session);
    void forward(McpSession &session);
    void list(McpSession &session, const ListKind &kind);
    void send(McpSession &session, McpRequest request);
    Requester requesterFor(const McpSession &session, const McpRequest &request);
    Withdrawal onInputRequest(const InputRequest &request, const InputCallback &done);
    void onNotified(const std::string &method, const RawObject &params);
    void onResult(RpcResult result);
    void onFailure(const RpcFailure &failure);
    PassedInput passedInput() const { return {*m_server, m_request.client.name, m_request.tool}; }
    void succeed(RawObject result);
    void refuse(int code, const QString &message);
    void finish(Result<RelayedReply> reply);
    void end(const Result<RelayedReply> &reply);

    Context m_context;
    RelayedRequest m_request;
    Origin m_origin;
    CallListener m_listener;
    std::optional<Instant> m_started; ///< Set while the call has yet to be recorded.

    QPointer<Supervisor> m_server;
    Redactor m_redactor;
    IdlePolicy::Hold m_hold;
    ServerRoots::Pause m_rootsPause;
    std::optional<quint64> m_approvedRevision; ///< Of the list of tools that the user said yes to.
    bool m_hasListedAgain = false;
    Shaper m_shaper = nullptr; ///< Makes a utility tool's result.
    std::optional<McpCall> m_call;
    TaskPtr<Job> m_job; ///< Made for a call that has to wait or to ask. Its questions end with it.
};

} // namespace patchbay
