#include "core/auth/grants/clientgrant.h"

#include "core/base/text.h"

namespace patchbay {

namespace {

Message adviceOn(const OAuthFailure &failure, const SignInNotes &asked)
{
    if (failure.code == "unauthorized_client" || failure.code == "unsupported_grant_type")
        return Message::tr("In the provider’s settings, allow this client the client credentials grant.");
    if (failure.code == "invalid_scope" && asked.requestedScopes.isEmpty())
        return Message::tr("Set “oauth.scope” to scopes that this client may have.");
    if (failure.code == "invalid_scope")
        return Message::tr("Patchbay asked for “%1”. Set “oauth.scope” to scopes that this client may have.")
            .arg(excerpt(asked.requestedScopes.join(u' '), 300));
    if (failure.code == "invalid_target")
        return Message::tr("It refuses the resource “%1”. Set “oauth.resource” to another, or to false.")
            .arg(asked.resource.value_or(QString()));
    if (failure.code == "invalid_client" || failure.status == 401)
        return Message::tr(
            "Check “oauth.client_id” and “oauth.client_secret”. If they are right, set “oauth.token_endpoint_auth_method” to the client’s method.");
    return Message::tr("Check this client in the provider’s settings.");
}

Error explainedRefusal(const OAuthFailure &failure, const SignInNotes &asked)
{
    Error error = failure.error;
    if (failure.mayPass) {
        error.kind = ErrorKind::Network;
        error.message =
            Message::tr("The provider gave no token just now, and will be asked again. %1").arg(error.message);
    } else {
        error.kind = ErrorKind::CredentialsRefused;
        error.message =
            Message::tr("The client credentials got no token. %1 %2").arg(error.message).arg(adviceOn(failure, asked));
    }
    return error;
}

} // namespace

ClientGrant::ClientGrant(AuthContext context, Challenge challenge, Credentials saved)
    : m_context(std::move(context))
    , m_challenge(std::move(challenge))
    , m_saved(std::move(saved))
{
    auto discovery = makeTask<Discovery>(m_context, m_challenge, m_saved.issuer());
    connect(discovery.get(), &Discovery::finished, this, &ClientGrant::onDiscovered);
    m_work = std::move(discovery);
}

void ClientGrant::onDiscovered(const Result<Authority> &authority)
{
    if (!authority) {
        emit failed({SignInStage::Discover, authority.error()});
        return;
    }
    if (authority->source == Authority::Source::Defaults) {
        const Message cause = Message::tr(
            "The server does not say where to get a token, and Patchbay sends no secret to a guessed address. It may want a key in a header instead.");
        emit failed({SignInStage::Discover, {ErrorKind::SignInRefused, cause}});
        return;
    }
    emit stepPassed({SignInStage::Discover, Message::verbatim(authority->metadata.issuer())});

    Client client = configuredClient(m_context.settings, {});
    client.set("token_endpoint_auth_method", authMethodOf(client, authority->metadata));
    client.set("issuer", authority->issuer);
    if (m_saved.client.id() == client.id() && !authority->issuedClient(m_saved)) {
        emit failed({SignInStage::Client, configuredClientMoved(m_saved, *authority)});
    } else if (client.text("token_endpoint_auth_method") == "none") {
        const Message cause = Message::tr(
            "%1 lists no way to send a client’s secret, and Patchbay does not support “private_key_jwt”. If it does take a secret, set “oauth.token_endpoint_auth_method”.");
        emit failed({SignInStage::Client, {ErrorKind::SignInRefused, cause.arg(authority->metadata.issuer())}});
    } else {
        emit stepPassed({SignInStage::Client, Message::tr("The client in the config")});
        emit stepPassed({SignInStage::Approve, Message::tr("Not needed")});
        ask(*authority, client);
    }
}

void ClientGrant::ask(const Authority &authority, const Client &client)
{
    const QStringList scopes = authority.scopesFor(m_context.settings, m_challenge);
    Credentials credentials{
        .client = client,
        .metadata = authority.metadata,
        .notes = {.resource = authority.resource,
                  .requestedScopes = scopes,
                  .challenge = {.scopes = m_challenge.scopes, .resourceMetadata = m_challenge.resourceMetadata}}};
    credentials.tokens.set("scope", scopes.join(u' '));
    credentials.tokens.set(clientTokenKeyField, clientTokenKey(m_context.settings, m_context.url));

    const FormFields fields{
        {"grant_type", "client_credentials"}, {"resource", authority.resource}, {"scope", scopes.join(u' ')}};
    const HttpRequest request = clientRequest(m_context, credentials, authority.metadata.tokenEndpoint(), fields);
    m_work = m_context.fetch(
        request, this, [this, credentials](const Result<HttpResponse> &response) { onReply(credentials, response); });
}

void ClientGrant::onReply(Credentials credentials, const Result<HttpResponse> &response)
{
    const Result<Tokens, OAuthFailure> tokens =
        readTokenReply(response, credentials.tokens, m_context.clock->wallTime());
    if (!tokens) {
        emit failed({SignInStage::Exchange, explainedRefusal(tokens.error(), credentials.notes)});
        return;
    }
    credentials.tokens = *tokens;
    m_context.secrets->add(credentials.secrets());
    credentials.tokens.fields.erase("refresh_token");
    credentials.client.fields.erase("client_secret");
    emit stepPassed({SignInStage::Exchange, Message::verbatim(tokens->scopes().join(u' '))});
    emit succeeded(credentials);
}

} // namespace patchbay
