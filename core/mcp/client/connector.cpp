#include "core/mcp/client/connector.h"

#include "core/base/text.h"
#include "core/mcp/transport/stdiotransport.h"

namespace patchbay {
namespace {

/// Whether the server turned down this way of speaking, rather than this caller or this moment.
bool refusesDialect(const RpcFailure &failure)
{
    const int status = failure.httpStatus;
    return failure.cause == RpcFailure::Cause::Refused && failure.error.kind != ErrorKind::OwnEndpoint && status != 401
           && status != 403 && status != 407 && status != 429 && status <= 501;
}

} // namespace

Connector::Connector(Target target, QString homeId, TransportFactory &transports, Clock &clock)
    : m_target(std::move(target))
    , m_homeId(m_target.settings.transport == TransportKind::Stdio || isLoopback(m_target.settings.url)
                   ? std::move(homeId)
                   : QString())
    , m_transports(transports)
    , m_clock(clock)
{
    m_deadline =
        m_clock.after(m_target.timeout, [this] { fail(m_firstRefusal ? m_firstRefusal->error : timeoutError()); });
    planAttempts();
    tryNext(true);
}

void Connector::stop()
{
    m_deadline.reset();
    m_waitTimer.reset();
    m_session.reset();
}

TaskPtr<McpSession> Connector::takeSession()
{
    m_session->disconnect(this);
    return std::move(m_session);
}

void Connector::planAttempts()
{
    const TransportKind transport = m_target.settings.transport;
    const ProtocolChoice choice = m_target.settings.protocol;
    m_attempts = {{transport, Era::Handshake}};
    if (choice != ProtocolChoice::Legacy && transport != TransportKind::Sse)
        m_attempts.insert(choice == ProtocolChoice::Stateless ? 0 : 1, {transport, Era::Stateless});
    if (transport == TransportKind::Http)
        m_attempts.append({TransportKind::Sse, Era::Handshake});
    if (const std::optional<Dialect> known = m_target.known)
        std::ranges::stable_partition(m_attempts, [&](const Dialect &each) {
            return each.transport == known->transport && each.era == known->era;
        });
    m_limitsDiscovery = attempt().era == Era::Stateless && !m_target.known;
}

void Connector::tryNext(bool reconnect)
{
    m_waitTimer.reset();
    if (!reconnect && m_session->transportKind() == attempt().transport) {
        initialize();
        return;
    }
    m_session.reset();
    m_transports.whenClosed(m_target.name, this, [this] { openSession(); });
}

void Connector::openSession()
{
    if (!m_deadline) // It has failed meanwhile.
        return;
    m_session = makeTask<McpSession>(
        m_transports.create(m_target.name, attempt().transport, m_target.settings, m_target.authorizer,
                            m_target.traffic),
        m_target.traffic, m_clock,
        ClientCapabilities{m_target.settings.offersElicitation, m_target.settings.offersSampling, m_homeId});
    const McpSession *session = m_session.get();
    connect(session, &McpSession::stagePassed, this, &Connector::stagePassed);
    connect(session, &McpSession::logged, this, &Connector::logged);
    connect(session, &McpSession::logged, this, [this](LogLevel, LogSource source, const Message &text) {
        if (source == LogSource::Stderr)
            keepStderrLine(m_lastStderr, text.text());
    });
    connect(session, &McpSession::opened, this, &Connector::initialize);
    connect(session, &McpSession::broke, this, &Connector::onFailure);
    connect(session, &McpSession::initialized, this, [this](const std::optional<RpcFailure> &failure) {
        if (failure) {
            onFailure(*failure);
            return;
        }
        m_deadline.reset();
        m_waitTimer.reset();
        emit connected();
    });
    m_session->open();
}

void Connector::initialize()
{
    constexpr Duration silenceTimeout = std::chrono::seconds(5);
    if (std::exchange(m_limitsDiscovery, false))
        m_waitTimer = m_clock.after(std::min(silenceTimeout, m_target.timeout / 3), [this] { onTimeout(); });
    m_session->initialize(attempt().era);
}

/// It may only have been slow, so `server/discover` gets another turn, without hurry, if `initialize` is refused.
void Connector::onTimeout()
{
    emit logged(LogLevel::Info, LogSource::Lifecycle,
                Message::tr("No answer to server/discover. Starting again with initialize."));
    m_attempts.swapItemsAt(0, 1);
    tryNext(true);
}

void Connector::onFailure(const RpcFailure &failure)
{
    const bool diedOfDiscovery =
        attempt().era == Era::Stateless
        && (failure.error.kind == ErrorKind::Exited || failure.cause == RpcFailure::Cause::StreamBroke);
    const bool refused = refusesDialect(failure);
    const bool wantsCredentials = failure.httpStatus == 401 || failure.error.kind == ErrorKind::ScopeMissing;
    if (refused && !m_firstRefusal)
        m_firstRefusal = failure;
    m_attempts.removeFirst();
    // A server that refused in JSON-RPC, with a 2xx, does speak Streamable HTTP.
    if (failure.httpStatus == 0 && !failure.rpcError.isNull())
        m_attempts.removeIf([](const Dialect &each) { return each.transport == TransportKind::Sse; });

    if ((refused || diedOfDiscovery) && !m_attempts.isEmpty()) {
        emit logged(LogLevel::Debug, LogSource::Lifecycle,
                    Message::tr("Trying another way to connect, after: %1").arg(failure.error.message));
        tryNext(diedOfDiscovery || m_session->transportKind() == TransportKind::Sse);
    } else {
        fail(m_firstRefusal && !wantsCredentials ? m_firstRefusal->error : failure.error);
    }
}

Error Connector::timeoutError() const
{
    const QString seconds = secondsText(m_target.timeout);
    if (m_lastStderr.isEmpty())
        return {
            ErrorKind::Timeout,
            Message::tr(
                "No answer within %1 s. Check that this is an MCP server; if it is only slow, raise “connect_timeout”.")
                .arg(seconds)};
    const Message cause =
        Message::tr("No answer within %1 s. The server wrote: “%2”. If it is only slow, raise “connect_timeout”.");
    return {ErrorKind::Timeout, cause.arg(seconds).arg(likeliestErrorLine(m_lastStderr)),
            withoutControls(m_lastStderr.join(u'\n'))};
}

void Connector::fail(const Error &error)
{
    stop();
    emit failed(error);
}

} // namespace patchbay
