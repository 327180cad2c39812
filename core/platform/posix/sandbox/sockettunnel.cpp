#include "core/platform/posix/sandbox/sockettunnel.h"

#include <QTcpSocket>

#include <cerrno>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace patchbay {

namespace {

constexpr qsizetype tunnelChunkBytes = qsizetype(64) * 1024;

} // namespace

SocketTunnel::SocketTunnel(Descriptor client, QObject *parent)
    : Tunnel(parent)
    , m_client(std::move(client))
    , m_readable(m_client.get(), QSocketNotifier::Read)
    , m_writable(m_client.get(), QSocketNotifier::Write)
{
    const int on = 1;
    ::setsockopt(m_client.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    m_linger.setInterval(std::chrono::minutes(5));
    connect(&m_readable, &QSocketNotifier::activated, this, &SocketTunnel::copyUp);
    connect(&m_writable, &QSocketNotifier::activated, this, &SocketTunnel::copyDown);
    connect(&m_linger, &QTimer::timeout, this, &QObject::deleteLater);
}

SocketTunnel::~SocketTunnel()
{
    if (m_upstream)
        m_upstream->disconnect(this);
    const linger reset{1, 0};
    if (!m_hasUpstreamFinished)
        ::setsockopt(m_client.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof(reset));
}

void SocketTunnel::relayTo(QTcpSocket *upstream)
{
    m_upstream = upstream;
    upstream->setParent(this);
    upstream->setReadBufferSize(tunnelChunkBytes);
    upstream->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(upstream, &QIODevice::readyRead, this, &SocketTunnel::copyDown);
    connect(upstream, &QAbstractSocket::disconnected, this, &SocketTunnel::copyDown);
    connect(upstream, &QIODevice::bytesWritten, this, &SocketTunnel::update);
    copyDown();
}

void SocketTunnel::copyUp()
{
    QByteArray bytes(tunnelChunkBytes, Qt::Uninitialized);
    const ssize_t size = ::recv(m_client.get(), bytes.data(), size_t(bytes.size()), 0);
    if (size < 0 && errno != EAGAIN && errno != EINTR)
        deleteLater();
    else if (size == 0)
        m_hasClientFinished = true;
    else if (size > 0 && m_upstream->state() == QAbstractSocket::ConnectedState)
        m_upstream->write(bytes.constData(), size);
    update();
}

void SocketTunnel::copyDown()
{
    while (!m_unsent.isEmpty() || m_upstream->bytesAvailable() > 0) {
        if (m_unsent.isEmpty())
            m_unsent = m_upstream->read(tunnelChunkBytes);
        const ssize_t size = ::send(m_client.get(), m_unsent.constData(), size_t(m_unsent.size()), MSG_NOSIGNAL);
        if (size < 0 && errno != EAGAIN && errno != EINTR)
            deleteLater();
        if (size <= 0)
            break;
        m_unsent.remove(0, size);
    }
    update();
}

void SocketTunnel::update()
{
    const bool isConnected = m_upstream->state() == QAbstractSocket::ConnectedState;
    if (!isConnected && m_unsent.isEmpty() && m_upstream->bytesAvailable() == 0) {
        m_hasUpstreamFinished = true;
        ::shutdown(m_client.get(), SHUT_WR);
    }
    if (m_hasClientFinished && isConnected && m_upstream->bytesToWrite() == 0)
        ::shutdown(int(m_upstream->socketDescriptor()), SHUT_WR);

    m_readable.setEnabled(!m_hasClientFinished && (!isConnected || m_upstream->bytesToWrite() < tunnelChunkBytes));
    m_writable.setEnabled(!m_unsent.isEmpty());
    if (m_hasClientFinished && m_hasUpstreamFinished)
        deleteLater();
    else if (m_hasClientFinished || m_hasUpstreamFinished)
        m_linger.start();
}

} // namespace patchbay
