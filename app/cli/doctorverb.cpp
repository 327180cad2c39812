#include "app/cli/verbs.h"
#include "core/api/diagnosticsreport.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {

namespace {

bool isError(const Finding &finding)
{
    return finding.severity == Problem::Severity::Error;
}

Json itemsOf(const QList<Finding> &findings)
{
    Json items = Json::array();
    for (const Finding &finding : findings)
        items.push_back({{"check", checkName(finding.check)},
                         {"severity", isError(finding) ? "error" : "warning"},
                         {"server", finding.server.isEmpty() ? Json() : Json(finding.server)},
                         {"problem", finding.problem.toString()},
                         {"fix", finding.fix.toString()},
                         {"dismissed", finding.isDismissed}});
    return items;
}

QString paragraphsOf(const QList<Finding> &findings)
{
    QStringList blocks;
    for (const Finding &finding : findings)
        blocks.append(
            (isError(finding) ? Invocation::tr("error: %1\n  Fix: %2") : Invocation::tr("warning: %1\n  Fix: %2"))
                .arg((finding.server.isEmpty() ? QString() : finding.server + ": ") + finding.problem.toString(),
                     finding.fix.toString()));
    return blocks.isEmpty() ? Invocation::tr("No problems found.") : blocks.join("\n\n");
}

void printDiagnostics(Invocation &run, const Diagnostics &diagnostics)
{
    const bool wantsDiagnostics = run.options().isSet("diagnostics");
    Json document{{"findings", itemsOf(diagnostics.findings)}};
    if (wantsDiagnostics)
        document["diagnostics"] = diagnosticsReport(run.host(), diagnostics);
    run.finishWith(document, wantsDiagnostics ? textOf(document["diagnostics"]) : paragraphsOf(diagnostics.findings),
                   std::ranges::any_of(diagnostics.findings, isError) ? ExitCode::Failed : ExitCode::Done);
}

} // namespace

void doctor(Invocation &run)
{
    run.then(AwaitServers{},
             [&run](Done) { run.then(RunDiagnostics{}, std::bind_front(printDiagnostics, std::ref(run))); });
}

} // namespace patchbay::verbs
