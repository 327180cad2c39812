#pragma once

#include "models/common/serverstore.h"

#include <QPointer>
#include <QTimer>

namespace patchbay {

/// Findings of one check and one severity, which are all dismissed or all not. Never empty.
struct FindingGroup
{
    QList<Finding> findings;

    const Finding &first() const { return findings.first(); }
    bool isError() const { return first().severity == Problem::Severity::Error; }
    /// It stays the same while findings come and go.
    QString id() const;
    /// Empty if they cannot be dismissed.
    QStringList keys() const;

    bool operator==(const FindingGroup &) const = default;
};

/// A Host's diagnostics, in groups. It runs the checks again when something that they look at has changed: once for a
/// burst of changes, and not for a server that only reconnects.
class DiagnosticsStore : public QObject
{
    Q_OBJECT

public:
    explicit DiagnosticsStore(ServerStore &servers, QObject *parent = nullptr);

    /// Whether the first answer has come.
    bool isLoaded() const { return m_isLoaded; }
    /// Why the last run failed. The report is then the one before it.
    const std::optional<Error> &error() const { return m_error; }
    const Diagnostics &report() const { return m_report; }
    /// Errors first.
    QList<FindingGroup> groups(bool dismissed) const;

    /// While the user is looking, it follows changes more closely.
    void setWatched(bool watched);
    void check();
    void setDismissed(const QStringList &keys, bool dismissed);

signals:
    void changed();
    void dismissalFailed(const patchbay::Error &error);

private:
    /// The part of a server's status that the checks depend on, and that changes without the config.
    using ServerFacts = std::tuple<std::optional<Message>, quint64, QList<Problem>, SignInStatus>;

    static ServerFacts factsOf(const ServerStatus &status);
    void followServer(const QString &name);
    void followAgents();
    void scheduleCheck();

    const ServerStore &m_servers;
    Host &m_host;
    Diagnostics m_report;
    std::optional<Error> m_error;
    bool m_isLoaded = false;
    bool m_isWatched = false;
    QHash<QString, ServerFacts> m_checkedFacts; ///< As the last run saw them.
    QList<std::pair<QString, qsizetype>> m_agentToolCounts;
    QPointer<Request> m_request;
    QTimer m_delay;
};

} // namespace patchbay
