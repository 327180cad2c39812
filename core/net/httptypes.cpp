#include "core/net/httptypes.h"

#include "core/base/text.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace patchbay {

QByteArray headerValue(const HttpHeaders &headers, QByteArrayView name)
{
    for (const auto &[key, value] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

QByteArray HttpHead::mediaType() const
{
    return headerValue(headers, "Content-Type").split(';').first().trimmed().toLower();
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
