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
        const ConfigStore &config;
        ServerRegistry &servers;
        CallHistory &history;
    };

    struct Origin
    {
        bool isUser = false;         ///< The result stays as the server gave it, and its error is a failure.
        bool takesQuestions = false; ///< For a user. Otherwise a window is asked.
        QString agent{};             ///< The id of the attached agent whose project counts.
        QString access{};            ///< The named agent whose access applies, if any.
    };

    ServerCall(const Context &context, RelayedRequest request, Origin origin, CallListener listener);
    ~ServerCall() override;

    void start() override;

private:
    using Shaper = Json (*)(Json result);

    /// What the user has said yes to.
    struct Approval
    {
        quint64 revision = 0; ///< Of the list of tools.
        NamedValues pins{};
        bool operator==(const Approval &) const = default;
    };

    Job &job();
    Status checkScope();
    const ToolOverride *toolOverride() const;
    Approval neededApproval() const;
    void findServer();
    void waitUntil(bool (Supervisor::*condition)() const, void (ServerCall::*next)());
    void proceed();
    void callTool(McpSession &session);
    /// False, with the user asked or the call refused, unless it may go on now.
    bool isApproved(const RawJson &arguments, bool isUntrusted);
    void askForApproval(const RawJson &arguments, bool isByRule);
    void reconsiderApproval();
    void callUtility(McpSession &session, const RawJson &arguments);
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
    AgentScopePtr m_scope; ///< As of the last check. Null for a user, who has no access rules and no overrides.
    std::optional<Approval> m_approval;
    QuestionId m_question = 0; ///< While the user is being asked.
    bool m_hasListedAgain = false;
    Shaper m_shaper = nullptr; ///< Makes a utility tool's result.
    std::optional<McpCall> m_call;
    TaskPtr<Job> m_job; ///< Made for a call that has to wait or to ask. Its questions end with it.
};

} // namespace patchbay
