#pragma once

#include "app/common/sidethread.h"
#include "core/api/signinlauncher.h"
#include "core/config/env/environment.h"

namespace patchbay {

/// Runs the browser half of sign-ins on this machine. It must outlive its sessions.
class LocalSignInDesk final : public SignInDesk
{
public:
    /// Browsers are started with `environment`.
    explicit LocalSignInDesk(Variables environment);

    SignInSession *start(Host &host, const SignIn &command, QObject *parent) override;
    bool hasBuiltInBrowser() const override { return m_hasBuiltInBrowser; }

    void openLink(const QString &link, QObject *context, std::function<void(const Error &)> onFailure) override;

private:
    Variables m_environment;
    bool m_hasBuiltInBrowser;
    SideThread m_thread{"sign-in"};
};

} // namespace patchbay
