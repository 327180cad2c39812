#include "models/catalog/installstore.h"

#include <QPointer>

namespace patchbay {

InstallStore::InstallStore(ServerStore &servers, SignInStore &signIns)
    : m_servers(servers)
    , m_signIns(signIns)
{
    connect(&servers.host(), &Host::configChanged, this, [this] {
        m_added.reset();
        m_starting.removeIf([this](const QString &name) { return !m_servers.host().server(name); });
        emit configChanged();
    });
    connect(&servers, &ServerStore::serverChanged, this, &InstallStore::signInIfWanted);
}

QString InstallStore::addedAs(const CatalogEntry &entry) const
{
    if (!m_added)
        m_added = AddedServers::of(m_servers.host());
    return m_added->nameOf(entry);
}

QStringList InstallStore::agentsWithout(const QString &server) const
{
    QStringList agents;
    for (const AgentAccess &access : m_servers.host().config().agents.accesses) {
        if (access.servers && !access.servers->contains(server))
            agents.append(access.agent);
    }
    return agents;
}

void InstallStore::install(const Installation &installation, QObject *context, const Callback<Done> &done)
{
    const auto finish = [this, name = installation.name, context = QPointer(context),
                         done](const Result<EditReceipt> &receipt) {
        if (context)
            done(receipt ? Status(Done{}) : receipt.error());
        if (receipt || !context)
            m_servers.report(receipt);
        if (!receipt)
            return;
        m_starting.insert(name);
        signInIfWanted(name);
    };
    m_servers.host().send(InstallServer{installation}, this, finish);
}

void InstallStore::signInIfWanted(const QString &name)
{
    const ServerStatus *server = m_starting.contains(name) ? m_servers.host().server(name) : nullptr;
    if (!server || !isSettled(server->state))
        return;
    if (server->wantsSignIn() && !m_signIns.find(name))
        m_signIns.start({name});
    // Only the first outcome counts: a browser that opened at some later retry would be a surprise.
    m_starting.remove(name);
}

} // namespace patchbay
