#include "core/net/httpclient.h"

#include "core/base/limits.h"
#include "core/net/httptranscript.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace patchbay {
namespace {

/// A request body that cannot be rewound. When a server closes without replying, Qt then reports an error instead of
/// sending the request again, which would repeat a tool call.
class OneShotBody final : public QIODevice
{
public:
    explicit OneShotBody(QByteArray bytes)
        : m_rest(std::move(bytes))
    {
        open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size(); }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_rest.size());
        std::copy_n(m_rest.constData(), size, data);
        m_rest.remove(0, size);
        return size > 0 ? size : -1;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_rest;
};

bool isRedirect(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() / 100 == 3
           && reply.hasRawHeader("Location");
}

Message proxyRefusal(const QNetworkProxy &proxy)
{
    const Message cause =
        Message::tr("The proxy %1:%2 wants another user and password. Put them in its URL, as in USER:PASSWORD@HOST.");
    return cause.arg(proxy.hostName()).arg(proxy.port());
}

/// tinyproxy answers a wrong password with 401, which would otherwise pass for the server's.
bool isProxyRefusal(const QNetworkReply &reply, const QNetworkProxy &proxy)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    return status == 407
           || (status == 401 && proxy.type() == QNetworkProxy::HttpProxy
               && reply.rawHeader("WWW-Authenticate").contains("Tinyproxy"));
}

/// Qt's own text may hold the whole URL, secrets included, so it serves only as detail, without it.
HttpFailure failureOf(const QNetworkReply &reply, const QNetworkProxy &proxy)
{
    const bool isProxied = proxy.type() != QNetworkProxy::NoProxy;
    const QString proxyAddress = proxy.hostName() + u':' + QString::number(proxy.port());
    const QString host = reply.url().authority().section(u'@', -1);
    const QString detail = reply.errorString().replace(reply.url().toString(), originOf(reply.url()));
    const auto beforeSending = [&](const Message &message) {
        return HttpFailure{{ErrorKind::Network, message, detail}, false};
    };
    const Message throughProxy =
        Message::tr(
            "No connection to %1 through the proxy %2: %3. Check the proxy’s address and password, or add the host to NO_PROXY.")
            .arg(host)
            .arg(proxyAddress)
            .arg(detail);

    if (detail.contains("certificate required"))
        return beforeSending(Message::tr("%1 wants a client certificate. Name one in “client_cert”.").arg(host));
    switch (reply.error()) {
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return beforeSending(proxyRefusal(proxy));
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
        return beforeSending(throughProxy);
    case QNetworkReply::ConnectionRefusedError:
        if (isProxied)
            return beforeSending(throughProxy);
        return beforeSending(
            Message::tr("Nothing accepts connections at %1. Check that the server is running, and the port.")
                .arg(host));
    case QNetworkReply::HostNotFoundError:
        return beforeSending(
            Message::tr("The host %1 was not found. Check its spelling and your network.").arg(reply.url().host()));
    case QNetworkReply::SslHandshakeFailedError:
        return beforeSending(
            Message::tr("No secure connection to %1: %2. If it has a private CA, name that file in “ssl_verify”.")
                .arg(host)
                .arg(detail));
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        // Since TLS 1.3, a server judges the client's certificate only after the handshake.
        if (reply.url().scheme() == "https" && !reply.request().sslConfiguration().localCertificate().isNull())
            return {
                {ErrorKind::Network,
                 Message::tr(
                     "%1 closed the connection before it had answered. It may not accept the certificate in “client_cert”.")
                     .arg(host)}};
        return {{ErrorKind::Network, Message::tr("%1 closed the connection before it had answered.").arg(host)}};
    default:
        return {{ErrorKind::Network,
                 isProxied ? throughProxy : Message::tr("The connection to %1 failed: %2.").arg(host).arg(detail),
                 detail}};
    }
}

/// Qt reports an HTTP status of 400 or more as an error too.
bool endedAbnormally(const QNetworkReply &reply)
{
    return reply.error() != QNetworkReply::NoError && reply.error() < QNetworkReply::ProxyConnectionRefusedError;
}

} // namespace

HttpExchange::HttpExchange(HttpClient &client, HttpRequest request)
    : m_client(client)
    , m_request(std::move(request))
{
    start();
}

HttpExchange::~HttpExchange()
{
    dropReply();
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
    if (isAbandoned())
        return;
    if (!route) {
        finish(HttpFailure{route.error(), false});
        return;
    }
    m_proxy = route->way.proxy;
    m_reply = m_client.dispatch(m_request, *route);
    connect(m_reply, &QNetworkReply::metaDataChanged, this, &HttpExchange::readAvailable);
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpExchange::readAvailable);
    connect(m_reply, &QNetworkReply::finished, this, &HttpExchange::onReplyFinished);
}

