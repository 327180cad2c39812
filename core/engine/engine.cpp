#include "core/engine/engine.h"

#include "core/base/workerpool.h"
#include "core/engine/servers/probe.h"
#include "core/platform/openfilelimit.h"

namespace patchbay {
Engine::Engine(const EngineOptions &options)
    : m_transports(m_http, m_reaper, *options.clock)
    , m_questions(*options.clock)
    , m_resources{*options.clock, m_transports, m_http,   m_criticalTasks,
                  m_reaper,       m_questions,  m_agents, homeIdOf(options.home)}
    , m_store(options.home, {.process = options.process, .workspace = options.workspace}, *options.clock)
    , m_accounts(options.home, m_resources)
    , m_history(options.home.ownFolder(), *options.clock)
    , m_registry(m_store, m_accounts, options.home.ownFolder(), m_resources)
{
    raiseOpenFileLimit();
    connect(&m_registry, &ServerRegistry::reconciled, this, &Engine::configChanged);
    connect(&m_registry, &ServerRegistry::serverChanged, this, &Engine::serverChanged);
    connect(&m_registry, &ServerRegistry::logGrew, this, &Engine::logGrew);
    // Queued, so that a job never starts in the middle of a supervisor's step.
    connect(&m_registry, &ServerRegistry::reconciled, this, &Engine::recheckJobs, Qt::QueuedConnection);
    connect(&m_registry, &ServerRegistry::serverChanged, this, [this](const QString &name) {
        if (const Result<Supervisor *> server = m_registry.find(name);
            server && (*server)->state() != ServerState::Starting && !m_jobs.isEmpty())
            QMetaObject::invokeMethod(this, &Engine::recheckJobs, Qt::QueuedConnection);
    });
    connect(&m_accounts, &AccountRegistry::accountBecameCurrent, this, &Engine::recheckJobs, Qt::QueuedConnection);
    connect(&m_criticalTasks, &CriticalTasks::taskEnded, this, &Engine::checkStopped);
    connect(&m_store, &ConfigStore::becameIdle, this, &Engine::checkStopped);
    connect(&m_transports, &TransportFactory::transportClosed, this, &Engine::checkStopped);
    connect(&m_store, &ConfigStore::becameIdle, this, &Engine::recheckJobs, Qt::QueuedConnection);
    connect(&m_wake, &WakeWatcher::woke, this, &Engine::checkAfterWake);
    connect(&m_agents, &AgentRegistry::changed, this, &Engine::agentsChanged);
    connect(&m_history, &CallHistory::changed, this, &Engine::agentsChanged);
    connect(&m_store, &ConfigStore::changed, this, [this] { m_history.follow(m_store.settings()); });

    if (options.lifetime != EngineOptions::Lifetime::OneShot)
        m_registry.keepConnected();
    if (options.lifetime == EngineOptions::Lifetime::Resident)
        m_registry.want({});
}

void Engine::catchUpWithFiles()
{
    m_store.reread();
    m_accounts.reload();
}

void Engine::checkAfterWake()
{
    m_accounts.reload();
    m_registry.forEach(&Supervisor::checkAfterWake);
}

std::optional<ServerStatus> Engine::serverStatus(const QString &name) const
{
    const Result<Supervisor *> server = m_registry.find(name);
    return server ? std::optional((*server)->status()) : std::nullopt;
}

Job *Engine::submit(Command command, Caller caller)
{
    const bool edits = isEdit(command);
    Job *job = addJob(std::move(caller), [this, command = std::move(command)](Job *started) {
        std::visit([&](const auto &typed) { run(started, typed); }, command);
    });
    if (edits)
        job->markAsEdit();
    return job;
}

Job *Engine::addJob(Caller caller, std::function<void(Job *)> next)
{
    auto *job = m_jobs.emplace_back(new Job(std::move(caller), this));
    connect(job, &Job::finished, this, [this, job] { m_jobs.removeOne(job); });
    const auto start = [this, job, next = std::move(next)] {
        if (m_jobs.contains(job))
            job->when([this] { return m_startsJobs; }, [job, next] { next(job); });
    };
    QMetaObject::invokeMethod(job, start, Qt::QueuedConnection);
    return job;
}

void Engine::recheckJobs()
{
    // Set here, where the waiting jobs start, or one that came just after the first read would overtake them.
    m_startsJobs = m_store.isLoaded();
    for (Job *job : QList(m_jobs))
        job->recheck();
}

void Engine::stop()
{
    // Behind the jobs that have been submitted, so that a last click is still saved.
    addJob({}, [this](Job *) {
        m_stopping = true;
        for (Job *job : QList(m_jobs))
            job->cancel();
        m_registry.stopAll();
        m_criticalTasks.dropUncommitted();
        checkStopped();
    });
}

void Engine::checkStopped()
{
    if (m_stopping && m_store.isIdle() && !m_transports.isClosingAny() && !m_criticalTasks.isAnyCommitted())
        emit stopped();
}

Supervisor *Engine::serverFor(Job *job, const QString &name)
{
    const Result<Supervisor *> server = m_registry.find(name);
    if (!server)
        job->finish(Status(server.error()));
    return server ? *server : nullptr;
}

void Engine::whenEach(Job *job, const QStringList &names, std::function<bool(const Supervisor &)> condition,
                      std::function<void()> next)
{
    const auto holds = [this, condition = std::move(condition)](const QString &name) {
        const Result<Supervisor *> server = m_registry.find(name);
        return !server || condition(**server);
    };
    // Each has to meet it once, not all at one moment: failing servers take turns at being retried.
    job->when(
        [left = names.isEmpty() ? m_store.status().serverNames : names, holds]() mutable {
            left.removeIf(holds);
            return left.isEmpty();
        },
        std::move(next));
}

void Engine::run(Job *job, const AwaitConfig &)
{
    const auto isComplete = [this] {
        const bool needsShell = std::ranges::any_of(m_store.config().servers, &ServerEntry::lacksVariables);
        if (needsShell)
            m_registry.askLoginShell();
        return (!needsShell || m_store.knowsLoginShell()) && m_store.isIdle() && m_accounts.isCurrent();
    };
    job->when(isComplete, [this, job] {
        const std::optional<Error> error = m_store.status().error;
        job->finish(error ? Status(*error) : Done{});
    });
}

void Engine::run(Job *job, const AwaitServers &command)
{
    if (!std::ranges::all_of(command.servers, [&](const QString &name) { return serverFor(job, name) != nullptr; }))
        return;
    m_registry.want(command.servers);
    whenEach(job, command.servers, &Supervisor::isStable, [job] { job->finish(Status(Done{})); });
}

void Engine::run(Job *job, const LoadCachedTools &command)
{
    if (Supervisor *server = serverFor(job, command.server)) {
        server->loadCachedTools();
        whenEach(job, {command.server}, std::not_fn(&Supervisor::isLoadingCache),
                 [job] { job->finish(Status(Done{})); });
    }
}

/// An engine that gets either of these commands has been reached, and is no obstacle.
void Engine::run(Job *job, const Reconnect &)
{
    job->finish(Status(Done{}));
}

void Engine::run(Job *job, const ReplaceEngine &)
{
    job->finish(Status(Done{}));
}

void Engine::run(Job *job, const RestartServer &command)
{
    if (Supervisor *server = serverFor(job, command.server)) {
        server->restart();
        job->finish(Status(Done{}));
    }
}

void Engine::run(Job *job, const Reload &)
{
    m_store.reload([this, finish = job->finisher<Done>()](const Status &read) {
        m_accounts.reload();
        m_registry.forEach(&Supervisor::refresh);
        finish(read);
    });
}

void Engine::run(Job *job, const DescribeTool &command)
{
    const Supervisor *server = serverFor(job, command.server);
    if (!server)
        return;
    const auto describe = [catalog = server->catalog(), approved = server->approvedTools(),
                           command]() -> Result<ToolDetails> {
        if (catalog && catalog->find(command.tool))
            return catalog->describe(command.tool, approved);
        return Error{ErrorKind::UnknownName,
                     Message::tr("“%1” has no tool named “%2”.").arg(command.server).arg(command.tool)};
    };
    runInPool(job, describe, job->finisher<ToolDetails>());
}

void Engine::run(Job *job, const ReadLog &command)
{
    if (Supervisor *server = serverFor(job, command.server))
        job->finish(Result<QList<LogLine>>(server->log().linesFrom(command.from)));
}

void Engine::run(Job *job, const ReadStoredLog &command)
{
    if (Supervisor *server = serverFor(job, command.server))
        server->log().readStored(job, job->finisher<QString>());
}

void Engine::run(Job *job, const AwaitTraffic &command)
{
    Supervisor *server = serverFor(job, command.server);
    if (!server)
        return;
    const TrafficLog *log = &server->traffic();
    const auto read = [job, log, since = command.revision.value_or(0)] {
        runInPool(
            job, [page = log->pageSince(since)] { return withoutLabelledSecrets(page); }, job->finisher<TrafficPage>());
    };
    if (command.revision != log->revision()) {
        read();
        return;
    }
    connect(log, &TrafficLog::changed, job, read, Qt::SingleShotConnection);
    connect(log, &QObject::destroyed, job, &Job::cancel);
}

void Engine::run(Job *job, const ProbeServer &command)
{
    probe(job, [this, name = command.server]() -> Result<ServerEntry> {
        Result<YamlValue> typed = findEntry(m_store.contents(), name);
        if (!typed)
            return typed.error();
        // A server that is switched off can be probed too, and must then have all its variables.
        const Result<EntryChange> switchedOn = planSwitch(m_store.contents(), name, true);
        return readEntry(name, switchedOn ? switchedOn->value.value_or(*typed) : *typed,
                         m_store.contents().environment);
    });
}

void Engine::run(Job *job, const ProbeDraft &command)
{
    probe(job, [this, edit = DraftEdit{command.edit.base, command.edit.draft, false}]() -> Result<ServerEntry> {
        const Result<EntryChange> change = planDraft(m_store.contents(), edit);
        if (!change)
            return change.error();
        YamlValue typed = change->value.value_or(YamlValue());
        typed.remove("enabled");
        typed.remove("disabled");
        return readEntry(change->newName, typed, m_store.contents().environment);
    });
}

void Engine::probe(Job *job, std::function<Result<ServerEntry>()> entry)
{
    m_registry.askLoginShell();
    job->when(
        [this] { return m_store.knowsLoginShell(); },
        [this, job, entry = std::move(entry)] {
            const Result<ServerEntry> found = entry();
            if (!found) {
                job->finish(Status(found.error()));
                return;
            }
            const Probe *probe =
                job->own(makeTask<Probe>(*found, m_registry.redactorFor(*found), m_accounts.find(*found), m_resources));
            connect(probe, &Probe::stepFinished, job, [job](const ProbeStep &step) { emit job->progressed(step); });
            connect(probe, &Probe::finished, job, job->finisher<ProbeReport>());
        });
}

void Engine::run(Job *job, const AnswerQuestion &command)
{
    job->finish(m_questions.answer(command));
}

} // namespace patchbay
