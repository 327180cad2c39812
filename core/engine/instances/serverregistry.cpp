#include "core/engine/instances/serverregistry.h"

#include "core/base/secrets.h"
#include "core/config/entry/entryreader.h"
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
    connect(&resources.agents, &AgentRegistry::left, this, [this](const QString &agent) {
        for (const auto &[name, server] : m_servers)
            server->release(agent);
    });
}

void ServerRegistry::forEach(void (Supervisor::*step)())
{
    for (const ServerEntry &entry : m_store.config().servers) {
        if (ServerInstances *server = instancesOf(entry.name))
            server->forEach(step);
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

void ServerRegistry::want(const QString &name)
{
    if (!m_wantsAll && !m_wanted.contains(name))
        want(QStringList{name});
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
    std::exchange(m_servers, {}).clear();
    m_loginShell.reset();
}

ServerInstances *ServerRegistry::instancesOf(const QString &name) const
{
    const auto found = m_servers.find(name);
    return found == m_servers.end() ? nullptr : found->second.get();
}

Result<Supervisor *> ServerRegistry::find(const QString &name) const
{
    if (const ServerInstances *server = instancesOf(name))
        return &server->shared();
    return unknownServer(name, m_store.status().serverNames);
}

Supervisor *ServerRegistry::currentFor(const QString &name, const QString &agent) const
{
    const ServerInstances *server = instancesOf(name);
    return server ? &server->currentFor(agent) : nullptr;
}

Result<Supervisor *> ServerRegistry::acquire(const QString &name, const QString &agent, const QByteArray &roots)
{
    ServerInstances *server = instancesOf(name);
    const AttachedAgent *attached = m_resources.agents.find(agent);
    if (!server || !attached)
        return find(name);
    if (!attached->isShared)
        return server->acquire(*attached);
    return server->acquire({.info = attached->info, .project = {.roots = roots}, .isShared = true});
}

QByteArray ServerRegistry::dedicate(Supervisor &server, const QString &agent, const QByteArray &roots)
{
    const AttachedAgent *attached = m_resources.agents.find(agent);
    return attached ? instancesOf(server.entry().name)->dedicate(server, *attached, roots) : server.giveRoots();
}

bool ServerRegistry::mayHaveInstances(const QString &name) const
{
    const ServerInstances *server = instancesOf(name);
    return server && server->mayHaveInstances();
}

std::optional<ServerStatus> ServerRegistry::statusOf(const QString &name) const
{
    const ServerInstances *server = instancesOf(name);
    return server ? std::optional(server->status()) : std::nullopt;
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
                         [this](const QString &name) { return &instancesFor(name).shared().traffic(); });
    QSet<QString> names;
    for (const ServerEntry &entry : m_store.config().servers) {
        names.insert(entry.name);
        const bool wanted = m_wantsAll || m_wanted.contains(entry.name);
        if (wanted && (entry.lacksVariables || (entry.enabled && needsLoginShell(entry))))
            askLoginShell();
        const auto entryFor = [this, name = entry.name](const QString &folder) {
            Environment environment = m_store.contents().environment;
            environment.project = folder;
            return readEntry(name, m_store.contents().root[serversKey][name], environment);
        };
        instancesFor(entry.name)
            .reconcile({entry,
                        entryFor,
                        redactorFor(entry),
                        m_accounts.find(entry),
                        {.wanted = wanted,
                         .shellKnown = m_store.knowsLoginShell(),
                         .keepsConnected = m_keepsConnected,
                         .stopsLocalServers = m_store.settings().get<bool>("stop_local_servers")}});
    }
    std::erase_if(m_servers, [&](const auto &server) { return !names.contains(server.first); });
    emit reconciled();
}

ServerInstances &ServerRegistry::instancesFor(const QString &name)
{
    std::unique_ptr<ServerInstances> &server = m_servers[name];
    if (!server) {
        server = std::make_unique<ServerInstances>(name, m_ownFolder, m_resources, m_queue);
        connect(server.get(), &ServerInstances::changed, this, [this, name] { emit serverChanged(name); });
        connect(&server->shared().log(), &ServerLog::grew, this, [this, name] { emit logGrew(name); });
    }
    return *server;
}

} // namespace patchbay
