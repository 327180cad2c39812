#pragma once

#include "core/mcp/transport/transport.h"
#include "core/net/http/authorizer.h"
#include "core/platform/orphanreaper.h"
#include "core/traffic/trafficlog.h"

#include <QMultiHash>

namespace patchbay {

class HttpClient;
class TransportFactory;

struct RetireTransport
{
    TransportFactory *pool = nullptr;
    QString owner{};

    void operator()(Transport *transport) const;
};

/// Releasing it silences the transport and closes it in an orderly way. That is safe inside its own signals.
using TransportPtr = std::unique_ptr<Transport, RetireTransport>;

/// Makes transports, and sees each to its end after its owner has released it: a process may take seconds to stop.
/// It must outlive them.
class TransportFactory : public QObject
{
    Q_OBJECT

public:
    using Substitute = std::function<std::unique_ptr<Transport>(const QString &owner)>;

    TransportFactory(HttpClient &http, OrphanReaper &reaper, Clock &clock, Substitute substitute);

    /// `owner` names the server that the transport is for.
    TransportPtr create(const QString &owner, TransportKind kind, const ConnectionSettings &settings,
                        const AuthorizerPtr &authorizer, TrafficLog *traffic);

    /// Calls `next`, later, once the owner has no transport that is still closing. A new process must not meet its
    /// predecessor's port or lock.
    void whenClosed(const QString &owner, QObject *context, std::function<void()> next);

    bool isClosingAny() const { return !m_closing.isEmpty(); }

signals:
    void transportClosed();

private:
    friend struct RetireTransport;
    void retire(const QString &owner, Transport *transport);

    HttpClient &m_http;
    OrphanReaper &m_reaper;
    Clock &m_clock;
    Substitute m_substitute;
    QMultiHash<QString, Transport *> m_closing;
};

} // namespace patchbay
