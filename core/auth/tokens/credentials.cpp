#include "core/auth/tokens/credentials.h"

#include "core/base/text.h"
#include "core/net/http/httptypes.h"

#include <QTimeZone>

#include <cmath>

namespace patchbay {

QStringList Document::texts(std::string_view key) const
{
    QStringList items;
    for (const Json &item : member(fields, key)) {
        if (item.is_string())
            items.append(textOf(item));
    }
    return items;
}

std::optional<double> Document::number(std::string_view key) const
{
    const Json &value = member(fields, key);
    bool valid = value.is_number();
    const double number = valid ? value.get<double>() : textOf(value).toDouble(&valid);
    constexpr double largest = 1e11; // As seconds, still a date; as milliseconds, still an integer.
    return valid && std::isfinite(number) ? std::optional(std::clamp(number, -largest, largest)) : std::nullopt;
}

void Document::set(const std::string &key, const QString &value)
{
    if (value.isEmpty())
        fields.erase(key);
    else
        fields[key] = value;
}

QStringList Tokens::scopes() const
{
    return splitScopes(texts("scope").join(u' '));
}

std::optional<QDateTime> Tokens::expiry() const
{
    const std::optional<double> seconds = number("expires_at");
    return seconds ? std::optional(QDateTime::fromMSecsSinceEpoch(qint64(*seconds * 1000), QTimeZone::utc()))
                   : std::nullopt;
}

std::optional<QDateTime> Tokens::renewalTime() const
{
    constexpr double maxLead = 60;
    const double lead = std::clamp(number("expires_in").value_or(4 * maxLead) / 4, 0.0, maxLead);
    return expiry() ? std::optional(expiry()->addMSecs(-qint64(lead * 1000))) : std::nullopt;
}

bool IssuerMetadata::mayAllow(std::string_view list, const QString &item) const
{
    return texts(list).isEmpty() || texts(list).contains(item);
}

QString Credentials::issuer() const
{
    for (const QString &named : {tokens.text("hermes_issuer"), metadata.issuer(), client.text("issuer")}) {
        if (!named.isEmpty())
            return withoutTrailingSlash(named);
    }
    return {};
}

bool Credentials::hasMetadataOfItsIssuer() const
{
    return withoutTrailingSlash(metadata.issuer()) == issuer();
}

QStringList Credentials::secrets() const
{
    return {tokens.accessToken(), tokens.refreshToken(), tokens.text("id_token"), client.secret(),
            client.text("registration_access_token")};
}

QString withoutTrailingSlash(QString url)
{
    while (url.endsWith(u'/'))
        url.chop(1);
    return url;
}

bool isSecure(const QUrl &url)
{
    return isWebLink(url) && (url.scheme() == "https" || isLoopback(url));
}

bool isUsableToken(const QString &token)
{
    return !token.isEmpty()
           && std::ranges::all_of(token, [](QChar character) { return character >= u' ' && character <= u'~'; });
}

} // namespace patchbay
