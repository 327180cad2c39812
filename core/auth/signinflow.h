#pragma once

#include "core/auth/grants/codegrant.h"
#include "core/auth/grants/devicegrant.h"
#include "core/auth/signinplan.h"

namespace patchbay {

/// The engine's side of a sign-in, from a challenge to new credentials. It stores nothing.
///
///     discover ─┬─ portWanted ── client ── callbackWanted ── exchange ─┬─ succeeded
///               └─────────────── client ── codeIssued ────── poll ─────┘
///
/// Its two questions have no deadline here: whoever passes them on sets one.
class SignInFlow : public Task
{
    Q_OBJECT
public:
    SignInFlow(AuthContext context, SignIn command, Challenge challenge, Credentials saved);

    void setPort(const Result<quint16> &port);
    /// Fails if the query is not this sign-in's answer. The flow then goes on waiting.
    Status takeCallback(const QByteArray &query);
    void giveUpOnCallback();

signals:
    void stepPassed(const patchbay::SignInStep &step);
    void portWanted(const patchbay::PortQuestion &question);
    void callbackWanted(const patchbay::CallbackQuestion &question);
    void codeIssued(const patchbay::DeviceCode &code);
    /// Comes before failed(), so that the next sign-in does not repeat the mistake.
    void scopesRefused();
    void succeeded(const patchbay::Credentials &credentials);
    void failed(const patchbay::SignInFailure &failure);

private:
    void stop() override { m_work.reset(); }
    void onDiscovered(const Result<Authority> &authority);
    void registerClient(Client description, const QStringList &scopes);
    void onClient(const Client &client, const Message &detail);
    void onTokens(const Result<Tokens, OAuthFailure> &tokens);
    void fail(SignInStage stage, const OAuthFailure &failure);
    QList<SignInFix> fixesForTimeout() const;

    AuthContext m_context;
    SignIn m_command;
    Challenge m_challenge;
    Credentials m_credentials; ///< The saved ones until there is a client, and from then on the new ones.
    std::optional<SignInPlan> m_plan;
    QString m_callback;
    std::optional<CodeGrant> m_grant;
    TaskPtr<Task> m_work;
};

} // namespace patchbay
