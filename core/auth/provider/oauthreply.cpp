#include "core/auth/provider/oauthreply.h"

#include "core/base/text.h"

namespace patchbay {

OAuthFailure OAuthFailure::quoting(const QString &code, const QString &description)
{
    const Message words =
        description.isEmpty() ? Message::tr("The provider says “%1”.") : Message::tr("The provider says “%2” (%1).");
    return {{ErrorKind::SignInRefused, words.arg(excerpt(code, 80)).arg(excerpt(description, 300))},
            code,
            0,
            code == "server_error" || code == "temporarily_unavailable"};
}

bool OAuthFailure::isAboutCallback() const
{
    const QString words = error.message.toEnglish();
    return words.contains("redirect", Qt::CaseInsensitive)
           || (!code.isEmpty() && words.contains("localhost", Qt::CaseInsensitive));
}

OAuthReply readOAuthReply(const Result<HttpResponse> &response, std::string_view required)
{
    if (!response)
        return OAuthFailure{response.error(), {}, 0, true};
    const HttpHead &head = response->head;
    Document reply{fieldsIn(response->body)};
    // Slack nests a user's tokens.
    if (const Document user{member(reply.fields, "authed_user")};
        reply.text(required).isEmpty() && !user.text(required).isEmpty())
        reply = user;
    if (head.isSuccess() && !reply.text(required).isEmpty())
        return reply;

    OAuthFailure failure;
    if (!reply.text("error").isEmpty()) {
        failure = OAuthFailure::quoting(reply.text("error"), reply.text("error_description"));
    } else if (head.isSuccess()) {
        // Not quoted: it may well hold a secret under another name.
        const Message cause = Message::tr("The answer of %1 holds no “%2”.");
        failure.error = {
            ErrorKind::Protocol,
            cause.arg(originOf(head.url)).arg(QString::fromUtf8(required.data(), qsizetype(required.size())))};
    } else {
        const QString words = bodyExcerpt(response->body, 200);
        const Message cause =
            words.isEmpty() ? Message::tr("%1 answered HTTP %2.") : Message::tr("%1 answered HTTP %2: “%3”.");
        failure.error = {ErrorKind::SignInRefused, cause.arg(originOf(head.url)).arg(head.status).arg(words)};
    }
    failure.status = head.status;
    failure.error.retryAfter = head.retryAfter();
    failure.mayPass |= head.status >= 500 || head.status == 429 || head.status == 408
                       || (failure.code.isEmpty() && head.status != 400 && head.status != 401);
    return failure;
}

Result<Tokens, OAuthFailure> readTokenReply(const Result<HttpResponse> &response, Tokens previous, const QDateTime &now)
{
    const OAuthReply reply = readOAuthReply(response, "access_token");
    if (!reply)
        return reply.error();
    const Tokens given{*reply};
    if (!isUsableToken(given.accessToken()))
        return OAuthFailure{{ErrorKind::Protocol,
                             Message::tr("The provider’s access token holds characters that no header can carry.")}};

    // Other odd types, such as Slack's "user" and "bot", are bearer tokens all the same.
    if (const QString type = given.text("token_type"); QStringList{"dpop", "mac"}.contains(type, Qt::CaseInsensitive))
        return OAuthFailure{
            {ErrorKind::SignInRefused,
             Message::tr(
                 "The provider issued a token of the type “%1”, and Patchbay can use only bearer tokens. Ask the provider for a client that gets those.")
                 .arg(type)}};

    Tokens tokens = std::move(previous);
    tokens.set("access_token", given.accessToken());
    tokens.set("token_type", "Bearer");
    tokens.fields.erase("expires_in");
    tokens.fields.erase("expires_at");
    if (const auto lifetime = qint64(given.number("expires_in").value_or(0)); lifetime > 0) {
        tokens.fields["expires_in"] = lifetime;
        tokens.fields["expires_at"] = double(now.toMSecsSinceEpoch()) / 1000 + double(lifetime);
    }
    if (!given.scopes().isEmpty())
        tokens.set("scope", given.scopes().join(u' '));
    if (!given.refreshToken().isEmpty())
        tokens.set("refresh_token", given.refreshToken());
    return tokens;
}

} // namespace patchbay
