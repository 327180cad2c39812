#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/config/entry/entryreader.h"
#include "core/config/sandbox/hostrule.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/engine/services/services.h"
#include "core/platform/programsearch.h"
#include "core/sandbox/entrysandbox.h"

namespace patchbay {

namespace {

Message summaryOf(const ChangeSandbox &command, bool isOn)
{
    const SandboxChange &change = command.change;
    const auto about = [&command](const Message &summary) { return summary.arg(command.server); };
    if (change.turnsOff || !isOn)
        return about(change.turnsOff ? Message::tr("Turned off the sandbox of %1")
                                     : Message::tr("Turned on the sandbox of %1"));
    const QStringList grants = change.read + change.write + change.allow + change.drop;
    if (grants.isEmpty() && change.anyHost)
        return about(*change.anyHost ? Message::tr("Allowed %1 to connect to any host")
                                     : Message::tr("Limited %1 to its listed hosts"));
    if (grants.isEmpty())
        return about(Message::tr("Repaired the sandbox of %1"));
    if (grants.size() != 1 || change.anyHost)
        return about(Message::tr("Changed the sandbox of %1"));
    // A pasted URL may hold a key.
    const Result<HostRule> host = HostRule::parse(grants.first());
    const Message summary = !change.read.isEmpty()    ? Message::tr("Allowed %1 to read %2")
                            : !change.write.isEmpty() ? Message::tr("Allowed %1 to read and write %2")
                            : !change.allow.isEmpty() ? Message::tr("Allowed %1 to connect to %2")
                                                      : Message::tr("Removed %2 from the sandbox of %1");
    return about(summary).arg(host ? host->toString() : excerpt(grants.first(), 120));
}

/// Only what the change brings in is checked, so that a sandbox with one fault can still be corrected step by step.
Result<EntryChange> planCheckedSandbox(const ChangeSandbox &command, const ConfigContents &contents)
{
    Result<EntryChange> planned = planSandbox(contents, command.server, command.change);
    if (!planned || command.change.turnsOff)
        return planned;
    const YamlValue entry = withoutWrapper(*findEntry(contents, command.server));
    const SandboxWrapper added =
        updatedWrapper({.policy = {command.change.read, command.change.write}}, entry, contents.environment);
    const ConnectionSettings settings =
        readEntry(command.server, withWrapper(entry, added), contents.environment).connection;

    Status checked = checkNotMoved();
    if (checked && !wrapperOf(*findEntry(contents, command.server))) {
        checked = checkConfinable(settings.command);
        checked = checked ? checkConfinementSupport(searchPathIn(settings.environment)) : checked;
    }
    if (checked && added.policy != SandboxPolicy())
        checked = checkSandboxFolders(settings);
    return checked ? planned : checked.error();
}

void changeSandbox(const EngineContext &engine, const ChangeSandbox &command, JobOf<EditReceipt> &job)
{
    const bool isOn = engine.servers.statusOf(command.server).value_or(ServerStatus()).sandbox.has_value();
    // As with a filter, a running Hermes does not notice the change by itself.
    engine.config.edit({.summary = summaryOf(command, isOn), .filterChanged = true},
                       std::bind_front(planCheckedSandbox, command), job.finisher());
}

Message obstacleIn(const Status &status)
{
    return status ? Message() : status.error().message;
}

Result<SandboxReport> reportOnSandbox(const QString &name, const ConfigContents &contents)
{
    if (name.isEmpty())
        return SandboxReport{
            obstacleIn(checkConfinementSupport(searchPathIn(contents.environment.inheritedByChild())))};
    const Result<YamlValue> entry = findEntry(contents, name);
    if (!entry)
        return entry.error();
    const ServerEntry read = readEntry(name, *entry, contents.environment);
    const ConnectionSettings &settings = read.connection;
    if (!settings.sandbox) {
        const Status confinable = checkConfinable(settings.command);
        return SandboxReport{
            obstacleIn(confinable ? checkConfinementSupport(searchPathIn(settings.environment)) : confinable)};
    }
    const Result<SandboxedServer> server = sandboxedServerOf(settings);
    SandboxReport report{obstacleIn(checkSandbox(settings)),
                         ungrantedFolders(settings, configRootOf(contents.environment)),
                         server && server->installsPackages()};
    Redactor redactor;
    for (const QString &secret : read.secrets)
        redactor.add(secret);
    report.obstacle = redactor.redact(report.obstacle);
    report.ungrantedFolders.removeIf([&](const QString &folder) { return redactor.maskKnown(folder) != folder; });
    return report;
}

void checkServerSandbox(const EngineContext &engine, const CheckSandbox &command, JobOf<SandboxReport> &job)
{
    engine.withUserEnvironment(job, [&engine, &job, command](const Environment &) {
        runInPool(&job, std::bind_front(reportOnSandbox, command.server, engine.config.contents()), job.finisher());
    });
}

Status forgetPackagesOf(const ServerEntry &entry)
{
    const Result<SandboxedServer> server = sandboxedServerOf(entry.connection);
    if (entry.connection.sandbox && !server)
        return server.error();
    if (!entry.connection.sandbox || !server->installsPackages()) {
        return Error{
            ErrorKind::BadInput,
            Message::tr("“%1” has no packages of its own. Only a sandboxed npx or uvx server does.").arg(entry.name)};
    }
    return server->forgetPackages();
}

void reinstallPackages(const EngineContext &engine, const ReinstallPackages &command, JobOf<Done> &job)
{
    engine.withUserEnvironment(job, [&engine, &job, name = command.server](const Environment &) {
        const Supervisor *server = engine.serverFor(job, name);
        if (!server)
            return;
        runInPool(&job, std::bind_front(forgetPackagesOf, server->entry()),
                  [&engine, &job, name](const Status &forgotten) {
                      if (const Result<Supervisor *> current = engine.servers.find(name); current && forgotten)
                          (*current)->restart();
                      job.finish(forgotten);
                  });
    });
}

void dismissRefusedHost(const EngineContext &engine, const DismissRefusedHost &command, JobOf<Done> &job)
{
    if (Supervisor *server = engine.serverFor(job, command.server)) {
        server->dismissRefusedHost(command.host);
        job.finish(Done{});
    }
}

} // namespace

void addSandboxService(Handlers &handlers)
{
    handlers.add(changeSandbox, checkServerSandbox, reinstallPackages, dismissRefusedHost);
}

} // namespace patchbay
