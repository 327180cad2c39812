#include "core/net/http/httptypes.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QHostAddress>
#include <QRegularExpression>

namespace patchbay {

QByteArrayList headerValues(const HttpHeaders &headers, QByteArrayView name)
{
    QByteArrayList values;
    for (const auto &[key, value] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            values.append(value);
    }
    return values;
}

QByteArray headerValue(const HttpHeaders &headers, QByteArrayView name)
{
    return headerValues(headers, name).join(", ");
}

QByteArray HttpHead::mediaType() const
{
    return headerValue(headers, "Content-Type").split(';').first().trimmed().toLower();
}

Duration HttpHead::retryAfter() const
{
    const auto timeIn = [this](const char *name) {
        return QDateTime::fromString(QString::fromLatin1(headerValue(headers, name)).replace("GMT", "+0000"),
                                     Qt::RFC2822Date);
    };
    bool isNumber = false;
    const qint64 number = headerValue(headers, "Retry-After").toLongLong(&isNumber);
    // A date is measured on the server's own clock.
    const QDateTime now = timeIn("Date").isValid() ? timeIn("Date") : QDateTime::currentDateTimeUtc();
    return std::chrono::seconds(std::clamp<qint64>(isNumber ? number : now.secsTo(timeIn("Retry-After")), 0, 3600));
}

QString originOf(const QUrl &url)
{
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == "https" ? 443 : 80))
        origin.setPort(-1);
    return origin.toString(QUrl::FullyEncoded);
}

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

QString bodyExcerpt(const QByteArray &body, qsizetype length)
{
    static const QRegularExpression markup(R"(<(script|style)\b.*?(</\1>|$)|<[!/]?[a-z][^<>]*>)",
                                           QRegularExpression::CaseInsensitiveOption
                                               | QRegularExpression::DotMatchesEverythingOption);
    constexpr qsizetype examined = 65536;
    return excerpt(QString::fromUtf8(body.left(examined)).replace(markup, " ").simplified(), length);
}

} // namespace patchbay
