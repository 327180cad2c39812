#include "core/net/client/httpclient.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/secrets.h"
#include "core/net/http/formencoding.h"

#include <QNetworkCookie>
#include <QNetworkCookieJar>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// tinyproxy answers a wrong password with 401, which would otherwise pass for the server's.
bool isProxyRefusal(const HttpHead &head, const QNetworkProxy &proxy)
{
    return head.status == 407
           || (head.status == 401 && proxy.type() == QNetworkProxy::HttpProxy
               && headerValue(head.headers, "WWW-Authenticate").contains("Tinyproxy"));
}

HttpRequest withFinalHeaders(HttpRequest request)
{
    const QUrl &url = request.url;
    HttpHeaders headers{{"Host", QUrl(originOf(url)).authority(QUrl::FullyEncoded).toLatin1()},
                        {"User-Agent", "Patchbay/" PATCHBAY_VERSION},
                        {"Accept-Encoding", "gzip"}};
    const auto set = [&headers](const QByteArray &name, const QByteArray &value) {
        headers.removeIf([&](const auto &header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
        headers.append({name, value});
    };
    if (!url.userInfo().isEmpty())
        set("Authorization", "Basic " + (url.userName() + u':' + url.password()).toUtf8().toBase64());
    for (const auto &[name, value] : std::as_const(request.headers))
        set(name, value);
    for (const QNetworkCookie &cookie :
         request.cookies ? request.cookies->cookiesForUrl(url) : QList<QNetworkCookie>()) {
        const QByteArray earlier = headerValue(headers, "Cookie");
        set("Cookie",
            (earlier.isEmpty() ? earlier : earlier + "; ") + cookie.toRawForm(QNetworkCookie::NameAndValueOnly));
    }
    if (request.method != "GET")
        set("Content-Length", QByteArray::number(request.body.size()));
    request.headers = headers;
    return request;
}

QByteArray idleKey(const QUrl &url, const Route &route)
{
    return route.key + originOf(url).toUtf8();
}

QByteArray headerLines(const HttpHeaders &headers)
{
    static const QByteArrayList harmless{
        "accept", "content-type", "date", "mcp-method", "mcp-name", "mcp-protocol-version", "www-authenticate"};
    QByteArray lines;
    for (const auto &[name, value] : headers) {
        const QByteArray key = name.toLower();
        const QString label = key == "mcp-session-id" ? "secret" : name;
        lines += '\n' + name + ": " + (harmless.contains(key) ? value : maskSecrets(label, value).toUtf8());
    }
    return lines;
}

/// A provider may send a secret under any name, so only the values of fields that are known to be harmless show.
QByteArray maskedFields(const QByteArray &body)
{
    static const QRegularExpression harmless(
        "^(application_type|client_(id|id_issued_at|name|secret_expires_at)|error(_description|_uri)?|expires_in|grant_types?|interval"
        "|redirect_uris?|resource|response_types|scope|token_(endpoint_auth_method|type|type_hint)|verification_ur[il])$");
    static const QRegularExpression fieldName("^[a-z_]{1,40}$");

    const Json given = fieldsIn(body);
    Json shown = Json::object();
    for (const auto &[key, value] : given.items()) {
        if (const QString name = QString::fromStdString(key); name.contains(fieldName))
            shown[key] = name.contains(harmless) ? value : Json(secretMask.toString());
    }
    return dumpJson(shown);
}

/// HTTP messages as text for the traffic log. Credentials are masked by their place, whether they are known or not.

/// The method and the URL.
QString requestLine(const HttpRequest &request)
{
    return QString::fromLatin1(request.method) + u' ' + maskSecrets({}, request.url.toString(QUrl::FullyEncoded));
}

/// With its body if it is part of a sign-in. An MCP message has an entry of its own.
/// `body` is the start of the response's, and may be empty.
QByteArray transcriptOf(const HttpRequest &request)
{
    const bool showsBody = request.isSignIn && !request.body.isEmpty();
    return requestLine(request).toUtf8() + headerLines(request.headers)
           + (showsBody ? "\n\n" + maskedFields(request.body) : QByteArray());
}

QByteArray transcriptOf(const HttpHead &head, const QByteArray &body, const HttpRequest &request)
{
    const bool mayHoldTokens = request.isSignIn && request.method != "GET" && (head.isSuccess() || parseJson(body));
    const QByteArray status = QByteArray::number(head.status) + ' ' + head.reason.toUtf8();
    return status + headerLines(head.headers)
           + (body.isEmpty() ? body : "\n\n" + (mayHoldTokens ? maskedFields(body) : body));
}

} // namespace

HttpExchange::HttpExchange(HttpClient &client, HttpRequest request)
    : m_client(client)
    , m_request(std::move(request))
{
    start();
}

void HttpExchange::start()
{
    if (m_request.traffic)
        m_note = {m_request.traffic, m_request.isSignIn ? TrafficKind::SignIn : TrafficKind::Http,
                  requestLine(m_request), transcriptOf(m_request)};
    m_client.m_routes.find(m_request.url, m_request.network, this,
                           [this](const Result<Route> &route) { dispatch(route); });
}

void HttpExchange::dispatch(const Result<Route> &route)
{

    if (!route) {
        finish(HttpFailure{route.error(), false});
        return;
    }
    m_route = *route;
    m_connection = m_client.takeIdle(m_request.url, m_route);
    // The server may have closed an idle connection just now.
    m_mayRepeat = m_connection && m_request.method == "GET";
    if (!m_connection)
        m_connection = makeTask<HttpConnection>(m_request.url, m_route);
    connect(m_connection.get(), &HttpConnection::headReceived, this, &HttpExchange::onHead);
    connect(m_connection.get(), &HttpConnection::dataReceived, this, &HttpExchange::onData);
    connect(m_connection.get(), &HttpConnection::finished, this, &HttpExchange::onFinished);
    m_connection->send(withFinalHeaders(m_request));
}

void HttpExchange::onHead(const HttpHead &head)
{
    m_mayRepeat = false;
    if (m_request.cookies)
        m_request.cookies->setCookiesFromUrl(
            QNetworkCookie::parseCookies(headerValues(head.headers, "Set-Cookie").join('\n')), m_request.url);
    if (head.status / 100 == 3 && !headerValue(head.headers, "Location").isEmpty()) {
        followRedirect(head);
        return;
    }
    if (isProxyRefusal(head, m_route.proxyChoice.proxy)) {
        stop();
        finish(proxyRefusal(m_route.proxyChoice.proxy));
        return;
    }
    m_head = head;
    m_head.url = m_request.url;
    // What follows is MCP, perhaps for hours, and has entries of its own.
    if (m_head.isSuccess() && !m_request.isSignIn)
        recordOutcome(std::nullopt);
    emit headReceived();
}

void HttpExchange::onData(const QByteArray &data)
{
    if ((m_request.isSignIn || !m_head.isSuccess()) && m_notedBody.size() < 2 * limits::trafficMessageCharacters)
        m_notedBody += data;
    emit dataReceived(data);
}

void HttpExchange::onFinished(const std::optional<HttpFailure> &failure)
{
    m_connection->disconnect(this);
    m_client.keepIdle(m_request.url, m_route, std::move(m_connection));
    if (failure && m_mayRepeat)
        dispatch(m_route);
    else
        finish(failure);
}

void HttpExchange::finish(const std::optional<HttpFailure> &failure)
{
    recordOutcome(failure);
    emit finished(failure);
}

void HttpExchange::recordOutcome(const std::optional<HttpFailure> &failure)
{
    if (!m_request.traffic)
        return;
    const bool isRefused = m_head.status >= 400;
    m_request.traffic = nullptr;
    // A server need not offer a stream to listen on, nor a way to end its session.
    const bool isOptional = m_head.status == 405 && m_request.method != "POST" && !m_request.isSignIn;
    m_note.end(isOptional             ? TrafficOutcome::Delivered
               : failure || isRefused ? TrafficOutcome::Failed
                                      : TrafficOutcome::Succeeded,
               m_head.status == 0 ? QByteArray() : transcriptOf(m_head, m_notedBody, m_request),
               failure && !isRefused ? failure->error.message : Message());
}

void HttpExchange::followRedirect(const HttpHead &head)
{
    constexpr int maxRedirects = 5;
    const int status = head.status;
    QUrl target = m_request.url.resolved(QUrl::fromEncoded(headerValue(head.headers, "Location")));
    // A server behind a proxy that ends TLS does not know that it was reached by HTTPS.
    const bool dropsTls =
        m_request.url.scheme() == "https" && target.scheme() == "http" && target.host() == m_request.url.host();
    if (dropsTls) {
        target.setScheme("https");
        target.setPort(m_request.url.port());
    }
    const QString shown = target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    m_note.end(TrafficOutcome::Succeeded, transcriptOf(head, {}, m_request));
    stop();

    Message refusal;
    if (dropsTls)
        refusal = Message::tr(
                      "The server redirects to an address without HTTPS. Use its secure form, %1, as the server’s URL.")
                      .arg(shown);
    else if (originOf(target) != originOf(m_request.url))
        refusal =
            Message::tr(
                "The server redirects to another site, %1. If you trust that site, use its address as the server’s URL.")
                .arg(shown);
    else if (status != 307 && status != 308 && m_request.method != "GET")
        refusal =
            Message::tr(
                "The server redirects to %1 with HTTP %2, which would drop the request. Use that address as the server’s URL.")
                .arg(shown)
                .arg(status);
    else if (++m_redirects > maxRedirects)
        refusal = Message::tr("The server redirected more than %1 times. Check the URL.").arg(maxRedirects);
    if (!refusal.isEmpty()) {
        emit finished(HttpFailure{{ErrorKind::WrongAddress, refusal, shown}, false});
        return;
    }
    const QString credentials = m_request.url.userInfo(QUrl::FullyEncoded);
    m_request.url = target;
    m_request.url.setUserInfo(credentials);
    start();
}

HttpExchangePtr HttpClient::send(HttpRequest request)
{
    return HttpExchangePtr(new HttpExchange(*this, std::move(request)));
}

TaskPtr<HttpConnection> HttpClient::takeIdle(const QUrl &url, const Route &route)
{
    const auto idle = std::ranges::find(m_idle, idleKey(url, route), &Idle::key);
    if (idle == m_idle.end())
        return nullptr;
    TaskPtr<HttpConnection> connection = std::move(idle->connection);
    connection->disconnect(this);
    m_idle.erase(idle);
    return connection;
}

void HttpClient::keepIdle(const QUrl &url, const Route &route, TaskPtr<HttpConnection> connection)
{
    constexpr size_t maxIdle = 100;
    if (!connection->isReusable())
        return;
    if (m_idle.size() == maxIdle)
        m_idle.pop_back();
    const auto idle = m_idle.insert(m_idle.begin(), {idleKey(url, route), std::move(connection)});
    const auto drop = [this, idle] { m_idle.erase(idle); };
    idle->expiry = systemClock().after(std::chrono::minutes(1), drop);
    connect(idle->connection.get(), &HttpConnection::lost, this, drop);
}

HttpFetch::HttpFetch(HttpClient &client, Clock &clock, const HttpRequest &request, Duration timeout)
    : m_origin(originOf(request.url))
    , m_exchange(client.send(request))
{
    m_deadline = clock.after(timeout, [this, timeout] {
        finish(Error{ErrorKind::Network,
                     Message::tr("%1 did not answer within %2 s.").arg(m_origin).arg(secondsText(timeout))});
    });
    connect(m_exchange.get(), &HttpExchange::dataReceived, this, &HttpFetch::onData);
    connect(m_exchange.get(), &HttpExchange::finished, this, [this](const std::optional<HttpFailure> &failure) {
        const HttpHead &head = m_exchange->head();
        if (failure && head.status < 400)
            finish(failure->error);
        else
            finish(HttpResponse{head, m_body});
    });
}

void HttpFetch::stop()
{
    m_deadline.reset();
    m_exchange.reset();
}

void HttpFetch::onData(const QByteArray &data)
{
    m_body += data;
    if (m_body.size() > limits::oauthReplyBytes) {
        finish(Error{ErrorKind::OverLimit, Message::tr("The answer of %1 is larger than the limit of %2 MiB.")
                                               .arg(m_origin)
                                               .arg(limits::oauthReplyBytes / limits::mebibyte)});
    }
}

void HttpFetch::finish(const Result<HttpResponse> &response)
{
    stop();
    emit finished(response);
}

} // namespace patchbay
