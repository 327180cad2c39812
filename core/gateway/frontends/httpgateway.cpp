#include "core/gateway/frontends/httpgateway.h"

#include "core/agents/endpointtokens.h"
#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/mcpheaders.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

namespace {

const QByteArray statelessPrefix = "stateless ";
/// HTTP does not say when an agent has gone. It counts as connected while it has a response open, and this much longer.
constexpr Duration presence = std::chrono::minutes(1);

/// The headers that repeat the body must agree with it.
Status checkRoutingHeaders(const HttpHeaders &headers, const RpcMessage &request)
{
    const RawJson revision = request.params["_meta"][mcp::revisionKey];
    if (!revision.isString())
        return Done{}; // The session names what is missing.
    const HttpHeaders expected = HttpHeaders{{"MCP-Protocol-Version", revision.toString().toUtf8()}}
                                 + routingHeaders(*request.method, request.params);
    for (const auto &[name, value] : expected) {
        if (Status same = checkHeader(headers, name, expected); !same)
            return same;
    }
    return Done{};
}

NamedValues mirroredArgumentsIn(const HttpHeaders &headers)
{
    NamedValues values;
    for (const auto &[name, value] : headers) {
        if (name.toLower().startsWith("mcp-param-"))
            values.append({name, value});
    }
    return values;
}

/// The stateless era has statuses for some errors.
int statusOf(const AgentOutput &response)
{
    if (response.kind == SessionFrame::Kind::Error
        && RawJson::read(response.body.toByteArray())["code"].toDouble() == rpc::methodNotFound)
        return 404;
    return response.kind == SessionFrame::Kind::Malformed ? 400 : 200;
}

} // namespace

struct HttpGateway::Agent
{
    Agent(Host &host, const GatewayOptions &options)
        : isStateless(options.session.isShared)
        , relay(host, options)
    {}

    bool isConnected() const { return !replies.empty(); }

    const bool isStateless;
    std::map<Connection, HttpReply> replies; ///< Those that are open.
    std::map<Connection, quint64> requests;  ///< In the stateless era, closing a connection cancels its request.
    Connection pushStream = 0;
    QByteArrayList unpushed; ///< Until there is a stream.
    Instant lastActive;
    TimerPtr absence;
    SessionRelay relay;
};

