#include "core/net/server/httplistener.h"

#include "core/base/limits.h"
#include "core/base/logging.h"

#include <QLocale>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace patchbay {

namespace http = boost::beast::http;

namespace {

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

HttpRequest requestOf(const http::request<http::string_body> &message)
{
    HttpRequest request{bytesOf(message.method_string()),
                        QUrl::fromEncoded(bytesOf(message.target())),
                        {},
                        QByteArray::fromStdString(message.body())};
    for (const auto &field : message)
        request.headers.append({bytesOf(field.name_string()), bytesOf(field.value())});
    return request;
}

QByteArray headOf(int status, const HttpHeaders &headers, bool staysOpen)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + ' '
                      + bytesOf(http::obsolete_reason(http::int_to_status(status))) + "\r\n";
    for (const auto &[name, value] : headers)
        head += name + ": " + value + "\r\n";
    return head + (staysOpen ? "\r\n" : "Connection: close\r\n\r\n");
}

} // namespace

struct HttpListener::Connection
{
    explicit Connection(QTcpSocket *peer)
        : socket(peer)
    {}
    ~Connection()
    {
        socket->disconnect();
        socket->deleteLater();
    }
    Q_DISABLE_COPY_MOVE(Connection)

    QTcpSocket *socket;
    ConnectionId id = 0;
    std::optional<http::request_parser<http::string_body>> parser;
    QByteArray unparsed;
    qsizetype bytesRead = 0;
    enum class Phase { Reading, Responding, Closing } phase = Phase::Reading;
    bool staysOpen = false;
    TimerPtr deadline;
};

HttpListener::HttpListener(qsizetype maxRequestBytes, Clock &clock, QObject *parent)
    : QObject(parent)
    , m_maxRequestBytes(maxRequestBytes)
    , m_clock(clock)
{}

HttpListener::~HttpListener() = default;

Result<quint16> HttpListener::listen(const QString &host, quint16 port)
{
    const QList<QHostAddress> addresses =
        host == "localhost" ? QList{QHostAddress(QHostAddress::LocalHost), QHostAddress(QHostAddress::LocalHostIPv6)}
                            : QList{QHostAddress(host)};
    if (!addresses.first().isLoopback())
        return Error{ErrorKind::InvalidEntry,
                     Message::tr("Patchbay listens on loopback only, and “%1” is something else.").arg(host)};

    // A port that is free in one family may be taken in the other.
    Status bound = bind(addresses, port);
    for (int attempt = 0; !bound && port == 0 && attempt < 5; ++attempt)
        bound = bind(addresses, port);
    return bound ? Result<quint16>(m_servers.front()->serverPort()) : bound.error();
}

Status HttpListener::bind(const QList<QHostAddress> &addresses, quint16 port)
{
    m_servers.clear();
    for (const QHostAddress &address : addresses) {
        auto server = std::make_unique<QTcpServer>();
        server->setProxy(QNetworkProxy::NoProxy);
        if (server->listen(address, port)) {
            port = server->serverPort();
            connect(server.get(), &QTcpServer::newConnection, this, [this, source = server.get()] { accept(*source); });
            m_servers.push_back(std::move(server));
        } else if (m_servers.empty() || server->serverError() == QAbstractSocket::AddressInUseError) { // Else: no IPv6.
            m_servers.clear();
            return Error{ErrorKind::Network, Message::tr("Cannot listen on port %1 of %2: %3.")
                                                 .arg(port)
                                                 .arg(address.toString())
                                                 .arg(server->errorString())};
        }
    }
    return Done{};
}

void HttpListener::keepConnections(size_t maximum)
{
    m_maxConnections = maximum;
    m_keepsConnections = true;
}

void HttpListener::accept(QTcpServer &server)
{
    while (QTcpSocket *socket = server.nextPendingConnection()) {
        auto connection = std::make_unique<Connection>(socket);
        // The oldest idle connection makes room, so that a crowd of them cannot keep a real request out.
        if (m_connections.size() == m_maxConnections) {
            const auto idle =
                std::ranges::find_if(m_connections, [this](const auto &each) { return !waiting(each.first); });
            if (idle == m_connections.end()) {
                qCWarning(lcNet) << "Refused a connection, since" << m_maxConnections << "are busy.";
                continue;
            }
            m_connections.erase(idle);
        }
        socket->setReadBufferSize(limits::mebibyte);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, true);
        connect(socket, &QTcpSocket::readyRead, this, [this, &id = connection->id] { read(id); });
        connect(socket, &QTcpSocket::disconnected, this, [this, &id = connection->id] { drop(id); });
        awaitRequest(std::move(connection));
    }
}

