#include "core/sandbox/upstreamconnector.h"

#include <QHostInfo>
#include <QNetworkInterface>
#include <QTcpSocket>

namespace patchbay {

Result<Upstream> Upstream::find(const QString &host, quint16 port, const ProxySettings &proxies)
{
    Upstream upstream{host, port};
    const QHostAddress address(host);
    if (address.isNull() || !isPrivateAddress(address)) {
        QUrl url;
        url.setScheme(port == 80 || (port != 443 && proxies.https.isEmpty()) ? "http" : "https");
        url.setHost(host);
        url.setPort(port);
        const Result<ProxyChoice> choice = chooseProxy(url, proxies);
        if (!choice)
            return choice.error();
        upstream.proxy = choice->proxy;
    }
    if (upstream.proxy.type() != QNetworkProxy::NoProxy)
        return upstream;

    if (!address.isNull()) {
        upstream.addresses = {address};
        return upstream;
    }
    const QHostInfo found = QHostInfo::fromName(host);
    if (found.addresses().isEmpty())
        return Error{ErrorKind::Network, Message::verbatim(found.errorString())};
    upstream.addresses = found.addresses();
    std::ranges::stable_partition(
        upstream.addresses, [](const QHostAddress &each) { return each.protocol() == QHostAddress::IPv4Protocol; });
    return upstream;
}

bool isPrivateAddress(const QHostAddress &address)
{
    // Not 198.18.0.0/15, in which some proxy programs put every name of the internet.
    static const std::array subnets{"0.0.0.0/8",     "10.0.0.0/8",     "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16",
                                    "172.16.0.0/12", "192.168.0.0/16", "224.0.0.0/3",   "::/96",       "fc00::/6"};
    bool isV4 = false;
    const quint32 v4 = address.toIPv4Address(&isV4);
    const QHostAddress plain = isV4 ? QHostAddress(v4) : address;
    return std::ranges::any_of(subnets,
                               [&](const char *subnet) { return plain.isInSubnet(QHostAddress::parseSubnet(subnet)); })
           || QNetworkInterface::allAddresses().contains(plain);
}

UpstreamConnector::UpstreamConnector(Upstream upstream, Tunnel *tunnel)
    : QObject(tunnel)
    , m_upstream(std::move(upstream))
    , m_tunnel(tunnel)
{
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { tryNext("Timed out"); });
    QMetaObject::invokeMethod(this, [this] { tryNext({}); }, Qt::QueuedConnection);
}

void UpstreamConnector::tryNext(const QString &lastFailure)
{
    using namespace std::chrono_literals;
    const bool usesProxy = m_upstream.proxy.type() != QNetworkProxy::NoProxy;
    if (m_socket) {
        m_socket->disconnect(this);
        m_socket->deleteLater();
        if (usesProxy || m_upstream.addresses.isEmpty()) {
            emit failed(lastFailure);
            m_tunnel->deleteLater();
            return;
        }
    }
    m_socket = new QTcpSocket(this);
    m_socket->setProxy(m_upstream.proxy);
    connect(m_socket, &QAbstractSocket::errorOccurred, this, [this] { tryNext(m_socket->errorString()); });
    connect(m_socket, &QAbstractSocket::connected, this, [this] {
        m_deadline.stop();
        m_socket->disconnect(this);
        m_tunnel->relayTo(m_socket);
        deleteLater();
    });
    m_deadline.start(m_upstream.addresses.size() > 1 ? 5s : 30s);
    if (usesProxy)
        m_socket->connectToHost(m_upstream.host, m_upstream.port);
    else
        m_socket->connectToHost(m_upstream.addresses.takeFirst(), m_upstream.port);
}

} // namespace patchbay
