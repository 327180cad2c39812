#include "app/cli/console.h"
#include "app/cli/verbs.h"
#include "core/config/filter/toolnames.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {
namespace {

using Servers = QList<ServerStatus>;

/// The server that the operand names, or all.
Servers chosenServers(const Invocation &run)
{
    Servers servers;
    for (const QString &name : run.operands().isEmpty() ? run.host().config().serverNames : run.operands()) {
        if (const ServerStatus *status = run.host().server(name))
            servers.append(*status);
    }
    return servers;
}

/// Prints the items under `key`, or their table, or what to do when the config has no servers.
void report(const Invocation &run, const char *key, Json items, const QList<QStringList> &table)
{
    const ConfigStatus &config = run.host().config();
    for (const Problem &problem : config.problems)
        console::note(problem.message().toString());
    if (run.wantsJson())
        console::printJson(Json{{key, std::move(items)}});
    else if (config.serverNames.isEmpty())
        console::print(
            Invocation::tr(
                "No servers yet in %1. Add one with:\n  patchbay-cli add NAME --url URL\n  patchbay-cli add NAME -- COMMAND ARGS…")
                .arg(config.file));
    else
        console::printTable(table);
}

Json textsOf(const QList<Message> &messages)
{
    Json texts = Json::array();
    for (const Message &message : messages)
        texts.push_back(message.toString());
    return texts;
}

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json timeOrNull(const std::optional<QDateTime> &time)
{
    return time ? Json(time->toUTC().toString(Qt::ISODate)) : Json();
}

Json signInOf(const SignInStatus &signIn)
{
    if (!signIn.signedIn)
        return nullptr;
    return {{"issuer", textOrNull(signIn.issuer)},
            {"scopes", std::vector<QString>(signIn.scopes.begin(), signIn.scopes.end())},
            {"expires", timeOrNull(signIn.expiry)},
            {"renews", signIn.renews}};
}

Json instancesOf(const ServerStatus &server)
{
    Json instances = Json::array();
    for (const InstanceStatus &instance : server.instances)
        instances.push_back({{"folder", instance.folder},
                             {"state", stateName(instance.state)},
                             {"error", textOrNull(instance.error.value_or(Error()).message.toString())},
                             {"agents", std::vector<QString>(instance.agents.begin(), instance.agents.end())}});
    return instances;
}

void reportStatus(Invocation &run)
{
    Json items = Json::array();
    QList<QStringList> table{{Invocation::tr("SERVER"), Invocation::tr("STATE"), Invocation::tr("TRANSPORT"),
                              Invocation::tr("EXPOSED"), Invocation::tr("DETAIL")}};
    for (const ServerStatus &server : chosenServers(run)) {
        const auto totals = ExposureTotals::of(server.tools.tools, evaluateFilter(server.tools.tools, server.filter));
        const QString error = server.error ? server.error->message.toString() : QString();
        items.push_back(
            {{"name", server.name},
             {"state", stateName(server.state)},
             {"transport", transportName(server.transport)},
             {"tools", totals.ownTools},
             {"exposed", totals.ownExposed},
             {"error", textOrNull(error)},
             {"partial", server.tools.partial},
             {"degraded", textsOf(server.degradations)},
             {"signIn", signInOf(server.signIn)},
             {"retryAt", timeOrNull(server.retryTime)},
             {"toolsSeen", timeOrNull(server.toolsSeen)},
             {"instances", instancesOf(server)},
             {"sandboxed", server.sandbox.has_value()},
             {"refusedHosts", std::vector<QString>(server.refusedHosts.begin(), server.refusedHosts.end())}});
        table.append({server.name, stateName(server.state), transportName(server.transport),
                      server.tools.isKnown() ? QString("%1/%2").arg(totals.ownExposed).arg(totals.ownTools) : "-",
                      server.error ? error : server.degradations.value(0).toString()});
        if (!server.refusedHosts.isEmpty())
            table.append(
                {{},
                 {},
                 {},
                 {},
                 Invocation::tr("Its sandbox blocked %1. See “sandbox --allow”.").arg(server.refusedHosts.join(", "))});
        for (const InstanceStatus &instance : server.instances)
            table.append({{},
                          stateName(instance.state),
                          {},
                          {},
                          Invocation::tr("for %1").arg(instance.folder)
                              + (instance.error ? ": " + instance.error->message.toString() : QString())});
    }
    report(run, "servers", std::move(items), table);
    run.finish();
}

void printStateDetails(const Invocation &run, const ServerStatus &server)
{
    if (server.error)
        console::note(server.name + ": " + server.error->message.toString());
    if (server.state == ServerState::NeedsSignIn)
        run.printSignInHint(server.name);
    if (server.state == ServerState::Off && !run.operands().isEmpty())
        console::note(Invocation::tr("%1 is disabled, so agents get none of its tools.").arg(server.name));
    for (const Message &degradation : server.degradations)
        console::note(server.name + ": " + degradation.toString());

    if (server.toolsSeen && server.state != ServerState::Off && server.state != ServerState::Invalid)
        console::note(Invocation::tr("%1: these are its tools as of %2.")
                          .arg(server.name, server.toolsSeen->toLocalTime().toString("yyyy-MM-dd HH:mm")));
}

/// Without an agent, the verb shows the config's filter alone.
Permission permissionOf(const AgentScope &scope, const QString &server, const Tool &tool)
{
    return scope.access().agent.isEmpty() ? Permission::Allow
                                          : scope.permissionOf(server, tool.name, tool.effect == ToolEffect::ReadOnly);
}

QString exposureText(bool isExposed, Permission permission)
{
    return !isExposed                      ? Invocation::tr("no")
           : permission == Permission::Ask ? Invocation::tr("ask")
                                           : Invocation::tr("yes");
}

void reportTools(Invocation &run, const AgentScope &scope)
{
    Json items = Json::array();
    QList<QStringList> table{{Invocation::tr("SERVER"), Invocation::tr("TOOL"), Invocation::tr("EXPOSED"),
                              Invocation::tr("RULE"), Invocation::tr("NOTE")}};
    ExitCode code = ExitCode::Done;
    const bool all = run.options().isSet("all");
    for (const ServerStatus &server : chosenServers(run)) {
        if (!scope.covers(server.name) && !all)
            continue;
        printStateDetails(run, server);
        if (server.error && !run.operands().isEmpty())
            code = exitCodeFor(*server.error);

        QList<Verdict> verdicts = evaluateFilter(server.tools.tools, server.filter);
        if (const auto count = std::ranges::count(verdicts, true, &Verdict::needsReview); count > 0)
            console::note(Invocation::tr("%1: new or changed definitions: %2. See “patchbay-cli review %1”.")
                              .arg(server.name, QString::number(count)));
        if (server.state == ServerState::Off || server.state == ServerState::Invalid)
            verdicts.fill({});
        for (qsizetype i = 0; i < verdicts.size(); ++i) {
            const Tool &tool = server.tools.tools[i];
            const Permission permission = permissionOf(scope, server.name, tool);
            verdicts[i].exposed &= permission != Permission::Block;
            // A utility tool whose flag is off does not exist, rather than being hidden.
            if (!verdicts[i].exposed && (!all || tool.isUtility()))
                continue;
            const QString rule = server.filter.activeRules().value(verdicts[i].rule);
            const QString warning = tool.warning.toString();
            items.push_back({{"server", server.name},
                             {"name", tool.name},
                             {"registeredName", tool.registeredName},
                             {"toolset", toolsetName(server.name)},
                             {"exposed", verdicts[i].exposed},
                             {"rule", textOrNull(rule)},
                             {"utility", tool.isUtility()},
                             {"problem", textOrNull(warning)},
                             {"review", reviewName(tool.review)},
                             {"permission", permissionName(permission)},
                             {"tokens", tool.tokenCount()}});
            table.append({server.name, tool.name, exposureText(verdicts[i].exposed, permission), rule,
                          tool.isUtility() ? Invocation::tr("utility") : warning});
        }
    }
    report(run, "tools", std::move(items), table);
    run.finish(code);
}

void reportProbe(Invocation &run, const ProbeReport &probe)
{
    Json steps = Json::array();
    QList<QStringList> table{
        {Invocation::tr("STEP"), Invocation::tr("RESULT"), Invocation::tr("TIME"), Invocation::tr("DETAIL")}};
    for (const ProbeStep &step : probe.steps) {
        steps.push_back({{"name", stageName(step.stage)},
                         {"ok", step.ok},
                         {"ms", step.elapsed.count()},
                         {"detail", step.detail.toString()}});
        table.append({stageName(step.stage), step.ok ? Invocation::tr("ok") : Invocation::tr("failed"),
                      Invocation::tr("%1 ms").arg(step.elapsed.count()), step.detail.toString()});
    }
    if (run.wantsJson())
        console::printJson(Json{{"ok", !probe.failure}, {"steps", std::move(steps)}});
    else
        console::printTable(table);
    if (probe.failure && !probe.failure->detail.isEmpty())
        console::note(probe.failure->detail);
    run.finish(probe.failure ? exitCodeFor(*probe.failure) : ExitCode::Done);
}

} // namespace

