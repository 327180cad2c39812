#pragma once

#include "core/api/commands/agentcommands.h"

#include <QObject>
#include <QSet>

#include <chrono>
#include <functional>
#include <list>

namespace patchbay {

/// Where an agent works.
struct Project
{
    QString folder{};   ///< Where it started the endpoint, if that is on this machine.
    QByteArray roots{}; ///< Its last answer to `roots/list`, if it gave one.

    bool operator==(const Project &) const = default;
};

/// HTTP does not say when an agent has gone, so its instances of servers wait this long for it.
constexpr std::chrono::minutes absenceLimit{30};

struct AttachedAgent
{
    AgentInfo info;
    QStringList servers{};          ///< None means all.
    NamedValues watchedResources{}; ///< Servers and URIs.
    Project project{};
    bool isShared = false; ///< It stands for several agents, so its project may differ from call to call.
    /// It may have gone. It keeps its instances, and counts for nothing else.
    bool isAway = false;
    /// Gets each notification that belongs to no call. It must not attach or detach an agent.
    std::function<void(const Notification &)> notify{};
    /// Whether its access includes a server. Null if it has no access rules.
    std::function<bool(const QString &)> mayUse{};

    bool uses(const QString &server) const
    {
        return !isAway && (servers.isEmpty() || servers.contains(server)) && (!mayUse || mayUse(server));
    }
};

/// What the connected agents want of one server beside their calls.
struct AgentNeeds
{
    QSet<QString> resources{};
    /// A server has one set of roots, whoever calls it. So it gets an agent's only while no other agent shares it.
    QByteArray roots{};
};

/// The agents that are connected.
class AgentRegistry : public QObject
{
    Q_OBJECT

public:
    /// Picks, by their ids, the agents that one instance of a server is for.
    using Audience = std::function<bool(const QString &agent)>;

    /// It takes the place of one with the same id.
    void attach(AttachedAgent agent);
    void detach(const QString &id);
    /// Null if there is none.
    const AttachedAgent *find(const QString &id) const;

    QList<AgentInfo> agents() const;
    AgentNeeds needsOf(const QString &server, const Audience &audience) const;
    /// An update of a resource goes only to those who watch it.
    void announce(const Notification &notification, const QString &uri, const Audience &audience) const;

signals:
    void changed();
    void arrived(const patchbay::AgentInfo &agent);
    void left(const QString &id);
    /// Whoever attached the former one no longer speaks for it.
    void replaced(const QString &id);

private:
    std::list<AttachedAgent> m_agents;
};

} // namespace patchbay
