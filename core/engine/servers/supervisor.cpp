#include "core/engine/servers/supervisor.h"

#include "core/base/text.h"
#include "core/config/entry/hermesquirks.h"
#include "core/engine/servers/inputrouter.h"

namespace patchbay {

using enum ServerState;

bool needsLoginShell(const ServerEntry &entry)
{
    return entry.connection.transport == TransportKind::Stdio || !isPlainRoute(entry.connection.url);
}

Supervisor::Supervisor(const QString &name, const QString &ownFolder, const Services &services, DiscoveryQueue &queue)
    : m_services(services)
    , m_queue(queue)
    , m_log(LogFile(ownFolder, name), services.clock)
    , m_traffic(services.clock)
    , m_memory(ownFolder, services.clock)
    , m_recycler(services.clock)
    , m_sampling(services.clock)
{
    connect(&services.agents, &AgentRoster::changed, this, &Supervisor::followAgents);
    connect(&m_memory, &ServerMemory::recalled, this, &Supervisor::proceed);
    connect(&m_memory, &ServerMemory::recalled, this, &Supervisor::changed);
    connect(&m_memory, &ServerMemory::writeFailed, this,
            [this](const Error &error) { note(error.message, LogLevel::Warning); });
    connect(&m_recycler, &Recycler::due, this, [this](const Message &reason) {
        note(reason);
        setState(Standby);
    });
    connect(&m_recycler, &Recycler::retired, this, [this] {
        note(Message::tr("Restarted, so that it forgets an agent’s roots."));
        connectNow();
    });
}

void Supervisor::reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account,
                           Circumstances circumstances)
{
    const bool awaitsVariables = entry.lacksVariables && !circumstances.shellKnown;
    const bool awaitsShell = awaitsVariables || (needsLoginShell(entry) && !circumstances.shellKnown);
    const bool settingsChanged = entry.connection != m_entry.connection || entry.cacheKey != m_entry.cacheKey;
    const bool hasMoreTime =
        entry.connectTimeout != m_entry.connectTimeout && (m_state == Starting || m_state == Failed);
    const bool wasOnlyChecked = isOnlyChecked();

    m_entry = std::move(entry);
    m_circumstances = circumstances;
    m_redactor = std::move(redactor);
    m_log.setRedactor(m_redactor);
    m_traffic.setRedactor(m_redactor);
    setAccount(std::move(account));
    m_recycler.setLimits(recyclingLimits());
    if (settingsChanged)
        dropConnection();
    m_memory.follow(m_entry, m_redactor);
    if (m_connection)
        m_connection->setBook(m_memory.book());
    followAgents();
    if (circumstances.wanted && !awaitsVariables)
        m_memory.recall();

    const std::optional<Error> invalidity = m_entry.invalidity();
    const bool mayRest = m_entry.lazy || recyclingLimits() != Recycler::Limits();
    if (invalidity && !awaitsVariables) {
        if (circumstances.wanted && m_error != m_redactor.redact(*invalidity))
            note(invalidity->message, LogLevel::Error);
        setState(Invalid, invalidity);
    } else if (!m_entry.enabled) {
        if (m_connection)
            note(Message::tr("Switched off."));
        setState(Off);
    } else if (!circumstances.wanted || awaitsShell) {
        setState(Waiting);
    } else if (settingsChanged || hasMoreTime || m_state == Off
               || (m_state == Invalid && m_error->kind != ErrorKind::OwnEndpoint) || (m_state == Waiting && !m_place)
               || (m_state == Standby && !mayRest)) {
        m_retries = {};
        setState(Waiting);
        m_mayProceed = true;
        proceed();
    } else {
        carryOn(wasOnlyChecked);
    }
}

void Supervisor::carryOn(bool wasOnlyChecked)
{
    if (m_connection && m_circumstances.keptUp)
        m_connection->watch(m_entry.keepaliveInterval);
    if (m_state == Connected && isOnlyChecked() && !wasOnlyChecked)
        m_recycler.begin(true);
    emit changed();
}

bool Supervisor::isOnlyChecked() const
{
    return m_circumstances.stopsLocalServers && m_entry.connection.transport == TransportKind::Stdio;
}

Recycler::Limits Supervisor::recyclingLimits() const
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
    if (m_state != NeedsSignIn && m_state != Failed && !(m_connection && isSignedIn != wasSignedIn))
        return;
    note(isSignedIn ? Message::tr("A new sign-in was saved.") : Message::tr("Signed out."));
    connectNow();
}

