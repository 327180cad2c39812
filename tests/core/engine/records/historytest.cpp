#include "core/engine/records/calldatabase.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QString historyPath = ".hermes/patchbay/history.sqlite";

QList<CallRecord> callsIn(HostDriver &driver)
{
    const Result<Activity> activity = driver.ask(ReadActivity{QDateTime::currentDateTime().addSecs(-3600)});
    return activity ? activity->calls : QList<CallRecord>();
}

} // namespace

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void notesEveryCallWithItsOutcome()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: [say]}"));
        HostDriver driver(box);
        driver.call("a", "wait", "{\"ms\": 100}");
        driver.call("a", "echo", "{\"fail\": true}");
        AWAIT_EQUAL(callsIn(driver).size(), 2);
        {
            Agent agent(box, {.arguments = {"--private"}, .name = "'); DROP TABLE calls; --"});
            agent.call("a__say");
            agent.call("a__echo", {{"exit", 1}});
        }
        AWAIT_EQUAL(callsIn(driver).size(), 4);
        const QList<CallRecord> calls = callsIn(driver);
        using enum CallOutcome;
        QVERIFY(std::ranges::equal(calls, std::array{Failed, Refused, ToolError, Succeeded}, {}, &CallRecord::outcome));
        QCOMPARE(calls[1].agent, "'); DROP TABLE calls; --");
        VERIFY_HAS(calls[1].cause.toString(), "hides “say”");
        QVERIFY(calls[3].duration >= Duration(90));
        QCOMPARE(QFile::permissions(box.path(historyPath)).toInt() & 0x77, 0);
    }

    void keepsPayloadsOnlyWhileAskedAndNeverASecret()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a", {}, "env: {API_TOKEN: hunter2hunter2}"));
        HostDriver driver(box);
        driver.call("a", "echo", "{\"note\": \"before\"}");
        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("keep_payloads", true)}));
        driver.call("a", "echo", "{\"note\": \"during hunter2hunter2\"}");
        AWAIT_EQUAL(callsIn(driver).size(), 2);
        const CallPayload payload = *driver.ask(ReadCallPayload{callsIn(driver).first().id});
        VERIFY_HAS(payload.arguments, "during");
        VERIFY_HAS(payload.result, "during");
        QVERIFY(!box.read(historyPath).contains("before") && !box.read(historyPath).contains("hunter2"));

        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("keep_payloads", false)}));
        AWAIT(!box.read(historyPath).contains("during"));
        QCOMPARE(callsIn(driver).size(), 2);
    }

    void keepsThirtyDays()
    {
        const Sandbox box;
        const CallDatabase file(box.path());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const auto callAt = [](const QDateTime &time, const char *tool) {
            return CallDatabase::Entry{{0, time, "agent", "a", tool}, {}};
        };
        VERIFY_OK(file.append({callAt(now.addDays(-30).addSecs(-1), "stale"), callAt(now.addDays(-30), "kept")},
                              now.addDays(-1)));
        QCOMPARE(file.countCalls(now.addDays(-1))->size(), 2);
        QCOMPARE(file.countCalls(now)->size(), 1);

        VERIFY_OK(file.append({callAt(now, "fresh")}, now));
        const Result<Activity> activity = file.read({now.addDays(-30), std::chrono::hours(24), 31}, now);
        QCOMPARE(activity->calls.size(), 2);
        QCOMPARE(activity->periods.first().calls + activity->periods.last().calls, 2);

        for (const int day : {1, 2})
            VERIFY_OK(file.append({callAt(now.addDays(day), "later")}, now.addDays(day)));
        VERIFY_LACKS(box.read("history.sqlite"), "stale");
        VERIFY_HAS(box.read("history.sqlite"), "kept");
    }

    void callsOnBesideADamagedFile()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a"));
        box.write(historyPath, QByteArray(4096, 'x'));
        HostDriver driver(box);
        QCOMPARE(driver.call("a", "echo"), "{}");
        AWAIT_HAS(driver.host.agents().historyProblem.toString(), "move it away");
        QCOMPARE(box.read(historyPath), QByteArray(4096, 'x'));
    }
};

PATCHBAY_TEST(HistoryTest)
#include "historytest.moc"
