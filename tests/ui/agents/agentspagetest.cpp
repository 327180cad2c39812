#include "tests/support/agent.h"

#include "core/platform/programsearch.h"
#include "models/activity/activitymodel.h"
#include "models/agents/agentlistmodel.h"
#include "models/agents/agenttablemodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>

using namespace patchbay;
using namespace patchbay::test;

namespace {

constexpr auto sharing = HostDriver::Kind::AsTheWindowDoes;
constexpr auto listChanged = "notifications/tools/list_changed";

} // namespace

/// The window beside connected agents: the Agents and Activity pages.
class AgentsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void takesAnUntickedToolFromAConnectedAgent()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        Panel panel(box, sharing);
        QCOMPARE(panel.driver.outcome("a"), "connected");
        Agent agent(box);
        QVERIFY(agent.list().contains("a__delete_note"));
        QCOMPARE(agent.call("a__delete_note"), "{}");
        AWAIT_EQUAL(panel.cell("toolsTable", "delete_note", ToolTableModel::CallsColumn).data().toString(), "1");
        QCOMPARE(agent.heard(listChanged).size(), 0);

        panel.clickCell("toolsTable", "delete_note", ToolTableModel::CheckColumn);
        agent.awaitRequest(listChanged);
        QCOMPARE(agent.list().filter("delete"), QStringList{"a__delete_zone"});
        VERIFY_HAS(agent.call("a__delete_note"), "error -32602: The tool “delete_note” of “a” is disabled");
        QCOMPARE(box.journal("method", "tools/call").size(), 1);

        panel.clickCell("serverTable", "a", ServerTableModel::SwitchColumn);
        agent.awaitRequest(listChanged);
        QCOMPARE(agent.list(), QStringList());
        QCOMPARE(box.journal("started").size(), 1);
    }

    void listsWhoIsConnectedAndWarnsPast128Tools()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--bare=128"}) + fixtureEntry("b", {"--bare=1"}));
        Panel panel(box, sharing);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("agentsPageButton");
        panel.putUnderTester("agentTable");
        panel.clickCell("agentList", "Other agents", AgentListModel::NameColumn);
        panel.openTab("Activity", "agentTabs");
        VERIFY_HAS(panel.text("agentCallsEmpty"), "No other agent is connected");

        Agent modest(box, {.arguments = {"--only", "a"}, .name = "<b>modest</b>"});
        modest.list();
        AWAIT_EQUAL(panel.column("agentTable", AgentTableModel::ToolsColumn), QStringList{"128"});
        QVERIFY(!panel.shows("agentsWarning"));
        {
            Agent greedy(box, {.isStateless = true, .name = "greedy"});
            greedy.list();
            AWAIT_HAS(panel.text("agentsWarning"), "greedy gets 129 tools");
        }
        AWAIT_EQUAL(panel.column("agentTable", AgentTableModel::NameColumn), QStringList{"<b>modest</b> 1.0"});
        QVERIFY(!panel.shows("agentsWarning"));
    }

    void givesASetUpThatWorksAndShowsNoToken()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box, sharing);
        panel.click("agentsPageButton");
        panel.clickCell("agentList", "Other agents", AgentListModel::NameColumn);
        panel.openTab("Setup", "agentTabs");
        AWAIT_HAS(panel.text("setupText"),
                  "claude mcp add --scope user patchbay -- " + siblingProgram("patchbay-cli") + " serve");

        panel.choose("setupAgent", "Cursor");
        panel.choose("setupWay", "Private servers (--private)");
        panel.click("copySetup");
        const auto copiedEntry = [] {
            return parseJson(QGuiApplication::clipboard()->text().toUtf8())->at("mcpServers").at("patchbay");
        };
        const QByteArray home = isWindows() ? "\"--home\",\"" + box.path(".hermes").toUtf8() + "\"," : QByteArray();
        QCOMPARE(dumpJson(copiedEntry()["args"]), "[\"serve\"," + home + "\"--private\"]");

        const QString port = freePort();
        panel.type("endpointPort", port);
        panel.press(Qt::Key_Return);
        panel.click("endpointSwitch");
        awaitPort(port);
        AWAIT_HAS(panel.text("endpointUrl"), port);
        panel.choose("setupWay", "Shared, over HTTP");
        panel.click("copySetup");
        AWAIT(copiedEntry().contains("headers"));
        VERIFY_LACKS(panel.text("setupText"), Cli(box, {"token"}).out().trimmed());

        const TestHome other;
        other.writeConfig(dumpJson({{"mcp_servers", {{"through", copiedEntry()}}}}));
        QCOMPARE(Cli(other, {"call", "through", "a__echo"}).out(), "{}\n");
    }

    void showsAndFiltersTheCalls()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: [say]}"));
        Panel panel(box, sharing);
        QCOMPARE(panel.driver.outcome("a"), "connected");
        panel.click("activityPageButton");
        panel.putUnderTester("activityTable");
        AWAIT_HAS(panel.text("activityEmpty"), "No calls");
        panel.click("keepPayloads");
        AWAIT(panel.driver.host.agents().keepsPayloads);

        Agent agent(box);
        agent.call("a__echo", {{"word", "kept"}});
        agent.call("a__say");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::OutcomeColumn), (QStringList{"Refused", "Succeeded"}));
        QCOMPARE(panel.text("activityCounts").simplified(), "2 calls · 1 error");
        panel.type("activitySearch", "ECHO");
        AWAIT_EQUAL(panel.column("activityTable", ActivityModel::ToolColumn), QStringList{"a / echo"});
        panel.clickCell("activityTable", "tester", ActivityModel::ToolColumn);
        AWAIT_HAS(panel.text("callDetails"), "\"word\": \"kept\"");
        panel.click("onlyFailures");
        AWAIT_HAS(panel.text("activityEmpty"), "No matching calls");
    }
};

PATCHBAY_TEST(AgentsPageTest)
#include "agentspagetest.moc"
