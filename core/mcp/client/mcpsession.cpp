#include "core/mcp/client/mcpsession.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/client/mcpcall.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/mcpheaders.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using mcp::handshakeRevisions;
using mcp::statelessRevision;

RpcFailure noCommonRevision(const Json &offered)
{
    const Message cause =
        Message::tr("The server speaks MCP revision %1, and Patchbay %2 to %3. Update whichever is older.");
    return {{ErrorKind::Protocol, cause.arg(excerpt(QString::fromUtf8(dumpJson(offered)), 80))
                                      .arg(handshakeRevisions.last())
                                      .arg(statelessRevision)},
            RpcFailure::Cause::Refused};
}

/// Most programs name a line's level near its start. One that does not is no failure just for being on stderr.
LogLevel guessedLevel(const QString &line)
{
    static const QRegularExpression label(
        R"((?:^|[\[\s"=|])(?:(ERROR|FATAL|CRITICAL|(?<=^|\[|=|")(?i:\w*error|fatal))|(WARN(?:ING)?|(?<=^|\[|=|")(?i:warn(?:ing)?))|(DEBUG|TRACE|(?<=^|\[|=|")(?i:debug)))\b)");
    constexpr std::array levelOfGroup{LogLevel::Error, LogLevel::Warning, LogLevel::Debug};
    const QRegularExpressionMatch match = label.match(withoutControls(line.left(80)));
    return match.hasMatch() ? levelOfGroup.at(match.lastCapturedIndex() - 1) : LogLevel::Info;
}

} // namespace

McpSession::McpSession(TransportPtr transport, TrafficLog *traffic, Clock &clock, ClientCapabilities capabilities)
    : m_kind(transport->kind())
    , m_rpc(makeTask<RpcConnection>(std::move(transport), traffic))
    , m_clock(clock)
    , m_capabilities(std::move(capabilities))
{
    const Transport *channel = &m_rpc->transport();
    connect(channel, &Transport::opened, this, &McpSession::opened);
    connect(channel, &Transport::stagePassed, this, &McpSession::stagePassed);
    connect(channel, &Transport::wroteToStderr, this, [this](const QString &line) {
        emit logged(guessedLevel(line), LogSource::Stderr, Message::verbatim(line));
    });
    connect(m_rpc.get(), &RpcConnection::noise, this,
            [this](const QString &text) { emit logged(LogLevel::Info, LogSource::Stdout, Message::verbatim(text)); });
    connect(m_rpc.get(), &RpcConnection::requested, this, &McpSession::onRequested);
    connect(m_rpc.get(), &RpcConnection::notified, this, &McpSession::onNotified);
    connect(m_rpc.get(), &RpcConnection::broke, this, &McpSession::broke);
}

void McpSession::stop()
{
    m_renewalDeadline.reset();
    m_rpc.reset();
}

void McpSession::initialize(Era era)
{
    m_era = era;
    m_isInitializing = true;
    m_rpc->transport().forgetSession();
    if (era == Era::Stateless) {
        request("server/discover", initializationParams(), {},
                [this](const RpcResult &result) { onDiscovered(result); });
        return;
    }
    Json params{{"protocolVersion", handshakeRevisions.first()},
                {"capabilities", clientCapabilities()},
                {"clientInfo", mcp::ownInfo()}};
    params.update(initializationParams());
    request("initialize", std::move(params), {}, [this](const RpcResult &result) { onInitializeResult(result); });
}

void McpSession::onInitializeResult(const RpcResult &result)
{
    if (!result) {
        finishInitialization(result.error());
        return;
    }
    const Json &revision = member(*result, "protocolVersion");
    if (!handshakeRevisions.contains(textOf(revision))) {
        finishInitialization(noCommonRevision(revision));
        return;
    }
    readIdentity(*result, member(*result, "serverInfo"), textOf(revision));
    m_rpc->transport().beginSession({{"MCP-Protocol-Version", m_identity.revision.toLatin1()}});

    // Over HTTP a request could overtake this notification, and some servers would refuse it.
    const auto proceed = [this] {
        if (offers("logging"))
            request("logging/setLevel", {{"level", "debug"}}, {}, [](const RpcResult &set) {
                if (!set)
                    qCInfo(lcMcp) << "A server refused to set its log level:" << set.error().error;
            });
        finishInitialization(std::nullopt);
    };
    connect(&m_rpc->transport(), &Transport::acknowledged, this, proceed, Qt::SingleShotConnection);
    m_rpc->notify("notifications/initialized", nullptr);
}

void McpSession::onDiscovered(const RpcResult &result)
{
    if (!result && !result.error().hasCode(rpc::unsupportedVersion)) {
        finishInitialization(result.error());
        return;
    }
    const Json &revisions =
        result ? member(*result, "supportedVersions") : member(member(result.error().rpcError, "data"), "supported");
    const bool isListed = std::ranges::find(revisions, Json(statelessRevision)) != revisions.end();
    if (!result && isListed && !std::exchange(m_repeatedDiscovery, true)) {
        initialize(Era::Stateless); // Behind a load balancer, the next instance may be a newer one.
        return;
    }
    if (!result || !isListed) {
        finishInitialization(noCommonRevision(revisions));
        return;
    }
    readIdentity(*result, member(member(*result, "_meta"), mcp::serverKey), statelessRevision);
    finishInitialization(std::nullopt);
}

void McpSession::readIdentity(const Json &result, const Json &serverInfo, const QString &revision)
{
    m_identity = {excerpt(textOf(member(serverInfo, "name")), 200), excerpt(textOf(member(serverInfo, "version")), 100),
                  revision, withoutControls(textOf(member(result, "instructions")).left(20'000))};
    for (const auto &[name, settings] : member(result, "capabilities").items()) {
        constexpr qsizetype maxCapabilities = 64;
        if (!settings.is_null() && settings != false && m_identity.capabilities.size() < maxCapabilities)
            m_identity.capabilities.append(excerpt(QString::fromStdString(name), 60));
    }
}

void McpSession::finishInitialization(const std::optional<RpcFailure> &failure)
{
    m_isInitializing = false;
    ++m_initializations;
    const bool wasRenewal = std::exchange(m_renewalDeadline, nullptr) != nullptr;
    emit initialized(failure);
    if (failure && wasRenewal)
        emit broke(*failure);
}

void McpSession::renew()
{
    constexpr Duration timeout = std::chrono::seconds(60);
    emit logged(LogLevel::Info, LogSource::Lifecycle,
                Message::tr("The server forgot the session. Starting a new one."));
    m_renewalDeadline = m_clock.after(timeout, [this, timeout] {
        finishInitialization(
            RpcFailure{{ErrorKind::Timeout,
                        Message::tr("The server gave no new session within %1 s.").arg(secondsText(timeout))}});
    });
    initialize(m_era);
}

RequestId McpSession::request(const std::string &method, Json params, HttpHeaders headers, RpcCallback done)
{
    if (m_era == Era::Stateless) {
        Json &meta = params["_meta"];
        meta[mcp::revisionKey] = statelessRevision;
        meta[mcp::clientKey] = mcp::ownInfo();
        if (meta.emplace(mcp::capabilitiesKey, clientCapabilities()).second)
            meta[mcp::logLevelKey] = "debug"; // Without it the server must not log at all.
        headers += routingHeaders(method, params);
        headers.emplaceBack("MCP-Protocol-Version", statelessRevision);
    }
    return m_rpc->request(method, std::move(params), headers,
                          [this, sent = m_clock.now(), done = std::move(done)](RpcResult result) {
                              if (result)
                                  m_latency = std::min(m_latency.value_or(Duration::max()), m_clock.since(sent));
                              done(std::move(result));
                          });
}

void McpSession::cancelRequest(RequestId id, const QString &reason)
{
    if (!m_rpc)
        return;
    m_rpc->forget(id);
    // In stateless HTTP, closing the stream is the signal.
    if (m_era == Era::Handshake || m_kind != TransportKind::Http)
        m_rpc->notify("notifications/cancelled", {{"requestId", id}, {"reason", reason}});
}

Json McpSession::clientCapabilities() const
{
    Json capabilities = Json::object();
    if (m_capabilities.elicitation)
        capabilities["elicitation"] = {{"form", Json::object()}, {"url", Json::object()}};
    if (m_capabilities.sampling)
        capabilities["sampling"] = Json::object();
    if (m_era == Era::Handshake) // It cannot be said later, when an agent with roots comes along.
        capabilities["roots"] = {{"listChanged", true}};
    return capabilities;
}

Json McpSession::initializationParams() const
{
    return m_capabilities.homeId.isEmpty() ? Json::object() : Json{{"_meta", {{mcp::homeKey, m_capabilities.homeId}}}};
}

void McpSession::notifyRootsChanged()
{
    if (m_era == Era::Handshake && m_rpc)
        m_rpc->notify("notifications/roots/list_changed", nullptr);
}

/// A server need not stop when it is told to, and never says that it has.
void McpSession::recordCancellation(const QString &requester)
{
    m_cancelledRequesters[requester] =
        m_clock.after(std::chrono::seconds(30), [this, requester] { m_cancelledRequesters.extract(requester); });
}

/// The call that the message in hand belongs to. Where the wire does not say, that is the latest, provided that all the
/// calls under way are one requester's: otherwise one agent could be shown what was meant for another.
McpCall *McpSession::likelyCause() const
{
    if (const RequestId subject = m_rpc->currentSubject(); subject != 0) {
        const auto call = std::ranges::find(m_requested, subject, &McpCall::requestInFlight);
        return call == m_requested.end() ? nullptr : *call;
    }
    if (m_requested.isEmpty())
        return nullptr;
    const QString &latest = m_requested.last()->requesterId();
    const bool isAlone = std::ranges::count(m_requested, latest, &McpCall::requesterId) == m_requested.size()
                         && m_cancelledRequesters.size() == m_cancelledRequesters.count(latest);
    return isAlone ? m_requested.last() : nullptr;
}

void McpSession::onRequested(const Json &id, const std::string &method, const Json &params)
{
    const InputRequest request{method, params};
    const auto respond = [session = QPointer(this), id](const InputReply &reply) {
        if (session && session->m_rpc && reply.error.is_null())
            session->m_rpc->respond(id, reply.result);
        else if (session && session->m_rpc)
            session->m_rpc->refuse(id, reply.error);
    };
    if (method == "ping")
        respond({Json::object()});
    else if (!m_capabilities.covers(request))
        respond({.error = rpc::error(rpc::methodNotFound,
                                     "This client does not offer " + excerpt(QString::fromStdString(method), 80))});
    else if (McpCall *call = likelyCause())
        call->ask(request, respond);
    else if (m_fallbackInput)
        m_fallbackInput(request, respond);
    else
        respond(refusalOf(request, "Nobody is there to answer"));
}

void McpSession::onNotified(const std::string &method, const Json &params)
{
    if (method == "notifications/progress") {
        const auto call = std::ranges::find_if(
            m_requested, [&](const McpCall *each) { return member(params, "progressToken") == each->progressToken(); });
        if (call != m_requested.end())
            emit(*call)->notified(method, params);
    } else if (method == "notifications/message" || method == "notifications/elicitation/complete") {
        if (method == "notifications/message")
            logServerMessage(params);
        if (McpCall *call = likelyCause())
            emit call->notified(method, params);
        else if (m_requested.isEmpty() && m_cancelledRequesters.empty() && m_rpc->currentSubject() == 0)
            emit announced(method, params);
    } else if (method == "notifications/subscriptions/acknowledged") {
        emit subscribed();
    } else if (method == "notifications/resources/updated") {
        emit announced(method, params);
    } else if (method.ends_with("/list_changed")) {
        emit announced(method, Json::object());
        emit listsOutdated();
    }
}

void McpSession::logServerMessage(const Json &params)
{
    static const QHash<QString, LogLevel> levels{{"debug", LogLevel::Debug}, {"warning", LogLevel::Warning},
                                                 {"error", LogLevel::Error}, {"critical", LogLevel::Error},
                                                 {"alert", LogLevel::Error}, {"emergency", LogLevel::Error}};
    const Json &data = member(params, "data");
    const QString logger = textOf(member(params, "logger"));
    const QString text = (logger.isEmpty() ? logger : logger + ": ")
                         + (data.is_string() ? textOf(data) : QString::fromUtf8(dumpJson(data)));
    emit logged(levels.value(textOf(member(params, "level")), LogLevel::Info), LogSource::Server,
                Message::verbatim(text));
}

} // namespace patchbay
