#include "core/engine/servers/supervisor.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/config/entry/hermesquirks.h"
#include "core/engine/servers/inputrouter.h"

namespace patchbay {

bool needsLoginShell(const ServerEntry &entry)
{
    return entry.connection.transport == TransportKind::Stdio || !isPlainRoute(entry.connection.url);
}

Supervisor::Supervisor(const QString &ownFolder, std::shared_ptr<ServerRecords> records,
                       const EngineResources &resources, ConnectQueue &queue)
    : m_resources(resources)
    , m_queue(queue)
    , m_records(std::move(records))
    , m_cached(ownFolder, resources.clock)
    , m_idlePolicy(resources.clock)
    , m_roots(resources.clock)
{
    connect(&m_roots, &ServerRoots::settled, this, &Supervisor::changed);
    connect(&resources.agents, &AgentRegistry::changed, this, &Supervisor::followAgents);
    connect(&m_cached, &CachedServerInfo::cacheLoaded, this, &Supervisor::proceed);
    connect(&m_cached, &CachedServerInfo::cacheLoaded, this, &Supervisor::changed);
    connect(&m_cached, &CachedServerInfo::writeFailed, this,
            [this](const Error &error) { note(error.message, LogLevel::Warning); });
    connect(&m_idlePolicy, &IdlePolicy::due, this, [this](const Message &reason) {
        note(reason);
        setPhase(Standby);
    });
    connect(&m_idlePolicy, &IdlePolicy::retired, this, [this] {
        note(Message::tr("Restarted, so that it forgets an agent’s roots."));
        connectNow();
    });
}

Supervisor::~Supervisor()
{
    emit connectionDropped();
    m_connection.reset();
}

void Supervisor::inherit(const ServerEntry &entry, const Redactor &redactor, const ServerSnapshot &snapshot)
{
    m_cached.follow(entry, redactor, m_project);
    m_cached.inherit(snapshot);
}

void Supervisor::reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account,
                           Conditions conditions)
{
    const bool awaitsVariables = entry.lacksVariables && !conditions.shellKnown;
    const bool awaitsShell = awaitsVariables || (needsLoginShell(entry) && !conditions.shellKnown);
    const bool settingsChanged = entry.connection != m_entry.connection || entry.cacheKey != m_entry.cacheKey;
    const bool hasMoreTime =
        entry.connectTimeout != m_entry.connectTimeout && (m_phase == Starting || m_phase == Failed);
    const bool wasOnlyChecked = isOnlyChecked();

    if (entry.filter != m_entry.filter)
        m_exposed.reset();
    m_entry = std::move(entry);
    m_conditions = conditions;
    m_redactor = std::move(redactor);
    redactLogWith(this, m_redactor);
    log().setRedactor(m_redactor);
    traffic().setRedactor(m_redactor);
    setAccount(std::move(account));
    m_idlePolicy.setLimits(idleLimits());
    if (settingsChanged)
        dropConnection();
    m_cached.follow(m_entry, m_redactor, m_project);
    if (m_connection)
        m_connection->setApprovedTools(m_cached.approved());
    followAgents();
    if (conditions.wanted && !awaitsVariables)
        m_cached.loadCache();

    const std::optional<Error> invalidity = m_entry.invalidity();
    const bool mayStandBy = m_entry.lazy || idleLimits() != IdlePolicy::Limits();
    if (invalidity && !awaitsVariables) {
        if (conditions.wanted && m_error != m_redactor.redact(*invalidity))
            note(invalidity->message, LogLevel::Error);
        setPhase(Invalid, invalidity);
    } else if (!m_entry.enabled) {
        if (m_connection)
            note(Message::tr("Disabled."));
        setPhase(Off);
    } else if (!conditions.wanted || awaitsShell) {
        setPhase(Held);
    } else if (settingsChanged || hasMoreTime || m_phase == Off
               || (m_phase == Invalid && m_error->kind != ErrorKind::OwnEndpoint) || m_phase == Held
               || m_phase == LoadingCache || (m_phase == Standby && !mayStandBy)) {
        m_retries = {};
        setPhase(LoadingCache);
        proceed();
    } else {
        keepRunning(wasOnlyChecked);
    }
}

void Supervisor::keepRunning(bool wasOnlyChecked)
{
    if (m_connection && m_conditions.keepsConnected)
        m_connection->watch(m_entry.keepaliveInterval);
    if (m_phase == Connected && isOnlyChecked() && !wasOnlyChecked)
        m_idlePolicy.begin(true);
    emit changed();
}

bool Supervisor::isOnlyChecked() const
{
    return m_conditions.stopsLocalServers && m_entry.connection.transport == TransportKind::Stdio;
}

