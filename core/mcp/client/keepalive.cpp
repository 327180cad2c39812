#include "core/mcp/client/keepalive.h"

namespace patchbay {

namespace {

constexpr Duration timeout = std::chrono::seconds(15);

/// A gateway's error page says nothing of the server behind it.
bool isReply(const RpcFailure &failure)
{
    return !failure.rpcError.isNull() || (failure.httpStatus > 0 && failure.httpStatus <= 501)
           || failure.error.kind == ErrorKind::Protocol;
}

} // namespace

Keepalive::Keepalive(McpSession &session, Duration interval)
    : m_session(&session)
    , m_interval(interval)
{
    scheduleNext();
}

void Keepalive::stop()
{
    m_nextCheck.reset();
    m_call.reset();
}

void Keepalive::scheduleNext()
{
    stop();
    if (m_interval > Duration::zero())
        m_nextCheck = m_session->clock().after(m_interval, [this] { checkNow(); });
}

void Keepalive::checkNow()
{
    if (!m_call)
        ask(Attempt::First);
}

void Keepalive::ask(Attempt attempt)
{
    // A server with one thread answers nothing while a tool runs, and that call has a timeout of its own.
    if (m_session->hasRequestedCalls()) {
        scheduleNext();
        return;
    }
    const char *ping = m_session->era() == Era::Stateless ? "server/discover" : "ping";
    m_call =
        std::make_unique<McpCall>(*m_session, McpRequest{attempt == Attempt::First ? ping : "tools/list", {}, timeout},
                                  [this, attempt](const RpcResult &result) { onOutcome(attempt, result); });
}

void Keepalive::onOutcome(Attempt attempt, const RpcResult &result)
{
    const Error error = result ? Error() : result.error().error;
    if ((error.kind == ErrorKind::SignInNeeded || error.kind == ErrorKind::CredentialsRefused)
        && !m_session->hasRequestedCalls())
        emit lost(error);
    else if (result || isReply(result.error()) || m_session->hasRequestedCalls() || error.retryAfter > Duration::zero())
        scheduleNext();
    else if (attempt == Attempt::First)
        ask(Attempt::Confirmation);
    else
        emit lost(error.kind == ErrorKind::Timeout ? Error{error.kind, Message::tr("The server has stopped answering.")}
                                                   : error);
}

} // namespace patchbay
