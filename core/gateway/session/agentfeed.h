#pragma once

#include "core/gateway/session/incomingrequest.h"
#include "core/gateway/views/toolview.h"

#include <QPointer>

namespace patchbay {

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

    AgentFeed(ToolView &view, TransportKind transport);

    const AgentInfo &agent() const { return m_agent; }
    /// Shows the agent in the window, until leave().
    void identify(const Json &clientInfo, const QString &revision);
    void leave();
    void recordToolCount(qsizetype count);
    /// The agent has read a list, so from now on it is notified when one changes.
    void recordListed() { m_hasListed = true; }
    void announceSources();

    /// For the handshake era.
    void beginPushing() { m_pushes = true; }
    const QString &logLevel() const { return m_logLevel; }
    void setLogLevel(const QString &level) { m_logLevel = level; }
    void setRoots(const QByteArray &roots);
    Status watch(const Watch &watch);
    void unwatch(const QString &uri);

    /// For the stateless era. The request stays open.
    void listen(IncomingRequest &incoming, const QList<Watch> &watches);

    static constexpr qsizetype maxWatches = 1000;

signals:
    void pushed(const QByteArray &message);

private:
    struct Listener
    {
        QPointer<IncomingRequest> incoming;
        Json filter;
        QList<Watch> watches;
    };

    void attach();
    void onNotification(const Notification &notification);
    void announceList(const std::string &list);
    void announceUpdate(const QString &server, Json params);
    static void tell(const Listener &listener, const std::string &method, Json params);

    ToolView &m_view;
    AgentInfo m_agent;
    bool m_isPresent = false;
    QPointer<Request> m_attachment;
    bool m_pushes = false;
    bool m_hasListed = false;
    QString m_logLevel = "info";
    QByteArray m_roots;
    QList<Watch> m_watches;
    QList<Listener> m_listeners;
};

} // namespace patchbay
