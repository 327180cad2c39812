#pragma once

#include "core/api/commands/questions.h"
#include "core/auth/provider/clientregistration.h"

namespace patchbay {

/// The choices of one sign-in, once its Authority is known: scopes, callback and client. Nothing here does I/O.
class SignInPlan
{
public:
    SignInPlan(AuthContext context, const SignIn &command, Authority authority, const Challenge &challenge,
               Credentials saved);

    const Authority &authority() const { return m_authority; }
    bool usesDeviceCode() const { return m_usesDeviceCode; }
    const QStringList &scopes() const { return m_scopes; }

    /// Why this sign-in must not even start, if so.
    std::optional<SignInFailure> blockingError() const;

    /// Providers match redirect URIs exactly, so the port of a saved registration is asked for again.
    PortQuestion wantedPort() const;
    QString callbackOn(quint16 port) const;

    enum class ClientSource { Configured, MetadataDocument, Saved, Registration, None };
    ClientSource clientSource(const QString &callback) const;
    /// For a Registration, the description to send.
    Client client(const QString &callback) const;

    /// What will be stored, but for the tokens themselves.
    Credentials credentialsFor(Client client) const;

    /// Of those that are given, the ones that could change anything.
    QList<SignInFix> usefulFixes(QList<SignInFix> fixes, const QString &callback) const;
    /// Adds the next step to a provider's refusal.
    SignInFailure explain(SignInStage stage, const OAuthFailure &failure, const QString &callback) const;

private:
    QStringList chooseScopes(bool addsOfflineAccess) const;
    /// Those that the server has asked for beyond the usual ones.
    QStringList extraScopes() const;
    bool maySavedClientServe() const;

    AuthContext m_context;
    Authority m_authority;
    Credentials m_saved;
    bool m_usesDeviceCode;
    bool m_reregister;

    Challenge m_challenge;
    QStringList m_scopes;
};

} // namespace patchbay
