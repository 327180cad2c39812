#include "core/protocol/mcpcall.h"

namespace patchbay {

McpCall::McpCall(McpSession &session, McpRequest request)
    : m_session(&session)
    , m_request(std::move(request))
    , m_deadline(session.clock().after(m_request.timeout, [this] { onTimeout(); }))
{
    if (isToolCall()) {
        const qint64 ownToken = ++session.m_lastProgressToken;
        m_request.params["_meta"]["progressToken"] = ownToken;
        connect(&session, &McpSession::progressed, this, [this, ownToken](qint64 token, const CallProgress &progress) {
            if (token == ownToken && m_deadline)
                emit progressed(progress);
        });
    }
    send();
}

void McpCall::send()
{
    if (m_session->m_greeting) {
        const auto resume = [this](const std::optional<RpcFailure> &failure) {
            if (failure)
                finish(*failure);
            else if (m_deadline)
                send();
        };
        connect(m_session, &McpSession::greeted, this, resume, Qt::SingleShotConnection);
        return;
    }
    m_sentInGreeting = m_session->m_greetings;
    m_inFlight = m_session->request(m_request.method, m_request.params, m_request.headers,
                                    [this](RpcResult result) { onResult(std::move(result)); });
}

void McpCall::onResult(RpcResult result)
{
    m_inFlight = 0;
    if (!result)
        onFailure(result.error());
    else if (member(*result, "resultType") == "input_required")
        onInputRequired(*result);
    else if (!result->is_object())
        finish(RpcFailure{{ErrorKind::Protocol, Message::tr("The server’s answer to %1 is not a JSON object.")
                                                    .arg(QString::fromStdString(m_request.method))}});
    else
        finish(std::move(result));
}

void McpCall::onFailure(RpcFailure failure)
{
    constexpr int mostRepeats = 2;
    if (failure.cause == RpcFailure::Cause::SessionLost && !std::exchange(m_renewed, true)) {
        if (m_sentInGreeting == m_session->m_greetings && !m_session->m_greeting)
            m_session->renew();
        send();
        // A new session may be a new server. A list that is being asked for again needs no prompting.
        if (!m_request.method.ends_with("/list"))
            emit m_session->listsOutdated();
    } else if (failure.cause == RpcFailure::Cause::StreamBroke && !isToolCall() && ++m_repeats <= mostRepeats) {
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
    constexpr int mostRounds = 16;
    if (!member(result, "inputRequests").empty() || ++m_repeats > mostRounds) {
        finish(RpcFailure{
            {ErrorKind::Protocol, Message::tr("The server asks for input that Patchbay did not offer to give.")}});
        return;
    }
    m_request.params.erase("requestState");
    if (result.contains("requestState"))
        m_request.params["requestState"] = result["requestState"];
    send();
}

void McpCall::onTimeout()
{
    const Message cause =
        isToolCall()
            ? Message::tr(
                  "The tool gave no result within %1 s, and was told to stop. If it needs longer, raise “timeout”.")
            : Message::tr("The server did not answer %2 within %1 s.");
    RpcResult result = RpcFailure{
        {ErrorKind::Timeout, cause.arg(secondsText(m_request.timeout)).arg(QString::fromStdString(m_request.method))}};
    cancel("The request timed out");
    emit finished(result);
}

void McpCall::cancel(const QString &reason)
{
    m_deadline.reset();
    if (const RequestId id = std::exchange(m_inFlight, 0); id != 0 && m_session)
        m_session->cancel(id, reason);
}

void McpCall::finish(RpcResult result)
{
    if (std::exchange(m_deadline, nullptr))
        emit finished(result);
}

} // namespace patchbay
