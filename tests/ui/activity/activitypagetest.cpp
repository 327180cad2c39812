#include "core/engine/records/calldatabase.h"
#include "models/activity/activitymodel.h"
#include "models/activity/unusedtoolmodel.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QClipboard>
#include <QHeaderView>

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

CallRecord pastCall(Duration age, const QString &agent, const QString &tool, Duration duration = 5ms)
{
    return {0, QDateTime::currentDateTimeUtc().addMSecs(-age.count()), agent, "a", tool, duration};
}

Status recordCalls(const TestHome &box, const QList<CallRecord> &calls)
{
    QList<CallDatabase::Entry> entries;
    for (const CallRecord &call : calls)
        entries.append({call, {}});
    return CallDatabase(box.home().ownFolder()).append(entries, QDateTime::currentDateTimeUtc());
}

void clickCallHeading(const Panel &panel, int column)
{
    const QHeaderView *header = panel.find<QTableView>("activityTable")->horizontalHeader();
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(column) + 20, 8});
}

void exportCallsTo(const Panel &panel, const QString &item, const QString &path)
{
    panel.choose("activityExport", item);
    panel.type("fileNameEdit", path);
    QTest::keyClick(panel.find("fileNameEdit"), Qt::Key_Return);
    AWAIT(QFile::exists(path));
}

} // namespace

