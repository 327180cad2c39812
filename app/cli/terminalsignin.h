#pragma once

#include "app/cli/terminalinput.h"
#include "app/signin/browsersignin.h"
#include "core/api/host.h"

namespace patchbay {

/// Over SSH, the desktop's browser would open on a screen that the user cannot see.
bool hasVisibleBrowser(const Variables &environment);

/// Leads a user through sign-ins on a terminal, one at a time. All that it says goes to stderr.
class TerminalSignIn : public QObject
{
    Q_OBJECT
public:
    TerminalSignIn(Host &host, const Variables &environment, SignInMethod method, bool reregister, QObject *parent);

    void start(const QString &server, bool omitsOfflineAccess = false);

signals:
    /// The failure has been printed.
    void finished(const std::optional<patchbay::Error> &failure);

private:
    void onPrompt(const SignInPrompt &prompt);
    void explainRemoteCallback(const QUrl &callback) const;
    void onInputEnded();
    void finish(const SignInReport &report);

    Host &m_host;
    Variables m_environment;
    SignInMethod m_method;
    bool m_reregister;
    QString m_server;
    InputLines m_input;
    LocalSignInLauncher m_launcher;
    std::unique_ptr<SignInSession> m_session;
};

} // namespace patchbay
