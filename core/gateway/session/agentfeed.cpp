#include "core/gateway/session/agentfeed.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/gateway/session/agentcall.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

AgentFeed::AgentFeed(ToolView &view, TransportKind transport)
    : m_view(view)
    , m_agent{.id = randomToken(), .transport = transport}
{
    connect(&view, &ToolView::toolsChanged, this, [this] { announceList("tools"); });
    connect(&view, &ToolView::sourcesChanged, this, &AgentFeed::announceSources);
    connect(&view.host(), &Host::linkChanged, this, &AgentFeed::attach);
}

void AgentFeed::identify(const Json &clientInfo, const QString &revision)
{
    if (std::exchange(m_isPresent, true))
        return;
    if (m_agent.revision.isEmpty()) {
        const QString name = excerpt(textOf(member(clientInfo, "name")), 80);
        m_agent.name = name.isEmpty() ? "unnamed agent" : name;
        m_agent.version = excerpt(textOf(member(clientInfo, "version")), 40);
        m_agent.revision = revision;
        m_agent.since = m_view.options().clock->wallTime();
        qCInfo(lcGateway) << "The agent" << m_agent.name << "has connected, with protocol version"
                          << excerpt(revision, 40);
    }
    attach();
}

void AgentFeed::leave()
{
    m_isPresent = false;
    delete m_attachment;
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

    // The engine ends the former one, after whatever it had yet to say.
    m_attachment = m_view.host().send(command, this, failureLogger(lcGateway(), "stay attached to the engine"));
    connect(m_attachment, &Request::progressed, this, [this](const Progress &progress) {
        if (const auto *notification = std::get_if<Notification>(&progress))
            onNotification(*notification);
    });
}

void AgentFeed::recordToolCount(qsizetype count)
{
    if (std::exchange(m_agent.tools, count) != count)
        attach();
}

void AgentFeed::setRoots(const QByteArray &roots)
{
    if (std::exchange(m_roots, roots) != roots)
        attach();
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

void AgentFeed::listen(IncomingRequest &incoming, const QList<Watch> &watches)
{
    Listener listener{&incoming, Json::object(), watches};
    for (const char *key : {"toolsListChanged", "resourcesListChanged", "promptsListChanged"}) {
        if (member(member(incoming.params, "notifications"), key) == true)
            listener.filter[key] = true;
    }
    for (const Watch &watch : watches)
        listener.filter["resourceSubscriptions"].push_back(watch.uri);
    m_listeners.append(listener);
    connect(&incoming, &IncomingRequest::cancelled, this, [this, ended = &incoming, hadWatches = !watches.isEmpty()] {
        m_listeners.removeIf([ended](const Listener &each) { return each.incoming == ended; });
        if (hadWatches)
            attach();
    });
    if (!watches.isEmpty())
        attach();
    tell(listener, "notifications/subscriptions/acknowledged", {{"notifications", listener.filter}});
}

void AgentFeed::tell(const Listener &listener, const std::string &method, Json params)
{
    if (!listener.incoming)
        return;
    params["_meta"] = {{mcp::subscriptionKey, listener.incoming->id}};
    listener.incoming->send(rpcMessage(method, params));
}

void AgentFeed::announceSources()
{
    announceList("resources");
    announceList("prompts");
}

void AgentFeed::announceList(const std::string &list)
{
    const std::string method = "notifications/" + list + "/list_changed";
    if (m_pushes && m_hasListed)
        emit pushed(rpcMessage(method, Json::object()));
    for (const Listener &listener : QList(m_listeners)) {
        if (listener.filter.contains(list + "ListChanged"))
            tell(listener, method, Json::object());
    }
}

void AgentFeed::announceUpdate(const QString &server, Json params)
{
    const QString uri = textOf(member(params, "uri"));
    const auto rewrite = [&](const QList<Watch> &watches) {
        const auto watch = std::ranges::find_if(watches, [&](const Watch &each) {
            return each.origin.server == server && isPartOfResource(uri, each.origin.name);
        });
        if (watch != watches.end())
            params["uri"] = watch->uri + uri.sliced(watch->origin.name.size());
        return watch != watches.end();
    };
    if (rewrite(m_watches))
        emit pushed(rpcMessage("notifications/resources/updated", params));
    for (const Listener &listener : QList(m_listeners)) {
        if (rewrite(listener.watches))
            tell(listener, "notifications/resources/updated", params);
    }
}

/// A change to a server's tools is not among these: the ToolView sees it once the new list is there.
void AgentFeed::onNotification(const Notification &notification)
{
    Result<Json> params = parseJson(notification.params);
    const ServerStatus *server = m_view.host().server(notification.server);
    if (!params || !params->is_object() || !server)
        return;
    params->erase("_meta");
    if (notification.method == "notifications/resources/list_changed" && server->filter.resources)
        announceList("resources");
    else if (notification.method == "notifications/prompts/list_changed" && server->filter.prompts)
        announceList("prompts");
    else if (notification.method == "notifications/resources/updated" && server->filter.resources)
        announceUpdate(server->name, *params);
    else if (m_pushes
             && (notification.method == "notifications/message"
                     ? meetsLogLevel(*params, m_logLevel)
                     : notification.method == "notifications/elicitation/complete"))
        emit pushed(rpcMessage(notification.method.toStdString(), *params));
}

} // namespace patchbay
