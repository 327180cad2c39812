#pragma once

#include "models/common/serverstore.h"

namespace patchbay {

/// A row of the Agents page.
struct AgentId
{
    enum class Kind {
        Hermes, ///< It reads the config by itself.
        Named,
        Plain, ///< Whoever runs `serve` with no name.
    };

    Kind kind = Kind::Plain;
    QString name{}; ///< Of a named agent.

    bool operator==(const AgentId &) const = default;
};

/// The agents' access, with the edits that are still on their way already applied: a control moves at once, and moves
/// back if the edit is refused. Outcomes are reported through the ServerStore.
class AccessStore : public QObject
{
    Q_OBJECT

public:
    explicit AccessStore(ServerStore &servers, QObject *parent = nullptr);

    ServerStore &servers() const { return m_servers; }
    const AgentsConfig &config() const { return m_config; }
    /// Its connections, in the order they came.
    QList<AgentInfo> runningOf(const AgentId &agent) const;

    void change(const QString &agent, const AccessChange &change);

signals:
    void changed();

private:
    void rebuild();

    ServerStore &m_servers;
    AgentsConfig m_config;
    std::deque<ChangeAccess> m_pending;
};

} // namespace patchbay