void Supervisor::proceed()
{
    if (!m_mayProceed || (m_entry.lazy && m_memory.isRecalling() && !m_recycler.isInDemand()))
        return;
    if (m_recycler.isInDemand())
        connectNow();
    else if (m_entry.lazy && catalog())
        setState(Standby);
    else
        enqueue(DiscoveryQueue::Attempt::First);
}

void Supervisor::restart()
{
    if (m_account)
        m_account->forgetFailures();
    if (m_state != Off && m_state != Invalid && (m_state != Waiting || m_place))
        connectNow();
}

void Supervisor::refresh()
{
    if (m_account)
        m_account->forgetFailures();
    if (m_state == Connected) {
        m_awaitedPass = m_connection->passesBegun() + 1;
        m_connection->listAgain();
    } else if (m_state == Standby || m_state == Failed || m_state == NeedsSignIn) {
        const bool wasOnStandby = m_state == Standby;
        enqueue(DiscoveryQueue::Attempt::First);
        m_restsAfterCheck = wasOnStandby;
    }
}

void Supervisor::checkAfterWake()
{
    if (m_state == Connected) {
        m_connection->checkNow();
    } else if (m_retry) {
        m_retries = {};
        retry();
    }
}

void Supervisor::holdFor(Job *job, Recycler::Demand kind)
{
    m_recycler.hold(job, &Job::finished, kind);
    m_restsAfterCheck = false;
    if (m_state == Standby || (m_state == Waiting && (m_place || m_mayProceed)))
        connectNow();
}

void Supervisor::enqueue(DiscoveryQueue::Attempt attempt)
{
    setState(Waiting);
    m_place = m_queue.join({attempt, [this] { start(); }, [this](const Error &error) { reportLoss(error); }});
}

/// Whatever somebody is waiting for does not queue behind slow servers.
void Supervisor::connectNow()
{
    m_place.reset();
    m_restsAfterCheck = false;
    start();
}

void Supervisor::retry()
{
    enqueue(DiscoveryQueue::Attempt::Retry);
}

void Supervisor::start()
{
    dropConnection();
    note(Message::tr("Connecting: %1").arg(m_entry.target));
    m_connection =
        makeOwned<ServerConnection>(Connector::Target{m_entry.name, m_entry.connection, m_entry.connectTimeout,
                                                      m_memory.confirmedDialect(), m_account, &m_traffic},
                                    m_redactor, m_services);
    m_connection->setBook(m_memory.book());
    connect(m_connection.get(), &ServerConnection::stagePassed, this, &Supervisor::onStagePassed);
    connect(m_connection.get(), &ServerConnection::listed, this, &Supervisor::onListed);
    connect(m_connection.get(), &ServerConnection::logged, this, &Supervisor::onLogged);
    connect(m_connection.get(), &ServerConnection::failed, this, &Supervisor::reportLoss);
    if (m_circumstances.keptUp)
        m_connection->watch(m_entry.keepaliveInterval);
    setState(Starting);
}

void Supervisor::dropConnection()
{
    if (!m_connection)
        return;
    if (m_state == Connected)
        m_memory.noteEnd();
    m_recycler.end();
    m_lastListed.reset();
    m_awaitedPass = 0;
    emit connectionDropped();
    m_connection.reset();
}

/// Every change of state ends what was pending, so no retry can revive a server that was switched off.
void Supervisor::setState(ServerState state, const std::optional<Error> &error)
{
    if (state != Starting && state != Connected) {
        dropConnection();
        m_restsAfterCheck = false;
    }
    if (state != Starting)
        m_place.reset();
    m_mayProceed = false;
    m_retry.reset();
    m_retryTime.reset();
    m_state = state;
    m_error = error ? std::optional(m_redactor.redact(*error)) : std::nullopt;
    m_startupOutput.clear();
    if (m_account)
        m_account->setInUse(state == Connected);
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
        for (QString *text : {&identity.name, &identity.version, &identity.instructions})
            *text = m_redactor.redact(*text);
        m_memory.noteHandshake(session.dialect(), identity);
    } else if (stage == Stage::Tools
               && std::exchange(m_lastListed, m_connection->catalog()) != m_connection->catalog()) {
        if (!m_connection->degradations().contains(stage))
            note(Message::tr("Tools: %1").arg(detail));
        m_memory.noteTools(m_connection->catalog());
    }
    if (stage == Stage::Tools && m_state == Starting) {
        const bool onlyChecked = isOnlyChecked() || m_restsAfterCheck;
        m_retries.noteConnected(m_services.clock.now());
        setState(Connected);
        m_recycler.begin(onlyChecked);
    }
    emit changed();
}

