#pragma once

#include "core/api/signinlauncher.h"
#include "core/auth/callback/callbacklistener.h"
#include "core/host/ssh/sshcommand.h"

namespace patchbay {

/// Carries one sign-in callback from this machine's loopback to the same port on another's.
///
///     ssh, as a master for what follows ─▶ listen here ─▶ the browser's callback ─▶ ssh -W, through that master
///
/// So the user authenticates once, before the browser opens, and the waiting program sees no connection but the one
/// that it waits for. Nothing of its answer reaches the browser: a page of its making would run on our localhost.
/// Where `ssh` has no master, the first connection only shows that the host can be reached.
class CallbackRelay : public QObject
{
    Q_OBJECT

public:
    /// `link` is the text that the other program printed. It starts from the event loop, and ends when it is deleted.
    CallbackRelay(SshTarget target, const QString &link, Clock &clock, QObject *parent);
    ~CallbackRelay() override;

signals:
    void prompted(const patchbay::SignInPrompt &prompt);
    void finished(const patchbay::Result<patchbay::Message> &outcome);

private:
    void stop();
    void start();
    QStringList sharingOptions(QStringList role) const;
    void listen();
    void onVisit(CallbackListener::Visit visit, const QByteArray &query);
    void carry(const QUrl &address);
    void onAnswer(const QUrl &address, const QByteArray &bytes);
    Error whyNoAnswer() const;
    void finish(const Result<Message> &outcome);

    SshTarget m_target;
    Clock &m_clock;
    QUrl m_link;
    QUrl m_callback;
    QString m_masterSocket;
    QString m_refusal; ///< The provider's, if the callback holds one.
    int m_requests = 0;
    std::unique_ptr<CallbackListener> m_listener;
    TaskPtr<SshCommand> m_master;
    TaskPtr<SshCommand> m_tunnel;
    TimerPtr m_deadline;
};

} // namespace patchbay
