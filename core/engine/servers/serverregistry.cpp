#include "core/engine/servers/serverregistry.h"

#include "core/base/secrets.h"
#include "core/platform/loginshell.h"

namespace patchbay {

ServerRegistry::ServerRegistry(ConfigStore &store, AccountRegistry &accounts, QString ownFolder,
                               const EngineResources &resources)
    : m_store(store)
    , m_accounts(accounts)
    , m_ownFolder(std::move(ownFolder))
    , m_resources(resources)
    , m_queue(resources.clock)
{
    connect(&store, &ConfigStore::changed, this, &ServerRegistry::reconcile);
}

void ServerRegistry::forEach(void (Supervisor::*step)())
{
    for (const ServerEntry &entry : m_store.config().servers) {
        if (const Result<Supervisor *> server = find(entry.name))
            std::invoke(step, *server);
    }
}

void ServerRegistry::want(const QStringList &names)
{
    const auto isWanted = [this](const QString &name) { return m_wanted.contains(name); };
    if (m_wantsAll || (!names.isEmpty() && std::ranges::all_of(names, isWanted)))
        return;
    m_wantsAll = names.isEmpty();
    m_wanted.unite({names.begin(), names.end()});
    reconcile();
}

void ServerRegistry::askLoginShell()
{
    if (m_loginShell)
        return;
    m_loginShell = patchbay::askLoginShell(m_store.contents().environment.process, m_resources.reaper,
                                           m_resources.clock, std::bind_front(&ConfigStore::setLoginShell, &m_store));
}

void ServerRegistry::stopAll()
{
    m_stopped = true;
    m_supervisors.clear();
    m_loginShell.reset();
}

Result<Supervisor *> ServerRegistry::find(const QString &name) const
{
    const auto found = m_supervisors.find(name);
    if (found == m_supervisors.end())
        return unknownServer(name, m_store.status().serverNames);
    return found->second.get();
}

std::optional<ServerStatus> ServerRegistry::statusOf(const QString &name) const
{
    const auto found = m_supervisors.find(name);
    return found == m_supervisors.end() ? std::nullopt : std::optional(found->second->status());
}

Redactor ServerRegistry::redactorFor(const ServerEntry &entry) const
{
    Redactor redactor = m_dotEnvSecrets;
    for (const QString &secret : entry.secrets)
        redactor.add(secret);
    if (const std::shared_ptr<Account> account = m_accounts.find(entry))
        redactor.follow(account->context().secrets);
    return redactor;
}

void ServerRegistry::reconcile()
{
    if (m_stopped)
        return;
    m_dotEnvSecrets = {};
    for (const auto &[name, value] : m_store.contents().environment.dotEnv.asKeyValueRange()) {
        for (const SecretSpan &span : findSecrets(name, value))
            m_dotEnvSecrets.add(value.sliced(span.start, span.length));
    }

    m_queue.setConcurrency(m_store.config().discoveryConcurrency);
    m_accounts.reconcile(m_store.config().servers,
                         [this](const QString &name) { return &supervisorFor(name).traffic(); });
    QSet<QString> names;
    for (const ServerEntry &entry : m_store.config().servers) {
        names.insert(entry.name);
        const bool wanted = m_wantsAll || m_wanted.contains(entry.name);
        if (wanted && (entry.lacksVariables || (entry.enabled && needsLoginShell(entry))))
            askLoginShell();
        supervisorFor(entry.name)
            .reconcile(entry, redactorFor(entry), m_accounts.find(entry),
                       {.wanted = wanted,
                        .shellKnown = m_store.knowsLoginShell(),
                        .keepsConnected = m_keepsConnected,
                        .stopsLocalServers = m_store.settings().get<bool>("stop_local_servers")});
    }
    std::erase_if(m_supervisors, [&](const auto &supervisor) { return !names.contains(supervisor.first); });
    emit reconciled();
}

Supervisor &ServerRegistry::supervisorFor(const QString &name)
{
    std::unique_ptr<Supervisor> &supervisor = m_supervisors[name];
    if (!supervisor) {
        supervisor = std::make_unique<Supervisor>(name, m_ownFolder, m_resources, m_queue);
        connect(supervisor.get(), &Supervisor::changed, this, [this, name] { emit serverChanged(name); });
        connect(&supervisor->log(), &ServerLog::grew, this, [this, name] { emit logGrew(name); });
    }
    return *supervisor;
}

} // namespace patchbay
