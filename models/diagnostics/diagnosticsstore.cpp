#include "models/diagnostics/diagnosticsstore.h"

namespace patchbay {

QString FindingGroup::id() const
{
    return checkName(first().check) + (isError() ? "/errors" : first().isDismissed ? "/dismissed" : "");
}

QStringList FindingGroup::keys() const
{
    QStringList all;
    std::ranges::transform(findings, std::back_inserter(all), &Finding::key);
    all.removeAll(QString());
    return all;
}

DiagnosticsStore::DiagnosticsStore(ServerStore &servers, QObject *parent)
    : QObject(parent)
    , m_servers(servers)
    , m_host(servers.host())
{
    connect(&servers, &ServerStore::hasHermesChanged, this, &DiagnosticsStore::changed);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &DiagnosticsStore::check);
    connect(&m_host, &Host::serverChanged, this, &DiagnosticsStore::followServer);
    connect(&m_host, &Host::agentsChanged, this, &DiagnosticsStore::followAgents);
    connect(&m_host, &Host::linkChanged, this, &DiagnosticsStore::scheduleCheck);
    connect(&m_host, &Host::configChanged, this, &DiagnosticsStore::scheduleCheck);
    scheduleCheck();
}

QList<FindingGroup> DiagnosticsStore::groups(bool dismissed) const
{
    QList<FindingGroup> all;
    for (const Finding &finding : m_report.findings) {
        if (finding.isDismissed != dismissed || (finding.isOnlyForHermes && !m_servers.hasHermes()))
            continue;
        const auto group = std::ranges::find(all, FindingGroup{{finding}}.id(), &FindingGroup::id);
        if (group == all.end())
            all.append({{finding}});
        else
            group->findings.append(finding);
    }
    return all;
}

void DiagnosticsStore::setWatched(bool watched)
{
    m_isWatched = watched;
    if (watched)
        check();
}

DiagnosticsStore::ServerFacts DiagnosticsStore::factsOf(const ServerStatus &status)
{
    return {status.error ? std::optional(status.error->message) : std::nullopt, status.tools.revision, status.problems,
            status.signIn};
}

void DiagnosticsStore::followServer(const QString &name)
{
    const ServerStatus *status = m_host.server(name);
    if (status && (m_isWatched || isSettled(status->state)) && factsOf(*status) != m_checkedFacts.value(name))
        scheduleCheck();
}

void DiagnosticsStore::followAgents()
{
    QList<std::pair<QString, qsizetype>> counts;
    for (const AgentInfo &agent : m_host.agents().agents) {
        if (agent.tools)
            counts.append({agent.name, *agent.tools});
    }
    if (std::exchange(m_agentToolCounts, counts) != counts)
        scheduleCheck();
}

void DiagnosticsStore::scheduleCheck()
{
    using namespace std::chrono_literals;
    if (!m_delay.isActive())
        m_delay.start(m_isWatched ? 300ms : 3000ms);
}

void DiagnosticsStore::check()
{
    m_delay.stop();
    if (m_request) {
        scheduleCheck();
        return;
    }
    m_checkedFacts.clear();
    for (const QString &name : m_host.config().serverNames) {
        if (const ServerStatus *status = m_host.server(name))
            m_checkedFacts.insert(name, factsOf(*status));
    }
    m_request = m_host.send(RunDiagnostics{}, this, [this](const Result<Diagnostics> &report) {
        m_isLoaded = true;
        m_error = report ? std::nullopt : std::optional(report.error());
        if (report)
            m_report = *report;
        emit changed();
    });
}

void DiagnosticsStore::setDismissed(const QStringList &keys, bool dismissed)
{
    m_host.send(DismissFindings{keys, dismissed}, this, [this](const Status &stored) {
        if (!stored)
            emit dismissalFailed(stored.error());
        delete m_request; // It may have read the file before the change.
        check();
    });
}

} // namespace patchbay
