#include "core/auth/grants/codegrant.h"

#include "core/base/text.h"

#include <QCryptographicHash>

namespace patchbay {

namespace {

QString base64Url(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

qsizetype countOf(const FormFields &query, const QString &name)
{
    return std::ranges::count(query, name, &FormFields::value_type::first);
}

} // namespace

CodeGrant::CodeGrant(Authority authority, QString callback)
    : m_authority(std::move(authority))
    , m_callback(std::move(callback))
    , m_state(randomToken())
    , m_verifier(randomToken())
{}

QString CodeGrant::link(const QString &clientId, const QStringList &scopes) const
{
    FormFields wanted{
        {"response_type", "code"},
        {"client_id", clientId},
        {"redirect_uri", m_callback},
        {"state", m_state},
        {"code_challenge", base64Url(QCryptographicHash::hash(m_verifier.toLatin1(), QCryptographicHash::Sha256))},
        {"code_challenge_method", "S256"},
        {"scope", scopes.join(u' ')},
        {"resource", m_authority.resource}};
    const QUrl endpoint = m_authority.metadata.url("authorization_endpoint");
    wanted += m_authority.provider.authorizationParameters;
    wanted += decodeForm(endpoint.query(QUrl::FullyEncoded).toLatin1());
    if (scopes.contains("offline_access")) // OpenID Connect ignores that scope otherwise.
        wanted.emplaceBack("prompt", "consent");

    FormFields merged;
    for (const auto &field : std::as_const(wanted)) {
        if (!field.second.isEmpty() && countOf(merged, field.first) == 0)
            merged.append(field);
    }
    return QString::fromLatin1(endpoint.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment) + '?'
                               + encodeForm(merged));
}

Status CodeGrant::recognise(const FormFields &query) const
{
    if (countOf(query, "state") == 0 || (fieldValue(query, "code").isEmpty() && fieldValue(query, "error").isEmpty())) {
        return Error{
            ErrorKind::BadInput,
            Message::tr(
                "That is not the sign-in’s callback URL. Copy the full URL from the browser’s address bar: it starts with %1.")
                .arg(m_callback)};
    }
    if (fieldValue(query, "state") != m_state || countOf(query, "state") > 1)
        return Error{ErrorKind::BadInput, Message::tr("That address belongs to another sign-in. Use the newest link.")};
    return Done{};
}

Result<QString, OAuthFailure> CodeGrant::codeIn(const FormFields &query) const
{
    // RFC 9207. Until the issuer is known to be right, not even the error may be shown.
    const QString expected = m_authority.metadata.issuer();
    const bool promised = member(m_authority.metadata.fields, "authorization_response_iss_parameter_supported") == true;
    Message doubt;
    if (countOf(query, "iss") > 1 || (countOf(query, "iss") == 1 && fieldValue(query, "iss") != expected))
        doubt = Message::tr(
            "The answer came from the issuer “%2”, not from %1. That may be an attack, so it was not used.");
    else if (countOf(query, "iss") == 0 && promised && !m_authority.provider.mayOmitIssuer)
        doubt = Message::tr(
            "The answer does not name its issuer, although %1 promises that. That may be an attack, so it was not used.");
    if (!doubt.isEmpty())
        return OAuthFailure{
            {ErrorKind::SignInRefused, doubt.arg(expected).arg(excerpt(fieldValue(query, "iss"), 200))}};

    if (const QString error = fieldValue(query, "error"); !error.isEmpty())
        return OAuthFailure::quoting(error, fieldValue(query, "error_description"));
    return fieldValue(query, "code");
}

FormFields CodeGrant::exchange(const QString &code) const
{
    return {{"grant_type", "authorization_code"},
            {"code", code},
            {"redirect_uri", m_callback},
            {"code_verifier", m_verifier},
            {"resource", m_authority.resource}};
}

} // namespace patchbay
