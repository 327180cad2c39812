#pragma once

#include "core/gateway/session/agentfeed.h"
#include "core/gateway/views/itemrouter.h"

#include <QCache>

#include <map>

namespace patchbay {

/// An agent's request on its way to a server, and the result on its way back.
///
/// A server of the handshake era may ask for input in the middle of a call. An agent of that era gets the same request.
/// A stateless one gets an `input_required` result instead, and the call waits here until the agent repeats its
/// request with our `requestState`. Its roots are fetched in the same way, before the call goes out.
class AgentCall : public std::enable_shared_from_this<AgentCall>
{
public:
    /// The session's parts. It keeps each call in `calls` until that is over, and destroys the calls first.
    struct Context
    {
        SessionView &view;
        ItemRouter &router;
        AgentFeed &feed;
        std::map<const AgentCall *, std::shared_ptr<AgentCall>> calls{};
        QHash<QString, qsizetype> countByServer{};
        /// By the alias of a task. Where agents share a session, only their roots lead to the instance that runs it.
        QCache<QString, QByteArray> rootsByTask{1000};
    };

    /// `incoming` already has the server's own name for its subject in its parameters, unless that is a tool.
    static void start(Context &context, const ItemRef &origin, const IncomingPtr &incoming);
    AgentCall(Context &context, const ItemRef &origin, const IncomingPtr &incoming);

    static bool isOurState(const RawJson &requestState);
    /// False if that is not the state of this call.
    bool resume(const IncomingPtr &incoming);
    /// False if the response is to no request of this call.
    bool takeResponse(const RpcMessage &response);

private:
    void adopt(const IncomingPtr &incoming);
    void send();
    void onProgress(const Progress &progress);
    void relay(const Notification &notification);
    QByteArray forAgent(const QByteArray &params) const;
    void answer(QuestionId question, const RawJson &json, bool isError);
    void continueRequest();
    void requestInput(const RawObject &requests);
    void deliver(const RawObject &result);
    void deliverRewritten(const RawObject &result, const QStringList &uris);
    void deliverFailure(const Error &error);
    bool aliasesTasks() const;
    void end();

    Context &m_context;
    RelayedRequest m_request;
    ItemRef m_origin;
    RawJson m_subject; ///< The tool, prompt, resource or task, as the agent named it.
    std::optional<IncomingRequest::Indirect> m_indirect;
    IncomingPtr m_incoming; ///< Null while it waits for the agent to come back.
    RawJson m_progressToken;
    bool m_involvesTask;
    std::unique_ptr<PendingCall> m_call; ///< Null until the agent has given its roots.
    QString m_state;
    std::map<QuestionId, AgentQuestion> m_questions;
    std::optional<Result<RelayedReply>> m_reply;
    TimerPtr m_expiry;
};

} // namespace patchbay
