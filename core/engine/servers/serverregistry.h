#pragma once

#include "core/engine/config/configstore.h"
#include "core/engine/config/loginshell.h"
#include "core/engine/servers/accountregistry.h"
#include "core/engine/servers/supervisor.h"

#include <map>

namespace patchbay {

/// Keeps one supervisor for each entry of the config.
class ServerRegistry : public QObject
{
    Q_OBJECT

public:
    ServerRegistry(ConfigStore &store, Keyring &keyring, QString ownFolder, const Services &services);

    /// Failures are retried and connections watched from now on.
    void keepUp() { m_keepsUp = true; }
    /// Lets these servers start. No names means all, also those that are added later.
    void want(const QStringList &names);
    /// Asks the login shell for its variables, if that has not been done.
    void askLoginShell();
    void forEach(void (Supervisor::*step)());
    void stopAll();

    Result<Supervisor *> find(const QString &name) const;
    /// Covers the entry's own secrets, its tokens, and whatever in `.env` looks like a secret.
    Redactor redactorFor(const ServerEntry &entry) const;

signals:
    /// The supervisors match the store again.
    void reconciled();
    void serverChanged(const QString &name);
    void logGrew(const QString &name);

private:
    void reconcile();
    Supervisor &supervisorFor(const QString &name);

    ConfigStore &m_store;
    Keyring &m_keyring;
    QString m_ownFolder;
    Services m_services;
    std::unique_ptr<LoginShell> m_loginShell;
    Redactor m_dotEnvSecrets;
    DiscoveryQueue m_queue;
    std::map<QString, std::unique_ptr<Supervisor>> m_supervisors;
    QSet<QString> m_wanted;
    bool m_wantsAll = false;
    bool m_keepsUp = false;
    bool m_stopped = false;
};

} // namespace patchbay
