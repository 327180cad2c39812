#include "core/engine/servers/accountregistry.h"

#include "core/auth/provider/clientregistration.h"

namespace patchbay {

AccountRegistry::AccountRegistry(Home home, const EngineResources &resources)
    : m_home(std::move(home))
    , m_resources(resources)
    , m_watcher({}, resources.clock)
{
    connect(&m_watcher, &FileWatcher::changed, this, &AccountRegistry::reload);
}

void AccountRegistry::reload()
{
    for (const std::shared_ptr<Account> &account : std::as_const(m_accounts))
        account->reload();
}

void AccountRegistry::reconcile(const QList<ServerEntry> &entries,
                                const std::function<TrafficLog *(const QString &name)> &trafficOf)
{
    QList<ServerEntry> hosted;
    std::ranges::copy_if(entries, std::back_inserter(hosted), [](const ServerEntry &entry) {
        return entry.connection.usesTokens() && !entry.connection.url.host().isEmpty();
    });

    using Subject = TokenStore::Subject;
    const auto filesOf = [](const ServerEntry &entry) {
        return std::pair(tokenStem(entry.name), entry.oauth.usesClientCredentials ? Subject::Client : Subject::User);
    };
    QMap<std::pair<QString, Subject>, QStringList> sameStemServers;
    QStringList files;
    for (const ServerEntry &entry : std::as_const(hosted))
        sameStemServers[filesOf(entry)].append(entry.name);

    QHash<QString, std::shared_ptr<Account>> accounts;
    for (const ServerEntry &entry : std::as_const(hosted)) {
        std::shared_ptr<Account> &account = accounts[entry.name] = find(entry);
        const QUrl &url = entry.connection.url;
        const auto place = filesOf(entry);
        const AuthContext context{entry.name,
                                  url,
                                  entry.oauth,
                                  {m_home, entry.name, url, sameStemServers[place], place.second},
                                  account ? account->context().secrets : std::make_shared<LiveSecrets>(),
                                  &m_resources.clock,
                                  &m_resources.http,
                                  &m_resources.criticalTasks,
                                  entry.connection.network,
                                  trafficOf(entry.name)};
        files.append(context.store.tokenFile());
        if (account) {
            account->reconfigure(context);
        } else {
            account = std::make_shared<Account>(context);
            connect(account.get(), &Account::becameCurrent, this, &AccountRegistry::accountBecameCurrent);
        }
    }
    m_accounts = accounts;
    m_watcher.setFiles(files);
}

std::shared_ptr<Account> AccountRegistry::find(const ServerEntry &entry) const
{
    const std::shared_ptr<Account> account = m_accounts.value(entry.name);
    return account && entry.connection.usesTokens()
                   && originOf(account->context().url) == originOf(entry.connection.url)
                   && clientTokenKey(account->context().settings, account->context().url)
                          == clientTokenKey(entry.oauth, entry.connection.url)
               ? account
               : nullptr;
}

bool AccountRegistry::isCurrent() const
{
    return std::ranges::all_of(m_accounts, &Account::isCurrent);
}

} // namespace patchbay
