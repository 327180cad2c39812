#pragma once

#include "core/auth/account.h"
#include "core/engine/servers/serverconnection.h"
#include "core/storage/filewatcher.h"

namespace patchbay {

/// Keeps an Account for each entry that may use tokens, and tells them when `mcp-tokens` changes.
class AccountRegistry : public QObject
{
    Q_OBJECT
public:
    AccountRegistry(Home home, const EngineResources &resources);

    void reconcile(const QList<ServerEntry> &entries,
                   const std::function<TrafficLog *(const QString &name)> &trafficOf);
    /// Null unless an entry of this name, at this origin, is in the config. So a draft with another URL gets no token.
    /// With client credentials, it must also ask for the same token.
    std::shared_ptr<Account> find(const ServerEntry &entry) const;
    void reload();
    bool isCurrent() const;

signals:
    void accountBecameCurrent();

private:
    Home m_home;
    EngineResources m_resources;
    FileWatcher m_watcher;
    QHash<QString, std::shared_ptr<Account>> m_accounts;
};

} // namespace patchbay
