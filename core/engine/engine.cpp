#include "core/engine/engine.h"

#include "core/base/logging.h"
#include "core/engine/connect/connectionfile.h"
#include "core/platform/openfilelimit.h"
#include "core/platform/programsearch.h"
#include "core/platform/systemevents.h"

#include <QThread>

namespace patchbay {
Engine::Engine(const EngineOptions &options)
    : m_transports(m_http, m_reaper, *options.clock, options.makeTransport)
    , m_questions(*options.clock)
    , m_resources{*options.clock,
                  m_transports,
                  m_http,
                  m_criticalTasks,
                  m_reaper,
                  m_questions,
                  m_agents,
                  homeIdOf(options.home),
                  !options.workspace.isEmpty()}
    , m_store(options.home, {.process = options.process, .workspace = options.workspace}, *options.clock)
    , m_accounts(options.home, m_resources)
    , m_history(options.home.ownFolder(), *options.clock)
    , m_registry(m_store, m_accounts, options.home.ownFolder(), m_resources)
{
    for (const auto addService :
         {addAccessService, addActivityService, addAgentService, addCallService, addCatalogService, addConfigService,
          addConnectService, addDiagnosticsService, addEntryKeyService, addImportService, addProfileService,
          addSandboxService, addSecretService, addServerService, addSignInService})
        addService(m_handlers);
    Q_ASSERT_X(m_handlers.isComplete(), "Engine", "a command has no handler");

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
    onWake(this, [this] { checkAfterWake(); });
    connect(&m_agents, &AgentRegistry::arrived, this, &Engine::noteArrival);
    connect(&m_agents, &AgentRegistry::changed, this, &Engine::agentsChanged);
    connect(&m_history, &CallHistory::changed, this, &Engine::agentsChanged);
    connect(&m_store, &ConfigStore::changed, this, [this] { m_history.follow(m_store.settings()); });

    if (options.lifetime != EngineOptions::Lifetime::OneShot)
        m_registry.keepConnected();
    if (options.lifetime == EngineOptions::Lifetime::Resident)
        m_registry.want(QStringList());
}

/// Jobs use the engine's parts, so they go first.
Engine::~Engine()
{
    for (Job *job : std::exchange(m_jobs, {}))
        job->cancel();
}

void Engine::admit(const QObject *client, const Variables &variables)
{
    m_store.borrowVariables(client, variables);
    m_store.reread();
    m_accounts.reload();
}

void Engine::checkAfterWake()
{
    qCInfo(lcEngine) << "The machine has woken, or its clock was set.";
    m_accounts.reload();
    m_registry.forEach(&Supervisor::checkAfterWake);
}

AgentsStatus Engine::agentsStatus() const
{
    const Settings &settings = m_store.settings();
    return {.agents = m_agents.agents(),
            .program = siblingProgram("patchbay-cli"),
            .endpointOn = settings.get<bool>("endpoint"),
            .endpointPort = settings.get<quint16>("endpoint_port"),
            .endpointProblem = m_endpointProblem,
            .keepsPayloads = settings.get<bool>("keep_payloads"),
            .historyRevision = m_history.revision(),
            .historyProblem = m_history.problem()};
}

void Engine::setEndpointProblem(const Message &problem)
{
    if (std::exchange(m_endpointProblem, problem) != problem)
        emit agentsChanged();
}

Job *Engine::submit(Command command, Caller caller)
{
    Q_ASSERT(thread() == QThread::currentThread());
    Job *job = m_handlers.of(command).makeJob(std::move(caller), this);
    if (isEdit(command))
        job->markAsEdit();
    enqueue(job, [this, job, command = std::move(command)] { m_handlers.of(command).run(m_context, command, *job); });
    return job;
}

void Engine::enqueue(Job *job, std::function<void()> start)
{
    m_jobs.append(job);
    connect(job, &Job::finished, this, [this, job] { m_jobs.removeOne(job); });
    const auto wait = [this, job, start = std::move(start)] { job->when([this] { return m_startsJobs; }, start); };
    QMetaObject::invokeMethod(job, wait, Qt::QueuedConnection);
}

void Engine::noteArrival(const AgentInfo &agent)
{
    if (!knownAgent(agent.access))
        return;
    m_store.writeOwnFile(
        std::bind_front(&ConnectionFile::markConnected, ConnectionFile(m_store.home().ownFolder(), agent.access)),
        [](const Status &marked) { logFailure(lcStorage(), "note that an agent has connected", marked); });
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
    enqueue(new Job({}, this), [this] {
        qCInfo(lcEngine) << "Stopping.";
        m_stopping = true;
        for (Job *job : QList(m_jobs))
            job->interrupt();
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

} // namespace patchbay