void HttpExchange::dropReply()
{
    if (QNetworkReply *reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

void HttpExchange::readAvailable()
{
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return;
    if (isRedirect(*m_reply)) {
        followRedirect();
        return;
    }
    if (isProxyRefusal(*m_reply, m_proxy)) {
        dropReply();
        finish(HttpFailure{{ErrorKind::Network, proxyRefusal(m_proxy)}, false});
        return;
    }
    if (m_head.status == 0) {
        m_head = {status, m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString(),
                  m_reply->rawHeaderPairs(), m_request.url};
        // What follows is MCP, perhaps for hours, and has entries of its own.
        if (m_head.isSuccess() && !m_request.isSignIn)
            noteOutcome(std::nullopt);
        emit headReceived();
    }
    if (!m_reply || m_reply->bytesAvailable() == 0)
        return;
    const QByteArray data = m_reply->readAll();
    if ((m_request.isSignIn || !m_head.isSuccess()) && m_notedBody.size() < 2 * limits::trafficMessageCharacters)
        m_notedBody += data;
    emit dataReceived(data);
}

void HttpExchange::finish(const std::optional<HttpFailure> &failure)
{
    noteOutcome(failure);
    emit finished(failure);
}

void HttpExchange::noteOutcome(const std::optional<HttpFailure> &failure)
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

void HttpExchange::onReplyFinished()
{
    const QNetworkReply *reply = m_reply;
    readAvailable();
    if (m_reply != reply)
        return;
    const std::optional<HttpFailure> failure =
        m_head.status == 0 || endedAbnormally(*reply) ? std::optional(failureOf(*reply, m_proxy)) : std::nullopt;
    dropReply();
    finish(failure);
}

void HttpExchange::followRedirect()
{
    constexpr int mostRedirects = 5;
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QUrl target = m_request.url.resolved(QUrl::fromEncoded(m_reply->rawHeader("Location")));
    const QString shown = target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    m_note.end(TrafficOutcome::Succeeded, transcriptOf({status, {}, m_reply->rawHeaderPairs()}, {}, m_request));
    dropReply();

    Message refusal;
    if (originOf(target) != originOf(m_request.url))
        refusal =
            Message::tr("The server redirects to another site, %1. If you trust it, put that address in the entry.")
                .arg(shown);
    else if (status != 307 && status != 308 && m_request.method != "GET")
        refusal =
            Message::tr(
                "The server redirects to %1 with HTTP %2, which would drop the request. Put that address in the entry.")
                .arg(shown)
                .arg(status);
    else if (++m_redirects > mostRedirects)
        refusal = Message::tr("The server redirected more than %1 times. Check the URL.").arg(mostRedirects);
    if (!refusal.isEmpty()) {
        emit finished(HttpFailure{{ErrorKind::WrongAddress, refusal}, false});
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

QNetworkReply *HttpClient::dispatch(const HttpRequest &request, const Route &route)
{
    QNetworkRequest outgoing(request.url.adjusted(QUrl::RemoveUserInfo));
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    outgoing.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    outgoing.setAttribute(QNetworkRequest::AuthenticationReuseAttribute, QNetworkRequest::Manual);
    // Qt's HTTP/2 has its own rules for resending, which a one-shot body does not reach.
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    outgoing.setRawHeader("User-Agent", "Patchbay/" PATCHBAY_VERSION);
    if (!request.url.userInfo().isEmpty())
        outgoing.setRawHeader("Authorization",
                              "Basic " + (request.url.userName() + u':' + request.url.password()).toUtf8().toBase64());
    for (const auto &[name, value] : request.headers)
        outgoing.setRawHeader(name, value);

    if (route.tls)
        outgoing.setSslConfiguration(*route.tls);
    // Qt would wait to be challenged, and a one-shot body cannot be sent again. With HTTPS the tunnel comes first, and
    // this header would go to the server.
    if (const QNetworkProxy &proxy = route.way.proxy;
        proxy.type() == QNetworkProxy::HttpProxy && !proxy.user().isEmpty() && request.url.scheme() == "http")
        outgoing.setRawHeader("Proxy-Authorization",
                              "Basic " + (proxy.user() + u':' + proxy.password()).toUtf8().toBase64());

    QNetworkAccessManager *manager = managerWithFreeConnection(originOf(request.url), route);
    if (request.body.isEmpty())
        return manager->sendCustomRequest(outgoing, request.method);
    outgoing.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    outgoing.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    auto *body = new OneShotBody(request.body);
    QNetworkReply *reply = manager->sendCustomRequest(outgoing, request.method, body);
    body->setParent(reply);
    return reply;
}

QNetworkAccessManager *HttpClient::managerWithFreeConnection(const QString &origin, const Route &route)
{
    constexpr int connectionsPerOrigin = 6;
    constexpr qsizetype mostIdleManagers = 16;
    for (QNetworkAccessManager *manager : m_managers.values(route.key)) {
        const QList<QNetworkReply *> replies = manager->findChildren<QNetworkReply *>(Qt::FindDirectChildrenOnly);
        const auto busy = [&](const QNetworkReply *reply) {
            return reply->isRunning() && originOf(reply->url()) == origin;
        };
        if (std::ranges::count_if(replies, busy) < connectionsPerOrigin)
            return manager;
    }
    for (auto known = m_managers.begin(); known != m_managers.end() && m_managers.size() > mostIdleManagers;) {
        if ((*known)->findChild<QNetworkReply *>()) {
            ++known;
        } else {
            (*known)->deleteLater();
            known = m_managers.erase(known);
        }
    }
    auto *manager = new QNetworkAccessManager(this);
    manager->setProxy(route.way.proxy);
    return *m_managers.insert(route.key, manager);
}

} // namespace patchbay
