#pragma once

#include "core/engine/config/configstore.h"
#include "core/engine/instances/serverinstances.h"
#include "core/engine/servers/accountregistry.h"

#include <unordered_map>

namespace patchbay {

/// Keeps the supervisors of each entry of the config.
class ServerRegistry : public QObject
{
    Q_OBJECT

public:
    ServerRegistry(ConfigStore &store, AccountRegistry &accounts, QString ownFolder, const EngineResources &resources);

    /// Failures are retried and connections watched from now on.
    void keepConnected() { m_keepsConnected = true; }
    /// Lets these servers start. No names means all, also those that are added later.
    void want(const QStringList &names);
    void want(const QString &name);
    /// Asks the login shell for its variables, if that has not been done.
    void askLoginShell();
    void forEach(void (Supervisor::*step)());
    void stopAll();

    /// The shared one.
    Result<Supervisor *> find(const QString &name) const;
    /// These take the id of an agent, which need not be attached, and are those of ServerInstances.
    Supervisor *currentFor(const QString &name, const QString &agent) const;
    Result<Supervisor *> acquire(const QString &name, const QString &agent, const QByteArray &roots = {});
    QByteArray dedicate(Supervisor &server, const QString &agent, const QByteArray &roots);
    bool mayHaveInstances(const QString &name) const;
    std::optional<ServerStatus> statusOf(const QString &name) const;
    /// Covers the entry's own secrets, its tokens, and whatever in `.env` looks like a secret.
    Redactor redactorFor(const ServerEntry &entry) const;

signals:
    /// The supervisors match the store again.
    void reconciled();
    void serverChanged(const QString &name);
    void logGrew(const QString &name);

private:
    void reconcile();
    ServerInstances &instancesFor(const QString &name);
    /// Null if there is no such server.
    ServerInstances *instancesOf(const QString &name) const;

    ConfigStore &m_store;
    AccountRegistry &m_accounts;
    QString m_ownFolder;
    EngineResources m_resources;
    std::unique_ptr<QObject> m_loginShell;
    Redactor m_dotEnvSecrets;
    ConnectQueue m_queue;
    std::unordered_map<QString, std::unique_ptr<ServerInstances>> m_servers;
    QSet<QString> m_wanted;
    bool m_wantsAll = false;
    bool m_keepsConnected = false;
    bool m_stopped = false;
};

} // namespace patchbay
