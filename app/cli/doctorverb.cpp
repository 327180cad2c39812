#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/api/diagnosticsreport.h"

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
                         {"fix", finding.fix.toString()}});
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

void reportCheckUp(Invocation &run, const CheckUpReport &checkUp)
{
    const bool wantsDiagnostics = run.options().isSet("diagnostics");
    Json document{{"findings", itemsOf(checkUp.findings)}};
    if (wantsDiagnostics)
        document["diagnostics"] = diagnosticsOf(run.host(), checkUp);
    if (run.wantsJson())
        console::printJson(document);
    else
        console::print(wantsDiagnostics ? diagnosticsOf(run.host(), checkUp) : paragraphsOf(checkUp.findings));
    run.finish(std::ranges::any_of(checkUp.findings, isError) ? ExitCode::Failed : ExitCode::Done);
}

} // namespace

void doctor(Invocation &run)
{
    run.then(AwaitServers{}, [&run](Done) { run.then(CheckUp{}, std::bind_front(reportCheckUp, std::ref(run))); });
}

} // namespace patchbay::verbs
