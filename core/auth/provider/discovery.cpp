#include "core/auth/provider/discovery.h"

#include "core/auth/provider/oauthreply.h"
#include "core/base/text.h"

namespace patchbay {

namespace {

QString pathOf(const QUrl &url)
{
    return withoutTrailingSlash(url.path(QUrl::FullyEncoded));
}

QList<QUrl> resourceMetadataUrls(const QUrl &server, const Challenge &challenge)
{
    const QString root = originOf(server) + "/.well-known/oauth-protected-resource";
    QList<QUrl> urls{QUrl(root + pathOf(server)), QUrl(root)};
    if (server.hasQuery())
        urls.prepend(QUrl(root + pathOf(server) + u'?' + server.query(QUrl::FullyEncoded)));
    if (const QUrl pointer = server.resolved(QUrl(challenge.resourceMetadata));
        !challenge.resourceMetadata.isEmpty() && isSecure(pointer))
        urls.prepend(pointer);
    return urls;
}

/// An issuer with a path never gets the root forms: those belong to another tenant.
QList<QUrl> issuerMetadataUrls(const QUrl &issuer)
{
    const QString origin = originOf(issuer);
    return {QUrl(origin + "/.well-known/oauth-authorization-server" + pathOf(issuer)),
            QUrl(origin + "/.well-known/openid-configuration" + pathOf(issuer)),
            QUrl(origin + pathOf(issuer) + "/.well-known/openid-configuration")};
}

/// The same origin, and the same path or one of its parents.
bool covers(const QUrl &resource, const QUrl &server)
{
    return originOf(resource) == originOf(server) && (pathOf(server) + u'/').startsWith(pathOf(resource) + u'/');
}

IssuerMetadata defaultMetadata(const QString &origin)
{
    return {Document{Json{{"issuer", origin},
                          {"authorization_endpoint", origin + "/authorize"},
                          {"token_endpoint", origin + "/token"},
                          {"registration_endpoint", origin + "/register"},
                          {"response_types_supported", Json::array({"code"})},
                          {"code_challenge_methods_supported", Json::array({"S256"})}}}};
}

Error insecure(const QString &address)
{
    return {ErrorKind::SignInRefused,
            Message::tr("A sign-in needs HTTPS, except on this machine, and “%1” is no HTTPS address.")
                .arg(excerpt(address, 200))};
}

bool isSameIssuer(const QString &one, const QString &other)
{
    return withoutTrailingSlash(one) == withoutTrailingSlash(other);
}

} // namespace

Provider providerFor(const QUrl &server, const QString &issuer)
{
    static const QList<Provider> providers{
        // Without both parameters it gives no refresh token.
        {.name = "Google",
         .host = "accounts.google.com",
         .authorizationParameters = {{"access_type", "offline"}, {"prompt", "consent"}}},
        {.name = "Figma",
         .host = "mcp.figma.com",
         .defaultScope = "mcp:connect",
         .clientAuthMethod = "client_secret_post",
         .mayOmitIssuer = true,
         .limitsClientNames = true},
    };
    for (const Provider &provider : providers) {
        if (provider.host == server.host() || provider.host == QUrl(issuer).host())
            return provider;
    }
    return {};
}

bool Authority::issuedTokens(const Credentials &saved) const
{
    // Under `oauth.issuer` the metadata's own name differs from the advertised one, which only the client records.
    return saved.issuer().isEmpty() || isSameIssuer(saved.issuer(), issuer)
           || (isSameIssuer(saved.issuer(), metadata.issuer()) && isSameIssuer(saved.client.text("issuer"), issuer));
}

bool Authority::issuedClient(const Credentials &saved) const
{
    return saved.client.text("issuer").isEmpty() ? issuedTokens(saved)
                                                 : isSameIssuer(saved.client.text("issuer"), issuer);
}

QStringList Authority::scopesFor(const OAuthSettings &settings, const Challenge &challenge) const
{
    for (const QStringList &scopes : {settings.scopes, challenge.scopes, resourceScopes}) {
        if (!scopes.isEmpty())
            return scopes;
    }
    return splitScopes(provider.defaultScope);
}

QString defaultResource(const AuthContext &context)
{
    const QString path = context.url.path(QUrl::FullyEncoded);
    return context.settings.resource.value_or(originOf(context.url) + (path == u'/' ? QString() : path));
}

Discovery::Discovery(AuthContext context, const Challenge &challenge, QString knownIssuer)
    : m_context(std::move(context))
    , m_knownIssuer(std::move(knownIssuer))
{
    if (isSecure(m_context.url))
        search(resourceMetadataUrls(m_context.url, challenge), "authorization_servers", &Discovery::onResourceMetadata);
    else
        post([this] { emit finished(insecure(originOf(m_context.url))); });
}

void Discovery::search(QList<QUrl> urls, const char *field, Reader reader)
{
    urls.removeIf([this](const QUrl &url) { return m_tried.contains(url.toString()); });
    if (urls.isEmpty()) {
        (this->*reader)(std::nullopt);
        return;
    }
    m_tried.append(urls.first().toString());
    const auto onResponse = [this, urls, field, reader](const Result<HttpResponse> &response) {
        const Result<Json> json = response && response->head.isSuccess() ? parseJson(response->body) : Json();
        if (json && !member(*json, field).empty()) {
            (this->*reader)(Document{*json});
            return;
        }
        const bool unanswered = response ? response->head.status >= 500 || response->head.status == 429
                                         : response.error().kind == ErrorKind::Network;
        if (unanswered && !m_fetchError)
            m_fetchError = readOAuthReply(response, field).error().error;
        if (!response && response.error().kind == ErrorKind::WrongAddress && !m_redirect) {
            const Message cause = Message::tr(
                "The metadata at %1 redirects to %2, and Patchbay reads it only at its own origin. Tell whoever runs the server.");
            m_redirect =
                Error{ErrorKind::SignInRefused,
                      cause.arg(urls.first().toString(QUrl::RemoveQuery)).arg(excerpt(response.error().detail, 200))};
        }
        search(urls, field, reader);
    };
    m_fetch = m_context.fetch({"GET", urls.first(), {{"Accept", "application/json"}}}, this, onResponse);
}

void Discovery::onResourceMetadata(const std::optional<Document> &found)
{
    m_authority.source = found ? Authority::Source::ResourceMetadata : Authority::Source::OwnMetadata;
    m_authority.issuer = originOf(m_context.url);
    m_authority.resource = defaultResource(m_context);
    if (found) {
        m_authority.isUncertain = std::exchange(m_fetchError, std::nullopt).has_value();
        m_redirect.reset();
        const QStringList issuers = found->texts("authorization_servers");
        const auto known = std::ranges::find(issuers, m_knownIssuer, withoutTrailingSlash);
        m_authority.issuer = known == issuers.end() ? issuers.value(0) : *known;
        m_authority.resourceScopes = splitScopes(found->texts("scopes_supported").join(u' '));

        const QString advertised = found->text("resource");
        if (!advertised.isEmpty() && m_context.settings.resource.value_or(QString()).isEmpty()
            && !covers(QUrl(advertised), m_context.url)) {
            const Message cause = Message::tr(
                "The server at %1 asks for a token for another resource, %2. Patchbay does not hand it one. Check the URL.");
            emit finished(
                Error{ErrorKind::SignInRefused,
                      cause.arg(originOf(m_context.url) + pathOf(m_context.url)).arg(excerpt(advertised, 200))});
            return;
        }
        if (!advertised.isEmpty() && !m_context.settings.resource)
            m_authority.resource = advertised;
    }

    m_tried.clear();
    if (isSecure(QUrl(m_authority.issuer)))
        search(issuerMetadataUrls(QUrl(m_authority.issuer)), "token_endpoint", &Discovery::onIssuerMetadata);
    else
        emit finished(insecure(m_authority.issuer));
}

void Discovery::onIssuerMetadata(const std::optional<Document> &found)
{
    if (!m_fetchError)
        m_fetchError = m_redirect;
    if (!found && (m_fetchError || m_authority.source == Authority::Source::ResourceMetadata)) {
        const Message cause = Message::tr(
            "The server names %1 as its issuer, which publishes no metadata. Tell whoever runs the server.");
        emit finished(m_fetchError.value_or(
            Error{ErrorKind::SignInRefused, cause.arg(excerpt(m_authority.issuer, 200)), m_tried.join(u'\n')}));
        return;
    }
    if (!found)
        m_authority.source = Authority::Source::Defaults;
    m_authority.metadata = found ? IssuerMetadata{*found} : defaultMetadata(m_authority.issuer);
    m_authority.provider = providerFor(m_context.url, m_authority.issuer);
    const Status valid = checkMetadata();
    emit finished(valid ? Result<Authority>(m_authority) : valid.error());
}

Status Discovery::checkMetadata() const
{
    const IssuerMetadata &metadata = m_authority.metadata;
    // A trailing slash is forgiven: many servers' frameworks add one to the issuer that they advertise.
    const bool isExpected =
        isSameIssuer(metadata.issuer(), m_authority.issuer)
        || (!m_context.settings.issuer.isEmpty() && isSameIssuer(metadata.issuer(), m_context.settings.issuer));
    if (!isExpected) {
        const Message cause = Message::tr(
            "The metadata of %1 names another issuer, “%2”. That may be an attack, so Patchbay stops here. Tell whoever runs the server.");
        return Error{ErrorKind::SignInRefused,
                     cause.arg(excerpt(m_authority.issuer, 200)).arg(excerpt(metadata.issuer(), 200))};
    }
    for (const char *endpoint :
         {"token_endpoint", "authorization_endpoint", "registration_endpoint", "device_authorization_endpoint"}) {
        const bool isOptional = std::string_view(endpoint) != "token_endpoint";
        if (!(isOptional && metadata.text(endpoint).isEmpty()) && !isSecure(metadata.url(endpoint)))
            return insecure(metadata.text(endpoint));
    }
    return Done{};
}

} // namespace patchbay
