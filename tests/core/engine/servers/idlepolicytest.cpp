#include "tests/support/testservers.h"
#include "tests/support/timedengine.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

class IdlePolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void stopsAServerAndKeepsItsTools_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("secondsAfterCall");
        QTest::newRow("idle") << "idle_timeout_seconds: 50" << 50;
        QTest::newRow("old") << "max_lifetime_seconds: 50" << 30;
        QTest::newRow("under lifecycle") << "lifecycle: {idle_timeout_seconds: 50}" << 50;
        QTest::newRow("the flat key wins") << "idle_timeout_seconds: 50\nlifecycle: {idle_timeout_seconds: 5}" << 50;
    }

    void stopsAServerAndKeepsItsTools()
    {
        QFETCH(const QString, keys);
        QFETCH(const int, secondsAfterCall);
        TimedEngine engine;
        engine.startFakes({"a"}, keys);
        QCOMPARE(engine.driver->outcome("a"), "connected");
        engine.pass(20s);
        QCOMPARE(engine.driver->call("a", "echo"), "{}");
        engine.pass(0s);
        engine.pass(std::chrono::seconds(secondsAfterCall) - 1ms);
        QCOMPARE(engine.states(), "connected");
        engine.pass(1ms);
        QCOMPARE(engine.states(), "standby");
        AWAIT(!engine.fakes["a"].isRunning());
        QCOMPARE(engine.driver->exposedTools("a"), QStringList{"echo"});
        QCOMPARE(engine.driver->call("a", "echo"), "{}");
        QCOMPARE(engine.fakes["a"].starts, 2);
    }

    void neverStopsAProcessDuringACall()
    {
        TimedEngine engine;
        engine.box.writeServers(fixtureEntry("a", {engine.holdOption("a"), engine.box.journalOption()},
                                             "idle_timeout_seconds: 10\nmax_lifetime_seconds: 20"));
        engine.start();
        QCOMPARE(engine.driver->outcome("a"), "connected");
        engine.hold("a");
        std::optional<QString> failure;
        engine.driver->host.send(CallTool{"a", "echo"}, this,
                                 [&](const Result<CallResult> &result) { failure = errorText(result); });
        AWAIT_EQUAL(engine.box.journal("method", "tools/call").size(), 1);

        engine.pass(100s);
        QCOMPARE(engine.states(), "connected");
        engine.release("a");
        AWAIT_EQUAL(failure, QString());
        engine.pass(0s);
        engine.pass(0s);
        QCOMPARE(engine.states(), "standby");
    }
};

PATCHBAY_TEST(IdlePolicyTest)
#include "idlepolicytest.moc"
