#include "core/base/workerpool.h"
#include "core/config/entry/entryreader.h"
#include "core/engine/clients/openquestions.h"
#include "core/engine/servers/probe.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

/// For the commands that a connection carries out itself, where there is anything to do.
template<typename C>
void finishAtOnce(const EngineContext &, const C &, JobOf<Done> &job)
{
    job.finish(Done{});
}

void probe(const EngineContext &engine, JobOf<ProbeReport> &job, std::function<Result<ServerEntry>()> entry)
{
    engine.servers.askLoginShell();
    job.when([&engine] { return engine.config.knowsLoginShell(); },
             [&engine, &job, entry = std::move(entry)] {
                 const Result<ServerEntry> found = entry();
                 if (!found) {
                     job.fail(found.error());
                     return;
                 }
                 const Probe *probe = job.own(makeTask<Probe>(*found, engine.servers.redactorFor(*found),
                                                              engine.accounts.find(*found), engine.resources));
                 Task::connect(probe, &Probe::stepFinished, &job,
                               [&job](const ProbeStep &step) { emit job.progressed(step); });
                 Task::connect(probe, &Probe::finished, &job, job.finisher());
             });
}

void awaitConfig(const EngineContext &engine, const AwaitConfig &command, JobOf<Done> &job)
{
    const auto isComplete = [&engine, onlyFiles = command.onlyFiles] {
        if (onlyFiles)
            return engine.config.isIdle();
        const bool needsShell = std::ranges::any_of(engine.config.config().servers, &ServerEntry::lacksVariables);
        if (needsShell)
            engine.servers.askLoginShell();
        return (!needsShell || engine.config.knowsLoginShell()) && engine.config.isIdle()
               && engine.accounts.isCurrent();
    };
    job.when(isComplete, [&engine, &job] {
        const std::optional<Error> error = engine.config.status().error;
        job.finish(error ? Status(*error) : Done{});
    });
}

void awaitServers(const EngineContext &engine, const AwaitServers &command, JobOf<Done> &job)
{
    if (!std::ranges::all_of(command.servers,
                             [&](const QString &name) { return engine.serverFor(job, name) != nullptr; }))
        return;
    engine.servers.want(command.servers);
    engine.whenEach(job, command.servers, &Supervisor::isStable, [&job] { job.finish(Done{}); });
}

void loadCachedTools(const EngineContext &engine, const LoadCachedTools &command, JobOf<Done> &job)
{
    if (Supervisor *server = engine.serverFor(job, command.server)) {
        server->loadCachedTools();
        engine.whenEach(job, {command.server}, std::not_fn(&Supervisor::isLoadingCache),
                        [&job] { job.finish(Done{}); });
    }
}

void restartServer(const EngineContext &engine, const RestartServer &command, JobOf<Done> &job)
{
    if (Supervisor *server = engine.serverFor(job, command.server)) {
        server->restart();
        job.finish(Done{});
    }
}

void reload(const EngineContext &engine, const Reload &, JobOf<Done> &job)
{
    engine.config.reload([&engine, finish = job.finisher()](const Status &read) {
        engine.accounts.reload();
        engine.servers.forEach(&Supervisor::refresh);
        finish(read);
    });
}

void describeTool(const EngineContext &engine, const DescribeTool &command, JobOf<ToolDetails> &job)
{
    const Supervisor *server = engine.serverFor(job, command.server);
    if (!server)
        return;
    const auto describe = [catalog = server->catalog(), approved = server->approvedTools(),
                           command]() -> Result<ToolDetails> {
        if (catalog && catalog->find(command.tool))
            return catalog->describe(command.tool, approved);
        return Error{ErrorKind::UnknownName,
                     Message::tr("“%1” has no tool named “%2”.").arg(command.server).arg(command.tool)};
    };
    runInPool(&job, describe, job.finisher());
}

void readLog(const EngineContext &engine, const ReadLog &command, JobOf<QList<LogLine>> &job)
{
    if (Supervisor *server = engine.serverFor(job, command.server))
        job.finish(server->log().linesFrom(command.from));
}

void readStoredLog(const EngineContext &engine, const ReadStoredLog &command, JobOf<QString> &job)
{
    if (Supervisor *server = engine.serverFor(job, command.server))
        server->log().readStored(&job, job.finisher());
}

void awaitTraffic(const EngineContext &engine, const AwaitTraffic &command, JobOf<TrafficPage> &job)
{
    Supervisor *server = engine.serverFor(job, command.server);
    if (!server)
        return;
    const TrafficLog *log = &server->traffic();
    const auto read = [&job, log, since = command.revision.value_or(0)] {
        runInPool(&job, log->pageSince(since), job.finisher());
    };
    if (command.revision != log->revision()) {
        read();
        return;
    }
    Task::connect(log, &TrafficLog::changed, &job, read, Qt::SingleShotConnection);
    Task::connect(log, &QObject::destroyed, &job, &Job::interrupt);
}

void probeServer(const EngineContext &engine, const ProbeServer &command, JobOf<ProbeReport> &job)
{
    probe(engine, job, [&engine, name = command.server]() -> Result<ServerEntry> {
        Result<YamlValue> typed = findEntry(engine.config.contents(), name);
        if (!typed)
            return typed.error();
        // A server that is switched off can be probed too, and must then have all its variables.
        const Result<EntryChange> switchedOn = planSwitch(engine.config.contents(), name, true);
        return readEntry(name, switchedOn ? switchedOn->value.value_or(*typed) : *typed,
                         engine.config.contents().environment);
    });
}

void probeDraft(const EngineContext &engine, const ProbeDraft &command, JobOf<ProbeReport> &job)
{
    probe(engine, job,
          [&engine, edit = DraftEdit{command.edit.base, command.edit.draft, false}]() -> Result<ServerEntry> {
              const Result<EntryChange> change = planDraft(engine.config.contents(), edit);
              if (!change)
                  return change.error();
              YamlValue typed = change->value.value_or(YamlValue());
              typed.remove("enabled");
              typed.remove("disabled");
              return readEntry(change->newName, typed, engine.config.contents().environment);
          });
}

void answerQuestion(const EngineContext &engine, const AnswerQuestion &command, JobOf<Done> &job)
{
    job.finish(engine.resources.questions.answer(command));
}

} // namespace

void addServerService(Handlers &handlers)
{
    handlers.add(awaitConfig, awaitServers, loadCachedTools, restartServer, reload, describeTool, readLog,
                 readStoredLog, awaitTraffic, probeServer, probeDraft, answerQuestion, finishAtOnce<Reconnect>,
                 finishAtOnce<ReplaceEngine>, finishAtOnce<AwaitLastClient>);
}

} // namespace patchbay
