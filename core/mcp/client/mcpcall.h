#pragma once

#include "core/mcp/client/mcpsession.h"

namespace patchbay {

class TaskPoller;

/// The user or agent for whom a request is made.
struct Requester
{
    QString id;
    InputSource input;
    /// Gets the call's progress, and the log messages that belong to it. It must not destroy the call.
    std::function<void(const std::string &method, const RawObject &params)> notify;
    /// These three are for a stateless server. Without capabilities, it gets Patchbay's own, and logs everything.
    RawJson capabilities{};
    QString logLevel{};
    bool takesInputRequired = false; ///< Such a result ends the call, instead of being answered.
    bool takesTasks = false;         ///< A task that the server starts ends the call, instead of being followed.
};

struct McpRequest
{
    std::string method;
    RawObject params{};
    Duration timeout{};
    HttpHeaders headers{};
    std::optional<Requester> requester{}; ///< None for Patchbay's own requests.
};

/// One MCP request, seen through to its single answer. It renews a forgotten session, and asks again when a reply is
/// lost, but never repeats a tool call that may have been carried out. Destroying it tells the server.
///
/// There is one for every call of a tool, so it is a plain record and no QObject.
class McpCall
{
public:
    /// `done` is called later, and may destroy the call.
    McpCall(McpSession &session, McpRequest request, RpcCallback done);
    ~McpCall();
    Q_DISABLE_COPY_MOVE(McpCall)

    /// Puts a server's request to the requester. `done` is called once, with a refusal if the call ends first, unless
    /// the request is withdrawn. The call's timeout stands still meanwhile.
    Withdrawal ask(const InputRequest &request, InputCallback done);
    void notify(const std::string &method, const RawObject &params);
    /// Ends it without a word to the server.
    void finish(RpcResult result);

    RequestId requestInFlight() const { return m_inFlight; }
    qint64 progressToken() const { return m_progressToken; }
    const QString &requesterId() const { return m_request.requester->id; }

private:
    friend class TaskPoller;

    struct OpenQuestion
    {
        InputRequest request;
        InputCallback done;
        Withdrawal withdraw{};
    };

    bool isToolCall() const { return m_request.method == "tools/call"; }
    QObject *context();
    void send();
    void onResult(RpcResult result);
    void onFailure(RpcFailure failure);
    void onInputRequired(const RawObject &result);
    /// Goes on with the answers to all of these `inputRequests`, or else ends the call.
    void collectInput(const RawObject &requests, const std::function<void(const RawObject &responses)> &next);
    std::optional<OpenQuestion> closeQuestion(int id);
    void startDeadline();
    void onTimeout();
    void wrapUp();
    void abort(const char *reason);

    QPointer<McpSession> m_session;
    McpRequest m_request;
    RpcCallback m_done; ///< Empty once the call is over.
    RequestId m_inFlight = 0;
    int m_sentInSession = 0;
    bool m_renewed = false;
    int m_repeats = 0;
    int m_rounds = 0;
    qint64 m_progressToken = 0;
    RawObject m_lastProgress;
    std::map<int, OpenQuestion> m_questions;
    int m_lastQuestion = 0;
    std::unique_ptr<TaskPoller> m_task;
    std::unique_ptr<QObject> m_context; ///< Made by the few calls that wait for more than their response.

    std::chrono::nanoseconds m_timeLeft;
    Instant m_runningSince;
    TimerPtr m_deadline;
};

} // namespace patchbay
