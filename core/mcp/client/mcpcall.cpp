#include "core/mcp/client/mcpcall.h"

#include "core/base/text.h"
#include "core/mcp/client/taskpoller.h"

namespace patchbay {

namespace {

QString progressText(const RawObject &params)
{
    const auto number = [&](std::string_view key) {
        return params[key].isNumber() ? QString::number(params[key].toDouble()) : QString();
    };
    const QString amount = number("total").isEmpty() ? number("progress") : number("progress") + u'/' + number("total");
    return excerpt(amount + u' ' + params["message"].toString(), 200);
}

} // namespace

McpCall::McpCall(McpSession &session, McpRequest request, RpcCallback done)
    : m_session(&session)
    , m_request(std::move(request))
    , m_done(std::move(done))
    , m_timeLeft(m_request.timeout)
{
    startDeadline();
    if (const std::optional<Requester> &requester = m_request.requester) {
        session.m_requested.append(this);
        RawObject meta(m_request.params["_meta"]);
        meta.set("progressToken", RawJson::number(m_progressToken = ++session.m_lastProgressToken));
        if (session.era() == Era::Stateless && requester->capabilities.isObject()) {
            meta.set(mcp::capabilitiesKey, requester->capabilities);
            if (!requester->logLevel.isEmpty())
                meta.set(mcp::logLevelKey, RawJson::string(requester->logLevel));
        }
        m_request.params.set("_meta", meta.toRaw());
    }
    send();
}

McpCall::~McpCall()
{
    if (std::exchange(m_done, {}))
        abort("The caller cancelled the request");
}

QObject *McpCall::context()
{
    if (!m_context)
        m_context = std::make_unique<QObject>();
    return m_context.get();
}

void McpCall::send()
{
    if (m_session->m_isInitializing) {
        const auto resume = [this](const std::optional<RpcFailure> &failure) {
            if (failure)
                finish(*failure);
            else if (m_done)
                send();
        };
        QObject::connect(m_session, &McpSession::initialized, context(), resume, Qt::SingleShotConnection);
        return;
    }
    m_sentInSession = m_session->m_initializations;
    m_inFlight = m_session->request(m_request.method, m_request.params, m_request.headers,
                                    [this](RpcResult result) { onResult(std::move(result)); });
}

void McpCall::onResult(RpcResult result)
{
    m_inFlight = 0;
    if (!result) {
        onFailure(result.error());
        return;
    }
    const std::optional<Requester> &requester = m_request.requester;
    const RawJson type = (*result)["resultType"];
    const bool startsTask =
        isToolCall() && (m_request.params.contains("task") ? (*result)["task"].isObject() : type.is("task"));
    if (m_task) {
        m_task->onResult(*result);
    } else if (startsTask && !(requester && requester->takesTasks)) {
        m_task = std::make_unique<TaskPoller>(*this);
        m_task->start(*result);
    } else if (type.is("input_required") && !(requester && requester->takesInputRequired)) {
        onInputRequired(*result);
    } else if (type.isNull() || type.is("complete") || type.is("input_required") || startsTask) {
        finish(std::move(result));
    } else {
        const Message cause =
            Message::tr("The server’s result is of a type that Patchbay does not know, %1. Update Patchbay.");
        finish(RpcFailure{{ErrorKind::Protocol, cause.arg(excerpt(QString::fromUtf8(type.text()), 80))}});
    }
}

void McpCall::onFailure(RpcFailure failure)
{
    constexpr int maxRepeats = 2;
    if (failure.cause == RpcFailure::Cause::SessionLost && !std::exchange(m_renewed, true)) {
        if (m_sentInSession == m_session->m_initializations && !m_session->m_isInitializing)
            m_session->renew();
        send();
        // A new session may be a new server. A list that is being asked for again needs no prompting.
        if (!m_request.method.ends_with("/list"))
            emit m_session->listsOutdated();
    } else if (failure.cause == RpcFailure::Cause::StreamBroke && !isToolCall() && ++m_repeats <= maxRepeats) {
        send();
    } else {
        // Revision 2026-07-28 says to send it again. A write that is repeated does more harm than one that is in doubt.
        if (failure.mayHaveArrived && (isToolCall() || m_task)) {
            const Message cause = Message::tr(
                "The outcome of the call is unknown, and it was not repeated. Check its effect before you try again. %1");
            failure.error = {ErrorKind::OutcomeUnknown, cause.arg(failure.error.message), failure.error.detail};
        }
        finish(std::move(failure));
    }
}

void McpCall::onInputRequired(const RawObject &result)
{
    constexpr int maxRounds = 16;
    if (++m_rounds > maxRounds) {
        finish(RpcFailure{
            {ErrorKind::OverLimit, Message::tr("The server still asks for input after %1 rounds.").arg(maxRounds)}});
        return;
    }
    collectInput(RawObject(result["inputRequests"]),
                 [this, state = result["requestState"]](const RawObject &responses) {
                     m_request.params.set("inputResponses", responses.isEmpty() ? RawJson() : responses.toRaw());
                     m_request.params.set("requestState", state);
                     send();
                 });
}

void McpCall::collectInput(const RawObject &requests, const std::function<void(const RawObject &)> &next)
{
    QList<std::pair<RawJson, InputRequest>> questions;
    for (const auto &[key, request] : requests.members())
        questions.append({key, {request["method"].toStdString(), request["params"].toJson()}});
    if (!std::ranges::all_of(
            questions, [this](const auto &question) { return m_session->m_capabilities.covers(question.second); })) {
        finish(RpcFailure{
            {ErrorKind::Protocol, Message::tr("The server asks for input that Patchbay did not offer to give.")}});
        return;
    }

    const QPointer<QObject> alive = context();
    const auto responses = std::make_shared<RawObject>();
    if (questions.isEmpty())
        next(*responses);
    for (const auto &[key, question] : std::as_const(questions)) {
        if (!alive)
            return;
        ask(question, [this, responses, next, name = key, count = questions.size()](const InputReply &reply) {
            responses->append({name, RawJson::of(reply.result)});
            if (!reply.error.is_null()) // A round has no way to tell the server of an error.
                finish(RpcFailure{{ErrorKind::NotAllowed, Message::tr("The server’s request for input was refused: %1")
                                                              .arg(textOf(member(reply.error, "message")))}});
            else if (std::ssize(responses->members()) == count && m_done)
                next(*responses);
        });
    }
}

Withdrawal McpCall::ask(const InputRequest &request, InputCallback done)
{
    constexpr size_t maxQuestions = 32;
    if (!m_done || !m_request.requester || m_questions.size() == maxQuestions) {
        done(refusalOf(request, "Nobody is there to answer"));
        return {};
    }
    if (std::exchange(m_deadline, nullptr))
        m_timeLeft -= m_session->clock().now() - m_runningSince;

    const int id = ++m_lastQuestion;
    const QPointer<QObject> alive = context();
    m_questions[id] = {request, std::move(done)};
    const InputSource input = m_request.requester->input; // An answer that comes at once may end the call.
    Withdrawal withdraw = input(request, [this, alive, id](const InputReply &reply) {
        if (const std::optional<OpenQuestion> open = alive ? closeQuestion(id) : std::nullopt)
            open->done(reply);
    });
    if (alive && m_questions.contains(id))
        m_questions[id].withdraw = std::move(withdraw);
    return [this, alive, id] {
        if (const std::optional<OpenQuestion> open = alive ? closeQuestion(id) : std::nullopt; open && open->withdraw)
            open->withdraw();
    };
}

std::optional<McpCall::OpenQuestion> McpCall::closeQuestion(int id)
{
    auto open = m_questions.extract(id);
    if (open.empty())
        return std::nullopt;
    if (m_questions.empty() && m_session)
        startDeadline();
    return std::move(open.mapped());
}

void McpCall::notify(const std::string &method, const RawObject &params)
{
    if (method == "notifications/progress")
        m_lastProgress = params;
    if (m_request.requester)
        m_request.requester->notify(method, params);
}

void McpCall::startDeadline()
{
    m_runningSince = m_session->clock().now();
    m_deadline = m_session->clock().after(std::max(Duration::zero(), std::chrono::ceil<Duration>(m_timeLeft)),
                                          [this] { onTimeout(); });
}

void McpCall::onTimeout()
{
    const Message cause =
        isToolCall() || m_task
            ? Message::tr(
                  "The tool gave no result within %1 s, and was told to stop. If it needs longer, raise “timeout”.")
            : Message::tr("The server did not answer %2 within %1 s.");
    Message message = cause.arg(secondsText(m_request.timeout)).arg(QString::fromStdString(m_request.method));
    if (const QString progress = progressText(m_lastProgress); !progress.isEmpty())
        message = Message::tr("%1 Its last progress was “%2”.").arg(message).arg(progress);
    const RpcCallback done = std::exchange(m_done, {});
    abort("The request timed out");
    done(RpcFailure{{ErrorKind::Timeout, message}});
}

void McpCall::wrapUp()
{
    m_deadline.reset();
    m_task.reset();
    if (m_session && m_session->m_requested.removeOne(this) && !m_session->hasRequestedCalls())
        emit m_session->requestedCallsEnded();
    for (const auto &[id, open] : std::exchange(m_questions, {}))
        open.done(cancellationOf(open.request, "The call has ended"));
}

void McpCall::abort(const char *reason)
{
    wrapUp();
    const RequestId id = std::exchange(m_inFlight, 0);
    if (id == 0 || !m_session)
        return;
    if (m_request.requester)
        m_session->recordCancellation(requesterId());
    m_session->cancelRequest(id, reason);
}

void McpCall::finish(RpcResult result)
{
    const RpcCallback done = std::exchange(m_done, {});
    if (!done)
        return;
    wrapUp();
    if (const RequestId id = std::exchange(m_inFlight, 0); id != 0 && m_session && m_session->m_rpc)
        m_session->m_rpc->forget(id);
    done(std::move(result));
}

} // namespace patchbay
