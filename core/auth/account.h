#pragma once

#include "core/api/commands/signincommands.h"
#include "core/api/values/logline.h"
#include "core/api/values/status.h"
#include "core/auth/provider/authcontext.h"
#include "core/auth/tokens/tokenlock.h"
#include "core/net/http/authorizer.h"

namespace patchbay {

/// Writes a new sign-in over the old one, under the lock.
class SignInSave : public CriticalTask
{
    Q_OBJECT
public:
    SignInSave(const AuthContext &context, const Credentials &credentials);

signals:
    void finished(const patchbay::Status &saved);

private:
    void stop() override { m_lock.reset(); }
    void finish(const Status &saved);

    TaskPtr<TokenLock> m_lock;
};

/// One server's sign-in at one origin: the credentials as the files have them, kept fresh for its connections.
/// It never opens a browser, but with client credentials it gets the first token too. Lives on the engine's thread.
class Account : public QObject, public Authorizer
{
    Q_OBJECT
public:
    explicit Account(AuthContext context);

    const AuthContext &context() const { return m_context; }
    /// The name, the origin and the clientTokenKey() must be the same.
    void reconfigure(AuthContext context);
    /// Reads the files again.
    void reload();

    /// False while the files are being read.
    bool isCurrent() const { return m_readRevision == m_revision; }
    SignInStatus status() const;

    /// While it is, the token is renewed ahead of its expiry even without a request.
    void setInUse(bool inUse);
    /// Lets it renew again after a failure.
    void forgetFailures();

    QString token() const override { return m_credentials.tokens.accessToken(); }
    void whenReady(QObject *context, Callback<Done> done) override;
    void recover(const Refusal &refusal, QObject *context, Callback<Done> done) override;

    void save(const Credentials &credentials, QObject *context, Callback<Done> done);
    void signOut(QObject *context, Callback<SignOutReport> done);
    /// For when the provider refuses the scopes that the server asked for.
    void forgetExtraScopes();

signals:
    void changed();
    /// Not by its own renewal: somebody has signed in or out, or another process has renewed the token.
    void tokenReplaced(bool wasSignedIn);
    void logged(patchbay::LogLevel level, const patchbay::Message &text);
    void becameCurrent();
    void renewalEnded(const patchbay::Status &outcome);

private:
    void onRead(const Result<StoredSignIn> &stored);
    void scheduleSaveRetry();
    void adopt(const Credentials &credentials);
    void changeNotes(const std::function<void(SignInNotes &)> &change);
    bool isUnattended() const { return m_context.settings.usesClientCredentials; }
    bool canRenew() const;
    bool isPostponed() const;
    void postpone(const Error &cause);
    void recoverAsClient(const Refusal &refusal, QObject *context, Callback<Done> done);
    void noteChallenge(const Challenge &challenge);
    void renew(const std::optional<Challenge> &challenge);
    void onRenewed(const Result<Credentials> &credentials);
    void scheduleRenewal();
    Error signInNeeded(const Challenge &challenge) const;
    Error scopeError(const Challenge &challenge);

    AuthContext m_context;
    Credentials m_credentials;
    Message m_problem;
    int m_revision = 0; ///< A read that began before this changed may be out of date.
    int m_readRevision = 0;
    TokenStore::Purpose m_purpose = TokenStore::Purpose::Show;
    bool m_hasClaimed = false; ///< A read for Use is over.
    bool m_inUse = false;

    bool m_renewing = false;
    std::optional<Error> m_finalFailure; ///< These tokens cannot be renewed.
    bool m_refreshIsUseless = false;     ///< The server refused a fresh token too.
    Instant m_notBefore;                 ///< The earliest time to renew a token that has not expired.
    Duration m_backoff{};                ///< Doubles with each renewal that fails.
    std::optional<Error> m_postponement; ///< Why no renewal at all is tried until m_notBefore.
    TimerPtr m_nextRenewal;
    TimerPtr m_nextSave;
};

} // namespace patchbay
