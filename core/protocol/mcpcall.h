#pragma once

#include "core/protocol/mcpsession.h"

#include <QPointer>

namespace patchbay {

struct McpRequest
{
    std::string method;
    Json params = Json::object();
    Duration timeout{};
    HttpHeaders headers{};
    Elicitor elicitor{}; ///< Without one, the server's forms are declined.
};

/// One MCP request, seen through to its single answer. It renews a forgotten session, and asks again when a reply is
/// lost, but never repeats a tool call that may have been carried out. Abandoning it cancels the request.
class McpCall : public Flow
{
    Q_OBJECT

public:
    McpCall(McpSession &session, McpRequest request);

    /// Puts a form to the caller. `done` is called once, with a cancellation if the call ends first. The call's
    /// timeout stands still meanwhile, and then starts afresh.
    void ask(const InputQuestion &question, std::function<void(const InputAnswer &)> done);

signals:
    void progressed(const patchbay::CallProgress &progress);
    /// The receiver may move from `result`.
    void finished(patchbay::RpcResult &result);

private:
    void stop() override { cancel("The caller cancelled the request"); }
    bool isToolCall() const { return m_request.method == "tools/call"; }
    void send();
    void onResult(RpcResult result);
    void onFailure(RpcFailure failure);
    void onInputRequired(const Json &result);
    void sendAgainWith(Json responses, const Json &result);
    void startDeadline();
    void onTimeout();
    void wrapUp();
    void cancel(const QString &reason);
    void finish(RpcResult result);

    QPointer<McpSession> m_session;
    McpRequest m_request;
    RequestId m_inFlight = 0;
    int m_sentInGreeting = 0;
    bool m_renewed = false;
    int m_repeats = 0;
    int m_rounds = 0;
    std::map<int, std::function<void(const InputAnswer &)>> m_questions;
    int m_lastQuestion = 0;
    bool m_over = false;
    AlarmPtr m_deadline;
};

} // namespace patchbay
