#pragma once

#include "core/gateway/session/agentfeed.h"
#include "core/gateway/views/mergedlists.h"

namespace patchbay {

/// The server's end of MCP for one agent, in either era, apart from any transport. Ids and progress tokens go no
/// further than here, so agents may all use the same.
class AgentSession : public QObject
{
    Q_OBJECT

public:
    /// Connects to the exchange before anything is said in it.
    using Opener = std::function<void(Exchange &)>;

    AgentSession(Offer &offer, MergedLists &lists, TransportKind transport);

    AgentFeed &feed() { return m_feed; }
    bool hasShakenHands() const { return !m_revision.isEmpty(); }
    /// Subscriptions do not count.
    bool isBusy() const;
    /// Answers each request that is under way with this error.
    void failAll(const QString &reason);

    /// Whether it is a request, a notification or a response.
    static bool isMessage(const Json &json);
    static bool isStateless(const Json &message);
    void receive(Json message, const Opener &open);

signals:
    /// Perhaps; one of its requests is over.
    void becameIdle();

private:
    void onNotification(const std::string &method, const Json &params);
    void onResponse(const Json &response);
    /// False, with the exchange answered, if it cannot be served.
    bool admit(Exchange &exchange);
    bool admitStateless(Exchange &exchange);
    void dispatch(Exchange &exchange);
    void askForRoots();

    void initialize(Exchange &exchange);
    void discover(Exchange &exchange);
    void introduce(Exchange &exchange, Json result);
    void ping(Exchange &exchange);
    void setLogLevel(Exchange &exchange);
    void listTools(Exchange &exchange);
    void listOthers(Exchange &exchange);
    void callTool(Exchange &exchange);
    void getPrompt(Exchange &exchange);
    void readResource(Exchange &exchange);
    void complete(Exchange &exchange);
    void subscribe(Exchange &exchange);
    void unsubscribe(Exchange &exchange);
    void listen(Exchange &exchange);

    void resolveWatches(Exchange &exchange, QStringList uris, QList<AgentFeed::Watch> found);
    /// Goes on with the origin of what `holder[key]` names, after putting the server's own name there.
    void withOrigin(Exchange &exchange, Json &holder, const char *key, std::function<void(const Origin &)> next);
    void forward(Exchange &exchange, const Origin &origin);

    Offer &m_offer;
    MergedLists &m_lists;
    TransportKind m_transport;
    AgentFeed m_feed;
    QString m_revision; ///< These two are from `initialize`.
    Json m_capabilities;
};

} // namespace patchbay
