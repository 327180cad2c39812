#include "models/servers/sandboxstore.h"

namespace patchbay {

SandboxStore::SandboxStore(ServerStore &servers)
    : m_servers(servers)
{
    connect(&servers.host(), &Host::configChanged, this, &SandboxStore::fetch);
    connect(&servers.host(), &Host::linkChanged, this, &SandboxStore::fetch);
    connect(&servers, &ServerStore::serverChanged, this, [this](const QString &name) {
        if (m_active && name == m_server)
            emit changed();
    });
}

void SandboxStore::setServer(const QString &name)
{
    m_server = name;
    m_report = {};
    m_refusal = {};
    fetch();
    emit changed();
}

void SandboxStore::setActive(bool active)
{
    m_active = active;
    fetch();
    emit changed();
}

const ServerStatus *SandboxStore::status() const
{
    return m_servers.host().server(m_server);
}

void SandboxStore::fetch()
{
    delete m_request;
    if (!m_active || !status() || status()->transport != TransportKind::Stdio)
        return;
    m_request = m_servers.host().send(CheckSandbox{m_server}, this, [this](const Result<SandboxReport> &report) {
        m_request.clear();
        m_report = report ? *report : SandboxReport{report.error().message};
        emit changed();
    });
}

void SandboxStore::change(const SandboxChange &change, const std::function<void()> &saved)
{
    ++m_changesUnderWay;
    m_refusal = {};
    m_servers.host().send(ChangeSandbox{m_server, change}, this,
                          [this, server = m_server, saved](const Result<EditReceipt> &receipt) {
                              --m_changesUnderWay;
                              const bool isShown = m_active && server == m_server;
                              if (receipt || !isShown)
                                  m_servers.report(receipt);
                              else
                                  m_refusal = receipt.error().message;
                              if (receipt && isShown && saved)
                                  saved();
                              emit changed();
                          });
}

} // namespace patchbay
