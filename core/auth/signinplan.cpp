#include "core/auth/signinplan.h"

namespace patchbay {

namespace {

bool containsAll(const QStringList &list, const QStringList &items)
{
    return std::ranges::all_of(items, [&](const QString &item) { return list.contains(item); });
}

} // namespace

SignInPlan::SignInPlan(AuthContext context, const SignIn &command, Authority authority, const Challenge &challenge,
                       Credentials saved)
    : m_context(std::move(context))
    , m_authority(std::move(authority))
    , m_saved(std::move(saved))
    , m_usesDeviceCode(command.method == SignInMethod::AsConfigured ? m_context.settings.prefersDeviceCode
                                                                    : command.method == SignInMethod::DeviceCode)
    , m_reregister(command.reregister)
    , m_challenge(challenge)
    , m_scopes(chooseScopes(!command.omitsOfflineAccess))
{}

QStringList SignInPlan::extraScopes() const
{
    return m_authority.issuedTokens(m_saved) ? m_saved.notes.addedScopes + m_saved.notes.missingScopes : QStringList();
}

QStringList SignInPlan::chooseScopes(bool addsOfflineAccess) const
{
    QStringList scopes = m_authority.scopesFor(m_context.settings, m_challenge);
    if (!extraScopes().isEmpty())
        scopes += m_saved.notes.requestedScopes + m_saved.tokens.scopes() + extraScopes();
    // On its own it would take the place of the provider's default scopes.
    if (addsOfflineAccess && !scopes.isEmpty()
        && m_authority.metadata.texts("scopes_supported").contains("offline_access"))
        scopes.append("offline_access");
    scopes.removeDuplicates();
    return scopes;
}

std::optional<SignInFailure> SignInPlan::blockingError() const
{
    const IssuerMetadata &metadata = m_authority.metadata;
    const auto refusal = [&](const Message &cause, const QList<SignInFix> &fixes = {}) {
        return SignInFailure{SignInStage::Discover, {ErrorKind::SignInRefused, cause.arg(metadata.issuer())}, fixes};
    };
    if (m_usesDeviceCode && metadata.text("device_authorization_endpoint").isEmpty())
        return refusal(Message::tr("%1 does not offer sign-in with a device code. Sign in with a browser instead."),
                       {SignInFix::UseBrowser});
    if (!m_usesDeviceCode && metadata.text("authorization_endpoint").isEmpty())
        return refusal(Message::tr("%1 does not offer sign-in with a browser. Try a device code."));
    const QStringList pkceMethods = metadata.texts("code_challenge_methods_supported");
    if (!m_usesDeviceCode && !(pkceMethods.isEmpty() ? m_context.settings.assumesPkce : pkceMethods.contains("S256")))
        return refusal(
            Message::tr(
                "%1 does not list S256 under “code_challenge_methods_supported”, and MCP forbids a sign-in without PKCE. Tell whoever runs it."),
            pkceMethods.isEmpty() ? QList{SignInFix::AssumePkce} : QList<SignInFix>());
    if (m_saved.client.exists() && m_saved.client.id() == m_context.settings.clientId
        && !m_authority.issuedClient(m_saved))
        return SignInFailure{SignInStage::Client,
                             configuredClientMoved(m_saved, m_authority),
                             {SignInFix::EnterClient},
                             m_saved.client.texts("redirect_uris").value(0)};
    return std::nullopt;
}

PortQuestion SignInPlan::wantedPort() const
{
    const OAuthSettings &settings = m_context.settings;
    const bool reusesClient = m_saved.client.id() == settings.clientId || maySavedClientServe();
    const QStringList registered = reusesClient ? m_saved.client.texts("redirect_uris") : QStringList();
    const bool isGiven = !settings.redirectUri.isEmpty();
    for (const QString &uri : isGiven ? QStringList{settings.redirectUri} : registered) {
        const QUrl url(uri);
        const bool fits = (settings.redirectHost.isEmpty() || settings.redirectHost == url.host())
                          && (settings.redirectPort == 0 || settings.redirectPort == url.port());
        if (fits && isLoopback(url) && url.scheme() == "http" && url.port() > 0)
            return {url.host(), quint16(url.port()), isGiven || settings.redirectPort != 0};
    }
    return {settings.redirectHost.isEmpty() ? "127.0.0.1" : settings.redirectHost, settings.redirectPort,
            settings.redirectPort != 0};
}

QString SignInPlan::callbackOn(quint16 port) const
{
    if (!m_context.settings.redirectUri.isEmpty())
        return m_context.settings.redirectUri;
    QUrl url("http://localhost/callback");
    url.setHost(wantedPort().host);
    url.setPort(port == 0 ? -1 : port);
    return url.toString();
}

bool SignInPlan::maySavedClientServe() const
{
    const Client &client = m_saved.client;
    const double secretExpiry = client.number("client_secret_expires_at").value_or(0);
    const QStringList registeredScopes = splitScopes(client.text("scope"));
    const QStringList grants = client.texts("grant_types");
    // An id that is a URL is a metadata document: Hermes' own, or one that this entry no longer names.
    return client.exists() && !m_reregister && client.id() != m_saved.notes.forgottenClient
           && !client.id().startsWith("https://")
           && (m_context.settings.clientName == OAuthSettings().clientName
               || m_context.settings.clientName == client.text("client_name"))
           && m_authority.issuedClient(m_saved)
           && (secretExpiry <= 0 || secretExpiry > double(m_context.clock->wallTime().toSecsSinceEpoch()))
           && (m_usesDeviceCode ? grants.contains(deviceGrant)
                                : grants.isEmpty() || grants.contains("authorization_code"))
           && (registeredScopes.isEmpty()
               || containsAll(registeredScopes, m_saved.notes.missingScopes + m_context.settings.scopes));
}

SignInPlan::ClientSource SignInPlan::clientSource(const QString &callback) const
{
    const IssuerMetadata &metadata = m_authority.metadata;
    const bool canRegister = !metadata.text("registration_endpoint").isEmpty();
    if (!m_context.settings.clientId.isEmpty())
        return ClientSource::Configured;
    if (!m_context.settings.clientMetadataUrl.isEmpty()
        && member(metadata.fields, "client_id_metadata_document_supported") == true && !(m_reregister && canRegister))
        return ClientSource::MetadataDocument;
    // With no way to register another port, hope that the provider allows any on loopback, as RFC 8252 says.
    if (maySavedClientServe()
        && (m_usesDeviceCode || !canRegister || m_saved.client.texts("redirect_uris").contains(callback)))
        return ClientSource::Saved;
    return canRegister ? ClientSource::Registration : ClientSource::None;
}

Client SignInPlan::client(const QString &callback) const
{
    Client client = describeClient(m_context, m_authority, callback, m_usesDeviceCode);
    switch (clientSource(callback)) {
    case ClientSource::Configured:
        client.set("token_endpoint_auth_method", m_authority.provider.clientAuthMethod);
        client.set("client_id", m_context.settings.clientId);
        client.set("client_secret", m_context.settings.clientSecret);

        return configuredClient(m_context.settings, client);
    case ClientSource::MetadataDocument:
        client.set("client_id", m_context.settings.clientMetadataUrl);
        return client;
    case ClientSource::Saved:
        return m_saved.client;
    case ClientSource::Registration:
    case ClientSource::None:
        return client;
    }
    Q_UNREACHABLE();
}

Credentials SignInPlan::credentialsFor(Client client) const
{
    client.set("token_endpoint_auth_method", authMethodOf(client, m_authority.metadata));
    client.set("issuer", m_authority.issuer);

    Tokens tokens = m_saved.tokens; // For the fields that only Hermes knows.
    tokens.fields.erase("refresh_token");
    tokens.fields.erase("id_token");
    tokens.set("scope", m_scopes.join(u' '));
    tokens.set("hermes_issuer", withoutTrailingSlash(m_authority.metadata.issuer()));
    return {tokens,
            std::move(client),
            m_authority.metadata,
            {m_authority.resource, m_scopes, {}, extraScopes(), m_challenge}};
}

QList<SignInFix> SignInPlan::usefulFixes(QList<SignInFix> fixes, const QString &callback) const
{
    const ClientSource source = clientSource(callback);
    if (m_authority.metadata.text("registration_endpoint").isEmpty() || source == ClientSource::Configured)
        fixes.removeAll(SignInFix::Reregister);
    if (QUrl(callback).host() == "localhost" || !m_context.settings.redirectUri.isEmpty())
        fixes.removeAll(SignInFix::UseLocalhost);
    return fixes;
}

SignInFailure SignInPlan::explain(SignInStage stage, const OAuthFailure &failure, const QString &callback) const
{
    using enum SignInFix;
    const bool registering = stage == SignInStage::Client;
    Message advice;
    QList<SignInFix> fixes;
    if (registering && failure.status == 403 && m_authority.provider.limitsClientNames) {
        advice =
            Message::tr(
                "%1 registers only client names that are on its own list, and “%2” is not. Patchbay does not take another product’s name by itself; you can set “oauth.client_name”.")
                .arg(m_authority.provider.name)
                .arg(m_context.settings.clientName);
        fixes = {EnterClientName, EnterClient};
    } else if (registering && m_authority.source == Authority::Source::Defaults) {
        advice =
            Message::tr("The server publishes nothing about signing in, so it may want a key in a header instead.");
        fixes = {EnterClient};
    } else if (failure.code == "invalid_scope" && m_scopes != chooseScopes(false)) {
        advice = Message::tr(
            "It may be refusing “offline_access”, which Patchbay added so that the sign-in can be renewed.");
        fixes = {OmitOfflineAccess};
    } else if (failure.code == "invalid_scope") {
        advice = Message::tr("Patchbay asked for “%1”. Set “oauth.scope” to scopes that the provider knows.")
                     .arg(m_scopes.join(u' '));
    } else if (failure.code == "invalid_target") {
        advice = Message::tr("It refuses the resource “%1”. Set “oauth.resource” to another, or to false.")
                     .arg(m_authority.resource);
    } else if (stage != SignInStage::Exchange && failure.isAboutCallback()) {
        advice = Message::tr("The callback was %1.").arg(callback);
        fixes = {UseLocalhost, registering ? EnterClient : Reregister};
    } else if (registering && (!failure.mayPass || failure.status == 403 || failure.status == 404)) {
        advice = Message::tr("It may accept a client that you register yourself.");
        fixes = {EnterClient};
    } else if (failure.isAboutClient()) {
        advice = Message::tr("It does not accept this client.");
        fixes = {Reregister, EnterClient};
    }
    const Error &error = failure.error;
    return {stage,
            {error.kind, advice.isEmpty() ? error.message : Message::tr("%1 %2").arg(error.message).arg(advice),
             error.detail},
            usefulFixes(fixes, callback),
            callback};
}

} // namespace patchbay
