#pragma once

#include "core/base/clock.h"
#include "core/gateway/views/toolview.h"

#include <QSet>

#include <list>
#include <set>

namespace patchbay {

/// The servers as one session sees them. It follows the backend, so a switch, a checkbox or a rule reaches every agent,
/// and it decides how long a list waits for servers that are slow.
class SessionView : public QObject
{
    Q_OBJECT

public:
    SessionView(Backend &backend, OpenSession options, Clock &clock);

    Backend &backend() const { return m_backend; }
    const OpenSession &options() const { return m_options; }
    Clock &clock() const { return m_clock; }
    /// As it is now, even before the next update.
    AgentScopePtr scope() const { return m_backend.scope(); }
    bool covers(const QString &server) const
    {
        return (m_options.servers.isEmpty() || m_options.servers.contains(server)) && scope()->covers(server);
    }
    /// Whether the agent gets the search tools in place of the list.
    bool isSearching(const QString &clientName);
    /// Whether it may have got them, now or earlier.
    bool maySearch() const { return m_options.searches || !m_options.agent.isEmpty(); }

    /// Has the servers start, for the agent of this name. Only the first call counts.
    void start(const QString &agent);

    /// Each goes on at once if it can. This one waits until every server has tools or has settled, for as long as the
    /// agent can wait for its first lists.
    void whenReady(std::function<void()> next);
    /// Also gives the servers whose tools have expired a moment to list them again.
    void whenToolsListed(std::function<void()> next);
    /// Also asks the servers that are up for these lists, and wakes the `woken` ones for that. A list that is known
    /// already gets only a moment: if it turns out to differ, the agent is told.
    void whenListed(const QList<ListKind> &kinds, const QStringList &woken, const ClientContext &client,
                    std::function<void()> next);
    /// The agent has been sent this list. Until then, a server's first reading of it is no news.
    void recordSent(const ListKind &kind) { m_sentLists.insert(kind); }

    /// All of the config, in its order.
    const QList<ServerListing> &listings();
    /// Null if there is no such server.
    const ServerListing *listingOf(const QString &server);
    /// As of the last update, for a caller that the backend is in the middle of calling.
    ServerListing lastListingOf(const QString &server) const
    {
        return m_listings.value(m_indexOfServer.value(server, -1));
    }
    /// The covered servers that have this list.
    QStringList sourcesOf(const ListKind &kind);
    const std::shared_ptr<const ToolView> &tools();
    /// By the prefix of a tool's or a prompt's name alone, for a server whose list is not known.
    std::optional<ItemRef> guessOrigin(const QString &name);
    /// The same for a tool that is not in the view. One that an override has renamed has only its new name.
    std::optional<ItemRef> guessTool(const QString &name);
    /// The servers' own, each under its name.
    QString instructions();

signals:
    /// "tools", "resources" or "prompts".
    void listChanged(const std::string &list);
    /// Also for a server that the session does not cover, or that is off.
    void resourcesMoved();

private:
    struct Waiter
    {
        /// Gets how long it has waited.
        std::function<bool(Duration)> isOver;
        std::function<void()> next;
        Instant since;
        std::array<TimerPtr, 2> wakeUps{};
    };

    void scheduleUpdate();
    void update();
    ServerListing fetch(const QString &server);
    void reloadAll(QSet<QString> &changed);
    void compare(const ServerListing &before, const ServerListing &after, QSet<QString> &changed);
    bool isReady();
    bool isPastListDeadline();
    void waitUntil(std::function<bool(Duration)> isOver, std::function<void()> next);
    void wakeWaiters();

    Backend &m_backend;
    OpenSession m_options;
    Clock &m_clock;

    AgentScopePtr m_scope; ///< The one that the listings and the tools follow.
    QList<ServerListing> m_listings;
    QHash<QString, qsizetype> m_indexOfServer;
    std::shared_ptr<const ToolView> m_tools; ///< Null until it is next needed.
    bool m_isConfigStale = true;
    QSet<QString> m_staleServers;
    std::set<ListKind> m_sentLists;
    bool m_isUpdateDue = false;

    std::optional<Instant> m_started;
    std::optional<Instant> m_listDeadline; ///< For an agent that is known to stop waiting early.
    std::array<TimerPtr, 2> m_startTimers;
    std::list<Waiter> m_waiters;
};

} // namespace patchbay
