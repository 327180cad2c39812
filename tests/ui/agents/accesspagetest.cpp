#include "models/activity/activitymodel.h"
#include "models/agents/accesstablemodel.h"
#include "models/agents/agentlistmodel.h"
#include "models/agents/agenttablemodel.h"
#include "models/agents/offeredtoolmodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"
#include "ui/shell/hostview.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSignalSpy>

using namespace patchbay;
using namespace patchbay::test;

namespace {

void addAgent(const Panel &panel, const QString &title)
{
    panel.click("addAgent");
    panel.choose("newAgent", title);
    panel.click("confirmAddAgent");
    AWAIT_EQUAL(panel.text("agentTitle"), title);
}

/// Once the engine has them.
void awaitEdits(Panel &panel)
{
    VERIFY_OK(panel.driver.ask(AwaitConfig{}));
}

/// An agent that is started as the Setup tab says.
std::unique_ptr<Agent> connectAsShown(Panel &panel, const TestHome &box, const QString &agent)
{
    awaitEdits(panel);
    panel.openTab("Setup", "agentTabs");
    const QString setup = panel.text("setupText").remove(QRegularExpression("\\s"));
    panel.openTab("Access", "agentTabs");
    return setup.contains(R"(["serve","--agent",")" + agent + (isWindows() ? "\",\"--home\"" : "\"]"))
               ? std::make_unique<Agent>(box, Agent::Options{.arguments = {"--agent", agent}})
               : nullptr;
}

} // namespace