void Supervisor::serveAgents(McpSession &session)
{
    session.setStrayInput(InputRouter(*this, m_services.questions));
    connect(&session, &McpSession::announced, this, [this](const std::string &method, const Json &params) {
        const Notification notification{m_entry.name, QString::fromStdString(method), dumpJson(params)};
        m_services.agents.announce(notification, textOf(member(params, "uri")));
    });
    m_agentNeeds = {};
    m_holdsRoots = false;
    followAgents();
}

QByteArray Supervisor::lendRoots()
{
    m_holdsRoots |= !m_agentNeeds.roots.isEmpty();
    return m_agentNeeds.roots;
}

void Supervisor::followAgents()
{
    const AgentNeeds former = std::exchange(m_agentNeeds, m_services.agents.needsOf(m_entry.name));
    McpSession *session = m_connection ? m_connection->session() : nullptr;
    if (!session)
        return;
    if (former.roots != m_agentNeeds.roots)
        session->noteRootsChanged();
    if (m_holdsRoots && m_agentNeeds.roots.isEmpty())
        m_recycler.retire();
    m_connection->watchResources(m_entry.filter.resources ? m_agentNeeds.resources : QSet<QString>());
}

void Supervisor::replaceCatalog(const ToolCatalogPtr &former, ToolCatalogPtr reviewed)
{
    if (catalog() != former)
        return;
    m_memory.noteReview(std::move(reviewed));
    emit changed();
}

void Supervisor::onListed()
{
    if (m_awaitedPass == 0 || m_connection->passesBegun() < m_awaitedPass)
        return;
    m_awaitedPass = 0;
    emit changed();
}

void Supervisor::onLogged(LogLevel level, LogSource source, const Message &text)
{
    m_log.add(level, source, text);
    if (m_state == Starting && source != LogSource::Lifecycle) {
        m_startupOutput = m_log.lastLine();
        emit changed();
    }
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
    if (cause.asksForSignIn() || isOwnEndpoint || !m_circumstances.keptUp) {
        setState(cause.asksForSignIn() ? NeedsSignIn : isOwnEndpoint ? Invalid : Failed, cause);
        return;
    }
    Clock &clock = m_services.clock;
    const Duration delay = std::max(m_retries.afterFailure(clock.now()), cause.retryAfter);
    if (delay == Duration::zero()) {
        connectNow();
        return;
    }
    setState(Failed, cause);
    m_retryTime = clock.wallTime().addMSecs(delay.count());
    m_retry = clock.after(delay, [this] { retry(); });
}

bool Supervisor::isAtRest() const
{
    return isSettled(m_state) && !m_memory.isRecalling() && m_awaitedPass == 0;
}

Result<McpSession *> Supervisor::session() const
{
    if (m_state == Connected)
        return m_connection->session();
    if (m_error)
        return *m_error;
    const Message cause = m_state == Off ? Message::tr("“%1” is switched off. Switch it on first.")
                                         : Message::tr("“%1” is connecting again. Try again in a moment.");
    return Error{ErrorKind::NotConnected, cause.arg(m_entry.name)};
}

ServerStatus Supervisor::status() const
{
    const Sighting &sighting = m_memory.sighting();
    ServerStatus status{m_entry.name, m_entry.line, m_entry.enabled,
                        sighting.dialect ? sighting.dialect->transport : m_entry.connection.transport};
    status.target = m_redactor.redact(m_entry.target);
    status.workingDirectory = m_redactor.redact(m_entry.connection.workingDirectory);
    status.filter = m_entry.filter;
    status.problems = m_entry.problems;
    status.platforms = m_entry.platforms;
    status.state = m_state;
    status.error = m_error;
    status.retryTime = m_retryTime;
    status.startupOutput = excerpt(m_startupOutput, 200);
    status.identity = sighting.identity;
    if (m_account)
        status.signIn = m_account->status();
    status.signIn.declared = m_entry.connection.auth == AuthChoice::OAuth;
    if (sighting.catalog)
        status.tools = sighting.catalog->list();
    if (m_state == Connected) {
        status.latency = m_connection->session()->latency();
        status.resources = m_connection->countOf(Stage::Resources);
        status.prompts = m_connection->countOf(Stage::Prompts);
        for (const Message &degradation : m_connection->degradations())
            status.degradations.append(m_redactor.redact(degradation));
    } else if (sighting.catalog) {
        status.toolsSeen = sighting.time;
    }
    if (m_entry.enabled && status.tools.isKnown() && std::ranges::any_of(status.filter.activeRules(), isPattern)) {
        if (const std::optional<Problem> problem =
                patternProblem(status.filter, status.tools.knownTools().names, m_entry.filterLine))
            status.problems.append(*problem);
    }
    return status;
}

} // namespace patchbay
