#include "core/auth/provider/clientregistration.h"

#include "core/base/text.h"

namespace patchbay {

namespace {

constexpr auto methodKey = "token_endpoint_auth_method";
constexpr auto methodsKey = "token_endpoint_auth_methods_supported";

/// The methods for a client with a secret, best first. Providers read Basic in different ways, so the form goes first
/// wherever it is listed; without a list, Basic is the standard's default.
QStringList secretMethodsOf(const IssuerMetadata &metadata)
{
    QStringList methods;
    if (metadata.texts(methodsKey).contains("client_secret_post"))
        methods.append("client_secret_post");
    if (metadata.mayAllow(methodsKey, "client_secret_basic"))
        methods.append("client_secret_basic");
    return methods;
}

} // namespace

Client configuredClient(const OAuthSettings &settings, const Client &saved)
{
    Client client = saved.id() == settings.clientId ? saved : Client();
    if (client.secret().isEmpty() != settings.clientSecret.isEmpty() || !settings.clientAuthMethod.isEmpty())
        client.set(methodKey, settings.clientAuthMethod);
    client.set("client_id", settings.clientId);
    client.set("client_secret", settings.clientSecret);
    return client;
}

QString clientTokenKey(const OAuthSettings &settings, const QUrl &server)
{
    if (!settings.usesClientCredentials)
        return {};
    const QStringList parts{settings.clientId, settings.scopes.join(u' '), originOf(server) + server.path(),
                            settings.resource.value_or("the server's")};
    return shortHash(parts.join(u'\n'));
}

bool fitsEntry(const Tokens &tokens, const AuthContext &context)
{
    return !tokens.exist() || tokens.text(clientTokenKeyField) == clientTokenKey(context.settings, context.url);
}

Error configuredClientMoved(const Credentials &saved, const Authority &authority)
{
    const Message cause = Message::tr(
        "The server now names %1 as its issuer, but the configured client belongs to %2, and is not sent there. Register a client with the new issuer, and put its ID in “oauth.client_id”.");
    return {ErrorKind::SignInRefused, cause.arg(authority.issuer).arg(saved.issuer())};
}

Client describeClient(const AuthContext &context, const Authority &authority, const QString &callback,
                      bool forDeviceCode)
{
    const IssuerMetadata &metadata = authority.metadata;
    const bool usesCodes = !forDeviceCode || metadata.mayAllow("grant_types_supported", "authorization_code");
    Json grants = usesCodes ? Json::array({"authorization_code"}) : Json::array();
    if (metadata.mayAllow("grant_types_supported", "refresh_token"))
        grants.push_back("refresh_token");
    if (forDeviceCode)
        grants.push_back(deviceGrant);

    QStringList methods{context.settings.clientAuthMethod, authority.provider.clientAuthMethod};
    if (metadata.mayAllow(methodsKey, "none"))
        methods.append("none");
    methods += secretMethodsOf(metadata);
    methods.removeAll(QString());

    return {Document{Json{{"client_name", context.settings.clientName},
                          {"application_type", "native"},
                          {"redirect_uris", Json::array({callback})},
                          {"grant_types", grants},
                          {"response_types", usesCodes ? Json::array({"code"}) : Json::array()},
                          {methodKey, methods.value(0, "none")}}}};
}

Client registeredClient(Client description, const Document &reply)
{
    // A secret without a method contradicts a stated "none".
    if (!reply.text("client_secret").isEmpty() && description.text(methodKey) == "none")
        description.fields.erase(methodKey);
    for (const auto &[key, value] : reply.fields.items()) {
        if (!value.empty())
            description.fields[key] = value;
    }
    return description;
}

QString authMethodOf(const Client &client, const IssuerMetadata &metadata)
{
    if (client.secret().isEmpty())
        return "none";
    if (!client.text(methodKey).isEmpty())
        return client.text(methodKey);
    return secretMethodsOf(metadata).value(0, "none");
}

HttpRequest clientRequest(const AuthContext &context, const Credentials &credentials, const QUrl &endpoint,
                          FormFields fields)
{
    const Client &client = credentials.client;
    HttpHeaders headers{{"Accept", "application/json"}, {"Content-Type", "application/x-www-form-urlencoded"}};
    const QString method = authMethodOf(client, credentials.metadata);
    context.secrets->add(credentials.secrets());
    // With Basic too: the official Python SDK finds its client by this field alone.
    fields.append({"client_id", client.id()});
    if (method == "client_secret_basic") {
        const QByteArray proof =
            (QUrl::toPercentEncoding(client.id()) + ':' + QUrl::toPercentEncoding(client.secret())).toBase64();
        context.secrets->add({QString::fromLatin1(proof)});
        headers.append({"Authorization", "Basic " + proof});
    } else if (method == "client_secret_post") {
        fields.append({"client_secret", client.secret()});
    }
    return {"POST", endpoint.adjusted(QUrl::RemoveUserInfo), headers, encodeForm(fields)};
}

} // namespace patchbay
