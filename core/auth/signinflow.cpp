#include "core/auth/signinflow.h"

namespace patchbay {

SignInFlow::SignInFlow(AuthContext context, SignIn command, Challenge challenge, Credentials saved)
    : m_context(std::move(context))
    , m_command(std::move(command))
    , m_challenge(std::move(challenge))
    , m_credentials(std::move(saved))
{
    auto discovery = makeTask<Discovery>(m_context, m_challenge, m_credentials.issuer());
    connect(discovery.get(), &Discovery::finished, this, &SignInFlow::onDiscovered);
    m_work = std::move(discovery);
}

void SignInFlow::onDiscovered(const Result<Authority> &authority)
{
    if (!authority) {
        emit failed({SignInStage::Discover, authority.error()});
        return;
    }
    m_plan.emplace(m_context, m_command, *authority, m_challenge, m_credentials);
    const std::optional<SignInFailure> blockingError = m_plan->blockingError();
    if (!blockingError || blockingError->stage != SignInStage::Discover) {
        const Message detail = authority->source == Authority::Source::Defaults
                                   ? Message::tr("None is published; trying %1")
                                   : Message::tr("%1");
        emit stepPassed({SignInStage::Discover, detail.arg(authority->metadata.issuer())});
    }
    if (blockingError)
        emit failed(*blockingError);
    else if (m_plan->usesDeviceCode())
        setPort(m_plan->wantedPort().port);
    else
        emit portWanted(m_plan->wantedPort());
}

void SignInFlow::setPort(const Result<quint16> &port)
{
    if (!port) {
        emit failed({std::nullopt, port.error()});
        return;
    }
    m_callback = m_plan->callbackOn(*port);
    const Client client = m_plan->client(m_callback);
    switch (m_plan->clientSource(m_callback)) {
    case SignInPlan::ClientSource::Configured:
        onClient(client, Message::tr("The client in the config"));
        break;
    case SignInPlan::ClientSource::MetadataDocument:
        onClient(client, Message::verbatim(client.id()));
        break;
    case SignInPlan::ClientSource::Saved:
        onClient(client, Message::tr("The saved registration"));
        break;
    case SignInPlan::ClientSource::Registration:
        registerClient(client, m_plan->scopes());
        break;
    case SignInPlan::ClientSource::None:
        const Message cause = Message::tr(
            "%1 does not support dynamic client registration. Create a client in its settings, with the callback URL %2, and give Patchbay the client ID.");
        emit failed({SignInStage::Client,
                     {ErrorKind::SignInRefused, cause.arg(m_plan->authority().metadata.issuer()).arg(m_callback)},
                     {SignInFix::EnterClient},
                     m_callback});
        break;
    }
}

void SignInFlow::registerClient(Client description, const QStringList &scopes)
{
    description.set("scope", scopes.join(u' '));
    const HttpRequest request{"POST",
                              m_plan->authority().metadata.url("registration_endpoint"),
                              {{"Accept", "application/json"}, {"Content-Type", "application/json"}},
                              dumpJson(description.fields)};
    m_work = m_context.fetch(request, this, [this, description, scopes](const Result<HttpResponse> &response) {
        const OAuthReply reply = readOAuthReply(response, "client_id");
        // Some providers allow a client only the scopes that it names, and others refuse a resource's scopes here.
        if (reply)
            onClient(registeredClient(description, *reply),
                     Message::tr("Registered as “%1”").arg(m_context.settings.clientName));
        else if (!scopes.isEmpty() && reply.error().status == 400
                 && reply.error().error.message.toEnglish().contains("scope"))
            registerClient(description, {});
        else
            fail(SignInStage::Client, reply.error());
    });
}

void SignInFlow::onClient(const Client &client, const Message &detail)
{
    m_credentials = m_plan->credentialsFor(client);
    m_context.secrets->add(m_credentials.secrets());
    emit stepPassed({SignInStage::Client, detail});

    if (m_plan->usesDeviceCode()) {
        auto grant = makeTask<DeviceGrant>(m_context, m_credentials);
        connect(grant.get(), &DeviceGrant::codeIssued, this, &SignInFlow::codeIssued);
        connect(grant.get(), &DeviceGrant::finished, this, [this](const Result<Tokens, OAuthFailure> &tokens) {
            if (!tokens) {
                fail(SignInStage::Approve, tokens.error());
                return;
            }
            emit stepPassed({SignInStage::Approve});
            onTokens(tokens);
        });
        m_work = std::move(grant);
        return;
    }
    m_grant.emplace(m_plan->authority(), m_callback);
    m_context.secrets->add({m_grant->verifier()});
    emit callbackWanted({m_grant->link(client.id(), m_plan->scopes()), m_callback, fixesForTimeout()});
}

Status SignInFlow::takeCallback(const QByteArray &query)
{
    const FormFields fields = decodeForm(query);
    if (Status recognised = m_grant->recognise(fields); !recognised)
        return recognised;
    m_context.secrets->add({fieldValue(fields, "code")});

    const Result<QString, OAuthFailure> code = m_grant->codeIn(fields);
    if (!code) {
        fail(SignInStage::Approve, code.error());
        return Done{};
    }
    emit stepPassed({SignInStage::Approve});
    const HttpRequest request =
        clientRequest(m_context, m_credentials, m_credentials.metadata.tokenEndpoint(), m_grant->exchange(*code));
    m_work = m_context.fetch(request, this, [this](const Result<HttpResponse> &response) {
        onTokens(readTokenReply(response, m_credentials.tokens, m_context.clock->wallTime()));
    });
    return Done{};
}

void SignInFlow::giveUpOnCallback()
{
    const Message cause = Message::tr(
        "The browser did not come back to %1 within %2 s. If the provider showed an error, it may not know this client or its callback.");
    emit failed({SignInStage::Approve,
                 {ErrorKind::Timeout, cause.arg(m_callback).arg(secondsText(m_context.settings.timeout))},
                 fixesForTimeout(),
                 m_callback});
}

QList<SignInFix> SignInFlow::fixesForTimeout() const
{
    return m_plan->usefulFixes({SignInFix::Reregister, SignInFix::UseLocalhost}, m_callback);
}

void SignInFlow::onTokens(const Result<Tokens, OAuthFailure> &tokens)
{
    if (!tokens) {
        fail(SignInStage::Exchange, tokens.error());
        return;
    }
    m_credentials.tokens = *tokens;
    m_context.secrets->add(m_credentials.secrets());
    emit stepPassed({SignInStage::Exchange, Message::verbatim(tokens->scopes().join(u' '))});
    emit succeeded(m_credentials);
}

void SignInFlow::fail(SignInStage stage, const OAuthFailure &failure)
{
    if (failure.code == "invalid_scope")
        emit scopesRefused();
    emit failed(m_plan->explain(stage, failure, m_callback));
}

} // namespace patchbay
