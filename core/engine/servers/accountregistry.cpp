#include "core/engine/servers/accountregistry.h"

namespace patchbay {

Keyring::Keyring(Home home, const Services &services)
    : m_home(std::move(home))
    , m_services(services)
    , m_watcher({}, services.clock)
{
    connect(&m_watcher, &FileWatcher::changed, this, &Keyring::reload);
}

void Keyring::reload()
{
    for (const std::shared_ptr<Account> &account : std::as_const(m_accounts))
        account->reload();
}

void Keyring::reconcile(const QList<ServerEntry> &entries,
                        const std::function<TrafficLog *(const QString &name)> &trafficOf)
{
    QList<ServerEntry> hosted = entries;
    hosted.removeIf([](const ServerEntry &entry) {
        return !entry.connection.usesTokens() || entry.connection.url.host().isEmpty();
    });

    QHash<QString, QStringList> sharers;
    QStringList files;
    for (const ServerEntry &entry : std::as_const(hosted))
        sharers[tokenStem(entry.name)].append(entry.name);

    QHash<QString, std::shared_ptr<Account>> accounts;
    for (const ServerEntry &entry : std::as_const(hosted)) {
        std::shared_ptr<Account> &account = accounts[entry.name] = find(entry);
        const QUrl &url = entry.connection.url;
        const AuthContext context{entry.name,
                                  url,
                                  entry.oauth,
                                  {m_home, entry.name, url, sharers[tokenStem(entry.name)]},
                                  account ? account->context().secrets : std::make_shared<LiveSecrets>(),
                                  &m_services.clock,
                                  &m_services.http,
                                  &m_services.errands,
                                  entry.connection.network,
                                  trafficOf(entry.name)};
        files.append(context.store.tokenFile());
        if (account) {
            account->reconfigure(context);
        } else {
            account = std::make_shared<Account>(context);
            connect(account.get(), &Account::becameCurrent, this, &Keyring::accountBecameCurrent);
        }
    }
    m_accounts = accounts;
    m_watcher.setFiles(files);
}

std::shared_ptr<Account> Keyring::find(const ServerEntry &entry) const
{
    const std::shared_ptr<Account> account = m_accounts.value(entry.name);
    return account && entry.connection.usesTokens()
                   && originOf(account->context().url) == originOf(entry.connection.url)
               ? account
               : nullptr;
}

bool Keyring::isCurrent() const
{
    return std::ranges::all_of(m_accounts, &Account::isCurrent);
}

} // namespace patchbay
