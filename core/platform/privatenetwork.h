#pragma once

#include "core/base/result.h"

#include <QHostAddress>
#include <QObject>

class QTcpSocket;

namespace patchbay {

/// A TCP connection that a confined program has opened. Deleting it resets the connection.
class Tunnel : public QObject
{
public:
    /// Takes over a connected socket, copies bytes both ways, and deletes itself when both sides have finished.
    virtual void relayTo(QTcpSocket *upstream) = 0;

protected:
    using QObject::QObject;
};

/// The network of a confined program, seen from outside. No packet leaves it: every address leads to this object.
class PrivateNetwork : public QObject
{
    Q_OBJECT

public:
    /// `answer` turns a DNS query into its response, or into nothing.
    virtual void serveNames(std::function<QByteArray(const QByteArray &)> answer) = 0;
    /// Does nothing if it listens there already.
    virtual Status listen(const QHostAddress &address, quint16 port) = 0;

signals:
    /// The tunnel is a child of this object.
    void accepted(patchbay::Tunnel *tunnel, const QHostAddress &address, quint16 port);
    /// The program tried to connect where nothing listens. Only IPv4 is watched.
    void refused(const QHostAddress &address, quint16 port);
};

} // namespace patchbay
