#pragma once

#include "app/common/sidethread.h"
#include "app/signin/browserlauncher.h"
#include "core/api/host.h"
#include "core/api/signinlauncher.h"
#include "core/auth/callback/callbacklistener.h"
#include "core/config/env/environment.h"

#include <QPointer>

namespace patchbay {

/// Starts the browser for one sign-in, and listens for its callback. Lives on the
/// launcher's thread.
class CallbackWorker : public QObject
{
    Q_OBJECT

public:
    explicit CallbackWorker(const Variables &environment)
        : launcher(new BrowserLauncher(environment, this))
        , listener(new CallbackListener(systemClock(), this))
    {}

    BrowserLauncher *const launcher;
    CallbackListener *const listener;

signals:
    void listening(const patchbay::PortAnswer &answer);
};

/// Answers the engine's questions for one sign-in: it listens on loopback, and hands back whatever arrives there or
/// is pasted. It sees the callback's code, but never a token. Lives on the Host's thread.
///
/// The engine may be on a machine that is not trusted with this one. So one sign-in gets one loopback port and one
/// http(s) link at most, for a limited time, and neither a port nor a browser if the user asked for a device code.
class BrowserSignIn final : public SignInSession
{
    Q_OBJECT

public:
    /// Owns the worker, which lives on another thread.
    BrowserSignIn(Host &host, const SignIn &command, CallbackWorker *worker, QObject *parent);
    ~BrowserSignIn() override;

    void openLink(Browser browser) override;
    void paste(const QString &address) override;

private:
    void onProgress(const Progress &progress);
    void onQuestion(const Question &question);
    void listen(QuestionId id, const PortQuestion &question);
    void onVisit(CallbackListener::Visit visit, const QByteArray &query);
    void onFinished(const SignInReport &report);
    void prompt(const SignInPrompt &prompt);
    void giveUpAfter(Duration timeout);
    void abort(const Error &error);
    void onWorkerThread(std::function<void(CallbackWorker &)> step);

    Host &m_host;
    SignIn m_command;
    CallbackWorker *m_worker;
    QPointer<Request> m_request;
    bool m_hasListened = false;
    bool m_isOver = false;
    TimerPtr m_deadline;
    QString m_link;
    QuestionId m_callbackQuestion = 0;
};

/// Runs the browser's side of sign-ins on this machine. It must outlive its sessions.
class LocalSignInLauncher final : public SignInLauncher
{
public:
    /// Browsers are started with `environment`.
    explicit LocalSignInLauncher(Variables environment);

    SignInSession *start(Host &host, const SignIn &command, QObject *parent) override;
    bool hasBuiltInBrowser() const override { return m_hasBuiltInBrowser; }

    void openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure) override;

private:
    Variables m_environment;
    bool m_hasBuiltInBrowser;
    SideThread m_thread{"sign-in"};
};

} // namespace patchbay
