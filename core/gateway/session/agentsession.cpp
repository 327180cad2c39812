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
Json withCacheHints(Json result, const Exchange &exchange)
{
    if (exchange.terms.isStateless)
        result.update({{"resultType", "complete"}, {"ttlMs", 0}, {"cacheScope", "private"}});
    return result;
}

/// Some agents read only the first page, and others refuse a message past 10 MB. So pages are as large as those allow.
void answerWithPage(Exchange &exchange, const QByteArrayList &definitions, qsizetype first)
{
    constexpr qsizetype pageBytes = 8 * limits::mebibyte;
    qsizetype next = first;
    for (qsizetype bytes = 0;
         next < definitions.size() && (next == first || bytes + definitions[next].size() < pageBytes); ++next)
        bytes += definitions[next].size() + 1;

    const Json rest = withCacheHints(
        next < definitions.size() ? Json{{"nextCursor", std::to_string(next)}} : Json::object(), exchange);
    const QByteArray end = (rest.empty() ? "]" : "],") + dumpJson(rest).sliced(1);
    const QByteArray page = R"({"tools":[)" % definitions.mid(first, next - first).join(',') % end;
    exchange.succeedWith(page);
}

} // namespace

AgentSession::AgentSession(Offer &offer, MergedLists &lists, TransportKind transport)
    : m_offer(offer)
    , m_lists(lists)
    , m_transport(transport)
    , m_feed(offer, transport)
{
    connect(&lists, &MergedLists::changedLate, &m_feed, &AgentFeed::announceSources);
}

bool AgentSession::isBusy() const
{
    return std::ranges::any_of(findChildren<Exchange *>(Qt::FindDirectChildrenOnly), [](const Exchange *exchange) {
        return !exchange->isOver() && exchange->method != "subscriptions/listen";
    });
}

void AgentSession::failAll(const QString &reason)
{
    for (Exchange *exchange : findChildren<Exchange *>(Qt::FindDirectChildrenOnly))
        exchange->fail(rpc::error(rpc::internalError, reason));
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
        auto *exchange =
            new Exchange(message["id"], message["method"].get<std::string>(), std::move(message["params"]), this);
        exchange->terms.isStateless = isOfStatelessEra;
        open(*exchange);
        connect(exchange, &Exchange::answered, this, &AgentSession::becameIdle);
        connect(exchange, &Exchange::cancelled, this, &AgentSession::becameIdle);
        if (!exchange->isOver() && admit(*exchange))
            dispatch(*exchange);
    }
}

