#include "core/engine/supervisor.h"

#include "core/base/text.h"

namespace patchbay {

Supervisor::Supervisor(const QString &name, const QString &ownFolder, const Services &services)
    : m_services(services)
    , m_log(LogFile(ownFolder, name), services.clock)
{}

void Supervisor::reconcile(ServerEntry entry, Redactor redactor, std::shared_ptr<Account> account, Readiness readiness)
{
    const bool awaitsVariables = entry.lacksVariables && !readiness.shellKnown;
    const bool awaitsPath = entry.connection.transport == TransportKind::Stdio && !readiness.shellKnown;
    const bool settingsChanged = entry.connection != m_entry.connection;
    const bool hasMoreTime = entry.connectTimeout != m_entry.connectTimeout && m_state != ServerState::Connected;
    m_entry = std::move(entry);
    m_redactor = std::move(redactor);
    m_log.setRedactor(m_redactor);
    setAccount(std::move(account));
    if (settingsChanged) {
        m_dialect.reset();
        m_identity = {};
        m_catalog.reset();
    }

    const std::optional<Error> invalidity = m_entry.invalidity();
    if (invalidity && !awaitsVariables) {
        if (readiness.wanted && m_error != m_redactor.redact(*invalidity))
            note(invalidity->message, LogLevel::Error);
        setState(ServerState::Invalid, invalidity);
    } else if (!m_entry.enabled) {
        if (m_connection)
            note(Message::tr("Switched off."));
        setState(ServerState::Off);
    } else if (!readiness.wanted || awaitsVariables || awaitsPath) {
        setState(ServerState::Waiting);
    } else if (settingsChanged || hasMoreTime || m_state == ServerState::Off || m_state == ServerState::Invalid
               || m_state == ServerState::Waiting) {
        start();
    } else {
        emit changed();
    }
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
    const bool isResting = m_state == ServerState::NeedsSignIn || m_state == ServerState::Failed;
    if (!isResting && !(m_connection && isSignedIn != wasSignedIn))
        return;
    note(isSignedIn ? Message::tr("A new sign-in was saved.") : Message::tr("Signed out."));
    start();
}

void Supervisor::restart()
{
    if (m_account)
        m_account->forgetFailures();
    if (m_state != ServerState::Off && m_state != ServerState::Invalid && m_state != ServerState::Waiting)
        start();
}

void Supervisor::refresh()
{
    if (m_state == ServerState::Connected)
        m_connection->listAgain();
    else if (m_state != ServerState::Starting)
        restart();
}

void Supervisor::start()
{
    dropConnection();
    note(Message::tr("Connecting: %1").arg(m_entry.target));
    m_connection = makeOwned<ServerConnection>(
        Connector::Target{m_entry.name, m_entry.connection, m_entry.connectTimeout, m_dialect, m_account}, m_redactor,
        m_services);
    connect(m_connection.get(), &ServerConnection::stagePassed, this, &Supervisor::onStagePassed);
    connect(m_connection.get(), &ServerConnection::logged, this, &Supervisor::onLogged);
    connect(m_connection.get(), &ServerConnection::failed, this, &Supervisor::reportLoss);
    setState(ServerState::Starting);
}

void Supervisor::dropConnection()
{
    if (!m_connection)
        return;
    emit connectionDropped();
    m_connection.reset();
}

void Supervisor::setState(ServerState state, const std::optional<Error> &error)
{
    if (state != ServerState::Starting && state != ServerState::Connected)
        dropConnection();
    m_state = state;
    m_error = error ? std::optional(m_redactor.redact(*error)) : std::nullopt;
    m_startupOutput.clear();
    if (m_account)
        m_account->setInUse(state == ServerState::Connected);
    emit changed();
}

void Supervisor::onStagePassed(Stage stage, const Message &detail)
{
    if (stage == Stage::Start) {
        note(Message::tr("Started: %1").arg(detail), LogLevel::Debug);
    } else if (stage == Stage::Handshake) {
        note(Message::tr("Connected: %1").arg(detail));
        const McpSession &session = *m_connection->session();
        m_dialect = Dialect{session.transportKind(), session.era()};
        m_identity = session.identity();
        for (QString *text : {&m_identity.name, &m_identity.version, &m_identity.instructions})
            *text = m_redactor.redact(*text);
    } else if (stage == Stage::Tools) {
        const ToolCatalogPtr &listed = m_connection->catalog();
        if (std::exchange(m_catalog, listed) != listed && !m_connection->degradations().contains(stage))
            note(Message::tr("Tools: %1").arg(detail));
        setState(ServerState::Connected);
    }
    emit changed();
}

void Supervisor::onLogged(LogLevel level, LogSource source, const Message &text)
{
    m_log.add(level, source, text);
    if (m_state == ServerState::Starting && source != LogSource::Lifecycle) {
        m_startupOutput = m_log.lastLine();
        emit changed();
    }
}

void Supervisor::reportLoss(const Error &error)
{
    note(error.message, LogLevel::Error);
    setState(error.asksForSignIn() ? ServerState::NeedsSignIn : ServerState::Failed, error);
}

Result<McpSession *> Supervisor::session() const
{
    if (m_state == ServerState::Connected)
        return m_connection->session();
    if (m_error)
        return *m_error;
    return Error{ErrorKind::NotConnected, Message::tr("“%1” is switched off. Switch it on first.").arg(m_entry.name)};
}

ServerStatus Supervisor::status() const
{
    ServerStatus status{m_entry.name, m_entry.line, m_entry.enabled,
                        m_dialect ? m_dialect->transport : m_entry.connection.transport};
    status.target = m_redactor.redact(m_entry.target);
    status.workingDirectory = m_redactor.redact(m_entry.connection.workingDirectory);
    status.filter = m_entry.filter;
    status.problems = m_entry.problems;
    status.state = m_state;
    status.error = m_error;
    status.startupOutput = excerpt(m_startupOutput, 200);
    status.identity = m_identity;
    if (m_account)
        status.signIn = m_account->status();
    status.signIn.declared = m_entry.connection.auth == AuthChoice::OAuth;
    if (m_catalog)
        status.tools = m_catalog->list();
    if (m_state == ServerState::Connected) {
        status.latency = m_connection->session()->latency();
        status.resources = m_connection->countOf(Stage::Resources);
        status.prompts = m_connection->countOf(Stage::Prompts);
        for (const Message &degradation : m_connection->degradations())
            status.degradations.append(m_redactor.redact(degradation));
    }
    return status;
}

} // namespace patchbay
