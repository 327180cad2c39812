#include "core/protocol/mcpsession.h"

#include "core/base/text.h"
#include "core/protocol/mcpheaders.h"

#include "core/protocol/mcpcall.h"
#include <QRegularExpression>

namespace patchbay {
namespace {

constexpr auto statelessRevision = "2026-07-28";
const QStringList handshakeRevisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};

Json clientInfo()
{
    return {{"name", "Patchbay"}, {"version", PATCHBAY_VERSION}};
}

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

McpSession::McpSession(TransportPtr transport, Clock &clock, bool offersElicitation)
    : m_kind(transport->kind())
    , m_rpc(makeOwned<RpcConnection>(std::move(transport)))
    , m_clock(clock)
    , m_offersElicitation(offersElicitation)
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

void McpSession::greet(Era era)
{
    m_era = era;
    m_greeting = true;
    m_rpc->transport().forgetSession();
    if (era == Era::Stateless) {
        request("server/discover", Json::object(), {}, [this](const RpcResult &result) { onDiscovered(result); });
        return;
    }
    Json params{{"protocolVersion", handshakeRevisions.first()},
                {"capabilities", clientCapabilities()},
                {"clientInfo", clientInfo()}};
    request("initialize", std::move(params), {}, [this](const RpcResult &result) { onInitialized(result); });
}

void McpSession::onInitialized(const RpcResult &result)
{
    if (!result) {
        finishGreeting(result.error());
        return;
    }
    const Json &revision = member(*result, "protocolVersion");
    if (!handshakeRevisions.contains(textOf(revision))) {
        finishGreeting(noCommonRevision(revision));
        return;
    }
    readIdentity(*result, member(*result, "serverInfo"), textOf(revision));
    m_rpc->transport().beginSession({{"MCP-Protocol-Version", m_identity.revision.toLatin1()}});

    // Over HTTP a request could overtake this notification, and some servers would refuse it.
    const auto proceed = [this] {
        if (offers("logging"))
            request("logging/setLevel", {{"level", "debug"}}, {}, [](const RpcResult &) {});
        finishGreeting(std::nullopt);
    };
    connect(&m_rpc->transport(), &Transport::acknowledged, this, proceed, Qt::SingleShotConnection);
    m_rpc->notify("notifications/initialized", nullptr);
}

void McpSession::onDiscovered(const RpcResult &result)
{
    if (!result && !result.error().hasCode(rpc::unsupportedVersion)) {
        finishGreeting(result.error());
        return;
    }
    const Json &revisions =
        result ? member(*result, "supportedVersions") : member(member(result.error().rpcError, "data"), "supported");
    const bool isListed = std::ranges::find(revisions, Json(statelessRevision)) != revisions.end();
    if (!result && isListed && !std::exchange(m_repeatedDiscovery, true)) {
        greet(Era::Stateless); // Behind a load balancer, the next instance may be a newer one.
        return;
    }
    if (!result || !isListed) {
        finishGreeting(noCommonRevision(revisions));
        return;
    }
    readIdentity(*result, member(member(*result, "_meta"), "io.modelcontextprotocol/serverInfo"), statelessRevision);
    finishGreeting(std::nullopt);
}

void McpSession::readIdentity(const Json &result, const Json &serverInfo, const QString &revision)
{
    m_identity = {excerpt(textOf(member(serverInfo, "name")), 200), excerpt(textOf(member(serverInfo, "version")), 100),
                  revision, withoutControls(textOf(member(result, "instructions")).left(20'000))};
    for (const auto &[name, settings] : member(result, "capabilities").items()) {
        constexpr qsizetype mostCapabilities = 64;
        if (!settings.is_null() && settings != false && m_identity.capabilities.size() < mostCapabilities)
            m_identity.capabilities.append(excerpt(QString::fromStdString(name), 60));
    }
}

void McpSession::finishGreeting(const std::optional<RpcFailure> &failure)
{
    m_greeting = false;
    ++m_greetings;
    const bool wasRenewal = std::exchange(m_renewalDeadline, nullptr) != nullptr;
    emit greeted(failure);
    if (failure && wasRenewal)
        emit broke(*failure);
}

void McpSession::renew()
{
    constexpr Duration patience = std::chrono::seconds(60);
    emit logged(LogLevel::Info, LogSource::Lifecycle,
                Message::tr("The server forgot the session. Starting a new one."));
    m_renewalDeadline = m_clock.after(patience, [this, patience] {
        finishGreeting(
            RpcFailure{{ErrorKind::Timeout,
                        Message::tr("The server gave no new session within %1 s.").arg(secondsText(patience))}});
    });
    greet(m_era);
}

RequestId McpSession::request(const std::string &method, Json params, HttpHeaders headers, RpcCallback done)
{
    if (m_era == Era::Stateless) {
        Json &meta = params["_meta"];
        meta["io.modelcontextprotocol/protocolVersion"] = statelessRevision;
        meta["io.modelcontextprotocol/clientInfo"] = clientInfo();
        meta["io.modelcontextprotocol/clientCapabilities"] = clientCapabilities();
        meta["io.modelcontextprotocol/logLevel"] = "debug"; // Without it the server must not log at all.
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

void McpSession::cancel(RequestId id, const QString &reason)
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
    // An empty object means forms alone, in every revision.
    return m_offersElicitation ? Json{{"elicitation", Json::object()}} : Json::object();
}

/// The request does not say which call caused it, so it is passed on only if there is just one.
void McpSession::elicit(const Json &id, const InputQuestion &question)
{
    const auto respond = [session = QPointer(this), id, question](const InputAnswer &answer) {
        if (session && session->m_rpc)
            session->m_rpc->respond(id, elicitationResult(question, answer));
    };
    if (m_toolCalls.size() == 1)
        m_toolCalls.first()->ask(question, respond);
    else
        respond({InputAnswer::Action::Decline});
}

void McpSession::onRequested(const Json &id, const std::string &method, const Json &params)
{
    const bool elicits = method == "elicitation/create" && m_offersElicitation;
    if (method == "ping")
        m_rpc->respond(id, Json::object());
    else if (const std::optional<InputQuestion> question = elicits ? readElicitation(params) : std::nullopt)
        elicit(id, *question);
    else if (elicits)
        m_rpc->refuse(id, rpc::invalidParams, "This client offers elicitation in form mode only");
    else
        m_rpc->refuse(id, rpc::methodNotFound,
                      "This client does not offer " + excerpt(QString::fromStdString(method), 80));
}

void McpSession::onNotified(const std::string &method, const Json &params)
{
    const auto number = [&](std::string_view key) {
        return member(params, key).is_number() ? member(params, key).get<double>() : 0;
    };
    if (method == "notifications/message")
        logServerMessage(params);
    else if (method == "notifications/progress" && member(params, "progressToken").is_number_integer())
        emit progressed(params["progressToken"].get<qint64>(),
                        {number("progress"), number("total"), excerpt(textOf(member(params, "message")), 500)});
    else if (method == "notifications/subscriptions/acknowledged")
        emit subscribed();
    else if (method.ends_with("/list_changed"))
        emit listsOutdated();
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
