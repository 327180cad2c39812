#include "core/sandbox/dnsmessage.h"
#include "core/sandbox/refusal.h"
#include "core/sandbox/upstreamconnector.h"
#include "tests/support/testing.h"

using namespace patchbay;

/// The parts that read what a confined server sends. tests/sandbox has the whole, with real resolvers.
class ForwarderTest : public QObject
{
    Q_OBJECT

private slots:
    void answersOnlyWholeQueries()
    {
        const QByteArray question = QByteArray::fromHex("0141 03636f6d 00 0001 0001");
        const QByteArray query = QByteArray::fromHex("abcd 0100 0001 0000 0000 0000") + question;
        const std::optional<DnsQuery> read = DnsQuery::parse(query);
        QVERIFY(read);
        QCOMPARE(read->name(), "a.com");
        QCOMPARE(read->response(QHostAddress("198.18.0.1")),
                 QByteArray::fromHex("abcd 8580 0001 0001 0000 0000") + question
                     + QByteArray::fromHex("c00c 0001 0001 0000003c 0004 c6120001"));
        QCOMPARE(read->response({}), QByteArray::fromHex("abcd 8583 0001 0000 0000 0000") + question);

        for (qsizetype size = 0; size < query.size(); ++size)
            QVERIFY(!DnsQuery::parse(query.first(size)));
        QVERIFY(!DnsQuery::parse(read->response({})));
        QVERIFY(!DnsQuery::parse(query.first(12) + QByteArray::fromHex("c00c 0001 0001")));
    }

    void knowsPrivateAddresses()
    {
        for (const char *address : {"127.0.0.2", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1",
                                    "100.100.0.1", "::", "::1", "::ffff:10.0.0.1", "fd00::1", "fe80::1"})
            QVERIFY2(isPrivateAddress(QHostAddress(address)), address);
        for (const char *address : {"203.0.113.1", "172.32.0.1", "198.18.0.5", "2001:db8::1", "::ffff:203.0.113.1"})
            QVERIFY2(!isPrivateAddress(QHostAddress(address)), address);
    }

    void readsItsOwnRefusalsAndNoWildcard()
    {
        QCOMPARE(refusedHostIn("half a line" + refusalNote("a.com:5432")), "a.com:5432");
        QCOMPARE(refusedHostIn(privateAddressNote("a.com", "[::1]:443")), "[::1]:443");
        QCOMPARE(refusedHostIn(refusalNote("*.com")), QString());
        QCOMPARE(refusedHostIn("connection refused"), QString());
    }
};

PATCHBAY_TEST(ForwarderTest)
#include "forwardertest.moc"
