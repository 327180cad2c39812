#pragma once

#include "core/catalog/addedservers.h"
#include "models/servers/signinstore.h"

#include <QSet>

namespace patchbay {

/// Adds servers of the catalog, and goes on to the sign-in of each that wants one.
class InstallStore : public QObject
{
    Q_OBJECT

public:
    InstallStore(ServerStore &servers, SignInStore &signIns);

    ServerStore &servers() const { return m_servers; }
    SignInStore &signIns() const { return m_signIns; }

    /// The entry of the config that is this server. Empty if there is none.
    QString addedAs(const CatalogEntry &entry) const;
    /// Those whose access lists its servers, and not this one.
    QStringList agentsWithout(const QString &server) const;

    /// Whether it was just added, and its first outcome is still being dealt with.
    bool isStarting(const QString &server) const { return m_starting.contains(server); }

    /// `done` is dropped if `context` goes first. A failure then goes to ServerStore::failed().
    void install(const Installation &installation, QObject *context, const Callback<Done> &done);

signals:
    /// addedAs() or agentsWithout() may have changed.
    void configChanged();

private:
    void signInIfWanted(const QString &name);

    ServerStore &m_servers;
    SignInStore &m_signIns;
    mutable std::optional<AddedServers> m_added; ///< Made when it is first needed.
    QSet<QString> m_starting;                    ///< Just added, and not yet known to need no sign-in.
};

} // namespace patchbay
