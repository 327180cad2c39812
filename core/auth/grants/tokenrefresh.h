#pragma once

#include "core/auth/provider/discovery.h"
#include "core/auth/provider/oauthreply.h"
#include "core/auth/tokens/tokenlock.h"

namespace patchbay {

/// Gets a fresh access token, by the protocol of newer versions of Hermes, since reusing a rotated refresh token would
/// revoke the sign-in for both:
///
///     discover, if need be → lock → reread → use what another process got, or: ask → write → unlock
///
/// With client credentials, a ClientGrant does the asking. It needs no earlier token, and no failure is final.
class TokenRefresh : public CriticalTask
{
    Q_OBJECT
public:
    /// `challenge` is given if the server has refused the token in `stale`.
    TokenRefresh(AuthContext context, Credentials stale, std::optional<Challenge> challenge);

signals:
    /// A failure of kind SignInNeeded or SignInRefused is final. Cancelled means that only the server's challenge can
    /// say where to ask. Any other may pass, and the credentials are kept.
    void finished(const patchbay::Result<patchbay::Credentials> &credentials);

private:
    void stop() override;
    void lock();
    void onRead(const Result<StoredSignIn> &stored);
    bool isRenewed(const Tokens &tokens) const;
    void askAsClient(const StoredSignIn &stored);
    void leaveOldIssuer(Credentials credentials);
    void ask(Credentials credentials);
    void onReply(Credentials credentials, const Result<HttpResponse> &response);
    void giveUp(const Credentials &credentials);
    void write(const Credentials &credentials, const Result<Credentials> &outcome);
    void finish(const Result<Credentials> &outcome);

    AuthContext m_context;
    Credentials m_stale;
    bool m_wasRefused;
    Challenge m_challenge;
    std::optional<Authority> m_authority;
    std::optional<OAuthFailure> m_refusal;
    TaskPtr<TokenLock> m_lock;
    TaskPtr<Task> m_work;
    TimerPtr m_grace;
};

} // namespace patchbay
