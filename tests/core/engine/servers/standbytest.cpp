#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The lazy server "a", whose tools an earlier run has cached. The fixture gives every list a lifetime of zero.
struct Cached
{
    Cached()
    {
        box.writeServers(
            fixtureEntry("a", {box.journalOption(), "--stateless"}, "lazy: true\nenv: {API_KEY: first-hush}"));
        firstOutcome = HostDriver(box).outcome("a");
    }

    qsizetype starts() const { return box.journal("started").size(); }
    QString cacheFile() const
    {
        return QDir(box.path(".hermes/patchbay/cache")).entryInfoList(QDir::Files).value(0).filePath();
    }

    TestHome box;
    QString firstOutcome;
};

} // namespace

/// The tool cache, and servers that start only when they are needed.
class StandbyTest : public QObject
{
    Q_OBJECT

private slots:
    void startsOneProcessForConcurrentFirstCalls()
    {
        const Cached cached;
        QCOMPARE(cached.firstOutcome, "connected");
        HostDriver driver(cached.box);
        QCOMPARE(driver.outcome("a"), "standby");
        QCOMPARE(driver.exposedTools("a").size(), 7);
        QVERIFY(driver.status("a").toolsSeen);
        QCOMPARE(cached.starts(), 1);

        int successes = 0;
        for (int call = 0; call < 10; ++call)
            driver.host.send(CallTool{"a", "echo"}, this,
                             [&](const Result<CallResult> &result) { successes += bool(result); });
        AWAIT_EQUAL(successes, 10);
        QCOMPARE(cached.starts(), 2);
        QVERIFY(!driver.status("a").toolsSeen);
    }

    void reconcilesAStaleCacheOnFirstUse()
    {
        const Cached cached;
        QByteArray cache = cached.box.read(cached.cacheFile());
        QVERIFY(!cache.contains("hush"));
        cached.box.write(cached.cacheFile(), cache.replace("\"delete_note\"", "\"retired\""));
        HostDriver driver(cached.box);
        QVERIFY(driver.exposedTools("a").contains("retired"));
        VERIFY_ERROR(driver.ask(CallTool{"a", "retired"}), UnknownName, "retired");
        QVERIFY(driver.exposedTools("a").contains("delete_note"));
        AWAIT_HAS(cached.box.read(cached.cacheFile()), "delete_note");
    }

    void connectsEagerlyOnlyIfTheConnectionChanged()
    {
        const Cached cached;
        cached.box.writeConfig(cached.box.config() + "    timeout: 5\n    tools: {exclude: say}\n");
        QCOMPARE(HostDriver(cached.box).outcome("a"), "standby");
        cached.box.writeConfig(cached.box.config().replace("first-hush", "second-hush"));
        QCOMPARE(HostDriver(cached.box).outcome("a"), "connected");
        QCOMPARE(HostDriver(cached.box).outcome("a"), "standby");
        QCOMPARE(cached.starts(), 2);
    }

    void rebuildsADamagedCacheAndLeavesALaterOneAlone()
    {
        const Cached cached;
        const QByteArray whole = cached.box.read(cached.cacheFile());
        for (const QByteArray &damaged :
             {QByteArray("\xff{"), whole.chopped(20), whole.first(whole.lastIndexOf("{\"name\""))}) {
            cached.box.write(cached.cacheFile(), damaged);
            QCOMPARE(HostDriver(cached.box).outcome("a"), "connected");
            QCOMPARE(HostDriver(cached.box).outcome("a"), "standby");
        }
        cached.box.write(cached.cacheFile(), "{\"format\": 2}\n");
        QCOMPARE(HostDriver(cached.box).outcome("a"), "connected");
        QCOMPARE(cached.box.read(cached.cacheFile()), "{\"format\": 2}\n");
    }

    void knowsTheToolsOfAServerThatIsOffOrDown()
    {
        const TestHome box;
        NodeServer server(httpFixture());
        box.writeServers(urlEntry("a", server.url()));
        QCOMPARE(HostDriver(box).outcome("a"), "connected");
        server.stop();
        {
            HostDriver driver(box);
            VERIFY_ERROR(driver.connection("a"), Network, "127.0.0.1");
            QCOMPARE(driver.exposedTools("a").size(), 7);
            VERIFY_OK(driver.ask(SwitchServer{"a", false}));
        }
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "off");
        VERIFY_OK(driver.ask(ChangeFilter{"a", {{FilterChange::Action::KeepReadOnly}}}));
        QCOMPARE(driver.exposedTools("a"), (QStringList{"echo", "get_process"}));
    }

    void checksEachLocalServerAndThenStopsItIfToldTo()
    {
        const TestHome box;
        const NodeServer server(httpFixture());
        box.writeServers(fixtureEntry("local", {box.journalOption()}) + urlEntry("hosted", server.url())
                         + nodeEntry("broken", "process.exit(1)"));
        const QByteArray config = box.config();
        {
            HostDriver driver(box);
            QCOMPARE(driver.outcome("local"), "connected");
            VERIFY_OK(driver.ask(ChangeSettings{Settings().with("stop_local_servers", true)}));
            QCOMPARE(driver.outcome("local"), "standby");
        }
        HostDriver driver(box);
        QCOMPARE(driver.outcome("local"), "standby");
        QCOMPARE(driver.outcome("hosted"), "connected");
        VERIFY_HAS(driver.outcome("broken"), "failed");
        QCOMPARE(box.journal("started").size(), 2);
        AWAIT(!isRunning(box.journal("started").last()["started"].get<qint64>()));
        QCOMPARE(driver.call("local", "echo"), "{}");

        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("stop_local_servers", false)}));
        QCOMPARE(driver.outcome("local"), "connected");
        QCOMPARE(box.config(), config);
    }
};

PATCHBAY_TEST(StandbyTest)
#include "standbytest.moc"
