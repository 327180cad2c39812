#include "core/mcp/client/taskpoller.h"

#include "core/base/text.h"
#include "core/mcp/client/mcpcall.h"
#include "core/mcp/protocol/extensions.h"

namespace patchbay {

TaskPoller::~TaskPoller()
{
    McpSession *session = m_call.m_session;
    if (!m_isOver && session && !session->isCancelled())
        session->requestAndForget("tasks/cancel", params());
}

void TaskPoller::start(const RawObject &created)
{
    const RawObject task = created["task"].isObject() ? RawObject(created["task"]) : created;
    m_id = task["taskId"];
    m_call.m_request.headers.clear();
    if (task["status"].is("working"))
        follow(task);
    else
        send("tasks/get"); // Only that carries a result or a request.
}

void TaskPoller::onResult(const RawObject &result)
{
    const std::string &method = m_call.m_request.method;
    if (method == "tasks/get") {
        follow(result);
    } else if (method == "tasks/update") {
        pollLater();
    } else {
        RawObject plain = result;
        if (RawObject meta(plain["_meta"]); meta.remove(mcp::relatedTaskKey))
            plain.set("_meta", meta.isEmpty() ? RawJson() : meta.toRaw());
        m_isOver = true;
        m_call.finish(plain);
    }
}

void TaskPoller::follow(const RawObject &task)
{
    const RawJson status = task["status"];
    if (const RawJson interval = task[task.contains("pollInterval") ? "pollInterval" : "pollIntervalMs"];
        interval.isNumber())
        m_interval = Duration(qint64(std::clamp(interval.toDouble(), 20.0, 60'000.0)));
    m_isOver = !status.is("working") && !status.is("input_required");
    reportStatus(task);

    if (status.is("working")) {
        pollLater();
    } else if (m_call.m_session->era() == Era::Handshake && !status.is("cancelled")) {
        send("tasks/result");
    } else if (status.is("input_required")) {
        answer(RawObject(task["inputRequests"]));
    } else if (status.is("completed") && task["result"].isObject()) {
        m_call.finish(RawObject(task["result"]));
    } else if (task["error"].isObject()) {
        m_call.finish(RpcFailure::of(task["error"]));
    } else {
        const Message cause = Message::tr("The server’s task ended without a result, as “%1”. %2");
        m_call.finish(RpcFailure{
            {ErrorKind::Protocol,
             cause.arg(excerpt(status.toString(), 40)).arg(excerpt(task["statusMessage"].toString(), 300))}});
    }
}

/// As progress, unless the server reports some of its own: the numbers must rise.
void TaskPoller::reportStatus(const RawObject &task)
{
    const RawJson message = task["statusMessage"];
    const RawObject &latest = m_call.m_lastProgress;
    if (!message.isString() || latest.contains("progressToken") || std::exchange(m_statusMessage, message) == message)
        return;
    RawObject progress;
    progress.set("progress", RawJson::number(++m_reports));
    progress.set("message", message);
    m_call.notify("notifications/progress", progress);
}

void TaskPoller::answer(const RawObject &requests)
{
    RawObject fresh;
    for (const RawObject::Member &request : requests.members()) {
        if (m_answered.insert(request.key.toStdString()).second)
            fresh.append(request);
    }
    if (fresh.isEmpty())
        pollLater();
    else
        m_call.collectInput(fresh, [this](const RawObject &responses) { send("tasks/update", responses.toRaw()); });
}

void TaskPoller::pollLater()
{
    m_nextPoll = m_call.m_session->clock().after(m_interval, [this] { send("tasks/get"); });
}

RawObject TaskPoller::params() const
{
    RawObject params;
    params.set("taskId", m_id);
    if (m_call.m_session->era() == Era::Stateless) // It has the capabilities.
        params.set("_meta", m_call.m_request.params["_meta"]);
    return params;
}

void TaskPoller::send(const char *method, const RawJson &inputResponses)
{
    McpRequest &request = m_call.m_request;
    request.method = method;
    request.params = params();
    request.params.set("inputResponses", inputResponses);
    m_call.send();
}

} // namespace patchbay
