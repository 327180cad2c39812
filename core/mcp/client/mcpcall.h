#pragma once

#include "core/mcp/client/mcpsession.h"

#include <QPointer>

namespace patchbay {

/// The user or agent for whom a request is made.
struct Requester
{
    QString id;
    InputSource input;
    /// These three are for a stateless server. Without capabilities, it gets Patchbay's own, and logs everything.
    Json capabilities{};
    QString logLevel{};
    bool takesInputRequired = false; ///< Such a result ends the call, instead of being answered.
};

struct McpRequest
{
    std::string method;
    Json params = Json::object();
    Duration timeout{};
    HttpHeaders headers{};
    std::optional<Requester> requester{}; ///< None for Patchbay's own requests.
};

/// One MCP request, seen through to its single answer. It renews a forgotten session, and asks again when a reply is
/// lost, but never repeats a tool call that may have been carried out. Cancelling it tells the server.
class McpCall : public Task
{
    Q_OBJECT

public:
    McpCall(McpSession &session, McpRequest request);

    /// Puts a server's request to the requester. `done` is called once, with a refusal if the call ends first. The
    /// call's timeout stands still meanwhile.
    void ask(const InputRequest &request, InputCallback done);

    RequestId requestInFlight() const { return m_inFlight; }
    qint64 progressToken() const { return m_progressToken; }
    const QString &requesterId() const { return m_request.requester->id; }

signals:
    /// Its progress, and the log messages that belong to it.
    void notified(const std::string &method, const patchbay::Json &params);
    /// The receiver may move from `result`.
    void finished(patchbay::RpcResult &result);

private:
    void stop() override { abort("The caller cancelled the request"); }
    bool isToolCall() const { return m_request.method == "tools/call"; }
    void send();
    void onResult(RpcResult result);
    void onFailure(RpcFailure failure);
    void onInputRequired(const Json &result);
    void sendAgainWith(Json responses, const Json &result);
    void startDeadline();
    void onTimeout();
    void wrapUp();
    void abort(const QString &reason);
    void finish(RpcResult result);

    QPointer<McpSession> m_session;
    McpRequest m_request;
    RequestId m_inFlight = 0;
    int m_sentInSession = 0;
    bool m_renewed = false;
    int m_repeats = 0;
    int m_rounds = 0;
    qint64 m_progressToken = 0;
    QString m_lastProgress;
    std::map<int, std::pair<InputRequest, InputCallback>> m_questions;
    int m_lastQuestion = 0;
    bool m_over = false;
    std::chrono::nanoseconds m_timeLeft;
    Instant m_runningSince;
    TimerPtr m_deadline;
};

} // namespace patchbay
