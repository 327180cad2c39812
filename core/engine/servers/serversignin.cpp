#include "core/engine/servers/serversignin.h"

#include "core/base/workerpool.h"

namespace patchbay {

/// Sends no token, and keeps what the server says to that.
class ServerSignIn::ChallengeRecorder final : public Authorizer
{
public:
    QString token() const override { return {}; }
    void whenReady(QObject * /*context*/, Callback<Done> done) override { done(Done{}); }
    void recover(const Refusal &refusal, QObject * /*context*/, Callback<Done> done) override
    {
        challenge = challengeOf(refusal.head);
        done(Error{ErrorKind::SignInNeeded, {}});
    }

    std::optional<Challenge> challenge;
};

ServerSignIn::ServerSignIn(Supervisor &server, SignIn command, Job &job, OpenQuestions &questions,
                           const EngineResources &resources)
    : m_server(&server)
    , m_account(server.account())
    , m_redactor(server.redactor())
    , m_command(std::move(command))
    , m_job(job)
    , m_questions(questions)
    , m_resources(resources)
    , m_recorder(std::make_shared<ChallengeRecorder>())
{
    const auto checkEntry = [this] {
        if (!m_server || m_server->account() != m_account)
            fail({std::nullopt,
                  {ErrorKind::Cancelled,
                   Message::tr("The server was removed or moved to another site during the sign-in.")}});
    };
    connect(&server, &Supervisor::changed, this, checkEntry);
    connect(&server, &QObject::destroyed, this, checkEntry, Qt::QueuedConnection);
    runInPool(
        this, [store = m_account->context().store] { return std::make_shared<Result<FileLock>>(store.lockSignIn()); },
        [this](std::shared_ptr<Result<FileLock>> lock) { onLocked(std::move(lock)); });
}

void ServerSignIn::stop()
{
    m_connection.reset();
    m_flow.reset();
    m_clientGrant.reset();
    m_lock.reset();
}

void ServerSignIn::onLocked(std::shared_ptr<Result<FileLock>> lock)
{
    if (!m_server)
        return;
    if (!*lock) {
        const Message busy =
            Message::tr("A sign-in to “%1” is already under way. Finish or cancel that one.").arg(m_command.server);
        fail({std::nullopt,
              lock->error().kind == ErrorKind::Timeout ? Error{ErrorKind::SignInRefused, busy} : lock->error()});
        return;
    }
    m_lock = std::move(lock);

    // Many servers let anybody initialize, and challenge only a list. Some challenge neither.
    const ServerEntry &entry = m_server->entry();
    Connector::Target target{entry.name,   entry.connection, entry.connectTimeout,
                             std::nullopt, m_recorder,       &m_server->traffic()};
    target.settings.auth = AuthChoice::OAuth;
    m_connection = makeTask<ServerConnection>(target, m_redactor, m_resources);
    connect(m_connection.get(), &ServerConnection::failed, this, &ServerSignIn::onReached);
    connect(m_connection.get(), &ServerConnection::listed, this, [this] { onReached(std::nullopt); });
}

void ServerSignIn::onReached(const std::optional<Error> &failure)
{
    m_connection.reset();
    if (failure
        && (failure->kind == ErrorKind::Network || failure->kind == ErrorKind::Timeout
            || failure->kind == ErrorKind::InvalidEntry)) {
        fail({SignInStage::Reach, *failure});
        return;
    }
    report(
        {SignInStage::Reach, m_recorder->challenge ? Message::tr("It asks for a sign-in") : Message::tr("It answers")});
    runInPool(
        this, [store = m_account->context().store] { return store.read(TokenStore::Purpose::Use); },
        [this](const Result<StoredSignIn> &stored) { startFlow(stored); });
}

void ServerSignIn::startFlow(const Result<StoredSignIn> &stored)
{
    if (!stored || stored->owner == StoredSignIn::Owner::OtherEntry) {
        fail({SignInStage::Discover, stored ? Error{ErrorKind::InvalidEntry, stored->problem} : stored.error()});
        return;
    }
    const Challenge challenge = m_recorder->challenge.value_or(stored->credentials.notes.challenge);
    if (m_account->context().settings.usesClientCredentials) {
        m_clientGrant = makeTask<ClientGrant>(m_account->context(), challenge, stored->credentials);
        connect(m_clientGrant.get(), &ClientGrant::stepPassed, this, &ServerSignIn::report);
        connect(m_clientGrant.get(), &ClientGrant::succeeded, this, &ServerSignIn::save);
        connect(m_clientGrant.get(), &ClientGrant::failed, this, &ServerSignIn::fail);
        return;
    }
    m_flow = makeTask<SignInFlow>(m_account->context(), m_command, challenge, stored->usable());
    const SignInFlow *flow = m_flow.get();
    connect(flow, &SignInFlow::stepPassed, this, &ServerSignIn::report);
    connect(flow, &SignInFlow::portWanted, this, &ServerSignIn::askForPort);
    connect(flow, &SignInFlow::callbackWanted, this, &ServerSignIn::askForCallback);
    connect(flow, &SignInFlow::codeIssued, this, [this](const DeviceCode &code) { emit m_job.progressed(code); });
    connect(flow, &SignInFlow::scopesRefused, this, [this] { m_account->forgetExtraScopes(); });
    connect(flow, &SignInFlow::succeeded, this, &ServerSignIn::save);
    connect(flow, &SignInFlow::failed, this, &ServerSignIn::fail);
}

void ServerSignIn::askForPort(const PortQuestion &question)
{
    if (const QUrl callback(m_account->context().settings.redirectUri); !callback.isEmpty() && !isLoopback(callback)) {
        listenBehindProxy(question);
        return;
    }
    const auto onAnswer = [this](const PortAnswer &answer) {
        setPort(answer);
        return Done{};
    };
    const auto onTimeout = [this] {
        m_flow->setPort(Error{ErrorKind::Timeout, Message::tr("No OAuth callback listener is available. Try again.")});
    };
    m_questions.ask<PortAnswer>(m_job, question, std::chrono::seconds(30), onAnswer, onTimeout);
}

/// A reverse proxy forwards to this machine, wherever the user sits.
void ServerSignIn::listenBehindProxy(const PortQuestion &question)
{
    m_listener = new CallbackListener(m_resources.clock, this);
    const PortAnswer answer = portAnswerFor(m_listener->listen(question), question, m_command.method);
    connect(m_listener, &CallbackListener::visited, this,
            [this](CallbackListener::Visit visit, const QByteArray &query) {
                if (!m_questions.answer({m_callbackQuestion, CallbackAnswer{query}}))
                    m_listener->reject(visit);
            });
    setPort(answer);
}

void ServerSignIn::setPort(const PortAnswer &answer)
{
    m_flow->setPort(answer.error ? Result<quint16>(*answer.error) : answer.port);
}

void ServerSignIn::askForCallback(const CallbackQuestion &question)
{
    m_callbackQuestion = m_questions.ask<CallbackAnswer>(
        m_job, question, m_account->context().settings.timeout,
        [this](const CallbackAnswer &answer) { return m_flow->takeCallback(answer.query); },
        [this] { m_flow->giveUpOnCallback(); });
}

void ServerSignIn::save(const Credentials &credentials)
{
    QStringList withheld = credentials.notes.addedScopes;
    withheld.removeIf([&](const QString &scope) { return credentials.tokens.scopes().contains(scope); });
    const Message warning =
        withheld.isEmpty()
            ? Message()
            : Message::tr("The provider did not grant the scope “%1”, so calls that need it will still fail.")
                  .arg(withheld.join(u' '));

    m_job.markAsEdit();
    m_account->save(credentials, this, [this, warning](const Status &saved) {
        if (!saved) {
            fail({SignInStage::Save, saved.error()});
            return;
        }
        report({SignInStage::Save});
        finish({.warning = warning});
    });
}

void ServerSignIn::report(const SignInStep &step)
{
    emit m_job.progressed(SignInStep{step.stage, m_redactor.redact(step.detail)});
}

void ServerSignIn::fail(SignInFailure failure)
{

    failure.error = m_redactor.redact(failure.error);
    finish({failure});
}

void ServerSignIn::finish(const SignInReport &report)
{
    if (m_listener)
        m_listener->respond(m_command.server, report);
    emit finished(report);
}

} // namespace patchbay
