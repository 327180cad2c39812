#pragma once

#include "core/api/signindesk.h"
#include "core/config/environment.h"

#include <QThread>

namespace patchbay {

/// Runs the browser half of sign-ins on this machine. It must outlive its sessions.
class LocalSignInDesk final : public SignInDesk
{
public:
    /// Browsers are started with `environment`. patchbay-signin is looked for beside this program.
    explicit LocalSignInDesk(Variables environment);
    ~LocalSignInDesk() override;

    SignInSession *start(Host &host, const SignIn &command, QObject *parent) override;
    /// For a person who will paste the callback: it goes on even if the configured port is taken.
    SignInSession *startForPaste(Host &host, const SignIn &command, QObject *parent);
    bool hasBuiltInBrowser() const override { return !m_builtInBrowser.isEmpty(); }

private:
    class Doorway *newDoorway();

    Variables m_environment;
    QString m_builtInBrowser;
    QThread m_thread;
    QObject *m_onThread = new QObject;
};

} // namespace patchbay
