#include "core/net/client/httpconnection.h"

#include "core/platform/openfilelimit.h"

namespace patchbay {

HttpFailure proxyRefusal(const QNetworkProxy &proxy)
{
    const Message cause =
        Message::tr("The proxy %1:%2 wants another user and password. Put them in its URL, as in USER:PASSWORD@HOST.");
    return {{ErrorKind::Network, cause.arg(proxy.hostName()).arg(proxy.port())}, false};
}

HttpConnection::HttpConnection(const QUrl &url, Route route)
    : m_origin(originOf(url))
    , m_route(std::move(route))
{
    post([this] {
        // Where IPv6 is advertised but leads nowhere, a socket would wait 30 s for each address (RFC 8305).
        if (m_route.proxyChoice.proxy.type() == QNetworkProxy::NoProxy && QHostAddress(m_origin.host()).isNull())
            m_race = systemClock().after(Duration(300), [this] { dial(QAbstractSocket::IPv4Protocol); });
        dial(QAbstractSocket::AnyIPProtocol);
    });
}

void HttpConnection::stop()
{
    m_race.reset();
    m_isReady = false;
    for (QSslSocket *socket : std::exchange(m_sockets, {})) {
        socket->disconnect(this);
        socket->abort();
    }
}

void HttpConnection::dial(QAbstractSocket::NetworkLayerProtocol protocol)
{
    if (const Status room = checkRoomForFiles(1); !room) {
        if (m_sockets.isEmpty())
            finish(HttpFailure{room.error(), false});
        return;
    }
    const QNetworkProxy &proxy = m_route.proxyChoice.proxy;
    QSslSocket *socket = m_sockets.emplaceBack(new QSslSocket(this));
    socket->setProxy(talksToProxy() ? QNetworkProxy(QNetworkProxy::NoProxy) : proxy);
    if (m_route.tls)
        socket->setSslConfiguration(*m_route.tls);
    connect(socket, &QSslSocket::connected, this, [this, socket] { onConnected(socket); });
    connect(socket, &QSslSocket::encrypted, this, &HttpConnection::onReady);
    connect(socket, &QSslSocket::readyRead, this, &HttpConnection::read);
    connect(socket, &QSslSocket::errorOccurred, this, [this, socket] { onError(socket); });
    const auto port = quint16(m_origin.port(isSecure() ? 443 : 80));
    if (talksToProxy())
        socket->connectToHost(proxy.hostName(), proxy.port());
    else if (isSecure())
        socket->connectToHostEncrypted(m_origin.host(QUrl::FullyEncoded), port, QIODevice::ReadWrite, protocol);
    else
        socket->connectToHost(m_origin.host(QUrl::FullyEncoded), port, QIODevice::ReadWrite, protocol);
}

void HttpConnection::onConnected(QSslSocket *socket)
{
    m_sockets.removeOne(socket);
    stop();
    m_sockets = {socket};
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    if (!isSecure())
        onReady();
}

void HttpConnection::onReady()
{
    m_isReady = true;
    m_sockets.first()->write(std::exchange(m_unsent, {}));
}

void HttpConnection::send(const HttpRequest &request)
{
    const QByteArray path = request.url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    m_unsent = request.method + ' ' + (talksToProxy() ? m_origin.toEncoded() : QByteArray())
               + (path.startsWith('/') ? path : '/' + path) + " HTTP/1.1\r\n";
    HttpHeaders headers = request.headers;
    if (const QNetworkProxy &proxy = m_route.proxyChoice.proxy; talksToProxy() && !proxy.user().isEmpty())
        headers.append(
            {"Proxy-Authorization", "Basic " + (proxy.user() + u':' + proxy.password()).toUtf8().toBase64()});
    // A value may come from a server, as an event's id does, and must not start a header of its own.
    for (auto &[name, value] : headers)
        m_unsent += name + ": " + value.replace('\r', ' ').replace('\n', ' ') + "\r\n";
    m_unsent += "\r\n" + request.body;
    m_response = std::make_unique<ResponseParser>();
    if (m_isReady)
        onReady();
}

void HttpConnection::read()
{
    if (!m_response) {
        stop();
        emit lost();
        return;
    }
    const bool hadHead = m_response->head().has_value();
    const std::optional<QByteArray> body = m_response->feed(m_sockets.first()->readAll());
    if (const std::optional<HttpHead> &head = m_response->head(); head && !hadHead) {
        const QByteArray coding = headerValue(head->headers, "Content-Encoding").toLower();
        m_inflater = coding.endsWith("gzip") || coding == "deflate" ? std::make_unique<Inflater>() : nullptr;
        emit headReceived(*head);
    }
    if (!body || !deliver(*body)) {
        const Message cause = Message::tr("The answer of %1 is not valid HTTP. Check the URL’s scheme and port.");
        finish(HttpFailure{{ErrorKind::Network, cause.arg(m_origin.authority())}});
    } else if (m_response->isDone()) {
        finish(std::nullopt);
    }
}

/// False if the body cannot be unpacked.
bool HttpConnection::deliver(const QByteArray &body)
{
    if (m_inflater)
        m_inflater->add(body);
    std::optional<QByteArray> piece = m_inflater ? m_inflater->take() : body;
    while (piece && !piece->isEmpty() && !isCancelled()) {
        emit dataReceived(*piece);
        piece = m_inflater ? m_inflater->take() : QByteArray();
    }
    return piece.has_value();
}

void HttpConnection::onError(QSslSocket *socket)
{
    if (m_sockets.size() > 1) {
        m_sockets.removeOne(socket);
    } else if (!m_response) {
        stop();
        emit lost();
    } else {
        const bool isComplete =
            socket->error() == QAbstractSocket::RemoteHostClosedError && m_response->endsWithConnection();
        finish(isComplete ? std::nullopt : std::optional(failureOf(*socket)));
    }
}

HttpFailure HttpConnection::failureOf(const QSslSocket &socket) const
{
    const QNetworkProxy &proxy = m_route.proxyChoice.proxy;
    const QString host = m_origin.authority();
    const QString detail = socket.errorString();
    const auto failure = [&](const Message &cause, bool mayHaveArrived = false) {
        return HttpFailure{{ErrorKind::Network, cause, detail}, mayHaveArrived};
    };
    // Since TLS 1.3, a server judges the client's certificate only after the handshake.
    if (detail.contains("certificate required"))
        return failure(Message::tr("%1 wants a client certificate. Name one in “client_cert”.").arg(host));
    if (m_isReady && !socket.localCertificate().isNull() && !m_response->head())
        return failure(
            Message::tr(
                "%1 closed the connection before it had answered. It may not accept the certificate in “client_cert”.")
                .arg(host),
            true);
    if (m_isReady && socket.error() == QAbstractSocket::RemoteHostClosedError)
        return failure(Message::tr("%1 closed the connection before it had answered.").arg(host), true);
    if (!m_isReady && socket.error() == QAbstractSocket::SslHandshakeFailedError)
        return failure(
            Message::tr("No secure connection to %1: %2. If it has a private CA, name that file in “ssl_verify”.")
                .arg(host)
                .arg(detail));
    if (socket.error() == QAbstractSocket::ProxyAuthenticationRequiredError)
        return proxyRefusal(proxy);
    if (proxy.type() != QNetworkProxy::NoProxy) {
        const Message cause = Message::tr(
            "No connection to %1 through the proxy %2: %3. Check the proxy’s address and password, or add the host to NO_PROXY.");
        return failure(cause.arg(host).arg(proxy.hostName() + u':' + QString::number(proxy.port())).arg(detail),
                       m_isReady);
    }
    if (socket.error() == QAbstractSocket::ConnectionRefusedError)
        return failure(Message::tr("Nothing accepts connections at %1. Check the port, and that the server is running.")
                           .arg(host));
    if (socket.error() == QAbstractSocket::HostNotFoundError)
        return failure(
            Message::tr("The host %1 was not found. Check its spelling and your network.").arg(m_origin.host()));
    return failure(Message::tr("The connection to %1 failed: %2.").arg(host).arg(detail), m_isReady);
}

void HttpConnection::finish(const std::optional<HttpFailure> &failure)
{
    if (failure || !m_isReady || !m_response->isDone() || !m_response->keepsAlive()
        || m_sockets.first()->bytesToWrite() > 0)
        stop();
    m_response.reset();
    m_inflater.reset();
    emit finished(failure);
}

} // namespace patchbay
