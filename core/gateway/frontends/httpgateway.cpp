#include "core/gateway/frontends/httpgateway.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/mcpheaders.h"
#include "core/mcp/protocol/revisions.h"

#include <QCryptographicHash>

namespace patchbay {

namespace {

const QByteArray statelessPrefix = "stateless ";

/// Compared by their hashes, so that the time it takes tells nothing.
bool isSameSecret(const QByteArray &one, const QByteArray &other)
{
    return QCryptographicHash::hash(one, QCryptographicHash::Sha256)
           == QCryptographicHash::hash(other, QCryptographicHash::Sha256);
}

/// The headers that repeat the body must agree with it.
Status checkRoutingHeaders(const HttpHeaders &headers, const IncomingRequest &incoming)
{
    const Json &revision = member(member(incoming.params, "_meta"), mcp::revisionKey);
    if (!revision.is_string())
        return Done{}; // The session names what is missing.
    const HttpHeaders expected = HttpHeaders{{"MCP-Protocol-Version", textOf(revision).toUtf8()}}
                                 + routingHeaders(incoming.method, incoming.params);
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

int statusOf(IncomingRequest::Outcome outcome)
{
    return outcome == IncomingRequest::Outcome::Malformed      ? 400
           : outcome == IncomingRequest::Outcome::NoSuchMethod ? 404
                                                               : 200;
}

} // namespace

struct HttpGateway::Agent
{
    Agent(ToolView &view, MergedLists &lists)
        : session(view, lists, TransportKind::Http)
    {}

    bool isConnected() const { return !replies.children().isEmpty(); }

