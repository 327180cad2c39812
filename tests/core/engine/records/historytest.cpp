#include "core/engine/records/calldatabase.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QRandomGenerator>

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
        const TestHome box;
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
        VERIFY_HAS(calls[1].cause.toString(), "“say” of “a” is disabled");
        QVERIFY(calls[3].duration >= Duration(90));
        QVERIFY(isPrivate(box.path(historyPath)));
    }

    void keepsPayloadsOnlyWhileAskedAndNeverASecret()
    {
        const TestHome box;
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

    void keepsWhyACallFailedMaskedAndBounded()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/call say\t!{'jsonrpc': '2.0', 'id': %ID, 'error': {'code': -32602, 'message': 'no hunter2hunter2'}}",
             "tools/call grow\t{'content': [], 'structuredContent': {'reason': 'full'}, 'isError': true}"},
            {}, "env: {API_TOKEN: hunter2hunter2}"));
        HostDriver driver(box, HostDriver::sharedKind());
        Agent agent(box);
        agent.call("a__echo", {{"fail", true}, {"why", "key hunter2hunter2 " + QString("word ").repeated(50'000)}});
        agent.call("a__say");
        agent.call("a__grow");
        agent.call("a__echo", {{"word", "private"}});
        AWAIT_EQUAL(callsIn(driver).size(), 4);
        const QList<CallRecord> calls = callsIn(driver);
        VERIFY_HAS(calls[3].cause.toString(), "key •••••• word");
        QVERIFY(calls[3].cause.toString().size() <= limits::callErrorCharacters + 1);
        QCOMPARE(calls[2].cause.toString(), "no •••••• (error -32602)");
        VERIFY_HAS(calls[1].cause.toString(), "full");
        QVERIFY(!box.read(historyPath).contains("hunter2") && !box.read(historyPath).contains("private"));
    }

    void sortsAndSumsAllThatMatchAsCallsAreAdded()
    {
        const TestHome box;
        const CallDatabase file(box.path());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        QRandomGenerator random(1);
        QList<CallRecord> all;
        const QueryActivity query{
            .scope = {now.addDays(-1)}, .order = CallOrder::Slowest, .grouping = CallGrouping::ByTool, .limit = 10};
        for (int batch = 0; batch < 4; ++batch) {
            QList<CallDatabase::Entry> entries;
            for (int i = 0; i < 75; ++i) {
                all.append({0, now.addSecs(-random.bounded(3600)), "agent", "a", QString::number(random.bounded(3)),
                            Duration(random.bounded(200)), CallOutcome(random.bounded(6))});
                entries.append({all.last(), {}});
            }
            VERIFY_OK(file.append(entries, now));
            const Activity activity = *file.read(query, now);
            std::ranges::sort(all, std::greater(), &CallRecord::duration);
            QVERIFY(
                std::ranges::equal(activity.calls, all.first(10), {}, &CallRecord::duration, &CallRecord::duration));
            QCOMPARE(activity.totals.size(), 3);
            for (const CallTotal &total : activity.totals) {
                QList<CallRecord> own = all;
                own.removeIf([&](const CallRecord &call) { return call.tool != total.tool; });
                Duration sum{};
                for (const CallRecord &call : std::as_const(own))
                    sum += call.duration;
                QCOMPARE(total.tally.calls, own.size());
                QCOMPARE(total.tally.failures, std::ranges::count_if(own, isFailure, &CallRecord::outcome));
                QVERIFY(total.totalDuration == sum && total.medianDuration == own[own.size() / 2].duration);
                QCOMPARE(total.lastCall, std::ranges::max(own, {}, &CallRecord::time).time);
            }
        }
    }

    void keepsThirtyDays()
    {
        const TestHome box;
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
        const Result<Activity> activity = file.read({{now.addDays(-30), std::chrono::hours(24), 31}}, now);
        QCOMPARE(activity->calls.size(), 2);
        QCOMPARE(activity->periods.first().calls + activity->periods.last().calls, 2);

        for (const int day : {1, 2})
            VERIFY_OK(file.append({callAt(now.addDays(day), "later")}, now.addDays(day)));
        VERIFY_LACKS(box.read("history.sqlite"), "stale");
        VERIFY_HAS(box.read("history.sqlite"), "kept");
    }

    void callsOnBesideADamagedFile()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(historyPath, QByteArray(4096, 'x'));
        HostDriver driver(box);
        QCOMPARE(driver.call("a", "echo"), "{}");
        AWAIT_HAS(driver.host.agents().historyProblem.toString(), "move it away");
        VERIFY_ERROR(driver.ask(ReadToolUsage{}), File, "history.sqlite");
        QCOMPARE(box.read(historyPath), QByteArray(4096, 'x'));
    }
};

PATCHBAY_TEST(HistoryTest)
#include "historytest.moc"
