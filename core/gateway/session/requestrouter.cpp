#include "core/gateway/session/requestrouter.h"

#include "core/gateway/session/listresults.h"
#include "core/gateway/views/links.h"
#include "core/gateway/views/searchtools.h"
#include "core/mcp/protocol/extensions.h"

namespace patchbay {

namespace {

const QString linkMemo = QStringLiteral("link ");
const QString watchMemo = QStringLiteral("watch ");

void refuseUnknownTool(IncomingRequest &incoming)
{
    incoming.fail(rpc::invalidParams, "Unknown tool: " + incoming.subject.toString().left(200));
}

} // namespace

RequestRouter::RequestRouter(SessionView &view, AgentFeed &feed)
    : m_view(view)
    , m_feed(feed)
    , m_items(view)
{
    connect(&m_items, &ItemRouter::claimed, this,
            [this](const ItemRef &link) { emit remembered(linkMemo + link.name, link.server); });
}

RequestRouter::~RequestRouter() = default;

void RequestRouter::recall(const QString &key, const QString &value)
{
    if (key.startsWith(linkMemo))
        m_items.restoreClaim({value, key.sliced(linkMemo.size())});
    else if (const std::optional<ItemRef> origin = readAlias(value); origin && key.startsWith(watchMemo))
        std::ignore = m_feed.watch({key.sliced(watchMemo.size()), *origin}); // The limit held when it was made.
}

bool RequestRouter::hasApps(const IncomingRequest &incoming) const
{
    return m_view.backend().relaysExtensions()
           && mcp::hasExtension(RawJson::read(incoming.client.capabilities), mcp::appsExtension);
}

void RequestRouter::listTools(const IncomingPtr &incoming)
{
    if (!checkCursor(*incoming))
        return;
    m_view.whenToolsListed([this, incoming] {
        const bool isSearching = m_view.isSearching(m_feed.agent().name);
        const qsizetype count = isSearching ? answerWithSearchTools(incoming, m_view)
                                            : answerWithTools(incoming, m_view, m_items, hasApps(*incoming));
        if (isSearching)
            m_search.prepare();
        m_feed.recordListed();
        m_feed.recordToolCount(count);
    });
}

/// A list wakes no server, unless that is the only one: a server on standby is listed as it last was.
void RequestRouter::listItems(const IncomingPtr &incoming)
{
    if (!checkCursor(*incoming))
        return;
    const ListKind kind = *ListKind::byMethod(incoming->method);
    const QStringList woken = m_view.options().usesOwnNames ? m_view.options().servers : QStringList();
    m_view.whenListed(incoming->params["cursor"].isNull() ? QList{kind} : QList<ListKind>(), woken, incoming->client,
                      [this, incoming, kind] {
                          answerWithItems(incoming, kind, m_items);
                          m_view.recordSent(kind);
                          m_feed.recordListed();
                      });
}

void RequestRouter::forward(const IncomingPtr &incoming, const ItemRef &origin)
{
    if (!incoming->isOver())
        AgentCall::start(m_context, origin, incoming);
}

void RequestRouter::callTool(const IncomingPtr &incoming)
{
    const QString name = incoming->subject.toString();
    const std::shared_ptr<const ToolView> known = m_view.tools();
    const ToolView::Entry *found = known->find(name);
    // Not every agent lists again when the mode changes, so the search tools go on working, as do the others.
    if (m_view.maySearch() && isSearchTool(name) && (!found || m_view.isSearching(m_feed.agent().name))) {
        m_search.call(incoming);
        return;
    }
    if (found) {
        callEntry(incoming, *found);
        return;
    }
    m_view.whenReady([this, incoming, name] {
        const std::shared_ptr<const ToolView> tools = m_view.tools();
        const ToolView::Entry *listed = tools->find(name);
        if (const ToolView::Entry *entry = listed || !hasApps(*incoming) ? listed : findForPage(name))
            callEntry(incoming, *entry);
        else if (const std::optional<ItemRef> origin = m_view.guessTool(name))
            forward(incoming, *origin);
        else
            refuseUnknownTool(*incoming);
    });
}

void RequestRouter::callEntry(const IncomingPtr &incoming, const ToolView::Entry &entry)
{
    if (!entry.page.isEmpty())
        recordPageUse(entry.origin.server);
    forward(incoming, entry.origin);
}

/// A page calls its server's tools by their own names, and the agent does not say which page it was. So the call goes
/// to the server whose page was used last, among those that have such a tool.
const ToolView::Entry *RequestRouter::findForPage(const QString &name)
{
    QSet<QString> serversWithPages(m_pageServers.begin(), m_pageServers.end());
    QHash<QString, const ToolView::Entry *> candidates;
    for (const ToolView::Entry &entry : m_view.tools()->entries()) {
        if (!entry.page.isEmpty())
            serversWithPages.insert(entry.origin.server);
        if (entry.origin.name == name && entry.isForPages)
            candidates.insert(entry.origin.server, &entry);
    }
    candidates.removeIf([&](const QHash<QString, const ToolView::Entry *>::iterator &each) {
        return !serversWithPages.contains(each.key());
    });
    for (const QString &server : std::as_const(m_pageServers)) {
        if (candidates.contains(server))
            return candidates[server];
    }
    return candidates.size() == 1 ? *candidates.begin() : nullptr;
}

void RequestRouter::recordPageUse(const QString &server)
{
    m_pageServers.removeOne(server);
    if (m_view.listingOf(server))
        m_pageServers.prepend(server);
}

void RequestRouter::withOrigin(const IncomingPtr &incoming, const RawJson &name, bool isPrompt,
                               std::function<void(const ItemRef &)> next)
{
    const char *key = isPrompt ? "name" : "uri";
    const QString text = name.toString();
    if (text.isEmpty()) {
        incoming->fail(rpc::invalidParams, QString("The parameter \"%1\" is missing").arg(key));
        return;
    }
    const auto onFound = [incoming, key, text, isPrompt, next = std::move(next)](const std::optional<ItemRef> &origin) {
        if (origin && !incoming->isOver())
            next(*origin);
        else
            incoming->fail(isPrompt || incoming->client.isStateless ? rpc::invalidParams : rpc::resourceNotFound,
                           isPrompt ? "Unknown prompt" : "Resource not found", {{key, text}});
    };
    m_view.whenReady([this, incoming, text, isPrompt, onFound] {
        std::invoke(isPrompt ? &ItemRouter::findPrompt : &ItemRouter::findResource, m_items, text, incoming->client,
                    onFound);
    });
}

void RequestRouter::getPrompt(const IncomingPtr &incoming)
{
    withOrigin(incoming, incoming->subject, true, [this, incoming](const ItemRef &origin) {
        incoming->params.set("name", RawJson::string(origin.name));
        forward(incoming, origin);
    });
}

void RequestRouter::readResource(const IncomingPtr &incoming)
{
    withOrigin(incoming, incoming->subject, false, [this, incoming](const ItemRef &origin) {
        if (origin.name.startsWith("ui://"))
            recordPageUse(origin.server);
        incoming->params.set("uri", RawJson::string(origin.name));
        forward(incoming, origin);
    });
}

void RequestRouter::complete(const IncomingPtr &incoming)
{
    const RawObject reference(incoming->params["ref"]);
    const bool isPrompt = reference["type"].is("ref/prompt");
    const char *key = isPrompt ? "name" : "uri";
    withOrigin(incoming, reference[key], isPrompt, [this, incoming, reference, key](const ItemRef &origin) {
        RawObject own = reference;
        own.set(key, RawJson::string(origin.name));
        incoming->params.set("ref", own.toRaw());
        forward(incoming, origin);
    });
}

void RequestRouter::followTask(const IncomingPtr &incoming)
{
    const QString id = incoming->subject.toString();
    const std::optional<ItemRef> origin = m_view.options().usesOwnNames ? m_view.guessOrigin(id) : readAlias(id);
    if (!m_view.backend().relaysExtensions())
        incoming->fail(rpc::methodNotFound, "Method not found");
    else if (incoming->client.isStateless
             && !mcp::hasExtension(RawJson::read(incoming->client.capabilities), mcp::tasksExtension))
        incoming->fail(rpc::missingCapability, "Missing required client capability",
                       {{"requiredCapabilities", {{"extensions", {{mcp::tasksExtension, Json::object()}}}}}});
    else if (!origin || !m_view.covers(origin->server))
        incoming->fail(rpc::invalidParams, "Task not found");
    else
        forward(incoming, *origin);
}

void RequestRouter::resume(const IncomingPtr &incoming)
{
    for (const auto &[key, call] : std::map(m_context.calls)) {
        if (call->resume(incoming))
            return;
    }
    incoming->fail(rpc::invalidParams,
                   "The call that this requestState belongs to is over. Check its effect before you repeat it.");
}

void RequestRouter::takeResponse(const RpcMessage &response)
{
    for (const auto &[key, call] : m_context.calls) {
        if (call->takeResponse(response))
            return;
    }
}

void RequestRouter::subscribe(const IncomingPtr &incoming)
{
    withOrigin(incoming, incoming->subject, false, [this, incoming](const ItemRef &origin) {
        const QString uri = incoming->subject.toString();
        const ServerListing *server = m_view.listingOf(origin.server);
        const Status watching =
            server && server->allowsResources
                ? m_feed.watch({uri, origin})
                : Error{ErrorKind::ToolHidden, Message::tr("The resources of “%1” are disabled.").arg(origin.server)};
        if (!watching) {
            incoming->fail(rpc::invalidParams, watching.error().message.toEnglish());
            return;
        }
        emit remembered(watchMemo + uri, aliasOf(origin));
        incoming->succeed(Json::object());
    });
}

void RequestRouter::unsubscribe(const IncomingPtr &incoming)
{
    m_feed.unwatch(incoming->subject.toString());
    emit remembered(watchMemo + incoming->subject.toString(), {});
    incoming->succeed(Json::object());
}

void RequestRouter::listen(const IncomingPtr &incoming)
{
    QStringList uris;
    for (const RawJson &uri :
         incoming->params["notifications"]["resourceSubscriptions"].items().mid(0, AgentFeed::maxWatches))
        uris.append(uri.toString());
    if (uris.isEmpty())
        m_feed.listen(incoming, {});
    else
        m_view.whenReady([this, incoming, uris] { resolveWatches(incoming, uris); });
}

/// A URI of no server is left out of the acknowledgement.
void RequestRouter::resolveWatches(const IncomingPtr &incoming, const QStringList &uris)
{
    const auto found = std::make_shared<std::map<qsizetype, std::optional<ItemRef>>>();
    for (qsizetype i = 0; i < uris.size(); ++i) {
        m_items.findResource(uris[i], incoming->client,
                             [this, incoming, uris, found, i](const std::optional<ItemRef> &owner) {
                                 found->emplace(i, owner);
                                 if (std::ssize(*found) < uris.size() || incoming->isOver())
                                     return;
                                 QList<AgentFeed::Watch> watches;
                                 for (const auto &[index, origin] : *found) {
                                     if (origin)
                                         watches.append({uris[index], *origin});
                                 }
                                 m_feed.listen(incoming, watches);
                             });
    }
}

} // namespace patchbay
