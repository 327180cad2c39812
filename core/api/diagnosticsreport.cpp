#include "core/api/diagnosticsreport.h"

#include "core/base/logging.h"
#include "core/base/redactor.h"
#include "core/base/text.h"

#include <QDir>
#include <QSysInfo>

namespace patchbay {

namespace {

QStringList linesAbout(const ServerStatus &server)
{
    const auto totals = ExposureTotals::of(server.tools.tools, evaluateFilter(server.tools.tools, server.filter));
    const ServerIdentity &identity = server.identity;
    const SignInStatus &signIn = server.signIn;
    QStringList lines{QString("%1: %2, %3").arg(server.name, stateName(server.state), transportName(server.transport)),
                      "  " + server.target};
    if (!identity.revision.isEmpty())
        lines.append(QString("  %1 %2, MCP %3").arg(identity.name, identity.version, identity.revision));
    if (server.tools.isKnown())
        lines.append(QString("  %1 of %2 tools exposed").arg(totals.ownExposed).arg(totals.ownTools));
    if (signIn.signedIn)
        lines.append("  signed in at " + signIn.issuer + (signIn.renews ? ", with renewal" : ", without renewal"));
    for (const Message &degradation : server.degradations)
        lines.append("  " + degradation.toEnglish());
    const QStringList detail = server.error.value_or(Error()).detail.split(u'\n', Qt::SkipEmptyParts);
    for (const QString &line : detail.last(std::min<qsizetype>(detail.size(), 10)))
        lines.append("  | " + excerpt(line, 200));
    return lines;
}

} // namespace

QString describeSystem()
{
    return QString("Patchbay " PATCHBAY_VERSION ", Qt %1, %2, %3")
        .arg(qVersion(), QSysInfo::prettyProductName(), QSysInfo::currentCpuArchitecture());
}

QString diagnosticsReport(const Host &host, const Diagnostics &diagnostics)
{
    const ConfigStatus &config = host.config();
    QStringList lines{"Client: " + describeSystem(),
                      "Engine: " + diagnostics.system + (host.link().ssh.destination.isEmpty() ? "" : ", through ssh"),
                      "Config: " + config.file,
                      {},
                      QString("Servers: %1").arg(config.serverNames.size())};
    for (const QString &name : config.serverNames)
        lines += linesAbout(*host.server(name));

    lines += {QString(), QString("Findings: %1").arg(diagnostics.findings.size())};
    for (const Finding &finding : diagnostics.findings)
        lines.append(QString("[%1] %2").arg(checkName(finding.check),
                                            (finding.server + u' ' + finding.problem.toEnglish()).trimmed()));

    lines << QString() << "Engine log:" << diagnostics.log;
    const EngineLink &link = host.link();
    if (!link.ssh.destination.isEmpty() || link.kind == EngineLink::Kind::Attached)
        lines << QString() << "Client log:" << recentLogLines();

    QString report = withoutControls(Redactor().redact(lines.join(u'\n')));
    if (const QString userHome = config.file.left(config.file.lastIndexOf(config.shortFile.mid(1)));
        config.shortFile.startsWith(u'~') && userHome.size() > 1)
        report.replace(userHome + u'/', "~/");
    if (QDir::homePath().size() > 1)
        report.replace(QDir::homePath() + u'/', "~/");
    return report;
}

} // namespace patchbay
