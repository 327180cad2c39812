#pragma once

#include "core/auth/account.h"
#include "core/engine/servers/serverconnection.h"
#include "core/storage/filewatcher.h"

namespace patchbay {

/// Keeps an Account for each entry that may use tokens, and tells them when `mcp-tokens` changes.
class Keyring : public QObject
{
    Q_OBJECT
public:
    Keyring(Home home, const Services &services);

    void reconcile(const QList<ServerEntry> &entries,
                   const std::function<TrafficLog *(const QString &name)> &trafficOf);
    /// Null unless an entry of this name, at this origin, is in the config. So a draft with another URL gets no token.
    std::shared_ptr<Account> find(const ServerEntry &entry) const;
    void reload();
    bool isCurrent() const;

signals:
    void accountBecameCurrent();

private:
    Home m_home;
    Services m_services;
    FileWatcher m_watcher;
    QHash<QString, std::shared_ptr<Account>> m_accounts;
};

} // namespace patchbay
