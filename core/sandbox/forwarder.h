#pragma once

#include "core/config/sandbox/hostrule.h"
#include "core/sandbox/upstreamconnector.h"

namespace patchbay {

struct ForwardingRules
{
    QList<HostRule> allowed{};
    QList<HostRule> registries{}; ///< Allowed even if they resolve to a private address, as a company's does.
    bool allowsPublicWeb = false;
    ProxySettings proxies{};
};

/// Carries a sandbox's TCP connections to the hosts that are allowed.
///
/// It answers the sandbox's DNS queries itself, with a made-up address for each name, and listens on that address if
/// the name is allowed. So it knows the name behind a connection of any protocol, no query leaves the machine for a
/// name that is not allowed, and the server needs no proxy setting, which Node's fetch would ignore.
class Forwarder : public QObject
{
    Q_OBJECT

public:
    explicit Forwarder(ForwardingRules rules);

    Status serve(PrivateNetwork &network);

signals:
    /// A line for the server's log. Each comes once.
    void noted(const QString &line);

private:
    QList<quint16> allowedPorts(const QString &host) const;
    QHostAddress addressFor(const QString &name);
    QString hostAt(const QHostAddress &address) const;
    void open(Tunnel *tunnel, const QHostAddress &address, quint16 port);
    void connectTo(Upstream upstream, Tunnel *tunnel);
    void noteFailure(const QString &host, const QString &cause);
    void note(const QString &line);

    ForwardingRules m_rules;
    PrivateNetwork *m_network = nullptr;
    QStringList m_names; ///< In the order of their addresses.
    QSet<QString> m_notes;
    qsizetype m_tunnels = 0;
};

} // namespace patchbay