void list(Invocation &run)
{
    if (run.options().isSet("names") && !run.wantsJson()) {
        for (const QString &name : run.host().config().serverNames)
            console::print(name);
        run.finish();
        return;
    }

    Json items = Json::array();
    QList<QStringList> table{
        {Invocation::tr("SERVER"), Invocation::tr("ON"), Invocation::tr("TRANSPORT"), Invocation::tr("TARGET")}};
    QStringList notes;
    for (const ServerStatus &server : chosenServers(run)) {
        const PlatformAccess &access = server.platforms;
        QList<Message> problems;
        for (const Problem &problem : server.problems) {
            problems.append(problem.message());
            notes.append(server.name + ": " + problem.message().toString());
        }
        items.push_back({{"name", server.name},
                         {"enabled", server.enabled},
                         {"transport", transportName(server.transport)},
                         {"target", server.target},
                         {"sandboxed", server.sandbox.has_value()},
                         {"problems", textsOf(problems)},
                         {"hermes_platforms",
                          {{"denied_everywhere", access.deniedEverywhere},
                           {"denied", std::vector<QString>(access.denied.begin(), access.denied.end())}}}});
        if (access.deniedEverywhere)
            notes.append(
                Invocation::tr("%1: no Hermes platform gets it, because of agent.disabled_toolsets.").arg(server.name));
        else if (!access.denied.isEmpty())
            notes.append(
                Invocation::tr("%1: platform_toolsets keeps it from %2.").arg(server.name, access.denied.join(", ")));
        table.append({server.name, server.enabled ? Invocation::tr("yes") : Invocation::tr("no"),
                      transportName(server.transport),
                      server.sandbox ? Invocation::tr("%1 [sandboxed]").arg(server.target) : server.target});
    }
    report(run, "servers", std::move(items), table);
    if (!run.wantsJson() && !notes.isEmpty())
        console::print(u'\n' + notes.join(u'\n'));
    run.finish();
}

void status(Invocation &run)
{
    run.then(AwaitServers{run.operands()}, [&run](Done) { reportStatus(run); });
}

void tools(Invocation &run)
{
    const AgentScope scope(run.host().config().agents, run.options().value("agent"));
    if (const Status admitted = scope.admits({}); !admitted)
        run.fail(admitted.error());
    else
        run.then(AwaitServers{run.operands()}, [&run, scope](Done) { reportTools(run, scope); });
}

void probe(Invocation &run)
{
    run.then(ProbeServer{run.operands().first()}, [&run](const ProbeReport &probe) { reportProbe(run, probe); });
}

} // namespace patchbay::verbs