IdlePolicy::Limits Supervisor::idleLimits() const
{
    if (m_entry.connection.transport != TransportKind::Stdio)
        return {};
    const bool needsLimit = isOnlyChecked() && m_entry.idleTimeout == Duration::zero();
    return {needsLimit ? std::chrono::minutes(1) : m_entry.idleTimeout, m_entry.maxLifetime};
}

void Supervisor::setAccount(std::shared_ptr<Account> account)
{
    if (account == m_account)
        return;
    if (m_account) {
        m_account->disconnect(this);
        m_account->setInUse(false);
    }
    m_account = std::move(account);
    if (!m_account)
        return;
    connect(m_account.get(), &Account::changed, this, &Supervisor::changed);
    connect(m_account.get(), &Account::tokenReplaced, this, &Supervisor::onTokenReplaced);
    connect(m_account.get(), &Account::logged, this,
            [this](LogLevel level, const Message &text) { note(text, level); });
}

/// A connection that works goes on with a token that was merely renewed.
void Supervisor::onTokenReplaced(bool wasSignedIn)
{
    const bool isSignedIn = !m_account->token().isEmpty();
    if (m_phase != NeedsSignIn && m_phase != Failed && !(m_connection && isSignedIn != wasSignedIn))
        return;
    note(isSignedIn ? Message::tr("A new sign-in was saved.") : Message::tr("Signed out."));
    connectNow();
}

void Supervisor::proceed()
{
    if (m_phase != LoadingCache || (m_entry.lazy && m_cached.isLoadingCache() && !m_idlePolicy.isInDemand()))
        return;
    // An agent waits for its project's instance.
    if (m_idlePolicy.isInDemand() || (hasProject() && !m_entry.lazy))
        connectNow();
    else if (m_entry.lazy && catalog())
        setPhase(Standby);
    else
        enqueue(ConnectQueue::Attempt::First);
}

void Supervisor::restart()
{
    if (m_account)
        m_account->forgetFailures();
    if (m_phase != Off && m_phase != Invalid && m_phase != Held && m_phase != LoadingCache)
        connectNow();
}

void Supervisor::refresh()
{
    if (m_account)
        m_account->forgetFailures();
    if (m_phase == Connected) {
        m_awaitedPass = m_connection->passesBegun() + 1;
        m_connection->listAgain();
    } else if (m_phase == Standby || m_phase == Failed || m_phase == NeedsSignIn) {
        const bool wasOnStandby = m_phase == Standby;
        enqueue(ConnectQueue::Attempt::First);
        m_standsByAfterCheck = wasOnStandby;
    }
}

void Supervisor::checkAfterWake()
{
    if (m_phase == Connected) {
        m_connection->checkNow();
    } else if (m_retry) {
        m_retries = {};
        retry();
    }
}

IdlePolicy::Hold Supervisor::hold(IdlePolicy::Demand kind)
{
    IdlePolicy::Hold hold(m_idlePolicy, kind);
    m_standsByAfterCheck = false;
    if (m_phase == Standby || m_phase == Queued || m_phase == LoadingCache)
        connectNow();
    return hold;
}

void Supervisor::listAgain()
{
    if (m_phase != Connected || !hasCurrentTools())
        return;
    m_awaitedTools = m_connection->passesBegun() + 1;
    m_connection->listNow();
}

void Supervisor::enqueue(ConnectQueue::Attempt attempt)
{
    setPhase(Queued);
    m_ticket = m_queue.join({attempt, [this] { start(); }, [this](const Error &error) { reportLoss(error); }});
}

/// Whatever somebody is waiting for does not queue behind slow servers.
void Supervisor::connectNow()
{
    m_ticket.reset();
    m_standsByAfterCheck = false;
    start();
}

void Supervisor::retry()
{
    enqueue(ConnectQueue::Attempt::Retry);
}

void Supervisor::start()
{
    dropConnection();
    note(hasProject() ? Message::tr("Connecting for the project %2: %1").arg(m_entry.target).arg(m_project)
                      : Message::tr("Connecting: %1").arg(m_entry.target));
    m_connection =
        makeTask<ServerConnection>(Connector::Target{m_entry.name, m_entry.connection, m_entry.connectTimeout,
                                                     m_cached.confirmedDialect(), m_account, &traffic()},
                                   m_redactor, m_resources);
    m_connection->setApprovedTools(m_cached.approved());
    connect(m_connection.get(), &ServerConnection::stagePassed, this, &Supervisor::onStagePassed);
    connect(m_connection.get(), &ServerConnection::listed, this, &Supervisor::onListed);
    connect(m_connection.get(), &ServerConnection::itemsListed, this, &Supervisor::recordList);
    connect(m_connection.get(), &ServerConnection::logged, this, &Supervisor::onLogged);
    connect(m_connection.get(), &ServerConnection::failed, this, &Supervisor::reportLoss);
    if (m_conditions.keepsConnected)
        m_connection->watch(m_entry.keepaliveInterval);
    setPhase(Starting);
}