    AgentSession session;
    QObject replies; ///< The parent of those that are open.
    QPointer<HttpReply> pushStream;
    QByteArrayList unpushed; ///< Until there is a stream.
    Instant lastActive;
    TimerPtr absence;
};

HttpGateway::HttpGateway(Host &host, const GatewayOptions &options, QString token, QObject *parent)
    : QObject(parent)
    , m_clock(*options.clock)
    , m_token(std::move(token))
    , m_listener(limits::messageBytes, m_clock)
    , m_view(host, options)
    , m_lists(m_view)
{
    m_listener.keepConnections(512);
    connect(&m_listener, &HttpListener::requested, this, &HttpGateway::onRequest);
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

void HttpGateway::refuse(Connection connection, int status, const QString &reason, const HttpHeaders &headers)
{
    qCInfo(lcGateway) << "Refused an HTTP request with" << status << reason;
    m_listener.respond(connection, {{status, {}, headers + HttpHeaders{{"Content-Type", "application/json"}}},
                                    rpcErrorResponse({}, rpc::error(rpc::invalidRequest, reason))});
}

/// A web page can make a browser send requests here, also under a name of its own that it has pointed at loopback.
bool HttpGateway::admit(Connection connection, const HttpRequest &request)
{
    const QByteArray origin = headerValue(request.headers, "Origin");
    const QByteArray authorization = headerValue(request.headers, "Authorization");
    const QUrl host = QUrl::fromEncoded("//" + headerValue(request.headers, "Host"));
    if (!isLoopback(host) || !host.userInfo().isEmpty()
        || (!origin.isEmpty() && !isLoopback(QUrl::fromEncoded(origin))))
        refuse(connection, 403, "Host and Origin must name this machine's loopback");
    else if (!m_token.isEmpty()
             && (authorization.left(7).toLower() != "bearer "
                 || !isSameSecret(authorization.mid(7).trimmed(), m_token.toUtf8())))
        refuse(connection, 401,
               "Send the header \"Authorization: Bearer TOKEN\". \"patchbay-cli token\" prints the token.",
               {{"WWW-Authenticate", "Bearer realm=\"Patchbay\""}});
    else if (request.url.path() != "/mcp" && request.url.path() != "/mcp/")
        refuse(connection, 404, "The endpoint is at /mcp");
    else
        return true;
    return false;
}

void HttpGateway::onRequest(Connection connection, const HttpRequest &request)
{
    constexpr qsizetype largeBody = 512 * limits::kibibyte;
    if (!admit(connection, request))
        return;
    const QByteArray session = headerValue(request.headers, "Mcp-Session-Id");
    if (request.method == "POST" && request.body.size() < largeBody) {
        onPost(connection, request.headers, parseJson(request.body));
    } else if (request.method == "POST") {
        computeInPool(
            this, [body = request.body] { return parseJson(body); },
            [this, connection, headers = request.headers](Result<Json> message) {
                onPost(connection, headers, std::move(message));
            });
    } else if (session.isEmpty() || (request.method != "GET" && request.method != "DELETE")) {
        refuse(connection, 405, "Send MCP messages by POST", {{"Allow", "POST"}});
    } else if (Agent *agent = sessionOf(connection, request.headers); agent && request.method == "GET") {
        openPushStream(*agent, connection);
    } else if (agent) {
        m_agents.erase(session);
        m_listener.respond(connection, {{200}, {}});
    }
}

void HttpGateway::onPost(Connection connection, const HttpHeaders &headers, Result<Json> message)
{
    if (!message) {
        m_listener.respond(connection,
                           {{400, {}, {{"Content-Type", "application/json"}}},
                            rpcErrorResponse({}, rpc::error(rpc::parseError, message.error().message.toEnglish()))});
        return;
    }
    if (!AgentSession::isMessage(*message)) {
        refuse(connection, 400, "Send one JSON-RPC message in each POST");
        return;
    }
    const QString revision = headerValue(headers, "MCP-Protocol-Version");
    const bool isRequest = message->contains("id") && message->contains("method");
    const bool opensSession = isRequest && (*message)["method"] == "initialize";
    if (AgentSession::isStateless(*message)
        || (!revision.isEmpty() && !mcp::handshakeRevisions.contains(revision) && !opensSession)) {
        serveStateless(connection, headers, std::move(*message));
        return;
    }

    const QByteArray session = opensSession ? randomToken().toLatin1() : QByteArray();
    Agent *agent = opensSession ? agentFor(connection, session) : sessionOf(connection, headers);
    if (!agent)
        return;
    if (!isRequest)
        m_listener.respond(connection, {{202}, {}});
    // In this era a lost connection cancels nothing.
    agent->session.receive(std::move(*message), [&](const IncomingRequest &incoming) {
        HttpReply *reply =
            replyFor(*agent, connection, opensSession ? HttpHeaders{{"Mcp-Session-Id", session}} : HttpHeaders());
        connect(&incoming, &IncomingRequest::sent, reply, &HttpReply::send);
        connect(&incoming, &IncomingRequest::answered, reply,
                [reply](const QByteArray &response) { reply->finish(response, 200); });
        connect(&incoming, &IncomingRequest::cancelled, reply, &QObject::deleteLater);
    });
}

void HttpGateway::serveStateless(Connection connection, const HttpHeaders &headers, Json message)
{
    if (!message.contains("id") || !message.contains("method")) {
        m_listener.respond(connection, {{202}, {}});
        return;
    }
    const Json &client = member(member(member(message, "params"), "_meta"), mcp::clientKey);
    Agent *agent = agentFor(connection, statelessPrefix + textOf(member(client, "name")).left(80).toUtf8());
    if (!agent)
        return;
    agent->session.receive(std::move(message), [&](IncomingRequest &incoming) {
        HttpReply *reply = replyFor(*agent, connection);
        connect(&incoming, &IncomingRequest::sent, reply, &HttpReply::send);
        connect(&incoming, &IncomingRequest::answered, reply,
                [reply](const QByteArray &response, IncomingRequest::Outcome outcome) {
                    reply->finish(response, statusOf(outcome));
                });
        connect(reply, &HttpReply::abandoned, &incoming, &IncomingRequest::cancel);
        incoming.client.isStateless = true;
        incoming.client.mirroredArguments = mirroredArgumentsIn(headers);
        if (const Status agrees = checkRoutingHeaders(headers, incoming); !agrees)
            incoming.fail(rpc::error(rpc::headerMismatch, agrees.error().message.toEnglish()));
    });
}

HttpGateway::Agent *HttpGateway::sessionOf(Connection connection, const HttpHeaders &headers)
{
    const QByteArray session = headerValue(headers, "Mcp-Session-Id");
    const auto found = session.startsWith(statelessPrefix) ? m_agents.end() : m_agents.find(session);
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
HttpGateway::Agent *HttpGateway::agentFor(Connection connection, const QByteArray &key)
{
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
        agent = std::make_unique<Agent>(m_view, m_lists);
        connect(&agent->session.feed(), &AgentFeed::pushed, &agent->replies,
                [&pushedTo = *agent](const QByteArray &message) {
                    constexpr qsizetype maxUnpushed = 100;
                    if (pushedTo.pushStream)
                        pushedTo.pushStream->send(message);
                    else if (pushedTo.unpushed.size() < maxUnpushed && !pushedTo.unpushed.contains(message))
                        pushedTo.unpushed.append(message);
                    else
                        qCDebug(lcGateway) << "Dropped a notification for an agent that has no open stream.";
                });
    }
    recordActivity(*agent);
    return agent.get();
}

/// HTTP does not say when an agent has gone. It counts as connected while it has a response open, and a while longer.
void HttpGateway::recordActivity(Agent &agent)
{
    agent.lastActive = m_clock.now();
    agent.absence = m_clock.after(std::chrono::minutes(1), [this, &agent] {
        if (agent.isConnected())
            recordActivity(agent);
        else
            agent.session.feed().leave();
    });
}

HttpReply *HttpGateway::replyFor(Agent &agent, Connection connection, HttpHeaders headers)
{
    return new HttpReply(m_listener, connection, std::move(headers), m_clock, &agent.replies);
}

void HttpGateway::openPushStream(Agent &agent, Connection connection)
{
    delete agent.pushStream;
    agent.pushStream = replyFor(agent, connection);
    agent.pushStream->beginStream();
    agent.session.feed().identify({}, {});
    for (const QByteArray &message : std::exchange(agent.unpushed, {}))
        agent.pushStream->send(message);
}

HttpReply::HttpReply(HttpListener &listener, HttpListener::ConnectionId connection, HttpHeaders headers, Clock &clock,
                     QObject *parent)
    : QObject(parent)
    , m_listener(listener)
    , m_connection(connection)
    , m_headers(std::move(headers))
    , m_clock(clock)
{
    connect(&listener, &HttpListener::abandoned, this, [this](HttpListener::ConnectionId gone) {
        if (gone != m_connection)
            return;
        deleteLater();
        emit abandoned();
    });
    scheduleHeartbeat();
}

HttpReply::~HttpReply()
{
    beginStream();
    m_listener.endStream(m_connection);
}

/// Clients give up on a response that stays silent, as a long call's would.
void HttpReply::scheduleHeartbeat()
{
    m_heartbeat = m_clock.after(std::chrono::seconds(25), [this] {
        beginStream();
        m_listener.write(m_connection, ":\n\n");
        scheduleHeartbeat();
    });
}

void HttpReply::beginStream()
{
    if (!std::exchange(m_isStreaming, true))
        m_listener.beginStream(m_connection, m_headers
                                                 + HttpHeaders{{"Content-Type", "text/event-stream"},
                                                               {"Cache-Control", "no-cache"},
                                                               {"X-Accel-Buffering", "no"}});
}

void HttpReply::send(const QByteArray &message)
{
    beginStream();
    m_listener.write(m_connection, "event: message\ndata: " + message + "\n\n");
}

void HttpReply::finish(const QByteArray &message, int status)
{
    m_heartbeat.reset();
    if (m_isStreaming) {
        send(message);
        m_listener.endStream(m_connection);
    } else {
        m_listener.respond(m_connection,
                           {{status, {}, m_headers + HttpHeaders{{"Content-Type", "application/json"}}}, message});
    }
    deleteLater();
}

} // namespace patchbay
