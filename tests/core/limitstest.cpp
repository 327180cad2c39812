#include "core/base/limits.h"

#include "core/base/workerpool.h"
#include "core/config/store/configfiles.h"
#include "core/engine/records/serverlog.h"
#include "core/net/server/httplistener.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QScopeGuard>
#include <QTcpSocket>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString refusalOf(const QByteArray &yaml)
{
    const TestHome box;
    box.writeConfig(yaml);
    return errorText(ConfigFiles(box.home(), {}).read());
}

/// What a call with these arguments leads to, beside a server that must not be affected.
QString replyTo(const QString &option, const QByteArray &arguments)
{
    const TestHome box;
    box.writeServers(fixtureEntry("a", {option}) + fixtureEntry("b"));
    HostDriver driver(box);
    const qint64 neighbour = driver.pid("b");
    const QString refusal = errorText(driver.ask(CallTool{"a", "echo", arguments}));
    return driver.pid("b") == neighbour ? refusal : "The other server was restarted.";
}

} // namespace

/// Each limit, reached exactly and passed by one.
class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void sizeOfTheConfig()
    {
        QCOMPARE(refusalOf(QByteArray(8 << 20, '#')), "");
        VERIFY_HAS(refusalOf(QByteArray((8 << 20) + 1, '#')), "limit of 8 MiB");
    }

    void depthOfTheConfig()
    {
        const auto nested = [](int levels) {
            return "a: " + QByteArray(levels - 1, '[') + QByteArray(levels - 1, ']');
        };
        QCOMPARE(refusalOf(nested(64)), "");
        VERIFY_HAS(refusalOf(nested(65)), "limit of 64 levels");
    }

    void valuesInTheConfig()
    {
        // The root, two keys, a list of 1,000 values, and a list with 998 aliases of that: 999,004.
        const auto holding = [](int values) {
            return "a: &a [" + QByteArray("1,").repeated(999) + "]\nb: [" + QByteArray("*a ,").repeated(998)
                   + QByteArray("1,").repeated(values - 999'004) + ']';
        };
        QCOMPARE(refusalOf(holding(1'000'000)), "");
        VERIFY_HAS(refusalOf(holding(1'000'001)), "limit of 1,000,000 values");
    }

    void sizeOfAMessage()
    {
        QCOMPARE(replyTo("--pad=" + QString::number(64 << 20), "{}"), "");
        VERIFY_HAS(replyTo("--pad=" + QString::number((64 << 20) + 1), "{}"), "limit of 64 MiB");
    }

    void depthOfAMessage()
    {
        // The message and its result are two more.
        QCOMPARE(replyTo("--plain", R"({"depth": 254})"), "");
        VERIFY_HAS(replyTo("--plain", R"({"depth": 255})"), "limit of 256 levels");
    }

    void toolsOfAServer()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("full", {"--bare=100000", "--page-size=20000"}, "connect_timeout: 110")
                         + fixtureEntry("over", {"--bare=100001", "--page-size=20000"}, "connect_timeout: 110"));
        HostDriver driver(box);
        QCOMPARE(driver.exposedTools("full").size(), 100'000);
        QVERIFY(!driver.status("full").tools.partial);
        QCOMPARE(driver.exposedTools("over").size(), 100'000);
        VERIFY_HAS(driver.status("over").degradations.value(0).toString(), "limit of 100,000 items");
    }

    void linesOfALog()
    {
        const TestHome box;
        const QScopeGuard finishWriting(drainPool);
        ServerLog log(LogFile(box.path(), "a"), systemClock());
        const auto add = [&](const QString &text) {
            log.add(LogLevel::Info, LogSource::Stderr, Message::verbatim(text));
        };
        const QString maximum = QString("é ").repeated(16384 / 3) + u'x';
        add(maximum);
        QCOMPARE(log.lastLine(), maximum);
        add(maximum + u'x');
        QVERIFY(log.lastLine().endsWith(u'…') && log.lastLine().toUtf8().size() <= 16384);

        for (int line = 3; line <= 10'000; ++line)
            add(QString::number(line));
        QCOMPARE(log.linesFrom(0).first().number, 1U);
        add("one more");
        QCOMPARE(log.linesFrom(0).first().number, 2U);
        QCOMPARE(log.linesFrom(0).size(), 10'000);
    }

    void sizeOfALogOnDisk()
    {
        const TestHome box;
        const LogFile file(box.path(), "a");
        const auto append = [&](char letter) { return file.append(QByteArray((5 << 20) - 26, letter) + '\n'); };
        const auto bytesOnDisk = [&] {
            qint64 bytes = 0;
            for (const QFileInfo &part : QDir(box.path("logs")).entryInfoList(QDir::Files))
                bytes += part.suffix() == "lock" ? 0 : part.size();
            return bytes;
        };
        VERIFY_OK(append('a'));
        VERIFY_OK(append('b'));
        QCOMPARE(bytesOnDisk(), 10 << 20);
        QVERIFY(file.read()->startsWith(u'a'));
        VERIFY_OK(file.append("\n"));
        QVERIFY(bytesOnDisk() < (10 << 20));
        QVERIFY(file.read()->startsWith(u'b'));
    }

    void sizeOfARequestToTheCallback()
    {
        HttpListener listener(limits::callbackBytes, systemClock());
        connect(&listener, &HttpListener::requested, this,
                [&](HttpListener::ConnectionId id) { listener.respond(id, {{200}, {}}); });
        const quint16 port = *listener.listen("127.0.0.1", 0);
        const auto statusFor = [port](qsizetype inHead, qsizetype inBody) {
            const QByteArray end = " HTTP/1.1\r\nContent-Length: " + QByteArray::number(inBody) + "\r\n\r\n";
            QTcpSocket socket;
            socket.connectToHost("127.0.0.1", port);
            socket.write(QByteArray("GET /?").leftJustified(inHead - end.size(), 'x') + end + QByteArray(inBody, 'x'));
            return QTest::qWaitFor([&] { return socket.canReadLine(); }, waitLimit) ? socket.readLine().mid(9, 3)
                                                                                    : QByteArray();
        };
        QCOMPARE(statusFor(65536, 0), "200");
        QCOMPARE(statusFor(65537, 0), "413");
        QCOMPARE(statusFor(32768, 32768), "200");
        QCOMPARE(statusFor(32768, 32769), "413");
    }
};

PATCHBAY_TEST(LimitsTest)
#include "limitstest.moc"