void Supervisor::dropConnection()
{
    if (!m_connection)
        return;
    if (m_phase == Connected)
        m_cached.recordDisconnect();
    m_idlePolicy.end();
    m_lastListed.reset();
    if (m_conditions.borrowsRoots)
        m_roots.set({});
    m_awaitedPass = m_awaitedTools = 0;
    m_roots.reset();
    emit connectionDropped();
    m_connection.reset();
}

/// Every change of state ends what was pending, so no retry can revive a server that was switched off.
void Supervisor::setPhase(Phase phase, const std::optional<Error> &error)
{
    if (phase != Starting && phase != Connected) {
        dropConnection();
        m_standsByAfterCheck = false;
    }
    if (phase != Starting)
        m_ticket.reset();

    m_retry.reset();
    m_retryTime.reset();
    m_phase = phase;
    Q_ASSERT(bool(m_connection) == (phase == Starting || phase == Connected));
    Q_ASSERT(error.has_value() == (phase == Failed || phase == NeedsSignIn || phase == Invalid));
    qCDebug(lcEngine) << m_entry.name << "is" << stateName(state());
    m_error = error ? std::optional(m_redactor.redact(*error)) : std::nullopt;
    m_startupOutput.clear();
    if (m_account)
        m_account->setInUse(phase == Connected);
    emit changed();
}

void Supervisor::onStagePassed(Stage stage, const Message &detail)
{
    if (stage == Stage::Start) {
        note(Message::tr("Started: %1").arg(detail), LogLevel::Debug);
    } else if (stage == Stage::Handshake) {
        note(Message::tr("Connected: %1").arg(detail));
        McpSession &session = *m_connection->session();
        serveAgents(session);
        ServerIdentity identity = session.identity();
        for (QString *text : {&identity.name, &identity.version, &identity.instructions, &identity.description})
            *text = m_redactor.redact(*text);
        m_cached.recordHandshake(session.dialect(), identity, session.identity().instructions);
    } else if (stage == Stage::Tools
               && std::exchange(m_lastListed, m_connection->catalog()) != m_connection->catalog()) {
        if (!m_connection->degradations().contains(stage))
            note(Message::tr("Tools: %1").arg(detail));
        m_cached.recordTools(m_connection->catalog());
    }
    if (stage == Stage::Tools && m_phase == Starting) {
        const bool onlyChecked = isOnlyChecked() || m_standsByAfterCheck;
        m_retries.recordConnected(m_resources.clock.now());
        setPhase(Connected);
        m_idlePolicy.begin(onlyChecked);
    }
    emit changed();
}

void Supervisor::serveAgents(McpSession &session)
{
    session.setFallbackInput(InputRouter(*this, m_resources.questions));
    connect(&session, &McpSession::announced, this, [this](const std::string &method, const RawObject &params) {
        const Notification notification{m_entry.name, QString::fromStdString(method), params.toRaw().toByteArray()};
        m_resources.agents.announce(notification, params["uri"].toString(), m_audience);
    });
    followAgents();
}

void Supervisor::setRoots(const QByteArray &roots, RootsChange change)
{
    McpSession *session = m_connection ? m_connection->session() : nullptr;
    if (!m_roots.set(roots) || !session || change == RootsChange::Unannounced)
        return;
    session->notifyRootsChanged();
    if (m_roots.needsRestart())
        m_idlePolicy.retire();
    else if (snapshot().extras.asksForRoots && !roots.isEmpty())
        m_roots.awaitRequest();
}

QByteArray Supervisor::giveRoots()
{
    if (m_cached.recordAsksForRoots())
        emit changed();
    return m_roots.give();
}

void Supervisor::followAgents()
{
    if (!m_connection)
        return;
    const AgentNeeds needs = m_resources.agents.needsOf(m_entry.name, m_audience);
    if (m_conditions.borrowsRoots)
        setRoots(needs.roots);
    m_connection->watchResources(m_entry.filter.resources ? needs.resources : QSet<QString>());
}

const ExposedTools &Supervisor::exposedTools()
{
    if (!m_exposed || m_exposed->catalog() != catalog())
        m_exposed.emplace(catalog(), m_entry.filter);
    return *m_exposed;
}

void Supervisor::recordList(const ListKind &kind, const QList<ListItem> &items)
{
    if (m_cached.recordList(kind, items))
        emit changed();
}

void Supervisor::replaceCatalog(const ToolCatalogPtr &former, ToolCatalogPtr reviewed)
{
    if (catalog() != former)
        return;
    m_cached.recordReview(std::move(reviewed));
    emit changed();
}