void HttpListener::awaitRequest(std::unique_ptr<Connection> connection)
{
    constexpr Duration silenceTimeout = std::chrono::seconds(30);
    const ConnectionId id = connection->id = ++m_lastId;
    connection->phase = Connection::Phase::Reading;
    connection->bytesRead = connection->unparsed.size();
    connection->staysOpen = false;
    connection->parser.emplace();
    connection->parser->header_limit(quint32(std::min(m_maxRequestBytes, 64 * limits::kibibyte)));
    connection->parser->body_limit(m_maxRequestBytes);
    connection->parser->eager(true);
    connection->deadline = m_clock.after(silenceTimeout, [this, id] { drop(id); });
    if (!connection->unparsed.isEmpty() || connection->socket->bytesAvailable() > 0)
        QMetaObject::invokeMethod(this, [this, id] { read(id); }, Qt::QueuedConnection);
    m_connections[id] = std::move(connection);
}

void HttpListener::drop(ConnectionId id)
{
    if (waiting(id))
        QMetaObject::invokeMethod(this, [this, id] { emit clientLeft(id); }, Qt::QueuedConnection);
    m_connections.erase(id);
}

HttpListener::Connection *HttpListener::waiting(ConnectionId id) const
{
    const auto found = m_connections.find(id);
    return found != m_connections.end() && found->second->phase == Connection::Phase::Responding ? found->second.get()
                                                                                                 : nullptr;
}

void HttpListener::read(ConnectionId id)
{
    if (!m_connections.contains(id) || waiting(id))
        return;
    Connection &connection = *m_connections.at(id);
    const QByteArray bytes = connection.socket->read(connection.socket->bytesAvailable());
    if (connection.phase == Connection::Phase::Closing)
        return;
    connection.bytesRead += bytes.size();
    QByteArray &unparsed = connection.unparsed += bytes;
    boost::beast::error_code error;
    while (!error && !connection.parser->is_done() && !unparsed.isEmpty())
        unparsed.remove(0, qsizetype(connection.parser->put(
                               boost::asio::const_buffer(unparsed.constData(), unparsed.size()), error)));

    const bool isTooLarge = error == http::error::header_limit || error == http::error::body_limit
                            || connection.bytesRead > m_maxRequestBytes;
    const bool isMalformed = error && error != http::error::need_more;
    if (!isTooLarge && !isMalformed && !connection.parser->is_done())
        return;
    connection.phase = Connection::Phase::Responding;
    connection.deadline.reset();
    if (isTooLarge || isMalformed)
        qCInfo(lcNet) << "Refused an HTTP request that is" << (isTooLarge ? "too large." : "malformed.");
    if (isTooLarge) {
        respond(id, {{413, {}, {{"Content-Type", "text/plain"}}},
                     "The request is larger than the limit of "
                         + QLocale::c().formattedDataSize(m_maxRequestBytes, 0).toLatin1() + ".\n"});
    } else if (isMalformed) {
        respond(id, {{400}, {}});
    } else {
        connection.staysOpen = m_keepsConnections && connection.parser->keep_alive();
        emit requested(id, requestOf(connection.parser->release()));
    }
}

void HttpListener::respond(ConnectionId id, const HttpResponse &response)
{
    if (const Connection *connection = waiting(id)) {
        const HttpHeaders length{{"Content-Length", QByteArray::number(response.body.size())}};
        connection->socket->write(headOf(response.head.status, response.head.headers + length, connection->staysOpen)
                                  + response.body);
        finishResponse(id);
    }
}

void HttpListener::beginStream(ConnectionId id, const HttpHeaders &headers)
{
    if (const Connection *connection = waiting(id))
        connection->socket->write(
            headOf(200, headers + HttpHeaders{{"Transfer-Encoding", "chunked"}}, connection->staysOpen));
}

void HttpListener::write(ConnectionId id, const QByteArray &bytes)
{
    if (const Connection *connection = waiting(id);
        connection && connection->socket->bytesToWrite() > m_maxRequestBytes)
        drop(id);
    else if (connection)
        connection->socket->write(QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n");
}

void HttpListener::endStream(ConnectionId id)
{
    if (const Connection *connection = waiting(id)) {
        connection->socket->write("0\r\n\r\n");
        finishResponse(id);
    }
}

void HttpListener::finishResponse(ConnectionId id)
{
    Connection &connection = *m_connections.at(id);
    QTcpSocket *socket = connection.socket;
    if (connection.staysOpen) {
        awaitRequest(std::move(m_connections.extract(id).mapped()));
    } else {
        // The peer gets time to close first. Closing over bytes that it is still sending would reset the connection.
        connection.phase = Connection::Phase::Closing;
        connection.deadline =
            m_clock.after(std::chrono::seconds(m_keepsConnections ? 30 : 2), [this, id] { drop(id); });
    }
    socket->flush();
}

} // namespace patchbay
