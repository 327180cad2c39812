#include "core/net/httplistener.h"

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
    http::request_parser<http::string_body> parser;
    QByteArray unparsed;
    qsizetype bytesRead = 0;
    bool reading = true;
    AlarmPtr deadline;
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

void HttpListener::accept(QTcpServer &server)
{
    constexpr size_t mostConnections = 64;
    constexpr Duration longestSilence = std::chrono::seconds(30);
    while (QTcpSocket *socket = server.nextPendingConnection()) {
        // The oldest idle connection makes room, so that a crowd of them cannot keep a real request out.
        if (m_connections.size() == mostConnections) {
            const auto idle =
                std::ranges::find_if(m_connections, [](const auto &each) { return each.second->reading; });
            m_connections.erase(idle == m_connections.end() ? m_connections.begin() : idle);
        }
        const ConnectionId id = ++m_lastId;
        Connection &connection = *(m_connections[id] = std::make_unique<Connection>(socket));
        connection.parser.header_limit(quint32(m_maxRequestBytes));
        connection.parser.body_limit(m_maxRequestBytes);
        connection.parser.eager(true);
        const auto drop = [this, id] { m_connections.erase(id); };
        connection.deadline = m_clock.after(longestSilence, drop);
        socket->setReadBufferSize(m_maxRequestBytes);
        connect(socket, &QTcpSocket::readyRead, this, [this, id] { read(id); });
        connect(socket, &QTcpSocket::disconnected, this, drop);
    }
}

void HttpListener::read(ConnectionId id)
{
    Connection &connection = *m_connections.at(id);
    const QByteArray bytes = connection.socket->readAll();
    if (!connection.reading)
        return;

    connection.bytesRead += bytes.size();
    QByteArray &unparsed = connection.unparsed += bytes;
    boost::beast::error_code error;
    while (!error && !connection.parser.is_done() && !unparsed.isEmpty())
        unparsed.remove(0, qsizetype(connection.parser.put(
                               boost::asio::const_buffer(unparsed.constData(), unparsed.size()), error)));

    if (error == http::error::header_limit || error == http::error::body_limit
        || connection.bytesRead > m_maxRequestBytes) {
        respond(id, {{413, {}, {{"Content-Type", "text/plain"}}},
                     "The request is larger than the limit of " + QByteArray::number(m_maxRequestBytes / 1024)
                         + " KiB.\n"});
    } else if (error && error != http::error::need_more) {
        respond(id, {{400}, {}});
    } else if (connection.parser.is_done()) {
        connection.reading = false;
        connection.deadline.reset();
        emit requested(id, requestOf(connection.parser.get()));
    }
}

void HttpListener::respond(ConnectionId id, const HttpResponse &response)
{
    const auto found = m_connections.find(id);
    if (found == m_connections.end())
        return;
    const int status = response.head.status;
    QByteArray head = "HTTP/1.1 " + QByteArray::number(status) + ' '
                      + bytesOf(http::obsolete_reason(http::int_to_status(status))) + "\r\n";
    for (const auto &[name, value] : response.head.headers)
        head += name + ": " + value + "\r\n";
    head += "Content-Length: " + QByteArray::number(response.body.size()) + "\r\nConnection: close\r\n\r\n";

    // The peer gets time to close first. Closing over bytes that it is still sending would reset the connection.
    Connection &connection = *found->second;
    connection.reading = false;
    connection.deadline = m_clock.after(std::chrono::seconds(2), [this, id] { m_connections.erase(id); });
    connection.socket->write(head + response.body);
    connection.socket->flush();
}

} // namespace patchbay
