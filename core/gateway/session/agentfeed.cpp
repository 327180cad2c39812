#include "core/gateway/session/agentfeed.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

bool meetsLogLevel(const RawObject &params, const QString &lowest)
{
    return !lowest.isEmpty() && mcp::logLevels.indexOf(params["level"].toString()) >= mcp::logLevels.indexOf(lowest);
}

AgentFeed::AgentFeed(SessionView &view)
    : m_view(view)
    , m_agent{.id = randomToken(), .transport = view.options().transport, .access = view.options().agent}
{
    connect(&view, &SessionView::listChanged, this, &AgentFeed::announceList);
    connect(&view.backend(), &Backend::notified, this, &AgentFeed::onNotification);
}

void AgentFeed::identify(const RawJson &clientInfo, const QString &revision)
{
    if (m_agent.name.isEmpty()) {
        const QString name = excerpt(clientInfo["name"].toString(), 80);
        m_agent.name = name.isEmpty() ? "unnamed agent" : name;
        m_agent.version = excerpt(clientInfo["version"].toString(), 40);
        m_agent.since = m_view.clock().wallTime();
        qCInfo(lcGateway) << "The agent" << m_agent.name << "has connected, with protocol version" << revision;
        m_view.start(m_agent.name);
    }
    // An agent may try one era and then settle for the other.
    if (std::exchange(m_agent.revision, revision) != revision)
        attach();
    setPresent(true);
}

void AgentFeed::setPresent(bool isPresent)
{
    if (m_agent.name.isEmpty() || std::exchange(m_isPresent, isPresent) == isPresent)
        return;
    if (isPresent)
        attach();
    else
        m_view.backend().detach();
}

void AgentFeed::attach()
{
    if (!m_isPresent)
        return;
    QList<Watch> watches = m_watches;
    for (const Listener &listener : std::as_const(m_listeners))
        watches += listener.watches;
    AttachAgent command{m_agent, m_view.options().servers, {}, m_roots};
    for (const Watch &watch : std::as_const(watches))
        command.watchedResources.append({watch.origin.server, watch.origin.name});

    m_view.backend().attach(command, m_rootsDeadline && !m_knowsRoots);
}

void AgentFeed::recordToolCount(qsizetype count)
{
    if (std::exchange(m_agent.tools, count) != count)
        attach();
}

void AgentFeed::expectRoots()
{
    m_rootsDeadline = m_view.clock().after(std::chrono::seconds(2), [this] { setRoots(QByteArray(m_roots)); });
}

void AgentFeed::setRoots(const QByteArray &roots)
{
    if (m_view.options().isShared)
        return;
    m_roots = roots;
    m_knowsRoots = true;
    m_rootsDeadline.reset();
    attach();
    for (const std::function<void()> &next : std::exchange(m_rootsWaiters, {}))
        next();
}

void AgentFeed::whenRootsArrive(std::function<void()> next)
{
    if (m_rootsDeadline)
        m_rootsWaiters.push_back(std::move(next));
    else
        next();
}

Status AgentFeed::watch(const Watch &watch)
{
    m_watches.removeIf([&](const Watch &known) { return known.uri == watch.uri; });
    if (m_watches.size() == maxWatches)
        return Error{ErrorKind::OverLimit,
                     Message::tr("An agent can subscribe to %1 resources at most.").arg(maxWatches)};
    m_watches.append(watch);
    attach();
    return Done{};
}

void AgentFeed::unwatch(const QString &uri)
{
    if (m_watches.removeIf([&](const Watch &known) { return known.uri == uri; }) > 0)
        attach();
}

void AgentFeed::listen(const IncomingPtr &incoming, const QList<Watch> &watches)
{
    Listener listener{incoming, Json::object(), watches};
    for (const char *key : {"toolsListChanged", "resourcesListChanged", "promptsListChanged"}) {
        if (incoming->params["notifications"][key].isTrue())
            listener.filter[key] = true;
    }
    for (const Watch &watch : watches)
        listener.filter["resourceSubscriptions"].push_back(watch.uri);
    m_listeners.append(listener);
    incoming->onCancelled = [this, ended = incoming.get(), hadWatches = !watches.isEmpty()] {
        m_listeners.removeIf([ended](const Listener &each) { return each.incoming.get() == ended; });
        if (hadWatches)
            attach();
    };
    if (!watches.isEmpty())
        attach();
    if (incoming->isResumed) // Whatever changed between the two sessions was not announced.
        m_view.whenReady([this] { announceLists(); });
    else
        tell(listener, "notifications/subscriptions/acknowledged", RawObject::of({{"notifications", listener.filter}}));
}

void AgentFeed::tell(const Listener &listener, const std::string &method, RawObject params)
{
    RawObject meta;
    meta.set(mcp::subscriptionKey, listener.incoming->id);
    params.set("_meta", meta.toRaw());
    listener.incoming->send(rpc::messageText(method, params.toRaw()));
}

void AgentFeed::announceLists()
{
    for (const char *list : {"tools", "resources", "prompts"})
        announceList(list);
}

void AgentFeed::announceList(const std::string &list)
{
    const std::string method = "notifications/" + list + "/list_changed";
    if (m_pushes && m_hasListed)
        emit pushed(rpc::messageText(method, RawObject().toRaw()));
    for (const Listener &listener : QList(m_listeners)) {
        if (listener.filter.contains(list + "ListChanged"))
            tell(listener, method, {});
    }
}

void AgentFeed::announceUpdate(const QString &server, RawObject params)
{
    const QString uri = params["uri"].toString();
    const auto rewrite = [&](const QList<Watch> &watches) {
        const auto watch = std::ranges::find_if(watches, [&](const Watch &each) {
            return each.origin.server == server && isPartOfResource(uri, each.origin.name);
        });
        if (watch != watches.end())
            params.set("uri", RawJson::string(watch->uri + uri.sliced(watch->origin.name.size())));
        return watch != watches.end();
    };
    if (rewrite(m_watches))
        emit pushed(rpc::messageText("notifications/resources/updated", params.toRaw()));
    for (const Listener &listener : QList(m_listeners)) {
        if (rewrite(listener.watches))
            tell(listener, "notifications/resources/updated", params);
    }
}

/// A change to a server's tools is not among these: the view sees it once the new list is there.
void AgentFeed::onNotification(const Notification &notification)
{
    RawObject params(RawJson::read(notification.params));
    params.remove("_meta");
    const ServerListing server = m_view.lastListingOf(notification.server);
    const QString &method = notification.method;
    if (method == "notifications/resources/list_changed" && server.allowsResources)
        announceList("resources");
    else if (method == "notifications/prompts/list_changed" && server.allowsPrompts)
        announceList("prompts");
    else if (method == "notifications/resources/updated" && server.allowsResources)
        announceUpdate(server.name, params);
    else if (m_pushes
             && (method == "notifications/message" ? meetsLogLevel(params, m_logLevel)
                                                   : method == "notifications/elicitation/complete"))
        emit pushed(rpc::messageText(method.toStdString(), params.toRaw()));
}

} // namespace patchbay
