#include "core/gateway/session/agentsession.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/gateway/session/agentcall.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/revisions.h"

#include <QStringBuilder>

namespace patchbay {

namespace {

constexpr auto rootsRequestId = "patchbay-roots";

Json supportedRevisions()
{
    return Json::array({mcp::statelessRevision});
}

/// The same whatever is switched on now, since that may change while the agent is connected.
Json capabilities()
{
    const Json changes{{"listChanged", true}};
    return {{"tools", changes},
            {"resources", {{"subscribe", true}, {"listChanged", true}}},
            {"prompts", changes},
            {"completions", Json::object()},
            {"logging", Json::object()}};
}

/// A checkbox can change a list at any moment, so none may be taken for fresh.
Json withCacheHints(Json result, const IncomingRequest &incoming)
{
    if (incoming.client.isStateless)
        result.update({{"resultType", "complete"}, {"ttlMs", 0}, {"cacheScope", "private"}});
    return result;
}

/// Some agents read only the first page, and others refuse a message past 10 MB. So pages are as large as those allow.
void answerWithPage(IncomingRequest &incoming, const QByteArrayList &definitions, qsizetype first)
{
    constexpr qsizetype pageBytes = 8 * limits::mebibyte;
    qsizetype next = first;
    for (qsizetype bytes = 0;
         next < definitions.size() && (next == first || bytes + definitions[next].size() < pageBytes); ++next)
        bytes += definitions[next].size() + 1;

    const Json rest = withCacheHints(
        next < definitions.size() ? Json{{"nextCursor", std::to_string(next)}} : Json::object(), incoming);
    const QByteArray end = (rest.empty() ? "]" : "],") + dumpJson(rest).sliced(1);
    const QByteArray page = R"({"tools":[)" % definitions.mid(first, next - first).join(',') % end;
    incoming.succeedWith(page);
}

} // namespace

AgentSession::AgentSession(ToolView &view, MergedLists &lists, TransportKind transport)
    : m_view(view)
    , m_lists(lists)
    , m_transport(transport)
    , m_feed(view, transport)
{
    connect(&lists, &MergedLists::changedLate, &m_feed, &AgentFeed::announceSources);
}

bool AgentSession::isBusy() const
{
    return std::ranges::any_of(findChildren<IncomingRequest *>(Qt::FindDirectChildrenOnly),
                               [](const IncomingRequest *incoming) {
                                   return !incoming->isOver() && incoming->method != "subscriptions/listen";
                               });
}

void AgentSession::failAll(const QString &reason)
{
    for (IncomingRequest *incoming : findChildren<IncomingRequest *>(Qt::FindDirectChildrenOnly))
        incoming->fail(rpc::error(rpc::internalError, reason));
}

bool AgentSession::isMessage(const Json &json)
{
    const Json &id = member(json, "id");
    if (json.contains("method"))
        return json["method"].is_string() && (!json.contains("id") || id.is_string() || id.is_number());
    return json.contains("result") || json.contains("error");
}

bool AgentSession::isStateless(const Json &message)
{
    return member(message, "method") == "server/discover"
           || member(member(message, "params"), "_meta").contains(mcp::revisionKey);
}

void AgentSession::receive(Json message, const Opener &open)
{
    if (!message.contains("method")) {
        onResponse(message);
    } else if (!message.contains("id")) {
        onNotification(message["method"].get<std::string>(), member(message, "params"));
    } else {
        const bool isOfStatelessEra = isStateless(message);
        auto *incoming = new IncomingRequest(message["id"], message["method"].get<std::string>(),
                                             std::move(message["params"]), this);
        incoming->client.isStateless = isOfStatelessEra;
        open(*incoming);
        connect(incoming, &IncomingRequest::answered, this, &AgentSession::becameIdle);
        connect(incoming, &IncomingRequest::cancelled, this, &AgentSession::becameIdle);
        if (!incoming->isOver() && admit(*incoming))
            dispatch(*incoming);
    }
}

void AgentSession::onNotification(const std::string &method, const Json &params)
{
    if (method == "notifications/cancelled") {
        for (IncomingRequest *incoming : findChildren<IncomingRequest *>(Qt::FindDirectChildrenOnly)) {
            // Stateless agents that give the same name share an HTTP session, and cancel by closing the stream.
            if (incoming->id == member(params, "requestId")
                && !(incoming->client.isStateless && m_transport == TransportKind::Http))
                incoming->cancel();
        }
    } else if (method == "notifications/initialized" || method == "notifications/roots/list_changed") {
        askForRoots();
    }
}

void AgentSession::askForRoots()
{
    if (member(m_capabilities, "roots").is_object())
        emit m_feed.pushed(rpcMessage("roots/list", Json::object(), rootsRequestId));
}

void AgentSession::onResponse(const Json &response)
{
    if (member(response, "id") == rootsRequestId && member(member(response, "result"), "roots").is_array())
        m_feed.setRoots(dumpJson(response["result"]));
    for (AgentCall *call : findChildren<AgentCall *>(Qt::FindDirectChildrenOnly)) {
        if (call->takeResponse(response))
            return;
    }
}

bool AgentSession::admit(IncomingRequest &incoming)
{
    if (const QString mark = textOf(member(member(incoming.params, "_meta"), mcp::homeKey));
        !mark.isEmpty() && mark == m_view.options().homeId) {
        Json error = rpc::error(rpc::invalidRequest, "This endpoint serves the very config that names it");
        error["data"] = {{mcp::homeKey, m_view.options().homeId}};
        incoming.fail(error);
    } else if (children().size()
               > 2 * limits::pendingRequests) { // Each request has an IncomingRequest and an AgentCall.
        incoming.fail(rpc::error(rpc::internalError, "Too many requests are under way. Try again in a moment."));
    } else if (incoming.client.isStateless) {
        return admitStateless(incoming);
    } else if (isInitialized()) {
        m_feed.identify({}, m_revision);
        incoming.client = {m_feed.agent().id, m_feed.agent().name, false, dumpJson(m_capabilities), m_feed.logLevel()};
    } else if (incoming.method != "initialize" && incoming.method != "ping") {
        incoming.fail(rpc::error(rpc::invalidParams, "Send initialize first, or name the revision in _meta"),
                      IncomingRequest::Outcome::Malformed);
    }
    return !incoming.isOver();
}

bool AgentSession::admitStateless(IncomingRequest &incoming)
{
    const Json &meta = member(incoming.params, "_meta");
    const Json &revision = member(meta, mcp::revisionKey);
    const Json &level = member(meta, mcp::logLevelKey);
    if (revision.is_string() && revision != mcp::statelessRevision) {
        Json error = rpc::error(rpc::unsupportedVersion, "Unsupported protocol version");
        error["data"] = {{"supported", supportedRevisions()}, {"requested", revision}};
        incoming.fail(error);
    } else if (!revision.is_string() || !member(meta, mcp::capabilitiesKey).is_object()
               || !(level.is_null() || mcp::logLevels.contains(textOf(level)))) {
        incoming.fail(
            rpc::error(rpc::invalidParams,
                       "_meta needs a protocol version and client capabilities, and takes only a known log level"),
            IncomingRequest::Outcome::Malformed);
    } else {
        m_view.start();
        m_feed.identify(member(meta, mcp::clientKey), mcp::statelessRevision);
        // Over HTTP nothing shows that two stateless requests come from one agent.
        incoming.client = {m_transport == TransportKind::Http ? randomToken() : m_feed.agent().id,
                           m_feed.agent().name,
                           true,
                           dumpJson(meta[mcp::capabilitiesKey]),
                           textOf(level),
                           incoming.client.mirroredArguments};
    }
    return !incoming.isOver();
}

void AgentSession::dispatch(IncomingRequest &incoming)
{
    enum Eras { Handshake = 1, Stateless = 2, Both = 3 };
    static const std::map<std::string, std::pair<Eras, void (AgentSession::*)(IncomingRequest &)>> methods{
        {"initialize", {Handshake, &AgentSession::initialize}},
        {"ping", {Handshake, &AgentSession::ping}},
        {"logging/setLevel", {Handshake, &AgentSession::setLogLevel}},
        {"resources/subscribe", {Handshake, &AgentSession::subscribe}},
        {"resources/unsubscribe", {Handshake, &AgentSession::unsubscribe}},
        {"server/discover", {Stateless, &AgentSession::discover}},
        {"subscriptions/listen", {Stateless, &AgentSession::listen}},
        {"tools/list", {Both, &AgentSession::listTools}},
        {"tools/call", {Both, &AgentSession::callTool}},
        {"resources/list", {Both, &AgentSession::listOthers}},
        {"resources/templates/list", {Both, &AgentSession::listOthers}},
        {"resources/read", {Both, &AgentSession::readResource}},
        {"prompts/list", {Both, &AgentSession::listOthers}},
        {"prompts/get", {Both, &AgentSession::getPrompt}},
        {"completion/complete", {Both, &AgentSession::complete}}};

    const auto method = methods.find(incoming.method);
    if (method == methods.end() || !(method->second.first & (incoming.client.isStateless ? Stateless : Handshake))) {
        incoming.fail(rpc::error(rpc::methodNotFound, "Method not found"));
    } else if (!AgentCall::isOurState(textOf(member(incoming.params, "requestState")))) {
        std::invoke(method->second.second, this, incoming);
    } else if (std::ranges::none_of(findChildren<AgentCall *>(Qt::FindDirectChildrenOnly),
                                    [&](AgentCall *call) { return call->resume(incoming); })) {
        incoming.fail(
            rpc::error(rpc::invalidParams,
                       "The call that this requestState belongs to is over. Check its effect before you repeat it."));
    }
}

void AgentSession::initialize(IncomingRequest &incoming)
{
    const QString wanted = textOf(member(incoming.params, "protocolVersion"));
    m_revision = mcp::handshakeRevisions.contains(wanted) ? wanted : mcp::handshakeRevisions.first();
    m_capabilities = member(incoming.params, "capabilities");
    m_view.start();
    m_feed.identify(member(incoming.params, "clientInfo"), m_revision);
    m_feed.beginPushing();
    introduce(incoming,
              {{"protocolVersion", m_revision}, {"capabilities", capabilities()}, {"serverInfo", mcp::ownInfo()}});
}

void AgentSession::discover(IncomingRequest &incoming)
{
    introduce(incoming, withCacheHints({{"supportedVersions", supportedRevisions()},
                                        {"capabilities", capabilities()},
                                        {"_meta", {{mcp::serverKey, mcp::ownInfo()}}}},
                                       incoming));
}

/// An endpoint that stands in for one server passes on its instructions too.
void AgentSession::introduce(IncomingRequest &incoming, Json result)
{
    if (!m_view.options().usesOwnNames) {
        incoming.succeed(std::move(result));
        return;
    }
    m_view.whenReady(&incoming, [this, &incoming, result = std::move(result)] {
        Json whole = result;
        if (const ServerStatus *server = m_view.servers().value(0); server && !server->identity.instructions.isEmpty())
            whole["instructions"] = server->identity.instructions;
        incoming.succeed(std::move(whole));
    });
}

void AgentSession::ping(IncomingRequest &incoming)
{
    incoming.succeed(Json::object());
}

void AgentSession::setLogLevel(IncomingRequest &incoming)
{
    const QString level = textOf(member(incoming.params, "level"));
    if (!mcp::logLevels.contains(level)) {
        incoming.fail(rpc::error(rpc::invalidParams, "The level must be one of: " + mcp::logLevels.join(", ")));
        return;
    }
    m_feed.setLogLevel(level);
    incoming.succeed(Json::object());
}

void AgentSession::listTools(IncomingRequest &incoming)
{
    const Json &cursor = member(incoming.params, "cursor");
    const qsizetype first = textOf(cursor).toLongLong();
    if (!cursor.is_null() && first <= 0) {
        incoming.fail(rpc::error(rpc::invalidParams, "That is no cursor of this endpoint"));
        return;
    }
    m_view.whenReady(&incoming, [this, &incoming, first] {
        m_feed.recordListed();
        m_view.listTools(incoming.client.isStateless, &incoming,
                         [this, &incoming, first](const QByteArrayList &definitions) {
                             m_feed.recordToolCount(definitions.size());
                             answerWithPage(incoming, definitions, first);
                         });
    });
}

void AgentSession::listOthers(IncomingRequest &incoming)
{
    m_view.whenReady(&incoming, [this, &incoming, kind = *ListKind::byMethod(incoming.method)] {
        m_feed.recordListed();
        m_lists.list(kind, incoming.client, &incoming, [&incoming, kind](Json items) {
            Json result = Json::object();
            result[kind.field] = std::move(items);
            incoming.succeed(withCacheHints(std::move(result), incoming));
        });
    });
}

void AgentSession::forward(IncomingRequest &incoming, const ItemRef &origin)
{
    if (!incoming.isOver())
        new AgentCall(m_view.host(), origin, incoming, *m_view.options().clock, this);
}

void AgentSession::callTool(IncomingRequest &incoming)
{
    const QString name = textOf(member(incoming.params, "name"));
    if (const std::optional<ItemRef> known = m_view.findTool(name)) {
        forward(incoming, *known);
        return;
    }
    m_view.whenReady(&incoming, [this, &incoming, name] {
        const std::optional<ItemRef> listed = m_view.findTool(name);
        if (const std::optional<ItemRef> origin = listed ? listed : m_view.guessOrigin(name))
            forward(incoming, *origin);
        else
            incoming.fail(rpc::error(rpc::invalidParams, "Unknown tool: " + name.left(200)));
    });
}

void AgentSession::withOrigin(IncomingRequest &incoming, Json &holder, const char *key,
                              std::function<void(const ItemRef &)> next)
{
    const QString name = textOf(member(holder, key));
    const bool isPrompt = std::string_view(key) == "name";
    const auto onFound = [&incoming, &holder, key, name, isPrompt,
                          next = std::move(next)](const std::optional<ItemRef> &origin) {
        if (origin) {
            holder[key] = origin->name;
            next(*origin);
            return;
        }
        Json error = rpc::error(isPrompt || incoming.client.isStateless ? rpc::invalidParams : rpc::resourceNotFound,
                                isPrompt ? "Unknown prompt" : "Resource not found");
        error["data"] = {{key, name}};
        incoming.fail(error);
    };
    if (name.isEmpty()) {
        incoming.fail(rpc::error(rpc::invalidParams, QString("The parameter \"%1\" is missing").arg(key)));
        return;
    }
    m_view.whenReady(&incoming, [this, &incoming, name, isPrompt, onFound] {
        std::invoke(isPrompt ? &MergedLists::findPrompt : &MergedLists::findResource, m_lists, name, incoming.client,
                    &incoming, onFound);
    });
}

void AgentSession::getPrompt(IncomingRequest &incoming)
{
    withOrigin(incoming, incoming.params, "name",
               [this, &incoming](const ItemRef &origin) { forward(incoming, origin); });
}

void AgentSession::readResource(IncomingRequest &incoming)
{
    withOrigin(incoming, incoming.params, "uri",
               [this, &incoming](const ItemRef &origin) { forward(incoming, origin); });
}

void AgentSession::complete(IncomingRequest &incoming)
{
    Json &reference = incoming.params["ref"];
    withOrigin(incoming, reference, member(reference, "type") == "ref/prompt" ? "name" : "uri",
               [this, &incoming](const ItemRef &origin) { forward(incoming, origin); });
}

void AgentSession::subscribe(IncomingRequest &incoming)
{
    withOrigin(incoming, incoming.params, "uri",
               [this, &incoming, uri = textOf(member(incoming.params, "uri"))](const ItemRef &origin) {
                   const ServerStatus *server = m_view.host().server(origin.server);
                   const Status watching =
                       server && server->filter.resources
                           ? m_feed.watch({uri, origin})
                           : Error{ErrorKind::ToolHidden,
                                   Message::tr("The resources of “%1” are switched off.").arg(origin.server)};
                   if (watching)
                       incoming.succeed(Json::object());
                   else
                       incoming.fail(rpc::error(rpc::invalidParams, watching.error().message.toEnglish()));
               });
}

void AgentSession::unsubscribe(IncomingRequest &incoming)
{
    m_feed.unwatch(textOf(member(incoming.params, "uri")));
    incoming.succeed(Json::object());
}

void AgentSession::listen(IncomingRequest &incoming)
{
    QStringList uris;
    for (const Json &uri : member(member(incoming.params, "notifications"), "resourceSubscriptions"))
        uris.append(textOf(uri));
    if (uris.isEmpty())
        resolveWatches(incoming, {}, {});
    else
        m_view.whenReady(&incoming,
                         [this, &incoming, uris] { resolveWatches(incoming, uris.mid(0, AgentFeed::maxWatches), {}); });
}

/// One at a time. A URI of no server is left out of the acknowledgement.
void AgentSession::resolveWatches(IncomingRequest &incoming, QStringList uris, QList<AgentFeed::Watch> found)
{
    if (incoming.isOver())
        return;
    if (uris.isEmpty()) {
        m_feed.listen(incoming, found);
        return;
    }
    const QString uri = uris.takeFirst();
    m_lists.findResource(
        uri, incoming.client, &incoming, [this, &incoming, uri, uris, found](const std::optional<ItemRef> &origin) {
            const QList<AgentFeed::Watch> more = origin ? found + QList<AgentFeed::Watch>{{uri, *origin}} : found;
            QMetaObject::invokeMethod(
                &incoming, [this, &incoming, uris, more] { resolveWatches(incoming, uris, more); },
                Qt::QueuedConnection);
        });
}

} // namespace patchbay
