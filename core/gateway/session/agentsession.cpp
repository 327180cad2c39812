#include "core/gateway/session/agentsession.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/gateway/session/listresults.h"
#include "core/mcp/protocol/extensions.h"
#include "core/mcp/protocol/lookalikekeys.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

namespace {

using FrameKind = SessionFrame::Kind;

constexpr auto rootsRequestId = "patchbay-roots";
const QString handshakeMemo = QStringLiteral("handshake");
const QString logLevelMemo = QStringLiteral("level");

Json supportedRevisions()
{
    return Json::array({mcp::statelessRevision});
}

} // namespace

bool isStateless(const RpcMessage &message)
{
    return message.method == "server/discover" || message.params["_meta"][mcp::revisionKey].exists();
}

AgentSession::AgentSession(std::unique_ptr<Backend> backend, const OpenSession &options, Clock &clock)
    : m_outlet([this](const SessionFrame &frame) {
        const auto ended =
            frame.kind == FrameKind::Message ? decltype(m_requests)::node_type() : m_requests.extract(frame.request);
        emit framed(frame);
    })
    , m_parts(std::in_place, std::move(backend), options, clock)
{
    connect(&m_parts->feed, &AgentFeed::pushed, this,
            [this](const QByteArray &message) { emit framed({FrameKind::Message, 0, message}); });
    connect(&m_parts->router, &RequestRouter::remembered, this, &AgentSession::remember);
    connect(m_parser.get(), &MessageParser::overLimit, this,
            [] { qCWarning(lcGateway) << "Dropped an agent's message, since too many wait to be read."; });
}

void AgentSession::stop()
{
    m_parser.reset();
    for (const auto &[number, incoming] : std::exchange(m_requests, {}))
        incoming->cancel();
    m_parts.reset();
}

void AgentSession::open()
{
    const NamedValues memos = m_parts->view.options().memos;
    for (const auto &[key, value] : memos) {
        if (key == handshakeMemo)
            adoptHandshake(RawObject(RawJson::read(value.toUtf8())));
        else if (key == logLevelMemo)
            m_parts->feed.setLogLevel(value);
        else
            m_parts->router.recall(key, value);
    }
    emit framed({FrameKind::Opened});
    if (memos.isEmpty() || m_revision.isEmpty())
        return;
    // Whatever changed between the two sessions was not announced.
    askForRoots();
    m_parts->view.whenReady([this] {
        m_parts->feed.recordListed();
        m_parts->feed.announceLists();
    });
}

void AgentSession::remember(const QString &key, const QString &value)
{
    emit framed({FrameKind::Memo, 0, dumpJson(Json::array({key, value}))});
}

void AgentSession::receive(const SessionFrame &frame)
{
    m_parser->add(frame.bytes.size(), [this, frame] {
        const Result<RawJson> json = frame.bytes.size() > 0 ? RawJson::scan(frame.bytes) : RawJson();
        return [this, frame, message = RpcMessage(json ? *json : RawJson())] { onFrame(frame, message); };
    });
}

void AgentSession::onFrame(const SessionFrame &frame, const RpcMessage &message)
{
    if (frame.kind == FrameKind::Cancel) {
        if (const auto request = m_requests.extract(frame.request))
            request.mapped()->cancel();
    } else if (frame.kind == FrameKind::Headers) {
        for (const RawJson &header : message.text.items())
            m_nextHeaders.append({header.items().value(0).toString(), header.items().value(1).toString()});
    } else if (frame.kind == FrameKind::Present || frame.kind == FrameKind::Absent) {
        m_parts->feed.setPresent(frame.kind == FrameKind::Present);
    } else if (message.isRequest() && frame.request != 0 && !m_requests.contains(frame.request)) {
        onRequest(frame, message);
    } else if (message.isResponse()) {
        onResponse(message);
    } else if (message.method == "notifications/initialized" || message.method == "notifications/roots/list_changed") {
        askForRoots();
    }
}

void AgentSession::onRequest(const SessionFrame &frame, const RpcMessage &message)
{
    const auto incoming = std::make_shared<IncomingRequest>(frame.request, message, m_outlet);
    m_requests.emplace(frame.request, incoming);
    const bool isShared = m_parts->view.options().isShared;
    incoming->isResumed = frame.kind == FrameKind::Resumed;
    incoming->client.isStateless =
        isShared || incoming->method == "server/discover" || incoming->meta.contains(mcp::revisionKey);
    if (isShared)
        incoming->client.mirroredArguments = std::exchange(m_nextHeaders, {});
    if (admit(*incoming))
        dispatch(incoming);
}

