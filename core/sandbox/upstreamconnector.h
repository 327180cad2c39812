#pragma once

#include "core/net/client/proxychoice.h"
#include "core/platform/privatenetwork.h"

#include <QTimer>

namespace patchbay {

/// The way out for one connection.
struct Upstream
{
    QString host{};
    quint16 port = 0;
    QNetworkProxy proxy = QNetworkProxy::NoProxy;
    QList<QHostAddress> addresses{}; ///< Those to try in turn, if there is no proxy.

    /// Chooses the proxy, or else resolves the name. Blocks.
    static Result<Upstream> find(const QString &host, quint16 port, const ProxySettings &proxies);
};

/// On this machine or on a local network.
bool isPrivateAddress(const QHostAddress &address);

/// Connects a tunnel, which is its parent. If that fails it deletes the tunnel.
class UpstreamConnector : public QObject
{
    Q_OBJECT

public:
    UpstreamConnector(Upstream upstream, Tunnel *tunnel);

signals:
    void failed(const QString &cause);

private:
    void tryNext(const QString &lastFailure);

    Upstream m_upstream;
    Tunnel *m_tunnel;
    QTcpSocket *m_socket = nullptr;
    QTimer m_deadline;
};

} // namespace patchbay
