#include "core/base/workerpool.h"
#include "core/engine/connect/connectionstate.h"
#include "core/engine/diagnostics/agentchecks.h"
#include "core/engine/diagnostics/checks.h"
#include "core/engine/diagnostics/dismissals.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

void withSnapshot(const EngineContext &engine, Job &job, std::function<void(const HomeSnapshot &)> next)
{
    // Without the login shell's PATH, programs would seem to be missing.
    engine.servers.askLoginShell();
    job.when([&engine] { return engine.config.knowsLoginShell() && engine.accounts.isCurrent(); },
             [&engine, next = std::move(next)] {
                 HomeSnapshot snapshot{engine.config.home(),
                                       engine.config.contents(),
                                       engine.config.status(),
                                       {},
                                       engine.resources.clock.wallTime()};
                 for (const ServerEntry &entry : engine.config.config().servers) {
                     snapshot.servers.append({entry, engine.servers.statusOf(entry.name).value_or(ServerStatus())});
                     if (const Result<Supervisor *> server = engine.servers.find(entry.name))
                         snapshot.catalogs.insert(entry.name, (*server)->catalog());
                 }
                 next(snapshot);
             });
}

void runDiagnostics(const EngineContext &engine, const RunDiagnostics &, JobOf<Diagnostics> &job)
{
    withSnapshot(engine, job, [&engine, &job](HomeSnapshot snapshot) {
        snapshot.agentFindings = checkAgents(snapshot, engine.resources.agents.agents(), engine.previews);
        const auto run = [snapshot]() mutable {
            if (!snapshot.config.agents.error)
                snapshot.agentFindings += checkConnections({snapshot.home, snapshot.contents.environment},
                                                           snapshot.config.agents.agentNames());
            return runChecks(snapshot);
        };
        runInPool(&job, run, job.finisher());
    });
}

void dismissFindings(const EngineContext &engine, const DismissFindings &command, JobOf<Done> &job)
{
    runInPool(
        &job,
        [dismissals = Dismissals(engine.config.home().ownFolder()), command] {
            return dismissals.change(command.keys, command.dismissed);
        },
        job.finisher());
}

void restrictPermissions(const EngineContext &engine, const RestrictPermissions &, JobOf<Done> &job)
{
    withSnapshot(engine, job, [&job](const HomeSnapshot &snapshot) {
        runInPool(&job, std::bind_front(restrictOpenFiles, snapshot), job.finisher());
    });
}

void moveSecrets(const EngineContext &engine, const MoveSecrets &command, JobOf<EditReceipt> &job)
{
    engine.config.edit(
        {.summary = Message::tr("Moved the secrets of %1 to .env").arg(command.server)},
        [command](const ConfigContents &contents) { return planSecretMove(contents, command.server); }, job.finisher());
}

void fixEntry(const EngineContext &engine, const FixEntry &command, JobOf<EditReceipt> &job)
{
    const QStringList tools = engine.servers.statusOf(command.server).value_or(ServerStatus()).tools.knownTools().names;
    engine.config.edit(
        {.summary = Message::tr("Fixed %1 for Hermes").arg(command.server)},
        [command, tools](const ConfigContents &contents) { return planHermesFix(contents, command.server, tools); },
        job.finisher());
}

} // namespace

void addDiagnosticsService(Handlers &handlers)
{
    handlers.add(runDiagnostics, dismissFindings, restrictPermissions, moveSecrets, fixEntry);
}

} // namespace patchbay