class ActivityPageTest : public QObject
{
    Q_OBJECT

private slots:
    void saysWhyACallFailedWithoutKeepingPayloads()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "env: {API_KEY: planted-1234}"));
        Panel panel(box, HostDriver::sharedKind());
        VERIFY_OK(panel.driver.ask(ChangeAccess{"codex"}));
        Agent agent(box, {.arguments = {"--agent", "codex"}});
        agent.call("a__echo", {{"fail", true}, {"why", "<b>quota</b> of planted-1234"}});

        panel.click("activityPageButton");
        panel.clickCell("activityTable", "codex", ActivityModel::ToolColumn);
        VERIFY_HAS(panel.text("callError"), "<b>quota</b> of ••••••");
        AWAIT_HAS(panel.text("callDetails"), "were not kept");
        panel.click("callErrorCopy");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "quota");

        panel.click("agentsPageButton");
        panel.clickCell("agentList", "Codex", 1);
        panel.openTab("Activity", "agentTabs");
        panel.clickCell("agentCalls", "codex", ActivityModel::ToolColumn);
        VERIFY_HAS(panel.text("agentCallError"), "<b>quota</b> of ••••••");
    }

    void sortsAndSumsBeyondTheListedCalls()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        QList<CallRecord> calls(limits::listedCalls + 1, pastCall(1min, "busy", "echo"));
        calls << pastCall(2h, "patient", "wait", 10'010ms) << pastCall(2h, "patient", "echo");
        calls.last().outcome = CallOutcome::ToolError;
        VERIFY_OK(recordCalls(box, calls));
        Panel panel(box);
        panel.click("activityPageButton");
        AWAIT_HAS(panel.text("activityCounts"), "listed");
        QVERIFY(!panel.column("activityTable", ActivityModel::AgentColumn).contains("patient"));
        clickCallHeading(panel, ActivityModel::DurationColumn);
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::DurationColumn).first(), "10.0 s");
        clickCallHeading(panel, ActivityModel::ToolColumn);
        QCOMPARE(panel.find<QTableView>("activityTable")->horizontalHeader()->sortIndicatorSection(),
                 ActivityModel::DurationColumn);
        panel.choose("activitySort", "Ascending");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::DurationColumn).first(), "5 ms");
        panel.choose("activitySort", "Descending");

        panel.putUnderTester("activityTotals");
        panel.click("activityView2");
        AWAIT_EQUAL(panel.column("activityTotals", CallTotalModel::NameColumn), (QStringList{"busy", "patient"}));
        QCOMPARE(panel.column("activityTotals", CallTotalModel::FailuresColumn), (QStringList{"0", "1"}));
        panel.clickCell("activityTotals", "2", CallTotalModel::NameColumn);
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn), (QStringList{"a / wait", "a / echo"}));

        panel.click("activityView1");
        AWAIT_EQUAL(panel.column("activityTotals", CallTotalModel::CallsColumn), (QStringList{"1", "1"}));
        panel.clickCell("activityTotals", "1", CallTotalModel::NameColumn);
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn).size(), 1);
        panel.click("clearNarrowing");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn).size(), limits::listedCalls);
    }

    void keepsTheSelectionWhenACallSortsIntoTheMiddle()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        VERIFY_OK(recordCalls(box, {pastCall(1min, "new", "echo"), pastCall(3min, "old", "wait")}));
        Panel panel(box);
        panel.click("activityPageButton");
        panel.clickCell("activityTable", "old", ActivityModel::ToolColumn);
        VERIFY_OK(recordCalls(box, {pastCall(2min, "middle", "say")}));
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::AgentColumn).size(), 3);
        QCOMPARE(panel.find<QTableView>("activityTable")->currentIndex().row(), 2);
        VERIFY_HAS(panel.text("callDetails"), "wait");
    }

    void exportsCellsAsText()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        CallRecord odd = pastCall(1min, "=1+1", "查询");
        odd.outcome = CallOutcome::ToolError;
        odd.cause = Message::verbatim("-2, \"x\"\nmore");
        VERIFY_OK(recordCalls(
            box, {odd, pastCall(2min, "@a", "+b"), pastCall(3min, "\t=a", "\r=b"), pastCall(48h, "earlier", "echo")}));
        Panel panel(box);
        panel.click("activityPageButton");
        exportCallsTo(panel, "Calls as CSV…", box.path("calls.csv"));
        const QByteArray csv = box.read("calls.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFtime,agent,server,tool,duration_ms,status,error\r\n"));
        VERIFY_HAS(csv, "Z,\"'=1+1\",\"a\",\"查询\",5,tool-error,\"'-2, \"\"x\"\"\nmore\"\r\n");
        VERIFY_HAS(csv, "\"'@a\",\"a\",\"'+b\"");
        VERIFY_HAS(csv, "\"'\t=a\",\"a\",\"'\r=b\"");
        VERIFY_LACKS(csv, "earlier");

        exportCallsTo(panel, "Calls as JSON…", box.path("calls.json"));
        const Json json = *parseJson(box.read("calls.json"));
        QVERIFY(json["matching"] == 3 && json["truncated"] == false);
        QCOMPARE(textOf(json["calls"][0]["agent"]), "=1+1");
        QVERIFY(!panel.shows("exportNotice"));
    }

    void saysWhenAnExportIsCut()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        VERIFY_OK(recordCalls(box, QList<CallRecord>(limits::exportedCalls + 1, pastCall(1min, "busy", "echo"))));
        Panel panel(box);
        panel.click("activityPageButton");
        exportCallsTo(panel, "Calls as CSV…", box.path("calls.csv"));
        VERIFY_HAS(panel.text("exportNotice"), "only the first");
        QCOMPARE(box.read("calls.csv").count('\n'), limits::exportedCalls + 1);
    }

    void disablesTheToolsThatNoAgentCalled()
    {
        const TestHome box;
        box.write(".hermes/state.db", {});
        box.writeServers(fixtureEntry("a", {"--capabilities=tools,resources"}, "tools: {exclude: [delete_zone]}")
                         + fixtureEntry("off", {}, "enabled: false"));
        VERIFY_OK(recordCalls(box, {pastCall(24h * 31, "codex", "wait"), pastCall(24h * 29 + 1h, "codex", "echo")}));
        Panel panel(box);
        panel.driver.call("a", "get_process");
        panel.click("activityPageButton");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn), QStringList{"a / get_process"});
        VERIFY_HAS(panel.text("unusedToolsOffer"), "in 30 days");
        panel.click("reviewUnusedTools");
        panel.putUnderTester("unusedTools");
        QCOMPARE(panel.column("unusedTools", UnusedToolModel::NameColumn),
                 (QStringList{"a", "get_process", "say", "wait", "grow", "delete_note"}));
        VERIFY_HAS(panel.text("unusedToolsWarning"), "Hermes’ calls are not counted");

        panel.clickCell("unusedTools", "a", UnusedToolModel::NameColumn);
        QCOMPARE(panel.column("unusedTools", UnusedToolModel::NameColumn).size(), 1);
        panel.press(Qt::Key_Right);
        panel.clickCell("unusedTools", "say", UnusedToolModel::CheckColumn);
        const auto tokens = [&] {
            const ServerStatus status = panel.driver.status("a");
            return ExposureTotals::of(status.tools.tools, evaluateFilter(status.tools.tools, status.filter)).tokens;
        };
        const qsizetype before = tokens();
        const QString promise = panel.text("unusedToolsSavings");
        panel.click("disableUnusedTools");
        AWAIT_EQUAL(panel.driver.exposedTools("a"), (QStringList{"echo", "say", "list_resources", "read_resource"}));
        VERIFY_HAS(promise, QString("about %1 tokens").arg(before - tokens()));
    }

    void selectsNothingOfAServerThatMayHaveBeenRenamed()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("renamed"));
        VERIFY_OK(recordCalls(box, {pastCall(24h * 29 + 1h, "codex", "echo")}));
        const Panel panel(box);
        panel.click("activityPageButton");
        panel.click("reviewUnusedTools");
        VERIFY_HAS(panel.text("unusedToolsSavings"), "Select the tools");
    }

    void selectsNothingOnAShortHistory()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box);
        panel.driver.call("a", "echo");
        panel.click("activityPageButton");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn).size(), 1);
        QVERIFY(!panel.driver.ask(ReadToolUsage{})->reach);
        QVERIFY(!panel.shows("unusedToolsOffer"));

        VERIFY_OK(recordCalls(box, {pastCall(1h, "codex", "echo")}));
        VERIFY_HAS(panel.text("unusedToolsOffer"), "covers only part of a day");
        panel.click("reviewUnusedTools");
        VERIFY_HAS(panel.text("unusedToolsWarning"), "too short");
        VERIFY_LACKS(panel.text("unusedToolsWarning"), "Hermes");
        VERIFY_HAS(panel.text("unusedToolsSavings"), "Select the tools");
    }

    void takesNoFailureForUnused()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(".hermes/patchbay/history.sqlite", QByteArray(4096, 'x'));
        const Panel panel(box);
        panel.click("activityPageButton");
        VERIFY_HAS(panel.text("unusedToolsOffer"), "could not be counted");
        VERIFY_HAS(panel.text("activityEmpty"), "history.sqlite");
        QVERIFY(!panel.shows("reviewUnusedTools"));
    }
};

PATCHBAY_TEST(ActivityPageTest)
#include "activitypagetest.moc"
