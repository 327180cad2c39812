#pragma once

#include "app/cli/posixinput.h"
#include "app/signin/localsignindesk.h"
#include "core/api/host.h"

namespace patchbay {

/// Leads a person through sign-ins on a terminal, one at a time. All that it says goes to stderr.
class TerminalSignIn : public QObject
{
    Q_OBJECT
public:
    enum class Flow { AsConfigured, Browser, Paste, Device };

    TerminalSignIn(Host &host, const Variables &environment, Flow flow, bool registerAfresh, QObject *parent);

    void start(const QString &server);

signals:
    /// The failure has been printed.
    void finished(const std::optional<patchbay::Error> &failure);

private:
    bool canOpenBrowser() const;
    void onPrompt(const SignInPrompt &prompt);
    void explainRemoteCallback(const QUrl &callback) const;
    void onInputEnded();
    void finish(const SignInReport &report);

    Host &m_host;
    Variables m_environment;
    Flow m_flow;
    bool m_registerAfresh;
    QString m_server;
    InputLines m_input;
    LocalSignInDesk m_desk;
    std::unique_ptr<SignInSession> m_session;
};

} // namespace patchbay