void AgentSession::onNotification(const std::string &method, const Json &params)
{
    if (method == "notifications/cancelled") {
        for (Exchange *exchange : findChildren<Exchange *>(Qt::FindDirectChildrenOnly)) {
            // Stateless agents that give the same name share an HTTP session, and cancel by closing the stream.
            if (exchange->id == member(params, "requestId")
                && !(exchange->terms.isStateless && m_transport == TransportKind::Http))
                exchange->cancel();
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

bool AgentSession::admit(Exchange &exchange)
{
    if (const QString mark = textOf(member(member(exchange.params, "_meta"), mcp::homeKey));
        !mark.isEmpty() && mark == m_offer.options().homeMark) {
        Json error = rpc::error(rpc::invalidRequest, "This endpoint serves the very config that names it");
        error["data"] = {{mcp::homeKey, m_offer.options().homeMark}};
        exchange.fail(error);
    } else if (children().size() > 2 * limits::pendingRequests) { // A request has an exchange and a call.
        exchange.fail(rpc::error(rpc::internalError, "Too many requests are under way. Try again in a moment."));
    } else if (exchange.terms.isStateless) {
        return admitStateless(exchange);
    } else if (hasShakenHands()) {
        m_feed.greet({}, m_revision);
        exchange.terms = {m_feed.agent().id, m_feed.agent().name, false, dumpJson(m_capabilities), m_feed.logLevel()};
    } else if (exchange.method != "initialize" && exchange.method != "ping") {
        exchange.fail(rpc::error(rpc::invalidParams, "Send initialize first, or name the revision in _meta"),
                      Exchange::Standing::Malformed);
    }
    return !exchange.isOver();
}

bool AgentSession::admitStateless(Exchange &exchange)
{
    const Json &meta = member(exchange.params, "_meta");
    const Json &revision = member(meta, mcp::revisionKey);
    const Json &level = member(meta, mcp::logLevelKey);
    if (revision.is_string() && revision != mcp::statelessRevision) {
        Json error = rpc::error(rpc::unsupportedVersion, "Unsupported protocol version");
        error["data"] = {{"supported", supportedRevisions()}, {"requested", revision}};
        exchange.fail(error);
    } else if (!revision.is_string() || !member(meta, mcp::capabilitiesKey).is_object()
               || !(level.is_null() || mcp::logLevels.contains(textOf(level)))) {
        exchange.fail(
            rpc::error(rpc::invalidParams,
                       "_meta needs a protocol version and client capabilities, and takes only a known log level"),
            Exchange::Standing::Malformed);
    } else {
        m_offer.start();
        m_feed.greet(member(meta, mcp::clientKey), mcp::statelessRevision);
        // Over HTTP nothing shows that two stateless requests come from one agent.
        exchange.terms = {m_transport == TransportKind::Http ? randomToken() : m_feed.agent().id,
                          m_feed.agent().name,
                          true,
                          dumpJson(meta[mcp::capabilitiesKey]),
                          textOf(level),
                          exchange.terms.mirroredArguments};
    }
    return !exchange.isOver();
}

void AgentSession::dispatch(Exchange &exchange)
{
    enum Eras { Handshake = 1, Stateless = 2, Both = 3 };
    static const std::map<std::string, std::pair<Eras, void (AgentSession::*)(Exchange &)>> methods{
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

    const auto method = methods.find(exchange.method);
    if (method == methods.end() || !(method->second.first & (exchange.terms.isStateless ? Stateless : Handshake))) {
        exchange.fail(rpc::error(rpc::methodNotFound, "Method not found"));
    } else if (!AgentCall::isOurState(textOf(member(exchange.params, "requestState")))) {
        std::invoke(method->second.second, this, exchange);
    } else if (std::ranges::none_of(findChildren<AgentCall *>(Qt::FindDirectChildrenOnly),
                                    [&](AgentCall *call) { return call->resume(exchange); })) {
        exchange.fail(
            rpc::error(rpc::invalidParams,
                       "The call that this requestState belongs to is over. Check its effect before you repeat it."));
    }
}

void AgentSession::initialize(Exchange &exchange)
{
    const QString wanted = textOf(member(exchange.params, "protocolVersion"));
    m_revision = mcp::handshakeRevisions.contains(wanted) ? wanted : mcp::handshakeRevisions.first();
    m_capabilities = member(exchange.params, "capabilities");
    m_offer.start();
    m_feed.greet(member(exchange.params, "clientInfo"), m_revision);
    m_feed.beginPushing();
    introduce(exchange,
              {{"protocolVersion", m_revision}, {"capabilities", capabilities()}, {"serverInfo", mcp::ownInfo()}});
}

void AgentSession::discover(Exchange &exchange)
{
    introduce(exchange, withCacheHints({{"supportedVersions", supportedRevisions()},
                                        {"capabilities", capabilities()},
                                        {"_meta", {{mcp::serverKey, mcp::ownInfo()}}}},
                                       exchange));
}

/// An endpoint that stands in for one server passes on its instructions too.
void AgentSession::introduce(Exchange &exchange, Json result)
{
    if (!m_offer.options().usesOwnNames) {
        exchange.succeed(std::move(result));
        return;
    }
    m_offer.whenReady(&exchange, [this, &exchange, result = std::move(result)] {
        Json whole = result;
        if (const ServerStatus *server = m_offer.servers().value(0); server && !server->identity.instructions.isEmpty())
            whole["instructions"] = server->identity.instructions;
        exchange.succeed(std::move(whole));
    });
}

void AgentSession::ping(Exchange &exchange)
{
    exchange.succeed(Json::object());
}

void AgentSession::setLogLevel(Exchange &exchange)
{
    const QString level = textOf(member(exchange.params, "level"));
    if (!mcp::logLevels.contains(level)) {
        exchange.fail(rpc::error(rpc::invalidParams, "The level must be one of: " + mcp::logLevels.join(", ")));
        return;
    }
    m_feed.setLogLevel(level);
    exchange.succeed(Json::object());
}

void AgentSession::listTools(Exchange &exchange)
{
    const Json &cursor = member(exchange.params, "cursor");
    const qsizetype first = textOf(cursor).toLongLong();
    if (!cursor.is_null() && first <= 0) {
        exchange.fail(rpc::error(rpc::invalidParams, "That is no cursor of this endpoint"));
        return;
    }
    m_offer.whenReady(&exchange, [this, &exchange, first] {
        m_feed.noteListed();
        m_offer.listTools(exchange.terms.isStateless, &exchange,
                          [this, &exchange, first](const QByteArrayList &definitions) {
                              m_feed.noteToolsGiven(definitions.size());
                              answerWithPage(exchange, definitions, first);
                          });
    });
}

void AgentSession::listOthers(Exchange &exchange)
{
    m_offer.whenReady(&exchange, [this, &exchange, kind = *ListKind::byMethod(exchange.method)] {
        m_feed.noteListed();
        m_lists.list(kind, exchange.terms, &exchange, [&exchange, kind](Json items) {
            Json result = Json::object();
            result[kind.field] = std::move(items);
            exchange.succeed(withCacheHints(std::move(result), exchange));
        });
    });
}

void AgentSession::forward(Exchange &exchange, const Origin &origin)
{
    if (!exchange.isOver())
        new AgentCall(m_offer.host(), origin, exchange, *m_offer.options().clock, this);
}

void AgentSession::callTool(Exchange &exchange)
{
    const QString name = textOf(member(exchange.params, "name"));
    if (const std::optional<Origin> known = m_offer.findTool(name)) {
        forward(exchange, *known);
        return;
    }
    m_offer.whenReady(&exchange, [this, &exchange, name] {
        const std::optional<Origin> listed = m_offer.findTool(name);
        if (const std::optional<Origin> origin = listed ? listed : m_offer.guessOrigin(name))
            forward(exchange, *origin);
        else
            exchange.fail(rpc::error(rpc::invalidParams, "Unknown tool: " + name.left(200)));
    });
}

void AgentSession::withOrigin(Exchange &exchange, Json &holder, const char *key,
                              std::function<void(const Origin &)> next)
{
    const QString name = textOf(member(holder, key));
    const bool isPrompt = std::string_view(key) == "name";
    const auto onFound = [&exchange, &holder, key, name, isPrompt,
                          next = std::move(next)](const std::optional<Origin> &origin) {
        if (origin) {
            holder[key] = origin->name;
            next(*origin);
            return;
        }
        Json error = rpc::error(isPrompt || exchange.terms.isStateless ? rpc::invalidParams : rpc::resourceNotFound,
                                isPrompt ? "Unknown prompt" : "Resource not found");
        error["data"] = {{key, name}};
        exchange.fail(error);
    };
    if (name.isEmpty()) {
        exchange.fail(rpc::error(rpc::invalidParams, QString("The parameter \"%1\" is missing").arg(key)));
        return;
    }
    m_offer.whenReady(&exchange, [this, &exchange, name, isPrompt, onFound] {
        std::invoke(isPrompt ? &MergedLists::findPrompt : &MergedLists::findResource, m_lists, name, exchange.terms,
                    &exchange, onFound);
    });
}

void AgentSession::getPrompt(Exchange &exchange)
{
    withOrigin(exchange, exchange.params, "name",
               [this, &exchange](const Origin &origin) { forward(exchange, origin); });
}

void AgentSession::readResource(Exchange &exchange)
{
    withOrigin(exchange, exchange.params, "uri",
               [this, &exchange](const Origin &origin) { forward(exchange, origin); });
}

void AgentSession::complete(Exchange &exchange)
{
    Json &reference = exchange.params["ref"];
    withOrigin(exchange, reference, member(reference, "type") == "ref/prompt" ? "name" : "uri",
               [this, &exchange](const Origin &origin) { forward(exchange, origin); });
}

void AgentSession::subscribe(Exchange &exchange)
{
    withOrigin(exchange, exchange.params, "uri",
               [this, &exchange, uri = textOf(member(exchange.params, "uri"))](const Origin &origin) {
                   const ServerStatus *server = m_offer.host().server(origin.server);
                   const Status watching =
                       server && server->filter.resources
                           ? m_feed.watch({uri, origin})
                           : Error{ErrorKind::ToolHidden,
                                   Message::tr("The resources of “%1” are switched off.").arg(origin.server)};
                   if (watching)
                       exchange.succeed(Json::object());
                   else
                       exchange.fail(rpc::error(rpc::invalidParams, watching.error().message.toEnglish()));
               });
}

void AgentSession::unsubscribe(Exchange &exchange)
{
    m_feed.unwatch(textOf(member(exchange.params, "uri")));
    exchange.succeed(Json::object());
}

void AgentSession::listen(Exchange &exchange)
{
    QStringList uris;
    for (const Json &uri : member(member(exchange.params, "notifications"), "resourceSubscriptions"))
        uris.append(textOf(uri));
    if (uris.isEmpty())
        resolveWatches(exchange, {}, {});
    else
        m_offer.whenReady(
            &exchange, [this, &exchange, uris] { resolveWatches(exchange, uris.mid(0, AgentFeed::mostWatches), {}); });
}

/// One at a time. A URI of no server is left out of the acknowledgement.
void AgentSession::resolveWatches(Exchange &exchange, QStringList uris, QList<AgentFeed::Watch> found)
{
    if (exchange.isOver())
        return;
    if (uris.isEmpty()) {
        m_feed.listen(exchange, found);
        return;
    }
    const QString uri = uris.takeFirst();
    m_lists.findResource(
        uri, exchange.terms, &exchange, [this, &exchange, uri, uris, found](const std::optional<Origin> &origin) {
            const QList<AgentFeed::Watch> more = origin ? found + QList<AgentFeed::Watch>{{uri, *origin}} : found;
            QMetaObject::invokeMethod(
                &exchange, [this, &exchange, uris, more] { resolveWatches(exchange, uris, more); },
                Qt::QueuedConnection);
        });
}

} // namespace patchbay