void Supervisor::onListed()
{
    if (m_connection->passesBegun() >= m_awaitedPass)
        m_awaitedPass = 0;
    emit changed();
}

void Supervisor::onLogged(LogLevel level, LogSource source, const Message &text)
{
    log().add(level, source, text);
    if (source == LogSource::Stderr && m_entry.sandbox && m_records->refusedHosts.read(m_redactor.redact(text.text())))
        emit changed();
    if (m_phase == Starting && source != LogSource::Lifecycle) {
        m_startupOutput = log().lastLine();
        emit changed();
    }
}

void Supervisor::dismissRefusedHost(const QString &host)
{
    m_records->refusedHosts.dismiss(host);
    emit changed();
}

void Supervisor::reportFailedCall(const Error &error)
{
    if (m_connection)
        m_connection->failAfterCalls(error);
}

void Supervisor::reportLoss(const Error &error)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original may go with the connection.
    const Error cause = error;
    note(cause.message, LogLevel::Error);
    const bool isOwnEndpoint = cause.kind == ErrorKind::OwnEndpoint;
    if (cause.asksForSignIn() || isOwnEndpoint || !m_conditions.keepsConnected) {
        setPhase(cause.asksForSignIn() ? NeedsSignIn : isOwnEndpoint ? Invalid : Failed, cause);
        return;
    }
    Clock &clock = m_resources.clock;
    const Duration delay = std::max(m_retries.afterFailure(clock.now()), cause.retryAfter);
    if (delay == Duration::zero()) {
        connectNow();
        return;
    }
    setPhase(Failed, cause);
    m_retryTime = clock.wallTime().addMSecs(delay.count());
    m_retry = clock.after(delay, [this] { retry(); });
}

ServerState Supervisor::state() const
{
    switch (m_phase) {
    case Held:
    case LoadingCache:
    case Queued:
        return ServerState::Waiting;
    case Starting:
        return ServerState::Starting;
    case Connected:
        return ServerState::Connected;
    case Standby:
        return ServerState::Standby;
    case NeedsSignIn:
        return ServerState::NeedsSignIn;
    case Failed:
        return ServerState::Failed;
    case Off:
        return ServerState::Off;
    case Invalid:
        return ServerState::Invalid;
    }
    Q_UNREACHABLE();
}

bool Supervisor::isStable() const
{
    return isSettled(state()) && !m_cached.isLoadingCache() && m_awaitedPass == 0;
}

Result<McpSession *> Supervisor::session() const
{
    if (m_phase == Connected)
        return m_connection->session();
    if (m_error)
        return *m_error;
    const Message cause = m_phase == Off ? Message::tr("“%1” is disabled. Enable it first.")
                                         : Message::tr("“%1” is connecting again. Try again in a moment.");
    return Error{ErrorKind::NotConnected, cause.arg(m_entry.name)};
}

ServerStatus Supervisor::status() const
{
    const ServerSnapshot &snapshot = m_cached.snapshot();
    ServerStatus status{m_entry.name, m_entry.line, m_entry.enabled,
                        snapshot.dialect ? snapshot.dialect->transport : m_entry.connection.transport};
    status.target = m_redactor.redact(m_entry.target);
    status.workingDirectory = m_redactor.redact(m_entry.connection.workingDirectory);
    status.filter = m_entry.filter;
    status.problems = m_entry.problems;
    status.unsetVariables = m_entry.unsetVariables;
    status.platforms = m_entry.platforms;
    status.badges = m_entry.badges;
    status.sandbox = m_entry.sandbox;
    if (m_entry.connection.sandbox)
        status.refusedHosts = m_records->refusedHosts.under(m_entry.connection.sandbox->policy);
    status.state = state();
    status.error = m_error;
    status.retryTime = m_retryTime;
    status.startupOutput = excerpt(m_startupOutput, 200);
    status.identity = snapshot.identity;
    if (m_account)
        status.signIn = m_account->status();
    status.signIn.declared = m_entry.connection.auth == AuthChoice::OAuth;
    if (snapshot.catalog)
        status.tools = snapshot.catalog->list();
    if (m_phase == Connected) {
        status.latency = m_connection->session()->latency();
        status.resources = m_connection->countOf(Stage::Resources);
        status.prompts = m_connection->countOf(Stage::Prompts);
        for (const Message &degradation : m_connection->degradations())
            status.degradations.append(m_redactor.redact(degradation));
    } else if (snapshot.catalog) {
        status.toolsSeen = snapshot.time;
    }
    if (m_entry.enabled && status.tools.isKnown() && std::ranges::any_of(status.filter.activeRules(), isPattern)) {
        if (const std::optional<Problem> problem =
                patternProblem(status.filter, status.tools.knownTools().names, m_entry.filterLine))
            status.problems.append(*problem);
    }
    return status;
}

} // namespace patchbay
