#pragma once

#include "core/engine/supervisor.h"

namespace patchbay {

/// One call of a tool on a server that has settled. The filter is checked here, at the moment of the call.
class ToolCall : public Flow
{
    Q_OBJECT

public:
    ToolCall(Supervisor &server, CallTool command, Elicitor elicitor);

signals:
    void progressed(const patchbay::CallProgress &progress);
    void finished(const patchbay::Result<patchbay::CallResult> &result);

private:
    using Shaper = std::function<Json(Json result)>;

    void stop() override;
    void onArgumentsParsed(Result<Json> arguments);
    Result<Tool> findExposedTool() const;
    void callUtility(McpSession &session, const Json &arguments);
    void list(McpSession &session, const ListKind &kind);
    void request(McpSession &session, McpRequest request, const Shaper &shape);
    void succeed(Json result, const Shaper &shape);
    void onFailure(const RpcFailure &failure);
    void fail(const Error &error);

    QPointer<Supervisor> m_server;
    Redactor m_redactor;
    CallTool m_command;
    Elicitor m_elicitor;
    Owned<Flow> m_work; ///< The request or listing that is under way.
};

} // namespace patchbay
