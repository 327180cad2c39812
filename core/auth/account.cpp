#include "core/auth/account.h"

#include "core/auth/grants/revocation.h"
#include "core/auth/grants/tokenrefresh.h"
#include "core/auth/provider/clientregistration.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"

namespace patchbay {

using namespace std::chrono_literals;

Account::Account(AuthContext context)
    : m_context(std::move(context))
{
    reload();
}

void Account::reconfigure(AuthContext context)
{
    context.store.takeOver(m_context.store);
    const AuthContext old = std::exchange(m_context, std::move(context));
    if (old.settings != m_context.settings)
        forgetFailures();
    if (old.store != m_context.store)
        reload();
}

void Account::reload()
{
    runInPool(
        this, [store = m_context.store, purpose = m_purpose] { return store.read(purpose); },
        [this, revision = ++m_revision](const Result<StoredSignIn> &stored) {
            if (revision == m_revision)
                onRead(stored);
        });
}

void Account::onRead(const Result<StoredSignIn> &stored)
{
    const QString before = token();
    m_problem = stored ? stored->problem : stored.error().message;
    // Another process may read the entry with other variables. If each gave up its token for the other's, they would
    // take turns for ever.
    if (stored && !fitsEntry(stored->credentials.tokens, m_context))
        m_problem = {};
    else if (stored && stored->credentials.tokens.exist() && !isSecure(m_context.url))
        m_problem = Message::tr("The saved sign-in is not sent over plain HTTP. Use an https:// URL.");
    else if (stored)
        adopt(stored->usable());

    m_readRevision = m_revision;
    if (stored && stored->isUnsaved)
        scheduleSaveRetry();
    const bool wasUsed = std::exchange(m_hasClaimed, m_purpose == TokenStore::Purpose::Use);
    emit changed();
    if (wasUsed && token() != before && !m_renewing)
        emit tokenReplaced(!before.isEmpty());
    emit becameCurrent();
}

void Account::scheduleSaveRetry()
{
    m_nextSave = m_context.clock->after(2s, [this] {
        runInPool(
            this,
            [store = m_context.store] {
                store.writeUnsaved();
                return Done{};
            },
            [this](Done) { reload(); });
    });
}

void Account::adopt(const Credentials &credentials)
{
    if (credentials.tokens.accessToken() != token()
        || credentials.tokens.refreshToken() != m_credentials.tokens.refreshToken())
        m_finalFailure.reset();
    m_credentials = credentials;
    m_context.secrets->add(credentials.secrets());
    scheduleRenewal();
}

SignInStatus Account::status() const
{
    const Tokens &tokens = m_credentials.tokens;
    SignInStatus status{.possible = true,
                        .missingScopes = m_credentials.notes.missingScopes,
                        .problem = m_problem,
                        .unattended = isUnattended()};
    if (tokens.exist()) {
        status.signedIn = true;
        status.issuer = excerpt(m_credentials.issuer(), 300);
        status.scopes = tokens.scopes();
        status.expiry = tokens.expiry();
        status.renews = canRenew();
    }
    return status;
}

void Account::setInUse(bool inUse)
{
    m_inUse = inUse;
    m_refreshIsUseless &= !inUse;
    scheduleRenewal();
}

void Account::forgetFailures()
{
    m_finalFailure.reset();
    m_refreshIsUseless = false;
    m_notBefore = {};
    m_backoff = {};
}

bool Account::canRenew() const
{
    return isUnattended() || (!m_credentials.tokens.refreshToken().isEmpty() && !m_finalFailure);
}

bool Account::isPostponed() const
{
    return m_postponement && m_context.clock->now() < m_notBefore;
}

void Account::whenReady(QObject *context, Callback<Done> done)
{
    if (!m_hasClaimed) {
        if (std::exchange(m_purpose, TokenStore::Purpose::Use) != TokenStore::Purpose::Use)
            reload();
        Task::connect(
            this, &Account::becameCurrent, context, [this, context, done] { whenReady(context, done); },
            Qt::SingleShotConnection);
        return;
    }
    const Clock &clock = *m_context.clock;
    const Tokens &tokens = m_credentials.tokens;
    if (!canRenew() || !tokens.areDue(clock.wallTime())
        || (clock.now() < m_notBefore && !tokens.haveExpired(clock.wallTime()))) {
        done(Done{});
        return;
    }
    // After a final failure the request still goes out: only the server can say whether it needs a token.
    const auto resume = [this, done = std::move(done)](const Status &outcome) {
        const bool mayPass = !outcome && canRenew() && outcome.error().kind != ErrorKind::Cancelled
                             && outcome.error().kind != ErrorKind::SignInRefused;
        done(mayPass && m_credentials.tokens.haveExpired(m_context.clock->wallTime()) ? outcome : Done{});
    };
    Task::connect(this, &Account::renewalEnded, context, resume, Qt::SingleShotConnection);
    renew(std::nullopt);
}

void Account::recover(const Refusal &refusal, QObject *context, Callback<Done> done)
{
    if (isUnattended()) {
        recoverAsClient(refusal, context, std::move(done));
        return;
    }
    const Challenge challenge = challengeOf(refusal.head);
    if (refusal.head.status == 403) {
        done(scopeError(challenge));
        return;
    }
    // Two processes would otherwise wake each other with fresh tokens for ever.
    m_refreshIsUseless |= refusal.wasRetry;
    if (!refusal.wasRetry && !token().isEmpty() && token() != refusal.sentToken) {
        done(Done{});
    } else if (canRenew() && !m_refreshIsUseless) {
        Task::connect(this, &Account::renewalEnded, context, std::move(done), Qt::SingleShotConnection);
        renew(challenge);
    } else {
        noteChallenge(challenge);
        done(m_finalFailure.value_or(signInNeeded(challenge)));
    }
}

void Account::recoverAsClient(const Refusal &refusal, QObject *context, Callback<Done> done)
{
    const Challenge challenge = challengeOf(refusal.head);
    if (refusal.head.status == 403) {
        const Message cause =
            challenge.scopes.isEmpty()
                ? Message::tr(
                      "The server wants another scope, but does not say which. Check “oauth.scope”, and what the provider allows this client.")
                : Message::tr(
                      "The server wants the scope “%1”. Add it to “oauth.scope”, and allow it for this client at the provider.")
                      .arg(excerpt(challenge.scopes.join(u' '), 300));
        done(Error{ErrorKind::SignInRefused, cause, challenge.description});
        return;
    }
    if (!refusal.wasRetry && !token().isEmpty() && token() != refusal.sentToken) {
        done(Done{});
        return;
    }
    if (refusal.wasRetry && !isPostponed())
        postpone(
            {ErrorKind::CredentialsRefused,
             Message::tr(
                 "The server refuses a token that the provider has just issued (HTTP 401). Check “oauth.scope”, and that this client may use the server."),
             challenge.description});
    if (isPostponed()) {
        noteChallenge(challenge);
        done(*m_postponement);
        return;
    }
    Task::connect(this, &Account::renewalEnded, context, std::move(done), Qt::SingleShotConnection);
    renew(challenge);
}

void Account::noteChallenge(const Challenge &challenge)
{
    const Challenge kept{.scopes = challenge.scopes, .resourceMetadata = challenge.resourceMetadata};
    if (kept != m_credentials.notes.challenge)
        changeNotes([kept](SignInNotes &notes) { notes.challenge = kept; });
}

Error Account::signInNeeded(const Challenge &challenge) const
{
    Message cause;
    if (token().isEmpty())
        cause = m_problem.isEmpty() ? Message::tr("The server wants you to sign in (HTTP 401).") : m_problem;
    else if (m_credentials.tokens.haveExpired(m_context.clock->wallTime()))
        cause = Message::tr("The sign-in has expired. Sign in again.");
    else if (challenge.description.isEmpty())
        cause = Message::tr("The server no longer accepts the sign-in (HTTP 401). Sign in again.");
    else
        cause = Message::tr("The server no longer accepts the sign-in: “%1”. Sign in again.")
                    .arg(excerpt(challenge.description, 200));
    return {ErrorKind::SignInNeeded, cause};
}

Error Account::scopeError(const Challenge &challenge)
{
    const SignInNotes &notes = m_credentials.notes;
    QStringList missing = challenge.scopes;
    missing.removeIf([&](const QString &scope) {
        return !token().isEmpty()
               && (notes.requestedScopes.contains(scope) || m_credentials.tokens.scopes().contains(scope));
    });
    if (challenge.scopes.isEmpty())
        return {ErrorKind::SignInRefused,
                Message::tr(
                    "The server wants another scope, but does not say which. Set “oauth.scope”, and sign in again."),
                challenge.description};
    if (missing.isEmpty()) {
        const Message cause = Message::tr(
            "The server wants the scope “%1”. The last sign-in already asked for it, so asking again would change nothing. Check what your account may do.");
        return {ErrorKind::SignInRefused, cause.arg(excerpt(challenge.scopes.join(u' '), 300)), challenge.description};
    }
    const Message cause = Message::tr("The server wants the scope “%1” too. Sign in again to ask for it.")
                              .arg(excerpt(missing.join(u' '), 300));
    changeNotes([missing](SignInNotes &changed) {
        constexpr qsizetype maxScopes = 200;
        changed.missingScopes += missing;
        changed.missingScopes.removeDuplicates();
        changed.missingScopes = changed.missingScopes.mid(0, maxScopes);
    });
    return {ErrorKind::ScopeMissing, cause, challenge.description};
}

void Account::forgetExtraScopes()
{
    changeNotes([](SignInNotes &notes) { notes.missingScopes = notes.addedScopes = {}; });
}

void Account::changeNotes(const std::function<void(SignInNotes &)> &change)
{
    change(m_credentials.notes);
    ++m_revision;
    runInPool(
        this, [store = m_context.store, change] { return store.changeNotes(change); },
        [this](const Status &noted) {
            if (!noted)
                emit logged(LogLevel::Warning, noted.error().message);
            reload();
        });
    emit changed();
}

void Account::renew(const std::optional<Challenge> &challenge)
{
    if (isPostponed()) {
        QMetaObject::invokeMethod(
            this, [this, cause = *m_postponement] { emit renewalEnded(cause); }, Qt::QueuedConnection);
        return;
    }
    if (std::exchange(m_renewing, true))
        return;
    connect(m_context.criticalTasks->keep(makeTask<TokenRefresh>(m_context, m_credentials, challenge)),
            &TokenRefresh::finished, this, &Account::onRenewed);
}

void Account::postpone(const Error &cause)
{
    m_backoff = std::clamp<Duration>(2 * m_backoff, 15s, 5min);
    m_notBefore = m_context.clock->now() + std::max(m_backoff, cause.retryAfter);
    // A client is never given up on, so without the pause each request would send its wrong secret again.
    m_postponement = isUnattended() || cause.retryAfter > Duration::zero() ? std::optional(cause) : std::nullopt;
}

void Account::onRenewed(const Result<Credentials> &credentials)
{
    m_renewing = false;
    if (credentials) {
        m_backoff = 1s;
        m_notBefore = m_context.clock->now() + m_backoff;
        m_postponement.reset();
        adopt(*credentials);
        emit logged(LogLevel::Info, isUnattended() ? Message::tr("Got a token with the client credentials.")
                                                   : Message::tr("The sign-in was renewed."));
    } else {
        const Error &error = credentials.error();
        postpone(error);
        if (error.kind == ErrorKind::SignInNeeded || error.kind == ErrorKind::SignInRefused)
            m_finalFailure = error;
        if (error.kind != ErrorKind::Cancelled)
            emit logged(LogLevel::Warning, error.message);
    }
    reload();
    emit changed();
    emit renewalEnded(credentials ? Status(Done{}) : credentials.error());
}

void Account::scheduleRenewal()
{
    m_nextRenewal.reset();
    const std::optional<QDateTime> due = m_credentials.tokens.renewalTime();
    if (!m_inUse || !due || !canRenew())
        return;
    Clock &clock = *m_context.clock;
    // Timers stand still while the machine sleeps, so a long wait is checked against the calendar now and then.
    const Duration wait = std::max(Duration(clock.wallTime().msecsTo(*due)), -clock.since(m_notBefore));
    m_nextRenewal = clock.after(std::min<Duration>(wait, 10min), [this] {
        if (m_credentials.tokens.areDue(m_context.clock->wallTime()))
            renew(std::nullopt);
        else
            scheduleRenewal();
    });
}

void Account::save(const Credentials &credentials, QObject *context, Callback<Done> done)
{
    const SignInSave *task = m_context.criticalTasks->keep(makeTask<SignInSave>(m_context, credentials));
    connect(task, &SignInSave::finished, this, [this, credentials](const Status &saved) {
        if (!saved)
            return;
        forgetFailures();
        adopt(credentials);
        m_problem = {};
        reload();
        emit changed();
    });
    Task::connect(task, &SignInSave::finished, context, std::move(done));
}

void Account::signOut(QObject *context, Callback<SignOutReport> done)
{
    const Revocation *task = m_context.criticalTasks->keep(makeTask<Revocation>(m_context));
    connect(task, &Revocation::removed, this, &Account::reload);
    Task::connect(task, &Revocation::finished, context, std::move(done));
}

SignInSave::SignInSave(const AuthContext &context, const Credentials &credentials)
    : m_lock(makeTask<TokenLock>(context.store, *context.clock))
{
    connect(m_lock.get(), &TokenLock::read, this, [this, credentials](const Result<StoredSignIn> &stored) {
        if (!stored || stored->owner == StoredSignIn::Owner::OtherEntry) {
            finish(stored ? Error{ErrorKind::InvalidEntry, stored->problem} : stored.error());
            return;
        }
        commit();
        m_lock->change([credentials](const TokenStore &store) { return store.write(credentials); },
                       [this](const Status &written) { finish(written); });
    });
}

void SignInSave::finish(const Status &saved)
{
    stop();
    emit finished(saved);
    emit ended();
}

} // namespace patchbay
