#pragma once

#include "core/api/commands/signincommands.h"
#include "core/auth/provider/clientregistration.h"

namespace patchbay {

/// The client credentials grant (OAuth 2.1, section 4.2), from a challenge to new credentials. It stores nothing.
///
///     discover → check the issuer → ask
///
/// No failure asks for a sign-in, since no person could help with one.
class ClientGrant : public Task
{
    Q_OBJECT
public:
    /// `saved` says which issuer the client belongs to. That still holds if the entry has moved to another origin.
    ClientGrant(AuthContext context, Challenge challenge, Credentials saved);

signals:
    void stepPassed(const patchbay::SignInStep &step);
    /// The credentials do not hold the client's secret.
    void succeeded(const patchbay::Credentials &credentials);
    void failed(const patchbay::SignInFailure &failure);

private:
    void stop() override { m_work.reset(); }
    void onDiscovered(const Result<Authority> &authority);
    void ask(const Authority &authority, const Client &client);
    void onReply(Credentials credentials, const Result<HttpResponse> &response);

    AuthContext m_context;
    Challenge m_challenge;
    Credentials m_saved;
    TaskPtr<Task> m_work;
};

} // namespace patchbay
