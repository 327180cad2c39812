#include "core/sandbox/forwarder.h"

#include "core/base/workerpool.h"
#include "core/sandbox/dnsmessage.h"
#include "core/sandbox/refusal.h"

namespace patchbay {

namespace {

/// 11.254.0.1, in a range that offers no service to the public. A reserved range would be tidier, but careful servers
/// refuse a name that resolves into one.
constexpr quint32 firstMadeUpAddress = 0x0bfe'0001;

bool isAmong(const QList<HostRule> &rules, const QString &host, quint16 port)
{
    return std::ranges::any_of(rules,
                               [&](const HostRule &rule) { return rule.matches(host) && rule.ports().contains(port); });
}

} // namespace

Forwarder::Forwarder(ForwardingRules rules)
    : m_rules(std::move(rules))
{
    m_rules.allowed += m_rules.registries;
}

Status Forwarder::serve(PrivateNetwork &network)
{
    m_network = &network;
    connect(&network, &PrivateNetwork::accepted, this, &Forwarder::open);
    connect(&network, &PrivateNetwork::refused, this, [this](const QHostAddress &address, quint16 port) {
        note(refusalNote(hostRuleFor(hostAt(address), port)));
    });
    network.serveNames([this](const QByteArray &datagram) {
        const std::optional<DnsQuery> query = DnsQuery::parse(datagram);
        return query ? query->response(addressFor(query->name())) : QByteArray();
    });

    for (const HostRule &rule : std::as_const(m_rules.allowed)) {
        const QHostAddress address(rule.host() == "localhost" ? "127.0.0.1" : rule.host());
        for (const quint16 port : address.isNull() ? QList<quint16>() : rule.ports()) {
            if (Status listening = network.listen(address, port); !listening)
                return listening;
        }
    }
    return Done{};
}

QList<quint16> Forwarder::allowedPorts(const QString &host) const
{
    QList<quint16> ports = m_rules.allowsPublicWeb ? webPorts : QList<quint16>();
    for (const HostRule &rule : m_rules.allowed) {
        if (rule.matches(host))
            ports += rule.ports();
    }
    return ports;
}

/// A name that is not allowed gets one too: only the connection tells which port the user would have to allow.
QHostAddress Forwarder::addressFor(const QString &name)
{
    if (const qsizetype known = m_names.indexOf(name); known >= 0)
        return QHostAddress(firstMadeUpAddress + quint32(known));
    const Result<HostRule> asRule = HostRule::parse(name);
    if (!asRule || asRule->host() != name || asRule->isAddress() || asRule->isWildcard())
        return {};
    if (m_names.size() == limits::sandboxNames) {
        note(QString("Warning: the sandbox has reached its limit of %1 host names. Restart the server.")
                 .arg(limits::sandboxNames));
        return {};
    }
    const QHostAddress address(firstMadeUpAddress + quint32(m_names.size()));
    for (const quint16 port : allowedPorts(name)) {
        if (const Status listening = m_network->listen(address, port); !listening) {
            noteFailure(name, listening.error().message.toEnglish());
            return {};
        }
    }
    m_names.append(name);
    return address;
}

QString Forwarder::hostAt(const QHostAddress &address) const
{
    return m_names.value(qsizetype(address.toIPv4Address()) - firstMadeUpAddress, address.toString());
}

void Forwarder::open(Tunnel *tunnel, const QHostAddress &address, quint16 port)
{
    if (m_tunnels == limits::sandboxConnections) {
        note(QString("Warning: the sandbox has reached its limit of %1 connections.").arg(limits::sandboxConnections));
        delete tunnel;
        return;
    }
    ++m_tunnels;
    connect(tunnel, &QObject::destroyed, this, [this] { --m_tunnels; });

    if (address == QHostAddress::LocalHost && isAmong(m_rules.allowed, "localhost", port)) {
        connectTo({.host = "localhost", .port = port, .addresses = {address, QHostAddress::LocalHostIPv6}}, tunnel);
        return;
    }
    const QString host = hostAt(address);
    auto *deadline = new QTimer(tunnel);
    deadline->start(std::chrono::seconds(30));
    connect(deadline, &QTimer::timeout, tunnel, &QObject::deleteLater);
    runInPool(tunnel, std::bind_front(&Upstream::find, host, port, m_rules.proxies),
              [this, tunnel, deadline, host](const Result<Upstream> &upstream) {
                  deadline->stop();
                  if (upstream) {
                      connectTo(*upstream, tunnel);
                  } else {
                      noteFailure(host, upstream.error().message.toEnglish());
                      tunnel->deleteLater();
                  }
              });
}

/// It connects to the very addresses that were checked, so a name that changes meanwhile gains nothing.
void Forwarder::connectTo(Upstream upstream, Tunnel *tunnel)
{
    const QList<QHostAddress> found = upstream.addresses;
    const bool isTrusted = upstream.host == "localhost" || !QHostAddress(upstream.host).isNull()
                           || isAmong(m_rules.registries, upstream.host, upstream.port);
    upstream.addresses.removeIf([&](const QHostAddress &address) {
        return !isTrusted && isPrivateAddress(address) && !isAmong(m_rules.allowed, address.toString(), upstream.port);
    });
    if (upstream.addresses.isEmpty() && !found.isEmpty()) {
        note(privateAddressNote(upstream.host, hostRuleFor(found.first().toString(), upstream.port)));
        tunnel->deleteLater();
        return;
    }
    const QString place = hostRuleFor(upstream.host, upstream.port);
    connect(new UpstreamConnector(std::move(upstream), tunnel), &UpstreamConnector::failed, this,
            [this, place](const QString &cause) { noteFailure(place, cause); });
}

void Forwarder::noteFailure(const QString &host, const QString &cause)
{
    note(QString("Warning: %1 is allowed, but the sandbox could not reach it: %2").arg(host, cause));
}

void Forwarder::note(const QString &line)
{
    if (m_notes.size() < limits::sandboxRefusals && !m_notes.contains(line)) {
        m_notes.insert(line);
        emit noted(line);
    }
}

} // namespace patchbay
