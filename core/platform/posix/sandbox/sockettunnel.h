#pragma once

#include "core/platform/posix/sandbox/descriptor.h"
#include "core/platform/privatenetwork.h"

#include <QSocketNotifier>
#include <QTimer>

namespace patchbay {

/// The program's end is a plain descriptor, because QTcpSocket takes the end of a request for the end of the
/// connection.
class SocketTunnel final : public Tunnel
{
public:
    SocketTunnel(Descriptor client, QObject *parent);
    ~SocketTunnel() override;

    void relayTo(QTcpSocket *upstream) override;

private:
    void copyUp();
    void copyDown();
    void update();

    Descriptor m_client;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QTimer m_linger;
    QTcpSocket *m_upstream = nullptr;
    QByteArray m_unsent; ///< For the client.
    bool m_hasClientFinished = false;
    bool m_hasUpstreamFinished = false;
};

} // namespace patchbay
