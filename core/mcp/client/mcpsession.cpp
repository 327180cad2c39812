#include "core/mcp/client/mcpsession.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/client/mcpcall.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/extensions.h"
#include "core/mcp/protocol/mcpheaders.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using mcp::handshakeRevisions;
using mcp::statelessRevision;

RpcFailure noCommonRevision(const RawJson &offered)
{
    const Message cause = Message::tr(
        "The server uses MCP protocol version %1, and Patchbay supports %2 to %3. Update whichever is older.");
    return {{ErrorKind::Protocol, cause.arg(excerpt(QString::fromUtf8(dumpJson(offered.toJson())), 80))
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

McpSession::~McpSession() = default;

void McpSession::stop()
{
    m_rpc.reset();
    m_ownCalls.clear();
    m_withdrawals.clear();
    m_renewalDeadline.reset();
}

void McpSession::initialize(Era era)
{
    m_era = era;
    m_isInitializing = true;
    m_rpc->transport().forgetSession();
    if (era == Era::Stateless) {
        request("server/discover", RawObject::of(initializationParams()), {},
                [this](const RpcResult &result) { onDiscovered(result); });
        return;
    }
    Json params{{"protocolVersion", handshakeRevisions.first()},
                {"capabilities", clientCapabilities()},
                {"clientInfo", mcp::ownInfo()}};
    params.update(initializationParams());
    request("initialize", RawObject::of(params), {}, [this](const RpcResult &result) { onInitializeResult(result); });
}

void McpSession::onInitializeResult(const RpcResult &result)
{
    if (!result) {
        finishInitialization(result.error());
        return;
    }
    const RawJson revision = (*result)["protocolVersion"];
    if (!handshakeRevisions.contains(revision.toString())) {
        finishInitialization(noCommonRevision(revision));
        return;
    }
    readIdentity(*result, (*result)["serverInfo"], revision.toString());
    m_rpc->transport().beginSession({{"MCP-Protocol-Version", m_identity.revision.toLatin1()}});

    // Over HTTP a request could overtake this notification, and some servers would refuse it.
    const auto proceed = [this] {
        if (offers("logging"))
            request("logging/setLevel", RawObject::of({{"level", "debug"}}), {}, [](const RpcResult &set) {
                if (!set)
                    qCInfo(lcMcp) << "A server refused to set its log level:" << set.error().error;
            });
        finishInitialization(std::nullopt);
    };
    connect(&m_rpc->transport(), &Transport::acknowledged, this, proceed, Qt::SingleShotConnection);
    m_rpc->notify("notifications/initialized");
}

void McpSession::onDiscovered(const RpcResult &result)
{
    if (!result && !result.error().hasCode(rpc::unsupportedVersion)) {
        finishInitialization(result.error());
        return;
    }
    const RawJson revisions = result ? (*result)["supportedVersions"] : result.error().rpcError["data"]["supported"];
    const bool isListed =
        std::ranges::any_of(revisions.items(), [](const RawJson &each) { return each.is(statelessRevision); });
    if (!result && isListed && !std::exchange(m_repeatedDiscovery, true)) {
        initialize(Era::Stateless); // Behind a load balancer, the next instance may be a newer one.
        return;
    }
    if (!result || !isListed) {
        finishInitialization(noCommonRevision(revisions));
        return;
    }
    readIdentity(*result, (*result)["_meta"][mcp::serverKey], statelessRevision);
    finishInitialization(std::nullopt);
}

void McpSession::readIdentity(const RawObject &result, const RawJson &serverInfo, const QString &revision)
{
    m_identity = {excerpt(serverInfo["name"].toString(), 200), excerpt(serverInfo["version"].toString(), 100), revision,
                  withoutControls(result["instructions"].toString().left(20'000))};
    const QString description = serverInfo["description"].toString();
    m_identity.description = excerpt(description.isEmpty() ? serverInfo["title"].toString() : description, 200);
    const RawObject capabilities(result["capabilities"]);
    for (const auto &[name, settings] : capabilities.members()) {
        constexpr qsizetype maxCapabilities = 64;
        if (!settings.isNull() && (!settings.isBoolean() || settings.isTrue())
            && m_identity.capabilities.size() < maxCapabilities)
            m_identity.capabilities.append(excerpt(name.toString(), 60));
    }
    m_announcesToolChanges = capabilities["tools"]["listChanged"].isTrue();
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

RequestId McpSession::request(const std::string &method, RawObject params, HttpHeaders headers, RpcCallback done)
{
    if (m_era == Era::Stateless) {
        static const RawJson revision = RawJson::string(statelessRevision);
        static const RawJson ownInfo = RawJson::of(mcp::ownInfo());
        RawObject meta(params["_meta"]);
        meta.set(mcp::revisionKey, revision);
        meta.set(mcp::clientKey, ownInfo);
        if (!meta.contains(mcp::capabilitiesKey)) {
            meta.set(mcp::capabilitiesKey, RawJson::of(clientCapabilities()));
            meta.set(mcp::logLevelKey, RawJson::string("debug")); // Without it the server must not log at all.
        }
        params.set("_meta", meta.toRaw());
        headers += routingHeaders(method, params);
        headers.emplaceBack("MCP-Protocol-Version", statelessRevision);
    }
    return m_rpc->request(method, params, headers,
                          [this, sent = m_clock.now(), done = std::move(done)](RpcResult result) {
                              if (result)
                                  m_latency = std::min(m_latency.value_or(Duration::max()), m_clock.since(sent));
                              done(std::move(result));
                          });
}

void McpSession::requestAndForget(const char *method, const RawObject &params)
{
    const auto call = m_ownCalls.emplace(m_ownCalls.end());
    *call = std::make_unique<McpCall>(*this, McpRequest{method, params, std::chrono::seconds(60)},
                                      [this, call, method](const RpcResult &result) {
                                          if (!result)
                                              qCInfo(lcMcp) << "A server refused" << method << result.error().error;
                                          m_ownCalls.erase(call);
                                      });
}

void McpSession::failCalls(const Error &error)
{
    while (hasRequestedCalls())
        m_requested.first()->finish(RpcFailure{error});
}

void McpSession::cancelRequest(RequestId id, const QString &reason)
{
    if (!m_rpc)
        return;
    m_rpc->forget(id);
    // In stateless HTTP, closing the stream is the signal.
    if (m_era == Era::Handshake || m_kind != TransportKind::Http)
        m_rpc->notify("notifications/cancelled", RawJson::of({{"requestId", id}, {"reason", reason}}));
}

Json McpSession::clientCapabilities() const
{
    Json capabilities = Json::object();
    if (m_capabilities.elicitation)
        capabilities["elicitation"] = {{"form", Json::object()}, {"url", Json::object()}};
    if (m_capabilities.sampling)
        capabilities["sampling"] = Json::object();
    // In the handshake era these cannot be said later, when an agent with roots or with Apps comes along.
    if (m_era == Era::Handshake)
        capabilities["roots"] = {{"listChanged", true}};
    else
        capabilities["extensions"][mcp::tasksExtension] = Json::object();
    capabilities["extensions"][mcp::appsExtension]["mimeTypes"] = Json::array({"text/html;profile=mcp-app"});
    return capabilities;
}

Json McpSession::initializationParams() const
{
    return m_capabilities.homeId.isEmpty() ? Json::object() : Json{{"_meta", {{mcp::homeKey, m_capabilities.homeId}}}};
}

void McpSession::notifyRootsChanged()
{
    if (m_era == Era::Handshake && m_rpc)
        m_rpc->notify("notifications/roots/list_changed");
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

void McpSession::onRequested(const RawJson &id, const std::string &method, const RawObject &params)
{
    const InputRequest request{method, params.toRaw().toJson()};
    const QByteArray key = id.toByteArray();
    const auto respond = [session = QPointer(this), id, key](const InputReply &reply) {
        if (!session || !session->m_rpc)
            return;
        session->m_withdrawals.erase(key);
        session->m_rpc->respond(id, reply);
    };
    Withdrawal withdraw;
    if (method == "ping")
        respond({Json::object()});
    else if (!m_capabilities.covers(request))
        respond({.error = rpc::error(rpc::methodNotFound,
                                     "This client does not offer " + excerpt(QString::fromStdString(method), 80))});
    else if (McpCall *call = likelyCause())
        withdraw = call->ask(request, respond);
    else if (m_fallbackInput)
        withdraw = m_fallbackInput(request, respond);
    else
        respond(refusalOf(request, "Nobody is there to answer"));
    if (withdraw && m_rpc && m_rpc->awaitsResponse(id))
        m_withdrawals[key] = std::move(withdraw);
}

void McpSession::onNotified(const std::string &method, const RawObject &params)
{
    if (method == "notifications/progress") {
        const auto call =
            std::ranges::find(m_requested, params["progressToken"].text().toLongLong(), &McpCall::progressToken);
        if (call != m_requested.end())
            (*call)->notify(method, params);
    } else if (method == "notifications/cancelled") {
        if (const auto withdrawal = m_withdrawals.extract(params["requestId"].toByteArray())) {
            m_rpc->ignore(params["requestId"]);
            withdrawal.mapped()();
        }
    } else if (method == "notifications/message" || method == "notifications/elicitation/complete") {
        if (method == "notifications/message")
            logServerMessage(params);
        if (McpCall *call = likelyCause())
            call->notify(method, params);
        else if (m_requested.isEmpty() && m_cancelledRequesters.empty() && m_rpc->currentSubject() == 0)
            emit announced(method, params);
    } else if (method == "notifications/subscriptions/acknowledged") {
        emit subscribed();
    } else if (method == "notifications/resources/updated") {
        emit announced(method, params);
    } else if (method.ends_with("/list_changed")) {
        emit announced(method, {});
        emit listsOutdated();
    }
}

void McpSession::logServerMessage(const RawObject &params)
{
    static const QHash<QString, LogLevel> levels{{"debug", LogLevel::Debug}, {"warning", LogLevel::Warning},
                                                 {"error", LogLevel::Error}, {"critical", LogLevel::Error},
                                                 {"alert", LogLevel::Error}, {"emergency", LogLevel::Error}};
    const RawJson data = params["data"];
    const QString logger = params["logger"].toString();
    const QString text = (logger.isEmpty() ? logger : logger + ": ")
                         + (data.isString() ? data.toString() : QString::fromUtf8(data.text()));
    emit logged(levels.value(params["level"].toString(), LogLevel::Info), LogSource::Server, Message::verbatim(text));
}

} // namespace patchbay
