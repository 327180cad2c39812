#include "core/sandbox/dnsmessage.h"

#include <QDataStream>
#include <QtEndian>

namespace patchbay {

namespace {

constexpr qsizetype dnsHeaderBytes = 12;
constexpr qsizetype typeAndClassBytes = 4;
constexpr quint32 ipv4OnTheInternet = 0x0001'0001; // Type A, class IN.

} // namespace

std::optional<DnsQuery> DnsQuery::parse(const QByteArray &datagram)
{
    constexpr quint8 responseAndOpcode = 0xf8;
    constexpr quint8 maxLabelBytes = 63;
    if (datagram.size() <= dnsHeaderBytes || (quint8(datagram[2]) & responseAndOpcode) != 0
        || qFromBigEndian<quint16>(datagram.constData() + 4) != 1)
        return std::nullopt;

    QByteArrayList labels;
    qsizetype next = dnsHeaderBytes;
    while (next < datagram.size() && datagram[next] != 0) {
        const auto length = quint8(datagram[next]);
        if (length > maxLabelBytes)
            return std::nullopt;
        labels.append(datagram.mid(next + 1, length));
        next += length + 1;
    }
    const qsizetype end = next + 1 + typeAndClassBytes;
    if (end > datagram.size())
        return std::nullopt;

    DnsQuery query;
    query.m_id = datagram.first(2);
    query.m_question = datagram.sliced(dnsHeaderBytes, end - dnsHeaderBytes);
    query.m_name = QString::fromLatin1(labels.join('.').toLower());
    return query;
}

QByteArray DnsQuery::response(const QHostAddress &address) const
{
    constexpr quint16 finalAnswer = 0x8580; // Authoritative, with recursion desired and available.
    constexpr quint16 noSuchName = 3;
    constexpr quint16 nameOfTheQuestion = 0xc000 | dnsHeaderBytes;
    constexpr quint32 secondsToLive = 60;
    const bool hasAnswer =
        !address.isNull()
        && qFromBigEndian<quint32>(m_question.last(typeAndClassBytes).constData()) == ipv4OnTheInternet;

    QByteArray bytes = m_id;
    QDataStream stream(&bytes, QIODevice::Append);
    stream << quint16(address.isNull() ? finalAnswer | noSuchName : finalAnswer) << quint16(1) << quint16(hasAnswer)
           << quint32(0);
    stream.writeRawData(m_question.constData(), int(m_question.size()));
    if (hasAnswer) {
        stream << nameOfTheQuestion << ipv4OnTheInternet << secondsToLive << quint16(sizeof(quint32))
               << address.toIPv4Address();
    }
    return bytes;
}

} // namespace patchbay
