#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"
#include "core/net/httptypes.h"

#include <QHostAddress>
#include <QObject>

#include <map>
#include <memory>

class QTcpServer;

namespace patchbay {

/// The one way in from the network: HTTP/1.1 on loopback, with one request to a connection. Idle, malformed and
/// oversized requests never reach its owner.
class HttpListener : public QObject
{
    Q_OBJECT
public:
    using ConnectionId = quint64;

    HttpListener(qsizetype maxRequestBytes, Clock &clock, QObject *parent = nullptr);
    ~HttpListener() override;

    /// `host` is a loopback address, or `localhost` for both families. Port 0 takes any that is free.
    Result<quint16> listen(const QString &host, quint16 port);
    /// Does nothing if the peer has gone.
    void respond(ConnectionId id, const HttpResponse &response);

signals:
    /// The request's URL is its path and query alone.
    void requested(patchbay::HttpListener::ConnectionId id, const patchbay::HttpRequest &request);

private:
    struct Connection;

    Status bind(const QList<QHostAddress> &addresses, quint16 port);
    void accept(QTcpServer &server);
    void read(ConnectionId id);

    qsizetype m_maxRequestBytes;
    Clock &m_clock;
    std::vector<std::unique_ptr<QTcpServer>> m_servers;
    std::map<ConnectionId, std::unique_ptr<Connection>> m_connections;
    ConnectionId m_lastId = 0;
};

} // namespace patchbay
