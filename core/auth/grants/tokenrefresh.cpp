#include "core/auth/grants/tokenrefresh.h"

#include "core/auth/grants/clientgrant.h"
#include "core/auth/provider/clientregistration.h"
#include "core/base/logging.h"

namespace patchbay {

namespace {

Error signInNeeded(const Message &cause)
{
    return {ErrorKind::SignInNeeded, cause};
}

bool hasOwnMetadata(const Credentials &credentials)
{
    return credentials.hasMetadataOfItsIssuer() && isSecure(credentials.metadata.tokenEndpoint());
}

} // namespace

TokenRefresh::TokenRefresh(AuthContext context, Credentials stale, std::optional<Challenge> challenge)
    : m_context(std::move(context))
    , m_stale(std::move(stale))
    , m_wasRefused(challenge.has_value())
    , m_challenge(challenge.value_or(m_stale.notes.challenge))
{
    // Hermes does not record the resource that it asked for.
    const bool isRoutine = !m_wasRefused && !m_stale.tokens.haveExpired(m_context.clock->wallTime());
    if (m_context.settings.usesClientCredentials || (isRoutine && m_stale.notes.resource && hasOwnMetadata(m_stale))) {
        lock();
        return;
    }
    auto discovery = makeTask<Discovery>(m_context, m_challenge, m_stale.issuer());
    connect(discovery.get(), &Discovery::finished, this, [this](const Result<Authority> &authority) {
        logFailure(lcAuth(), "find the provider before a refresh", authority);
        // Without an answer the saved metadata serves, which leads only to the issuer that the token came from.
        const bool mayGuess = m_wasRefused && !hasOwnMetadata(m_stale);
        if (authority && !authority->isUncertain && (authority->source != Authority::Source::Defaults || mayGuess))
            m_authority = *authority;
        if (!authority && authority.error().kind == ErrorKind::Network && !hasOwnMetadata(m_stale))
            finish(authority.error());
        else
            lock();
    });
    m_work = std::move(discovery);
}

void TokenRefresh::stop()
{
    m_grace.reset();
    m_work.reset();
    m_lock.reset();
}

void TokenRefresh::lock()
{
    m_lock = makeTask<TokenLock>(m_context.store, *m_context.clock);
    connect(m_lock.get(), &TokenLock::read, this, &TokenRefresh::onRead);
}

bool TokenRefresh::isRenewed(const Tokens &tokens) const
{
    const QDateTime now = m_context.clock->wallTime();
    return tokens.accessToken() == m_stale.tokens.accessToken() ? !m_wasRefused && !tokens.areDue(now)
                                                                : !tokens.haveExpired(now);
}

void TokenRefresh::onRead(const Result<StoredSignIn> &stored)
{
    if (!stored) {
        finish(stored.error());
        return;
    }
    const Credentials credentials = stored->usable();
    const bool issuerMoved = m_wasRefused && m_authority && m_authority->source == Authority::Source::ResourceMetadata
                             && !m_authority->issuedTokens(credentials);
    if (credentials.tokens.exist() && fitsEntry(credentials.tokens, m_context) && isRenewed(credentials.tokens))
        finish(credentials);
    else if (m_context.settings.usesClientCredentials)
        askAsClient(*stored);
    else if (m_refusal)
        giveUp(credentials);
    else if (issuerMoved)
        leaveOldIssuer(credentials);
    else
        ask(credentials);
}

void TokenRefresh::askAsClient(const StoredSignIn &stored)
{
    if (stored.owner == StoredSignIn::Owner::OtherEntry) {
        finish(Error{ErrorKind::SignInRefused, stored.problem});
        return;
    }
    auto grant = makeTask<ClientGrant>(m_context, m_challenge, stored.credentials);
    connect(grant.get(), &ClientGrant::succeeded, this,
            [this](const Credentials &credentials) { write(credentials, credentials); });
    connect(grant.get(), &ClientGrant::failed, this, [this](const SignInFailure &failure) { finish(failure.error); });
    m_work = std::move(grant);
}

void TokenRefresh::leaveOldIssuer(Credentials credentials)
{
    if (!m_context.settings.clientId.isEmpty()) {
        finish(configuredClientMoved(credentials, *m_authority));
        return;
    }
    const Message cause = Message::tr("The server has moved its sign-in from %1 to %2. Sign in again.")
                              .arg(credentials.issuer())
                              .arg(m_authority->issuer);
    credentials.tokens.fields.erase("refresh_token");
    credentials.client = {};
    write(credentials, signInNeeded(cause));
}

void TokenRefresh::ask(Credentials credentials)
{
    const OAuthSettings &settings = m_context.settings;
    if (m_authority && m_authority->issuedTokens(credentials)) {
        if (!hasOwnMetadata(credentials))
            credentials.metadata = {};
        credentials.metadata.fields.update(m_authority->metadata.fields);
        credentials.notes.resource = m_authority->resource;
        credentials.tokens.set("hermes_issuer", withoutTrailingSlash(credentials.metadata.issuer()));
    }
    // A refresh token belongs to the saved client, even if the entry names another by now.
    Credentials proof = credentials;
    if (!settings.clientId.isEmpty()
        && (!proof.client.exists() || (proof.client.id() == settings.clientId && !settings.clientSecret.isEmpty())))
        proof.client = configuredClient(settings, proof.client);
    if (!hasOwnMetadata(credentials) && !m_wasRefused) {
        finish(Error{ErrorKind::Cancelled});
        return;
    }
    if (credentials.tokens.refreshToken().isEmpty() || !proof.client.exists() || !hasOwnMetadata(credentials)) {
        finish(signInNeeded(
            Message::tr("The sign-in has ended, and what is saved is not enough to renew it. Sign in again.")));
        return;
    }

    const FormFields fields{
        {"grant_type", "refresh_token"},
        {"refresh_token", credentials.tokens.refreshToken()},
        {"resource", settings.resource.value_or(credentials.notes.resource.value_or(defaultResource(m_context)))}};
    const HttpRequest request = clientRequest(m_context, proof, credentials.metadata.tokenEndpoint(), fields);
    m_lock->change(&TokenStore::checkWritable, [this, credentials, request](const Status &writable) {
        if (!writable) {
            finish(writable.error());
            return;
        }
        commit();
        m_work = m_context.fetch(request, this, [this, credentials](const Result<HttpResponse> &response) {
            onReply(credentials, response);
        });
    });
}

void TokenRefresh::onReply(Credentials credentials, const Result<HttpResponse> &response)
{
    const Result<Tokens, OAuthFailure> tokens =
        readTokenReply(response, credentials.tokens, m_context.clock->wallTime());
    if (tokens) {
        credentials.tokens = *tokens;
        write(credentials, credentials);
    } else if (tokens.error().mayPass) {
        const Message cause = Message::tr("The sign-in could not be renewed just now, and is kept. %1");
        finish(Error{ErrorKind::Network, cause.arg(tokens.error().error.message), tokens.error().error.detail,
                     tokens.error().error.retryAfter});
    } else {
        m_refusal = tokens.error(); // A program that ignores the lock, as Hermes 0.19 does, may have been quicker. It
                                    // gets a moment to save.
        m_grace = m_context.clock->after(std::chrono::seconds(m_refusal->code == "invalid_grant" ? 1 : 0),
                                         [this] { m_lock->reread(); });
    }
}

void TokenRefresh::giveUp(const Credentials &credentials)
{
    const Error error =
        signInNeeded(Message::tr("The sign-in could not be renewed. %1 Sign in again.").arg(m_refusal->error.message));
    const QString forgotten = m_refusal->code == "invalid_client" ? credentials.client.id() : QString();
    const auto note = [forgotten](const TokenStore &store) {
        return forgotten.isEmpty() ? Done{}
                                   : store.changeNotes([&](SignInNotes &notes) { notes.forgottenClient = forgotten; });
    };
    m_lock->change(note, [this, error](const Status &noted) {
        logFailure(lcAuth(), "record that the provider forgot the client", noted);
        finish(error);
    });
}

void TokenRefresh::write(const Credentials &credentials, const Result<Credentials> &outcome)
{
    commit();
    m_context.secrets->add(credentials.secrets());
    const auto save = [credentials](const TokenStore &store) {
        store.writeOrKeep(credentials);
        return Status(Done{});
    };
    m_lock->change(save, [this, outcome](const Status &) { finish(outcome); });
}

void TokenRefresh::finish(const Result<Credentials> &outcome)
{
    stop();
    emit finished(outcome);
    emit ended();
}

} // namespace patchbay
