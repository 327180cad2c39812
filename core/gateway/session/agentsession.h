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
    /// Connects to the request's signals before any is emitted.
    using Opener = std::function<void(IncomingRequest &)>;

    AgentSession(ToolView &view, MergedLists &lists, TransportKind transport);

    AgentFeed &feed() { return m_feed; }
    bool isInitialized() const { return !m_revision.isEmpty(); }
    /// Subscriptions do not count.
    bool isBusy() const;
    /// Answers each request that is under way with this error.
    void failAll(const QString &reason);

    /// Whether it is a request, a notification or a response.
    static bool isMessage(const Json &json);
    static bool isStateless(const Json &message);
    void receive(Json message, const Opener &open);

signals:
    /// One of its requests has ended, so isBusy() may now be false.
    void becameIdle();

private:
    void onNotification(const std::string &method, const Json &params);
    void onResponse(const Json &response);
    /// False, with the request answered, if it cannot be served.
    bool admit(IncomingRequest &incoming);
    bool admitStateless(IncomingRequest &incoming);
    void dispatch(IncomingRequest &incoming);
    void askForRoots();

    void initialize(IncomingRequest &incoming);
    void discover(IncomingRequest &incoming);
    void introduce(IncomingRequest &incoming, Json result);
    void ping(IncomingRequest &incoming);
    void setLogLevel(IncomingRequest &incoming);
    void listTools(IncomingRequest &incoming);
    void listOthers(IncomingRequest &incoming);
    void callTool(IncomingRequest &incoming);
    void getPrompt(IncomingRequest &incoming);
    void readResource(IncomingRequest &incoming);
    void complete(IncomingRequest &incoming);
    void subscribe(IncomingRequest &incoming);
    void unsubscribe(IncomingRequest &incoming);
    void listen(IncomingRequest &incoming);

    void resolveWatches(IncomingRequest &incoming, QStringList uris, QList<AgentFeed::Watch> found);
    /// Goes on with the origin of what `holder[key]` names, after putting the server's own name there.
    void withOrigin(IncomingRequest &incoming, Json &holder, const char *key,
                    std::function<void(const ItemRef &)> next);
    void forward(IncomingRequest &incoming, const ItemRef &origin);

    ToolView &m_view;
    MergedLists &m_lists;
    TransportKind m_transport;
    AgentFeed m_feed;
    QString m_revision; ///< These two are from `initialize`.
    Json m_capabilities;
};

} // namespace patchbay
