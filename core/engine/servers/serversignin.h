#pragma once

#include "core/auth/callback/callbacklistener.h"
#include "core/auth/grants/clientgrant.h"
#include "core/auth/signinflow.h"
#include "core/engine/clients/openquestions.h"
#include "core/engine/servers/supervisor.h"

#include <QPointer>

namespace patchbay {

/// One SignIn command. It connects without a token to see the server's challenge, runs the SignInFlow with the job's
/// caller as the browser's side, and stores the result. For client credentials it runs a ClientGrant instead.
class ServerSignIn : public Task
{
    Q_OBJECT
public:
    ServerSignIn(Supervisor &server, SignIn command, Job &job, OpenQuestions &questions,
                 const EngineResources &resources);

signals:
    void finished(const patchbay::SignInReport &report);

private:
    void stop() override;
    void onLocked(std::shared_ptr<Result<FileLock>> lock);
    void onReached(const std::optional<Error> &failure);
    void startFlow(const Result<StoredSignIn> &stored);
    void askForPort(const PortQuestion &question);
    void listenBehindProxy(const PortQuestion &question);
    void setPort(const PortAnswer &answer);
    void askForCallback(const CallbackQuestion &question);
    void save(const Credentials &credentials);
    void report(const SignInStep &step);
    void fail(SignInFailure failure);
    void finish(const SignInReport &report);

    class ChallengeRecorder;

    QPointer<Supervisor> m_server;
    std::shared_ptr<Account> m_account;
    Redactor m_redactor;
    SignIn m_command;
    Job &m_job;
    OpenQuestions &m_questions;
    EngineResources m_resources;
    std::shared_ptr<Result<FileLock>> m_lock;
    std::shared_ptr<ChallengeRecorder> m_recorder;
    TaskPtr<ServerConnection> m_connection;
    TaskPtr<SignInFlow> m_flow;
    TaskPtr<ClientGrant> m_clientGrant;
    CallbackListener *m_listener = nullptr;
    QuestionId m_callbackQuestion = 0;
};

} // namespace patchbay
