#pragma once

#include "core/api/host.h"
#include "core/api/hostmanager.h"

namespace patchbay {

/// The hosts that the user has added, and those that the window has open. One that has been shown stays open until
/// it is closed, so that coming back to it asks for no password and restarts no server.
class HostStore : public QObject
{
    Q_OBJECT

public:
    struct Choice
    {
        HostAddress address;
        QString title;
        bool isCurrent = false;
    };

    explicit HostStore(HostManager &hostManager);

    /// This computer, then the others; a machine whose profiles are known has a choice for each.
    QList<Choice> choices() const;
    const HostAddress &current() const { return m_current; }
    /// Whether the current host is the home that the window belongs to on this computer.
    bool isAtOwnHome() const { return m_current == m_ownHome; }
    const QList<HostAddress> &saved() const { return m_saved; }
    /// The saved address that the current host was reached by, or else its own.
    HostAddress currentAsSaved() const;

    /// An empty address is the window's own home.
    void show(const HostAddress &address);
    /// Goes back to this computer. Not for the home that the window belongs to there.
    void closeCurrent();
    /// Shows it. `former` is the address that it takes the place of.
    void save(const HostAddress &address, const std::optional<HostAddress> &former);
    void forget(const HostAddress &address);
    /// Renames a profile of the current host's machine, or deletes it if there is no new name. A Host that is open for
    /// it is closed first. The saved addresses follow, and so does the window if it was showing that profile.
    void moveProfile(const QString &name, const std::optional<QString> &newName, Callback<Done> done);

signals:
    void opened(patchbay::Host &host);
    void shown(patchbay::Host &host);
    /// Whatever refers to the Host must release it now.
    void closing(patchbay::Host &host);

private:
    struct Open
    {
        HostAddress address;
        Host *host;
    };

    struct ProfileMove
    {
        HostAddress machine;
        QString name;
        std::optional<QString> newName;
        Callback<Done> done;
    };

    Open open(const HostAddress &address);
    void closeAndMove(const ProfileMove &move);
    void followInSaved(const ProfileMove &move);
    /// Null if it is not open.
    const Open *find(const HostAddress &address) const;
    QStringList profilesOf(const HostAddress &machine) const;
    void closeIf(const std::function<bool(const HostAddress &)> &condition);
    void writeSettings() const;

    HostManager &m_hostManager;
    QList<HostAddress> m_saved;
    QList<Open> m_open;
    HostAddress m_current;
    HostAddress m_ownHome; ///< Empty, until the profile that the window started with is renamed or deleted.
};

} // namespace patchbay
