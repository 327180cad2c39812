#pragma once

#include "core/gateway/session/incomingrequest.h"
#include "core/gateway/views/sessionview.h"

namespace patchbay {

/// Whether a log message is at least as severe as `lowest`. With no level, none is.
bool meetsLogLevel(const RawObject &params, const QString &lowest);

/// What one agent is told outside its calls, and what the engine is told of that agent. A stateless agent hears through
/// its `subscriptions/listen` requests; one of the handshake era through pushed().
class AgentFeed : public QObject
{
    Q_OBJECT

public:
    struct Watch
    {
        QString uri; ///< As the agent knows it.
        ItemRef origin;
    };

    explicit AgentFeed(SessionView &view);

    const AgentInfo &agent() const { return m_agent; }
    /// For the history and for approvals: a named agent cannot pose as another.
    const QString &callerName() const { return m_agent.access.isEmpty() ? m_agent.name : m_agent.access; }
    /// The first call names the agent, and starts the servers.
    void identify(const RawJson &clientInfo, const QString &revision);
    /// Whether the agent shows as connected.
    void setPresent(bool isPresent);
    void recordToolCount(qsizetype count);
    /// The agent has read a list, so from now on it is notified when one changes.
    void recordListed() { m_hasListed = true; }
    void announceLists();

    /// For the handshake era.
    void beginPushing() { m_pushes = true; }
    const QString &logLevel() const { return m_logLevel; }
    void setLogLevel(const QString &level) { m_logLevel = level; }
    Status watch(const Watch &watch);
    void unwatch(const QString &uri);

    /// The agent is going to be asked for its roots, and gets a few seconds for that.
    void expectRoots();
    /// Empty if it has given none. A session that several agents share has none of its own.
    void setRoots(const QByteArray &roots);
    bool knowsRoots() const { return m_knowsRoots; }
    /// At once, unless they are expected.
    void whenRootsArrive(std::function<void()> next);

    /// For the stateless era. The request stays open.
    void listen(const IncomingPtr &incoming, const QList<Watch> &watches);

    static constexpr qsizetype maxWatches = 1000;

signals:
    void pushed(const QByteArray &message);

private:
    struct Listener
    {
        IncomingPtr incoming;
        Json filter;
        QList<Watch> watches;
    };

    void attach();
    void onNotification(const Notification &notification);
    void announceList(const std::string &list);
    void announceUpdate(const QString &server, RawObject params);
    static void tell(const Listener &listener, const std::string &method, RawObject params);

    SessionView &m_view;
    AgentInfo m_agent;
    bool m_isPresent = false;
    bool m_pushes = false;
    bool m_hasListed = false;
    QString m_logLevel = "info";
    QByteArray m_roots;
    bool m_knowsRoots = false;
    TimerPtr m_rootsDeadline; ///< Set while they are expected.
    std::vector<std::function<void()>> m_rootsWaiters;
    QList<Watch> m_watches;
    QList<Listener> m_listeners;
};

} // namespace patchbay
