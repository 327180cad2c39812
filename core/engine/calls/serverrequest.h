#pragma once

#include "core/engine/calls/agenttranslation.h"
#include "core/engine/servers/inputrouter.h"
#include "core/mcp/client/listpager.h"

namespace patchbay {

/// One request of a user or an agent to a server that has settled. The filter, the trust and the sampling policy are
/// applied here, at the moment of the call.
class ServerRequest : public Task
{
    Q_OBJECT

public:
    struct CallRequest
    {
        QString method;
        QString tool;
        QByteArray json; ///< An agent's parameters, or a user's arguments.
        std::optional<ClientContext> agent{};
        bool takesQuestions = false;
        bool masksSecrets = false;
    };

    ServerRequest(Supervisor &server, CallRequest call, Job &job, OpenQuestions &questions);

    /// A small request may be over before this returns.
    void start();

signals:
    void finished(const patchbay::Result<patchbay::CallResult> &result);

private:
    using Shaper = std::function<Json(Json result)>;

    void stop() override { m_work.reset(); }
    void onParsed(Result<Json> json);
    void proceed();
    void callTool(McpSession &session);
    void forward(McpSession &session);
    Result<Tool> findExposedTool() const;
    void askForApproval();
    void callUtility(McpSession &session);
    void list(McpSession &session, const ListKind &kind, const Shaper &shape);
    void request(McpSession &session, McpRequest request, const Shaper &shape = {});
    Requester requesterFor(Era era, bool mayPassThrough) const;
    PassedInput passedInput() const { return {*m_server, m_call.agent->name, m_call.tool}; }
    void onNotified(const std::string &method, const Json &params);
    void succeed(Json result, const Shaper &shape);
    void onFailure(const RpcFailure &failure);
    void refuse(const Json &error);
    void fail(const Error &error);

    QPointer<Supervisor> m_server;
    QString m_serverName;
    Redactor m_redactor;
    CallRequest m_call;
    Job &m_job;
    OpenQuestions &m_questions;
    Json m_params;
    std::optional<quint64> m_approvedRevision; ///< Of the list of tools that the user said yes to.
    TaskPtr<Task> m_work;                      ///< The request or listing that is under way.
};

} // namespace patchbay