void AgentSession::askForRoots()
{
    if (!RawJson::read(m_capabilities)["roots"].isObject())
        return;
    m_parts->feed.expectRoots();
    emit framed(
        {FrameKind::Message, 0, rpc::messageText("roots/list", RawObject().toRaw(), RawJson::string(rootsRequestId))});
}

void AgentSession::onResponse(const RpcMessage &response)
{
    if (response.id.is(rootsRequestId))
        m_parts->feed.setRoots(response.resultMembers["roots"].isArray() ? response.result.toByteArray()
                                                                         : QByteArray());
    else
        m_parts->router.takeResponse(response);
}

bool AgentSession::admit(IncomingRequest &incoming)
{
    AgentFeed &feed = m_parts->feed;
    if (std::ssize(m_requests) > limits::sessionRequests) {
        incoming.fail(rpc::internalError, "Too many requests are under way. Try again in a moment.");
    } else if (incoming.client.isStateless) {
        admitStateless(incoming);
    } else if (!m_revision.isEmpty()) {
        feed.setPresent(true);
        incoming.client = {feed.agent().id, feed.callerName(), false, m_capabilities, feed.logLevel()};
    } else if (incoming.method != "initialize" && incoming.method != "ping") {
        incoming.reject("Send initialize first, or name the revision in _meta");
    }
    return !incoming.isOver();
}

void AgentSession::admitStateless(IncomingRequest &incoming)
{
    const RawJson revision = incoming.meta[mcp::revisionKey];
    const RawJson level = incoming.meta[mcp::logLevelKey];
    const RawJson given = incoming.meta[mcp::capabilitiesKey];
    if (revision.isString() && !revision.is(mcp::statelessRevision)) {
        incoming.fail(rpc::unsupportedVersion, "Unsupported protocol version",
                      {{"supported", supportedRevisions()}, {"requested", revision.toString()}});
    } else if (!revision.isString() || !given.isObject()
               || !(level.isNull() || mcp::logLevels.contains(level.toString()))) {
        incoming.reject("_meta needs a protocol version and client capabilities, and takes only a known log level");
    } else {
        AgentFeed &feed = m_parts->feed;
        feed.identify(incoming.meta[mcp::clientKey], mcp::statelessRevision);
        RawObject usable(given);
        if (!m_parts->backend->relaysExtensions())
            usable.remove("extensions");
        // Over HTTP nothing shows that two stateless requests come from one agent.
        const QString id = m_parts->view.options().isShared
                               ? feed.agent().id + QString::number(m_requests.rbegin()->first)
                               : feed.agent().id;
        incoming.client = {id,
                           feed.callerName(),
                           true,
                           usable.toRaw().toByteArray(),
                           level.toString(),
                           incoming.client.mirroredArguments};
    }
}

void AgentSession::dispatch(const IncomingPtr &incoming)
{
    enum Eras { Handshake = 1, Stateless = 2, Both = 3 };
    struct Method
    {
        Eras eras;
        void (AgentSession::*own)(const IncomingPtr &);
        void (RequestRouter::*routed)(const IncomingPtr &) = nullptr;
    };
    static const std::unordered_map<std::string, Method> methods{
        {"initialize", {Handshake, &AgentSession::initialize}},
        {"ping", {Handshake, &AgentSession::ping}},
        {"logging/setLevel", {Handshake, &AgentSession::setLogLevel}},
        {"server/discover", {Stateless, &AgentSession::discover}},
        {"resources/subscribe", {Handshake, nullptr, &RequestRouter::subscribe}},
        {"resources/unsubscribe", {Handshake, nullptr, &RequestRouter::unsubscribe}},
        {"subscriptions/listen", {Stateless, nullptr, &RequestRouter::listen}},
        {"tools/list", {Both, nullptr, &RequestRouter::listTools}},
        {"tools/call", {Both, nullptr, &RequestRouter::callTool}},
        {"resources/list", {Both, nullptr, &RequestRouter::listItems}},
        {"resources/templates/list", {Both, nullptr, &RequestRouter::listItems}},
        {"resources/read", {Both, nullptr, &RequestRouter::readResource}},
        {"prompts/list", {Both, nullptr, &RequestRouter::listItems}},
        {"prompts/get", {Both, nullptr, &RequestRouter::getPrompt}},
        {"completion/complete", {Both, nullptr, &RequestRouter::complete}},
        {"tasks/get", {Both, nullptr, &RequestRouter::followTask}},
        {"tasks/cancel", {Both, nullptr, &RequestRouter::followTask}},
        {"tasks/result", {Handshake, nullptr, &RequestRouter::followTask}},
        {"tasks/update", {Stateless, nullptr, &RequestRouter::followTask}}};

    const auto found = methods.find(incoming->method);
    if (found == methods.end() || !(found->second.eras & (incoming->client.isStateless ? Stateless : Handshake)))
        incoming->fail(rpc::methodNotFound, "Method not found");
    else if (const Status admitted = found->second.routed ? checkScope(*incoming) : Done{}; !admitted)
        incoming->fail(rpc::internalError, admitted.error().message.toEnglish());
    else if (AgentCall::isOurState(incoming->params["requestState"]))
        m_parts->router.resume(incoming);
    else if (found->second.own)
        std::invoke(found->second.own, this, incoming);
    else
        std::invoke(found->second.routed, m_parts->router, incoming);
}