/// Deciding what each agent may use, by clicking.
class AccessPageTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTwoAgentsEachTheirOwnTools()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}) + fixtureEntry("b") + fixtureEntry("c"));
        box.workingFolder = box.path("shop");
        QVERIFY(QDir().mkpath(box.workingFolder));
        Panel panel(box, HostDriver::sharedKind());
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("agentsPageButton");
        for (const QString table : {"agentList", "accessTable", "offeredTable", "agentTable", "agentCalls"})
            panel.putUnderTester(table);

        addAgent(panel, "Codex");
        panel.click("accessReadOnly");
        const std::unique_ptr<Agent> codex = connectAsShown(panel, box, "codex");
        addAgent(panel, "Gemini CLI");
        panel.clickCell("accessTable", "a", AccessTableModel::CheckColumn);
        const std::unique_ptr<Agent> gemini = connectAsShown(panel, box, "gemini");
        QVERIFY(codex && gemini);

        QCOMPARE(codex->list(),
                 (QStringList{"a__echo", "a__get_process", "b__echo", "b__get_process", "c__echo", "c__get_process"}));
        QCOMPARE(gemini->list().size(), 14);
        QCOMPARE(gemini->list().filter("a__"), QStringList());
        VERIFY_HAS(codex->call("a__delete_note"), "read-only");
        VERIFY_HAS(gemini->call("a__echo"), "Unknown tool");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(gemini->call("b__delete_note"), "{}");

        AWAIT_EQUAL(panel.column("offeredTable", OfferedToolModel::NameColumn), gemini->list());
        QCOMPARE(panel.text("agentToolCount"), "14");
        for (const QString agent : {"Codex", "Gemini CLI"})
            AWAIT_EQUAL(panel.cell("agentList", agent, AgentListModel::StatusColumn).data().toString(), "Running");
        QCOMPARE(panel.text("agentSubtitle"), "Running in ~/shop");
        panel.openTab("Activity", "agentTabs");
        QCOMPARE(panel.column("agentTable", AgentTableModel::ProjectColumn), QStringList{"~/shop"});
        AWAIT_EQUAL(panel.column("agentCalls", ActivityModel::ToolColumn), QStringList{"b / delete_note"});

        panel.click("removeAgent");
        panel.click("confirmRemoveAgent");
        gemini->awaitRequest("notifications/tools/list_changed");
        VERIFY_HAS(gemini->call("b__echo"), "has no access");
        panel.press(Qt::Key_Z, Qt::ControlModifier);
        gemini->awaitRequest("notifications/tools/list_changed");
        QCOMPARE(gemini->list().size(), 14);
    }

    void countsUtilityToolsApartAsTheServersPageDoes()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--capabilities=tools,resources,prompts"}) + fixtureEntry("b"));
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("agentsPageButton");
        addAgent(panel, "Codex");
        AWAIT_EQUAL(panel.column("accessTable", AccessTableModel::ChoiceColumn),
                    (QStringList{"7 + 4 utility", "7 tools"}));
        QCOMPARE(panel.text("agentToolCount"), "18");
    }

    void letsAnAgentFindOneToolAmongThousands()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("cloud", {"--tools=3300"}));
        Panel panel(box, HostDriver::sharedKind());
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("agentsPageButton");
        addAgent(panel, "Gemini CLI");
        AWAIT_HAS(panel.text("agentCost"), "to search 3,300 tools");
        const std::unique_ptr<Agent> gemini = connectAsShown(panel, box, "gemini");
        QVERIFY(gemini);
        QCOMPARE(panel.column("offeredTable", OfferedToolModel::NameColumn).first(4), gemini->list());
        const QString found = gemini->call("search_tools", {{"query", "deletes a firewall rule"}}).section(u'(', 0, 0);
        QCOMPARE(found, "cloud__delete_zones_firewall_rules");
        QCOMPARE(gemini->call("call_tool", {{"name", found}, {"arguments", {{"account_id", "1"}}}}),
                 R"({"account_id":"1"})");

        panel.type("accessSearch", "erase firewall rules");
        AWAIT_EQUAL(panel.column("accessTable", AccessTableModel::NameColumn).value(1), "delete_zones_firewall_rules");
        panel.openTab("Tools it sees", "agentTabs");
        panel.type("offeredSearch", "erase firewall rules");
        AWAIT_EQUAL(panel.column("offeredTable", OfferedToolModel::NameColumn).value(1), found);
        QVERIFY(panel.column("offeredTable", OfferedToolModel::NameColumn).size() <= 11);
        panel.openTab("Access", "agentTabs");

        panel.click("accessMode1");
        AWAIT_HAS(panel.text("agentOverLimit"), "supports at most 512 tools");
        panel.click("diagnosticsPageButton");
        panel.click("fix/agent-limit/gemini");
        QCOMPARE(panel.text("agentTitle"), "Gemini CLI");

        panel.click("allToolsPageButton");
        panel.type("allToolsSearch", "deletes a firewall rule");
        AWAIT_EQUAL(panel.column("allToolsTable", ToolTableModel::NameColumn).value(1), "delete_zones_firewall_rules");
        panel.type("allToolsSearch", "irewal");
        awaitEdits(panel);
        AWAIT_EQUAL(panel.column("allToolsTable", ToolTableModel::NameColumn).filter("firewall").size(), 300);
    }

    void asksInTheWindow()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        Panel panel(box, HostDriver::sharedKind());
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        const QSignalSpy notifications(panel.window.findChild<HostView *>(), &HostView::approvalWanted);
        panel.click("agentsPageButton");
        addAgent(panel, "Codex");
        panel.click("accessRules");
        panel.putUnderTester("accessRuleTable");
        panel.choose("rulePermission", "Ask");
        panel.type("rulePattern", "delete_*");
        QCOMPARE(panel.text("ruleMatches"), "Currently matches 2 tools.");
        panel.click("addAccessRule");
        panel.click("cancel");
        panel.clickCell("accessTable", "a", AccessTableModel::NameColumn);
        panel.clickCell("accessTable", "say", AccessTableModel::ChoiceColumn); // Its middle is Ask.
        panel.find("accessTable")->setFocus();
        panel.press(Qt::Key_Space);
        QCOMPARE(panel.column("accessTable", AccessTableModel::ChoiceColumn).sliced(1),
                 (QStringList{"Allow", "Allow", "Block", "Allow", "Allow", "Ask", "Ask"}));
        const std::unique_ptr<Agent> codex = connectAsShown(panel, box, "codex");
        QVERIFY(codex && !codex->list().contains("a__say"));

        const auto answer = [&](const QString &button) {
            const int call = codex->startCall("a__delete_note", {{"note", "<b>7</b>"}});
            const QString question = panel.text("approvalDialog");
            panel.click(button);
            return question + codex->textOfCall(call);
        };
        const QString denied = answer("cancel");
        VERIFY_HAS(denied, "Allow Codex to call delete_note?");
        VERIFY_HAS(denied, "\"note\": \"<b>7</b>\"");
        VERIFY_HAS(denied, "was not approved");
        QCOMPARE(notifications.value(0).value(0), "Allow Codex to call delete_note?");
        answer("approve");
        answer("approveAlways");
        QCOMPARE(codex->call("a__delete_note"), "{}");
        QCOMPARE(box.journal("method", "tools/call").size(), 3);
        AWAIT_EQUAL(panel.column("accessTable", AccessTableModel::ChoiceColumn).last(2), (QStringList{"Allow", "Ask"}));
    }

    void overridesAToolAndSaysThatHermesSeesNoneOfIt()
    {
        const TestHome box;
        box.write(".hermes/state.db", {}); // Hermes has run here.
        box.writeServers(fixtureEntry("a", {"--tools=1"}));
        Panel panel(box, HostDriver::sharedKind());
        panel.clickCell("toolsTable", "get_zones_dns_records", ToolTableModel::NameColumn);
        const auto openDialog = [&] {
            panel.click("overrideTool");
            AWAIT_HAS(panel.text("overrideDialog"), "Available arguments: account_id");
        };
        openDialog();
        VERIFY_HAS(panel.text("overrideDialog"), "Hermes connects to servers directly, so it is not affected.");
        panel.type("overrideName", "records");
        for (int row = 0; const auto &[key, value] :
                          NamedValues{{"account_id", "007"}, {"api_key", "\"planted-1234\""}, {"per_page", "five"}}) {
            panel.click("overridePinsAdd");
            panel.find<QLineEdit>("overridePinsName" + QString::number(row))->setText(key);
            panel.type("overridePinsValue" + QString::number(row++), value);
        }
        panel.click("saveOverride");
        AWAIT_HAS(panel.text("overrideProblem"), "“per_page” takes a value of type integer");
        VERIFY_HAS(panel.text("overrideDialog"), "no argument named “api_key”");
        panel.type("overridePinsValue2", "5");
        panel.click("saveOverride");
        AWAIT_HAS(panel.text("toolInspector"), "per_page = 5");
        VERIFY_LACKS(panel.text("toolInspector"), "planted");

        openDialog();
        panel.type("overrideDescription", "Reads ours.");
        panel.type("overridePinsValue2", "6");
        panel.click("saveOverride");
        AWAIT_HAS(panel.text("toolInspector"), "Reads ours.");
        QCOMPARE(Agent(box).call("a__records"), R"({"account_id":"007","api_key":"planted-1234","per_page":6})");

        panel.click("agentsPageButton");
        AWAIT_EQUAL(panel.column("offeredTable", OfferedToolModel::NameColumn),
                    QStringList{"mcp__a__get_zones_dns_records"});
        VERIFY_HAS(panel.text("offeredNote"), "do not apply to it");
        panel.clickCell("agentList", "Other agents", AgentListModel::NameColumn);
        AWAIT_EQUAL(panel.column("offeredTable", OfferedToolModel::NameColumn), QStringList{"a__records"});
    }

    void changesTheBudgetAndRevokesAToken()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("agentsPageButton");
        panel.click("addAgent");
        panel.choose("newAgent", "Another name");
        panel.click("confirmAddAgent");
        AWAIT_HAS(panel.text("newAgentProblem"), "1 to 64 characters");
        panel.type("newAgentName", "<i>mine");
        panel.click("confirmAddAgent");
        AWAIT_EQUAL(panel.text("agentTitle"), "<i>mine");
        AWAIT_EQUAL(panel.text("agentToolCount"), "7");

        panel.click("changeBudget");
        panel.type("budgetTokens", "10");
        panel.click("saveBudget");
        AWAIT_EQUAL(panel.text("agentToolCount"), "4");

        panel.openTab("Setup", "agentTabs");
        QGuiApplication::clipboard()->clear();
        panel.click("copyToken");
        AWAIT(!QGuiApplication::clipboard()->text().isEmpty());
        const QString token = QGuiApplication::clipboard()->text();
        QCOMPARE(*panel.driver.ask(ReadAgentToken{"<i>mine"}), token);
        panel.click("revokeToken");
        panel.click("confirmRevoke");
        AWAIT(!panel.window.findChild<QWidget *>("revokeToken")->isEnabled());
        QVERIFY(*panel.driver.ask(ReadAgentToken{"<i>mine"}) != token);

        panel.click("historyPageButton");
        AWAIT_HAS(panel.column("editTable", 1).join(u'\n'),
                  "Changed the token budget of <i>mine\nAdded the agent <i>mine");
    }

    void namesABrokenFileOnEveryPage()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        box.write(".hermes/patchbay/agents.yaml", "agents: {codex: {readonly: true}}");
        AWAIT_HAS(panel.text("configBanner"), "agents.yaml, line 1: “readonly”");
        box.write(".hermes/patchbay/agents.yaml", "agents: {codex: {read_only: true}}");
        AWAIT(!panel.shows("configBanner"));
    }

    void offersToRestartAnEngineOfTheFirstRelease()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const LaterEngine released(box, {"--released"});
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        panel.click("agentsPageButton");
        AWAIT_HAS(panel.text("agentsWarning"), "older version");
        QVERIFY(!panel.window.findChild<QWidget *>("addAgent")->isEnabled());
        panel.click("restartForAccess");
        AWAIT(!panel.shows("agentsWarning") && panel.driver.host.link().enforcesAccess);
        addAgent(panel, "Codex");
    }
};

PATCHBAY_TEST(AccessPageTest)
#include "accesspagetest.moc"
