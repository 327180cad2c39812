#pragma once

#include "core/base/result.h"

namespace patchbay {

/// A host that a sandboxed server may reach: a name, `*.example.com` or an address, each with or without a port.
class HostRule
{
public:
    /// Takes a pasted URL too, for its host and port.
    static Result<HostRule> parse(const QString &text);

    /// In lower-case ASCII, and without the brackets of an IPv6 address.
    const QString &host() const { return m_host; }
    bool isAddress() const;
    bool isWildcard() const { return m_host.startsWith(u'*'); }
    /// Those of the web, unless it names one.
    QList<quint16> ports() const;
    /// `*.example.com` matches the names under example.com, and not example.com itself.
    bool matches(const QString &host) const;
    QString toString() const;

private:
    QString m_host;
    quint16 m_port = 0;
};

inline const QList<quint16> webPorts{443, 80};

/// The shortest rule that allows this host and port.
QString hostRuleFor(const QString &host, quint16 port);

} // namespace patchbay