HttpGateway::HttpGateway(Host &host, GatewayOptions options, const QString &token, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_options(std::move(options))
    , m_clock(*m_options.clock)
    , m_needsToken(!token.isEmpty())
    , m_validDigests{{QString(), tokenDigest(token.toUtf8())}}
    , m_listener(limits::messageBytes, m_clock)
{
    m_options.session.transport = TransportKind::Http;
    m_listener.keepConnections(512);
    connect(&m_listener, &HttpListener::requested, this, &HttpGateway::onRequest);
    connect(&m_listener, &HttpListener::clientLeft, this, &HttpGateway::onClientLeft);
    connect(&host, &Host::configChanged, this, &HttpGateway::followTokens);
    followTokens();
}

HttpGateway::~HttpGateway() = default;

Result<quint16> HttpGateway::listen(quint16 port)
{
    const Result<quint16> bound = m_listener.listen("127.0.0.1", port);
    return bound
               ? bound
               : Error{bound.error().kind,
                       Message::tr("%1 Choose another port, or stop what holds this one.").arg(bound.error().message)};
}

void HttpGateway::respond(Connection connection, int status, const AgentOutput &error, const HttpHeaders &headers)
{
    m_listener.respond(
        connection, {{status, {}, headers + HttpHeaders{{"Content-Type", "application/json"}}}, error.toByteArray()});
}

void HttpGateway::refuse(Connection connection, int status, const QString &reason, const HttpHeaders &headers)
{
    qCInfo(lcGateway) << "Refused an HTTP request with" << status << reason;
    respond(connection, status, AgentOutput::error({}, rpc::invalidRequest, reason), headers);
}

std::optional<QString> HttpGateway::ownerOf(const QString &digest) const
{
    for (const auto &[agent, each] : m_validDigests) {
        if (each == digest)
            return agent;
    }
    return std::nullopt;
}

/// Digests are compared, so the time that this takes tells nothing of a token.
std::optional<HttpGateway::Bearer> HttpGateway::bearerOf(const HttpHeaders &headers) const
{
    const QByteArray authorization = headerValue(headers, "Authorization");
    const QByteArray token =
        authorization.left(7).toLower() == "bearer " ? authorization.mid(7).trimmed() : QByteArray();
    const QString digest = token.isEmpty() ? QString() : tokenDigest(token);
    if (const std::optional<QString> owner = token.isEmpty() ? std::nullopt : ownerOf(digest))
        return Bearer{digest, owner->isEmpty() ? m_options.session.agent : *owner};
    // Where no token is needed, revoking an agent's must not lift its rules.
    if (m_needsToken || token.startsWith(agentTokenPrefix))
        return std::nullopt;
    return Bearer{.agent = m_options.session.agent};
}

/// An engine of the first release does not say which tokens are valid, so the last known ones stay.
void HttpGateway::followTokens()
{
    m_validDigests = m_host.config().tokenDigests.value_or(m_validDigests);
    const auto isRevoked = [this](const auto &each) {
        return !each.first.digest.isEmpty() && !ownerOf(each.first.digest);
    };
    for (const auto &each : m_agents) {
        if (isRevoked(each))
            each.second->relay.failAll("The token has been revoked. The outcome of this request is unknown.");
    }
    std::erase_if(m_agents, isRevoked);
}

/// A web page can make a browser send requests here, also under a name of its own that it has pointed at loopback.
std::optional<HttpGateway::Bearer> HttpGateway::admit(Connection connection, const HttpRequest &request)
{
    const QByteArray origin = headerValue(request.headers, "Origin");
    std::optional<Bearer> bearer = bearerOf(request.headers);
    const QByteArray host = headerValue(request.headers, "Host");
    if (const QUrl url = host == m_admittedHost ? QUrl() : QUrl::fromEncoded("//" + host);
        !url.isEmpty() && isLoopback(url) && url.userInfo().isEmpty())
        m_admittedHost = host;
    if (host.isEmpty() || host != m_admittedHost || (!origin.isEmpty() && !isLoopback(QUrl::fromEncoded(origin))))
        refuse(connection, 403, "Host and Origin must name this machine's loopback");
    else if (!bearer)
        refuse(connection, 401,
               "Send the header \"Authorization: Bearer TOKEN\". \"patchbay-cli token\" prints the token.",
               {{"WWW-Authenticate", "Bearer realm=\"Patchbay\""}});
    else if (!m_options.session.agent.isEmpty() && bearer->agent != m_options.session.agent)
        refuse(connection, 403, "This endpoint serves another agent than that of the token");
    else if (request.url.path() != "/mcp" && request.url.path() != "/mcp/")
        refuse(connection, 404, "The endpoint is at /mcp");
    else
        return bearer;
    return std::nullopt;
}

void HttpGateway::onRequest(Connection connection, const HttpRequest &request)
{
    const std::optional<Bearer> bearer = admit(connection, request);
    if (!bearer)
        return;
    const QByteArray session = headerValue(request.headers, "Mcp-Session-Id");
    if (request.method == "POST") {
        computeBySize(
            request.body.size(), this, [body = request.body] { return AgentInput::read(body); },
            [this, connection, bearer, headers = request.headers](const AgentInput &input) {
                // Reading a large body takes a while.
                if (bearer->digest.isEmpty() || ownerOf(bearer->digest))
                    onPost(connection, *bearer, headers, input);
                else
                    refuse(connection, 401, "The token has been revoked");
            });
    } else if (session.isEmpty() || (request.method != "GET" && request.method != "DELETE")) {
        refuse(connection, 405, "Send MCP messages by POST", {{"Allow", "POST"}});
    } else if (Agent *agent = sessionOf(connection, *bearer, request.headers); agent && request.method == "GET") {
        openPushStream(*agent, connection);
    } else if (agent) {
        m_agents.erase({bearer->digest, session});
        m_listener.respond(connection, {{200}, {}});
    }
}

void HttpGateway::onPost(Connection connection, const Bearer &bearer, const HttpHeaders &headers,
                         const AgentInput &input)
{
    const QString oneMessage = "Send one JSON-RPC message in each POST";
    if (input.fault) {
        respond(connection, 400, AgentOutput::error({}, rpc::parseError, input.fault->message.toEnglish()));
        return;
    }
    if (!input.isWellFormed()) {
        refuse(connection, 400, oneMessage);
        return;
    }
    const RpcMessage &first = input.messages.front();
    const QString revision = headerValue(headers, "MCP-Protocol-Version");
    const bool opensSession = !input.isBatch && first.isRequest() && first.method == "initialize";
    if (!input.isBatch
        && (isStateless(first)
            || (!revision.isEmpty() && !mcp::handshakeRevisions.contains(revision) && !opensSession))) {
        serveStateless(connection, bearer, headers, input);
        return;
    }

    const QByteArray session = opensSession ? randomToken().toLatin1() : QByteArray();
    Agent *agent = opensSession ? agentFor(connection, bearer, session) : sessionOf(connection, bearer, headers);
    if (agent && input.isBatch && !agent->relay.takesBatches())
        refuse(connection, 400, oneMessage);
    else if (agent)
        relay(*agent, connection, input, opensSession ? HttpHeaders{{"Mcp-Session-Id", session}} : HttpHeaders());
}

void HttpGateway::serveStateless(Connection connection, const Bearer &bearer, const HttpHeaders &headers,
                                 const AgentInput &input)
{
    const RpcMessage &message = input.messages.front();
    const QString client = message.params["_meta"][mcp::clientKey]["name"].toString();
    if (!message.isRequest())
        m_listener.respond(connection, {{202}, {}});
    else if (const Status agrees = checkRoutingHeaders(headers, message); !agrees)
        respond(connection, 400,
                AgentOutput::error(message.id, rpc::headerMismatch, agrees.error().message.toEnglish()));
    else if (Agent *agent = agentFor(connection, bearer, statelessPrefix + client.left(80).toUtf8()))
        relay(*agent, connection, input, {}, mirroredArgumentsIn(headers));
}

void HttpGateway::relay(Agent &agent, Connection connection, const AgentInput &input, HttpHeaders replyHeaders,
                        const NamedValues &mirrored)
{
    if (input.hasRequests())
        agent.replies.try_emplace(connection, m_listener, connection, std::move(replyHeaders), m_clock);
    else
        m_listener.respond(connection, {{202}, {}});

    const auto onOutput = [this, &agent, connection](const AgentOutput &output) {
        const auto reply = agent.replies.find(connection);
        if (reply == agent.replies.end())
            return;
        if (output.kind == SessionFrame::Kind::Message) {
            reply->second.send(output.body.view());
            return;
        }
        if (output.body.size() > 0)
            reply->second.finish(output.toByteArray(), agent.isStateless ? statusOf(output) : 200);
        agent.replies.erase(reply);
        agent.requests.erase(connection);
        agent.lastActive = m_clock.now();
    };
    const quint64 request = agent.relay.receive(input, onOutput, mirrored);
    if (agent.isStateless && agent.replies.contains(connection))
        agent.requests[connection] = request;
}

void HttpGateway::onClientLeft(Connection connection)
{
    for (const auto &[key, agent] : m_agents) {
        agent->replies.erase(connection);
        if (const auto request = agent->requests.extract(connection))
            agent->relay.cancel(request.mapped());
    }
}

HttpGateway::Agent *HttpGateway::sessionOf(Connection connection, const Bearer &bearer, const HttpHeaders &headers)
{
    const QByteArray session = headerValue(headers, "Mcp-Session-Id");
    const auto found = session.startsWith(statelessPrefix) ? m_agents.end() : m_agents.find({bearer.digest, session});
    if (found != m_agents.end()) {
        recordActivity(*found->second);
        return found->second.get();
    }
    refuse(connection, session.isEmpty() ? 400 : 404,
           session.isEmpty() ? "Send initialize first, and then its Mcp-Session-Id"
                             : "That session has ended. Send initialize again.");
    return nullptr;
}

/// Few clients end their sessions, so the one that has been away longest makes room.
HttpGateway::Agent *HttpGateway::agentFor(Connection connection, const Bearer &bearer, const QByteArray &session)
{
    const Key key{bearer.digest, session};
    constexpr size_t maxAgents = 256;
    if (!m_agents.contains(key) && m_agents.size() == maxAgents) {
        const auto stalest = std::ranges::min_element(m_agents, {}, [](const auto &each) {
            return std::pair(each.second->isConnected(), each.second->lastActive);
        });
        if (stalest->second->isConnected()) {
            refuse(connection, 503, "The limit of 256 agents are connected. Close one.");
            return nullptr;
        }
        qCInfo(lcGateway) << "Ended the oldest idle session, to make room.";
        m_agents.erase(stalest);
    }
    std::unique_ptr<Agent> &agent = m_agents[key];
    if (!agent) {
        GatewayOptions options = m_options;
        options.session.isShared = session.startsWith(statelessPrefix);
        options.session.agent = bearer.agent;
        agent = std::make_unique<Agent>(m_host, options);
        connect(&agent->relay, &SessionRelay::pushed, this, [&pushedTo = *agent](const SharedBytes &bytes) {
            constexpr qsizetype maxUnpushed = 100;
            const QByteArray message = bytes.toByteArray();
            if (const auto stream = pushedTo.replies.find(pushedTo.pushStream); stream != pushedTo.replies.end())
                stream->second.send(message);
            else if (pushedTo.unpushed.size() < maxUnpushed && !pushedTo.unpushed.contains(message))
                pushedTo.unpushed.append(message);
            else
                qCDebug(lcGateway) << "Dropped a notification for an agent that has no open stream.";
        });
    }
    recordActivity(*agent);
    return agent.get();
}

void HttpGateway::recordActivity(Agent &agent)
{
    agent.lastActive = m_clock.now();
    if (!agent.absence)
        watchAbsence(agent, presence);
}

void HttpGateway::watchAbsence(Agent &agent, Duration delay)
{
    agent.absence = m_clock.after(delay, [this, &agent] {
        const Duration left = agent.isConnected() ? presence : presence - m_clock.since(agent.lastActive);
        if (left > Duration::zero()) {
            watchAbsence(agent, left);
            return;
        }
        agent.relay.setPresent(false);
        agent.absence.reset();
    });
}

void HttpGateway::openPushStream(Agent &agent, Connection connection)
{
    agent.replies.erase(std::exchange(agent.pushStream, connection));
    HttpReply &stream =
        agent.replies.try_emplace(connection, m_listener, connection, HttpHeaders(), m_clock).first->second;
    stream.beginStream();
    agent.relay.setPresent(true);
    for (const QByteArray &message : std::exchange(agent.unpushed, {}))
        stream.send(message);
}

} // namespace patchbay
