#pragma once

#include "core/base/result.h"
#include "core/config/entry/networksettings.h"
#include "core/traffic/trafficlog.h"

#include <QList>
#include <QUrl>

class QNetworkCookieJar;

namespace patchbay {

using HttpHeaders = QList<std::pair<QByteArray, QByteArray>>;

/// Names are compared without regard to case.
QByteArrayList headerValues(const HttpHeaders &headers, QByteArrayView name);
/// Those of several lines are joined with commas. Empty if there is no such header.
QByteArray headerValue(const HttpHeaders &headers, QByteArrayView name);

struct HttpRequest
{
    QByteArray method = "GET";
    QUrl url{};
    HttpHeaders headers{}; ///< Of two with one name, the later wins.
    QByteArray body{};
    NetworkSettings network{};
    QPointer<TrafficLog> traffic{}; ///< Where the exchange is noted, if anywhere.
    bool isSignIn = false;
    std::shared_ptr<QNetworkCookieJar> cookies{}; ///< Without one, none are kept or sent.
};

struct HttpHead
{
    int status = 0;
    QString reason{};
    HttpHeaders headers{};
    QUrl url{}; ///< After redirects.

    bool isSuccess() const { return status / 100 == 2; }
    /// The Content-Type in lower case, without parameters.
    QByteArray mediaType() const;
    /// What `Retry-After` asks for, up to an hour. Zero if nothing.
    Duration retryAfter() const;
};

struct HttpResponse
{
    HttpHead head;
    QByteArray body;
};

/// An exchange that gave no complete response.
struct HttpFailure
{
    Error error;
    bool mayHaveArrived = true; ///< False only if the server certainly did not act on the request.
};

/// Scheme, host and port.
QString originOf(const QUrl &url);
bool isLoopback(const QUrl &url);

/// A response body as a short line of plain text, such as the words of a firewall's page.
QString bodyExcerpt(const QByteArray &body, qsizetype length);

} // namespace patchbay
