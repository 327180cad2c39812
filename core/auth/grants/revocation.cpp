#include "core/auth/grants/revocation.h"

#include "core/auth/provider/clientregistration.h"

namespace patchbay {

Revocation::Revocation(AuthContext context)
    : m_context(std::move(context))
    , m_lock(makeTask<TokenLock>(m_context.store, *m_context.clock))
{
    connect(m_lock.get(), &TokenLock::read, this, &Revocation::onRead);
}

void Revocation::stop()
{
    m_lock.reset();
    m_fetch.reset();
}

void Revocation::onRead(const Result<StoredSignIn> &stored)
{
    if (!stored) {
        finish(stored.error());
    } else if (stored->owner == StoredSignIn::Owner::OtherEntry) {
        finish(SignOutReport{.warning = stored->problem});
    } else {
        commit();
        m_credentials = stored->credentials;
        if (const OAuthSettings &settings = m_context.settings;
            settings.usesClientCredentials && settings.clientId == m_credentials.client.id())
            m_credentials.client = configuredClient(settings, m_credentials.client); // Its secret is not on disk.
        m_lock->change(&TokenStore::remove, [this](const Status &outcome) { onRemoved(outcome); });
    }
}

void Revocation::onRemoved(const Status &outcome)
{
    m_lock.reset();
    emit removed();
    const IssuerMetadata &metadata = m_credentials.metadata;
    if (!outcome)
        finish(outcome.error());
    else if (!m_credentials.tokens.exist())
        finish(SignOutReport());
    else if (!isSecure(metadata.url("revocation_endpoint")) || !m_credentials.hasMetadataOfItsIssuer())
        finish(SignOutReport{
            true, false,
            Message::tr(
                "The provider offers no way to revoke the tokens. To end them there too, use your account’s settings.")});
    else
        revoke(m_credentials.tokens.refreshToken().isEmpty() ? QStringList{"access_token"}
                                                             : QStringList{"refresh_token", "access_token"});
}

void Revocation::revoke(QStringList kinds)
{
    const QString kind = kinds.takeFirst();
    const FormFields fields{{"token", m_credentials.tokens.text(kind.toStdString())}, {"token_type_hint", kind}};
    const HttpRequest request =
        clientRequest(m_context, m_credentials, m_credentials.metadata.url("revocation_endpoint"), fields);
    const auto onResponse = [this, kinds, kind](const Result<HttpResponse> &response) {
        // Once the refresh token is revoked, an access token that cannot be revoked soon ends by itself.
        const bool mattersMost = kind == "refresh_token" || m_credentials.tokens.refreshToken().isEmpty();
        if (mattersMost && !(response && response->head.isSuccess())) {
            const Message cause = Message::tr("The provider did not confirm that the tokens are revoked. %1");
            finish(SignOutReport{true, false, cause.arg(readOAuthReply(response, {}).error().error.message)});
        } else if (kinds.isEmpty()) {
            finish(SignOutReport{true, true});
        } else {
            revoke(kinds);
        }
    };
    m_fetch = m_context.fetch(request, this, onResponse, std::chrono::seconds(10));
}

void Revocation::finish(const Result<SignOutReport> &report)
{
    stop();
    emit finished(report);
    emit ended();
}

} // namespace patchbay