/// An agent that gets nothing stays connected and subscribed, so that it hears when that ends.
Status AgentSession::checkScope(const IncomingRequest &incoming)
{
    Status admitted =
        incoming.method == "subscriptions/listen" ? Done{} : m_parts->view.scope()->admits(incoming.method);
    if (!admitted)
        m_parts->feed.recordListed();
    return admitted;
}

/// The same whatever is switched on now, since that may change while the agent is connected.
Json AgentSession::capabilities(bool isStateless) const
{
    const Json changes{{"listChanged", true}};
    Json offered{{"tools", changes},
                 {"resources", {{"subscribe", true}, {"listChanged", true}}},
                 {"prompts", changes},
                 {"completions", Json::object()},
                 {"logging", Json::object()}};
    if (!m_parts->backend->relaysExtensions())
        return offered;
    offered["extensions"][mcp::appsExtension] = Json::object();
    if (isStateless)
        offered["extensions"][mcp::tasksExtension] = Json::object();
    else
        offered["tasks"] = {{"cancel", Json::object()}, {"requests", {{"tools", {{"call", Json::object()}}}}}};
    return offered;
}

void AgentSession::adoptHandshake(const RawObject &params)
{
    const QString wanted = params["protocolVersion"].toString();
    m_revision = mcp::handshakeRevisions.contains(wanted) ? wanted : mcp::handshakeRevisions.first();
    m_capabilities = RawObject(params["capabilities"]).toRaw().toByteArray();
    if (RawJson::read(m_capabilities)["roots"].isObject())
        m_parts->feed.expectRoots();
    m_parts->feed.identify(params["clientInfo"], m_revision);
    m_parts->feed.beginPushing();
}

void AgentSession::initialize(const IncomingPtr &incoming)
{
    const RawObject handshake = onlyMembers(incoming->params, {"protocolVersion", "capabilities", "clientInfo"});
    adoptHandshake(handshake);
    remember(handshakeMemo, QString::fromUtf8(handshake.toRaw().text()));
    introduce(incoming,
              {{"protocolVersion", m_revision}, {"capabilities", capabilities(false)}, {"serverInfo", mcp::ownInfo()}});
}

void AgentSession::discover(const IncomingPtr &incoming)
{
    introduce(incoming, withCacheHints({{"supportedVersions", supportedRevisions()},
                                        {"capabilities", capabilities(true)},
                                        {"_meta", {{mcp::serverKey, mcp::ownInfo()}}}},
                                       incoming->client));
}

/// It waits for the servers' instructions, out of the time that the first list would wait.
void AgentSession::introduce(const IncomingPtr &incoming, const Json &result)
{
    m_parts->view.whenReady([this, incoming, whole = result]() mutable {
        if (const QString instructions = m_parts->view.instructions(); !instructions.isEmpty())
            whole["instructions"] = instructions;
        incoming->succeed(std::move(whole));
    });
}

void AgentSession::ping(const IncomingPtr &incoming)
{
    incoming->succeed(Json::object());
}

void AgentSession::setLogLevel(const IncomingPtr &incoming)
{
    const QString level = incoming->params["level"].toString();
    if (!mcp::logLevels.contains(level)) {
        incoming->fail(rpc::invalidParams, "The level must be one of: " + mcp::logLevels.join(", "));
        return;
    }
    m_parts->feed.setLogLevel(level);
    remember(logLevelMemo, level);
    incoming->succeed(Json::object());
}

} // namespace patchbay
