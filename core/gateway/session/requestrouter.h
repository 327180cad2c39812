#pragma once

#include "core/gateway/session/agentcall.h"
#include "core/gateway/session/searchmode.h"

namespace patchbay {

/// Serves an agent's requests that concern servers: it answers for the merged lists, and finds the server for the rest.
class RequestRouter : public QObject
{
    Q_OBJECT

public:
    RequestRouter(SessionView &view, AgentFeed &feed);
    ~RequestRouter() override;

    void listTools(const IncomingPtr &incoming);
    void listItems(const IncomingPtr &incoming);
    void callTool(const IncomingPtr &incoming);
    void getPrompt(const IncomingPtr &incoming);
    void readResource(const IncomingPtr &incoming);
    void complete(const IncomingPtr &incoming);
    void followTask(const IncomingPtr &incoming);
    void subscribe(const IncomingPtr &incoming);
    void unsubscribe(const IncomingPtr &incoming);
    void listen(const IncomingPtr &incoming);

    /// For a request that carries a state of ours.
    void resume(const IncomingPtr &incoming);
    void takeResponse(const RpcMessage &response);
    /// What remembered() said in an earlier session.
    void recall(const QString &key, const QString &value);

signals:
    /// A session that takes over from this one must know it. An empty value takes it back.
    void remembered(const QString &key, const QString &value);

private:
    bool hasApps(const IncomingRequest &incoming) const;
    const ToolView::Entry *findForPage(const QString &name);
    void callEntry(const IncomingPtr &incoming, const ToolView::Entry &entry);
    void recordPageUse(const QString &server);
    void resolveWatches(const IncomingPtr &incoming, const QStringList &uris);
    /// Goes on with the origin of the prompt or resource that `name` stands for.
    void withOrigin(const IncomingPtr &incoming, const RawJson &name, bool isPrompt,
                    std::function<void(const ItemRef &)> next);
    void forward(const IncomingPtr &incoming, const ItemRef &origin);

    SessionView &m_view;
    AgentFeed &m_feed;
    ItemRouter m_items;
    AgentCall::Context m_context{m_view, m_items, m_feed};
    SearchMode m_search{m_view, std::bind_front(&RequestRouter::forward, this)};
    QStringList m_pageServers; ///< Those whose pages the agent may be showing, the latest first.
};

} // namespace patchbay
