#include "core/mcp/client/mcpcall.h"

#include "core/base/text.h"

namespace patchbay {

namespace {

QString progressText(const Json &params)
{
    const auto number = [&](std::string_view key) {
        return member(params, key).is_number() ? QString::number(params[key].get<double>()) : QString();
    };
    const QString amount = number("total").isEmpty() ? number("progress") : number("progress") + u'/' + number("total");
    return excerpt(amount + u' ' + textOf(member(params, "message")), 200);
}

} // namespace

McpCall::McpCall(McpSession &session, McpRequest request)
    : m_session(&session)
    , m_request(std::move(request))
    , m_timeLeft(m_request.timeout)
{
    startDeadline();
    connect(this, &McpCall::notified, this, [this](const std::string &method, const Json &params) {
        if (method == "notifications/progress")
            m_lastProgress = progressText(params);
    });
    if (const std::optional<Requester> &requester = m_request.requester) {
        session.m_requested.append(this);
        Json &meta = m_request.params["_meta"];
        meta["progressToken"] = m_progressToken = ++session.m_lastProgressToken;
        if (session.era() == Era::Stateless && requester->capabilities.is_object()) {
            meta[mcp::capabilitiesKey] = requester->capabilities;
            if (!requester->logLevel.isEmpty())
                meta[mcp::logLevelKey] = requester->logLevel;
        }
    }
    send();
}

void McpCall::send()
{
    if (m_session->m_isInitializing) {
        const auto resume = [this](const std::optional<RpcFailure> &failure) {
            if (failure)
                finish(*failure);
            else if (!m_over)
                send();
        };
        connect(m_session, &McpSession::initialized, this, resume, Qt::SingleShotConnection);
        return;
    }
    m_sentInSession = m_session->m_initializations;
    m_inFlight = m_session->request(m_request.method, m_request.params, m_request.headers,
                                    [this](RpcResult result) { onResult(std::move(result)); });
}

void McpCall::onResult(RpcResult result)
{
    m_inFlight = 0;
    if (!result)
        onFailure(result.error());
    else if (member(*result, "resultType") == "input_required"
             && !(m_request.requester && m_request.requester->takesInputRequired))
        onInputRequired(*result);
    else if (!result->is_object())
        finish(RpcFailure{{ErrorKind::Protocol, Message::tr("The server’s answer to %1 is not a JSON object.")
                                                    .arg(QString::fromStdString(m_request.method))}});
    else
        finish(std::move(result));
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
        if (failure.mayHaveArrived && isToolCall()) {
            const Message cause = Message::tr(
                "The outcome of the call is unknown, and it was not repeated. Check its effect before you try again. %1");
            failure.error = {ErrorKind::OutcomeUnknown, cause.arg(failure.error.message), failure.error.detail};
        }
        finish(std::move(failure));
    }
}

void McpCall::onInputRequired(const Json &result)
{
    constexpr int maxRounds = 16;
    QList<std::pair<std::string, InputRequest>> questions;
    for (const auto &[key, request] : member(result, "inputRequests").items()) {
        const InputRequest question{textOf(member(request, "method")).toStdString(), member(request, "params")};
        if (!m_session->m_capabilities.covers(question)) {
            finish(RpcFailure{
                {ErrorKind::Protocol, Message::tr("The server asks for input that Patchbay did not offer to give.")}});
            return;
        }
        questions.append({key, question});
    }
    if (++m_rounds > maxRounds) {
        finish(RpcFailure{
            {ErrorKind::OverLimit, Message::tr("The server still asks for input after %1 rounds.").arg(maxRounds)}});
        return;
    }

    const auto responses = std::make_shared<Json>(Json::object());
    if (questions.isEmpty())
        sendAgainWith(*responses, result);
    for (const auto &[key, question] : std::as_const(questions)) {
        ask(question, [this, responses, result, name = key, count = questions.size()](const InputReply &reply) {
            (*responses)[name] = reply.result;
            if (!reply.error.is_null()) // A round has no way to tell the server of an error.
                finish(RpcFailure{{ErrorKind::NotAllowed, Message::tr("The server’s request for input was refused: %1")
                                                              .arg(textOf(member(reply.error, "message")))}});
            else if (std::ssize(*responses) == count && !m_over)
                sendAgainWith(*responses, result);
        });
    }
}

void McpCall::sendAgainWith(Json responses, const Json &result)
{
    m_request.params.erase("inputResponses");
    m_request.params.erase("requestState");
    if (!responses.empty())
        m_request.params["inputResponses"] = std::move(responses);
    if (result.contains("requestState"))
        m_request.params["requestState"] = result["requestState"];
    send();
}

void McpCall::ask(const InputRequest &request, InputCallback done)
{
    constexpr size_t maxQuestions = 32;
    if (m_over || !m_request.requester || m_questions.size() == maxQuestions) {
        done(refusalOf(request, "Nobody is there to answer"));
        return;
    }
    if (std::exchange(m_deadline, nullptr))
        m_timeLeft -= m_session->clock().now() - m_runningSince;
    m_questions[++m_lastQuestion] = {request, std::move(done)};
    m_request.requester->input(request, [call = QPointer(this), id = m_lastQuestion](const InputReply &reply) {
        if (!call || !call->m_questions.contains(id))
            return;
        const auto open = call->m_questions.extract(id);
        if (call->m_questions.empty())
            call->startDeadline();
        open.mapped().second(reply);
    });
}

void McpCall::startDeadline()
{
    m_runningSince = m_session->clock().now();
    m_deadline = m_session->clock().after(std::max(Duration::zero(), std::chrono::ceil<Duration>(m_timeLeft)),
                                          [this] { onTimeout(); });
}

void McpCall::wrapUp()
{
    m_over = true;
    m_deadline.reset();
    if (m_session && m_session->m_requested.removeOne(this) && !m_session->hasRequestedCalls())
        emit m_session->requestedCallsEnded();
    for (const auto &[id, open] : std::exchange(m_questions, {}))
        open.second(cancellationOf(open.first, "The call has ended"));
}

void McpCall::onTimeout()
{
    const Message cause =
        isToolCall()
            ? Message::tr(
                  "The tool gave no result within %1 s, and was told to stop. If it needs longer, raise “timeout”.")
            : Message::tr("The server did not answer %2 within %1 s.");
    Message message = cause.arg(secondsText(m_request.timeout)).arg(QString::fromStdString(m_request.method));
    if (!m_lastProgress.isEmpty())
        message = Message::tr("%1 Its last progress was “%2”.").arg(message).arg(m_lastProgress);
    RpcResult result = RpcFailure{{ErrorKind::Timeout, message}};
    abort("The request timed out");
    emit finished(result);
}

void McpCall::abort(const QString &reason)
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
    if (m_over)
        return;
    wrapUp();
    emit finished(result);
}

} // namespace patchbay
