#pragma once

#include <QHostAddress>

#include <optional>

namespace patchbay {

/// As much of RFC 1035 as it takes to give a name one IPv4 address.
class DnsQuery
{
public:
    /// Nothing for anything but a plain query with one question.
    static std::optional<DnsQuery> parse(const QByteArray &datagram);

    /// In lower case, without the last dot.
    const QString &name() const { return m_name; }
    /// Says that the name has this address, and no record of another type. A null address says that there is no such
    /// name.
    QByteArray response(const QHostAddress &address) const;

private:
    QByteArray m_id;
    QByteArray m_question;
    QString m_name;
};

} // namespace patchbay
