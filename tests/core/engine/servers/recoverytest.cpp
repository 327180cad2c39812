#include "core/engine/engine.h"
#include "tests/support/testservers.h"
#include "tests/support/timedengine.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

/// Starts servers a, b, c… that answer nothing until they are released.
void startHeld(TimedEngine &engine, const QString &names, const QByteArray &topLevel)
{
    const QStringList servers = names.split(QString(), Qt::SkipEmptyParts);
    for (const QString &name : servers)
        engine.fakes[name].hold();
    engine.startFakes(servers, "connect_timeout: 1000", topLevel);
}

/// The server "a", which exits at once unless the file "up" exists.
void writeUnreliable(const TestHome &box)
{
    box.writeProgram("server", "note('starts'); if (fs.existsSync('up')) serve(); else process.exit(1)");
    box.writeServers(commandEntry("a", {"~/server"}));
}

} // namespace

/// The timing of discovery, retries and keepalives.
class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void connectsFourAtOnceAndFreesASlotAsSoonAsOneSettles()
    {
        TimedEngine engine;
        startHeld(engine, "abcdef", "");
        AWAIT_EQUAL(engine.states(), "starting starting starting starting waiting waiting");
        engine.fakes["c"].release();
        AWAIT_EQUAL(engine.states(), "starting starting connected starting starting waiting");
        VERIFY_OK(engine.driver->ask(SwitchServer{"a", false}));
        AWAIT_EQUAL(engine.states(), "off starting connected starting starting starting");
    }

    void takesZeroAsNoLimit()
    {
        TimedEngine engine;
        startHeld(engine, "abcde", "mcp: {discovery_concurrency: 0}");
        AWAIT_EQUAL(engine.states(), "starting starting starting starting starting");
    }

    void letsACallPassTheQueue()
    {
        TimedEngine engine;
        startHeld(engine, "ab", "mcp: {discovery_concurrency: 1}");
        AWAIT_EQUAL(engine.states(), "starting waiting");
        engine.fakes["b"].release();
        QCOMPARE(engine.driver->call("b", "echo"), "{}");
        QCOMPARE(engine.states(), "starting connected");
    }

    void keepsToTheBudgetsAndRetriesWhatIsLeftOver()
    {
        TimedEngine engine;
        startHeld(engine, "abcd", "mcp: {discovery_concurrency: 1}");
        AWAIT_EQUAL(engine.states(), "starting waiting waiting waiting");
        engine.pass(120s - 1ms);
        QCOMPARE(engine.states(), "starting waiting waiting waiting");
        engine.pass(1ms);
        QCOMPARE(engine.states(), "failed starting waiting waiting");
        VERIFY_ERROR(engine.driver->connection("a"), Timeout, "120 s");

        engine.pass(120s);
        engine.pass(60s - 1ms);
        QCOMPARE(engine.states(), "waiting waiting starting waiting");
        engine.pass(1ms);
        VERIFY_ERROR(engine.driver->connection("d"), Timeout, "300 s");
        QCOMPARE(engine.states(), "starting waiting failed failed");

        // A retry has no budget but its own timeout.
        engine.pass(400s);
        QCOMPARE(engine.states(), "starting waiting waiting waiting");
        for (const QString name : {"a", "b", "c", "d"})
            engine.fakes[name].release();
        AWAIT_EQUAL(engine.states(), "connected connected connected connected");
    }

    void retriesAFirstFailureAfterThirtySecondsDoublingToTenMinutes()
    {
        TimedEngine engine;
        FakeServer &server = engine.fakes["a"];
        server.failsToStart = true;
        engine.startFakes({"a"});
        for (const Duration wait : {30s, 60s, 120s, 240s, 480s, 600s, 600s}) {
            VERIFY_ERROR(engine.driver->connection("a"), Exited, "crashed");
            QCOMPARE(engine.untilRetry("a"), wait);
            engine.pass(wait - 1ms);
            QCOMPARE(engine.untilRetry("a"), 1ms);
            server.failsToStart = server.starts < 7;
            engine.pass(1ms);
        }
        QCOMPARE(engine.driver->outcome("a"), "connected");
        QCOMPARE(server.starts, 8);
    }

    void reconnectsAtOnceAndThenBacksOff()
    {
        TimedEngine engine;
        engine.startFakes({"a"});
        VERIFY_OK(engine.driver->connection("a"));
        const auto waitAfterCrash = [&] {
            engine.fakes["a"].crash();
            engine.driver->outcome("a");
            return engine.untilRetry("a");
        };
        for (const Duration wait : {0s, 1s, 2s, 4s}) {
            QCOMPARE(waitAfterCrash(), wait);
            engine.pass(wait);
            QCOMPARE(engine.driver->outcome("a"), "connected");
        }
        engine.pass(1min);
        QCOMPARE(waitAfterCrash(), 0s);
        QCOMPARE(engine.states(), "connected");
    }

    void neverRevivesAServerThatWasSwitchedOff()
    {
        TimedEngine engine;
        engine.fakes["a"].failsToStart = true;
        engine.startFakes({"a"});
        AWAIT_EQUAL(engine.untilRetry("a"), 30s);
        VERIFY_OK(engine.driver->ask(SwitchServer{"a", false}));
        engine.pass(1h);
        QCOMPARE(engine.driver->outcome("a"), "off");
        QCOMPARE(engine.fakes["a"].starts, 1);
    }

    void restsWhileASignInIsNeeded()
    {
        TimedEngine engine;
        const NodeServer server(httpFixture(), {"--key=x"});
        engine.box.writeServers(urlEntry("a", server.url()));
        engine.start();
        VERIFY_HAS(engine.driver->outcome("a"), "needs-sign-in");
        QVERIFY(!engine.driver->status("a").retryTime);
    }

    void retriesAtOnceWhenTheMachineWakes()
    {
        const TestHome box;
        writeUnreliable(box);
        ManualClock clock;
        Engine engine({.home = box.home(), .process = box.variables, .clock = &clock});
        const auto state = [&] { return stateName(engine.serverStatus("a").value_or(ServerStatus()).state); };
        AWAIT_EQUAL(state(), "failed");
        box.write("up", "");
        engine.checkAfterWake();
        AWAIT_EQUAL(state(), "connected");

        bool hasStopped = false;
        connect(&engine, &Engine::stopped, this, [&] { hasStopped = true; });
        engine.stop();
        AWAIT(hasStopped);
    }

    void takesAnyReplyAsASignOfLife_data()
    {
        QTest::addColumn<QStringList>("unknown");
        QTest::addColumn<QStringList>("ignored");
        QTest::addColumn<int>("lists");
        QTest::newRow("answered") << QStringList() << QStringList() << 1;
        QTest::newRow("an error") << QStringList{"ping"} << QStringList() << 1;
        QTest::newRow("ignored") << QStringList() << QStringList{"ping"} << 2;
    }

    void takesAnyReplyAsASignOfLife()
    {
        QFETCH(const QStringList, unknown);
        QFETCH(const QStringList, ignored);
        QFETCH(const int, lists);
        TimedEngine engine;
        FakeServer &server = engine.fakes["a"];
        server.unknownMethods = unknown;
        server.ignoredMethods = ignored;
        engine.startFakes({"a"}, "keepalive_interval: 100");
        VERIFY_OK(engine.driver->connection("a"));
        engine.pass(100s - 1ms);
        QCOMPARE(server.received("ping").size(), 0);
        engine.pass(1ms);
        QCOMPARE(server.received("ping").size(), 1);
        engine.pass(15s);
        engine.pass(15s);
        QCOMPARE(engine.states(), "connected");
        QCOMPARE(server.starts, 1);
        QCOMPARE(server.received("tools/list").size(), lists);
    }

    void restartsAServerOnlyOnceItsSilenceIsConfirmed()
    {
        TimedEngine engine;
        engine.box.writeServers(fixtureEntry("a", {engine.holdOption("a")}, "keepalive_interval: 1"));
        engine.start();
        const qint64 pid = engine.driver->pid("a");
        engine.hold("a");
        engine.pass(5s + 30s - 1ms);
        QCOMPARE(engine.states(), "connected");
        engine.pass(1ms);
        QCOMPARE(engine.states(), "starting");
        engine.release("a");
        QVERIFY(engine.driver->pid("a") != pid);
        VERIFY_HAS(engine.driver->log("a"), "The server has stopped answering.");
    }

    void checksAHostedServerEveryThreeMinutesAndALocalOneNever()
    {
        TimedEngine engine;
        NodeServer server(httpFixture());
        engine.box.writeServers(urlEntry("hosted", server.url()) + fixtureEntry("local", {engine.box.journalOption()}));
        engine.start();
        AWAIT_EQUAL(engine.states(), "connected connected");
        server.stop();
        engine.pass(180s);
        AWAIT_EQUAL(engine.states(), "failed connected");
        QCOMPARE(engine.untilRetry("hosted"), 1s);
        engine.pass(24h);
        QCOMPARE(engine.driver->call("local", "echo"), "{}");
        QCOMPARE(engine.box.journal("method", "ping").size(), 0);
    }
};

PATCHBAY_TEST(RecoveryTest)
#include "recoverytest.moc"
