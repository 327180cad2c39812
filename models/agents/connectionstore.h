#pragma once

#include "models/common/serverstore.h"

#include <QPointer>

namespace patchbay {

/// The known agents on the Host's machine, and whether each is connected. Nothing watches their configs, so it asks
/// again after each edit, when an agent starts, and on refresh().
class ConnectionStore : public QObject
{
    Q_OBJECT

public:
    explicit ConnectionStore(ServerStore &servers, QObject *parent = nullptr);

    ServerStore &servers() const { return m_servers; }
    /// Whether the first answer has come.
    bool isLoaded() const { return m_isLoaded; }
    /// Why the machine could not be looked at.
    const std::optional<Error> &error() const { return m_error; }
    /// Also true while that cannot be found out.
    bool hasHermes() const { return m_survey.hasHermes || m_error; }
    QList<AgentConnection> installed() const;
    /// These start patchbay-cli by a path that leads nowhere, as after a move. The second are servers' names.
    QStringList staleAgents() const;
    const QStringList &staleSandboxes() const { return m_survey.staleSandboxes; }
    /// Null unless it is a known agent.
    const AgentConnection *find(const QString &agent) const;

    /// The titles of the agents that are set up to get this server.
    QStringList usersOf(const ServerStatus &server) const;

    void refresh();

signals:
    void changed();

private:
    void followHost();

    ServerStore &m_servers;
    AgentSurvey m_survey;
    std::optional<Error> m_error;
    bool m_isLoaded = false;
    QPointer<Request> m_request;
    bool m_isOutdated = false;
    QStringList m_trigger; ///< The part of the Host's state that the last answer went with.
};

} // namespace patchbay
