#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/net/http/httptypes.h"

#include <QHostAddress>
#include <QObject>

#include <map>
#include <memory>

class QTcpServer;

namespace patchbay {

/// The one way in from the network: HTTP/1.1 on loopback. Idle, malformed and oversized requests never reach its owner.
class HttpListener : public QObject
{
    Q_OBJECT
public:
    /// A connection gets a new one with each response, so that a late word cannot land in the next.
    using ConnectionId = quint64;

    HttpListener(qsizetype maxRequestBytes, Clock &clock, QObject *parent = nullptr);
    ~HttpListener() override;

    /// `host` is a loopback address, or `localhost` for both families. Port 0 takes any that is free.
    Result<quint16> listen(const QString &host, quint16 port);
    /// So many at most. Otherwise there are few, and each serves one request.
    void keepConnections(size_t maximum);

    /// These do nothing if the peer has gone, or has had its response.
    void respond(ConnectionId id, const HttpResponse &response);
    void beginStream(ConnectionId id, const HttpHeaders &headers);
    void write(ConnectionId id, const QByteArray &bytes);
    void endStream(ConnectionId id);

signals:
    /// The request's URL is its path and query alone.
    void requested(patchbay::HttpListener::ConnectionId id, const patchbay::HttpRequest &request);

    /// The peer has gone, or has stopped reading, before its response ended. Never from within a call.
    void clientLeft(patchbay::HttpListener::ConnectionId id);

private:
    struct Connection;

    Status bind(const QList<QHostAddress> &addresses, quint16 port);
    void accept(QTcpServer &server);
    void awaitRequest(std::unique_ptr<Connection> connection);
    void read(ConnectionId id);
    void drop(ConnectionId id);
    /// Null unless it awaits a response, or more of one.
    Connection *waiting(ConnectionId id) const;
    void finishResponse(ConnectionId id);

    qsizetype m_maxRequestBytes;
    Clock &m_clock;
    std::vector<std::unique_ptr<QTcpServer>> m_servers;
    std::map<ConnectionId, std::unique_ptr<Connection>> m_connections;
    ConnectionId m_lastId = 0;
    size_t m_maxConnections = 64;
    bool m_keepsConnections = false;
};

} // namespace patchbay
