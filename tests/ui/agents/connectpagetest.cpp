#include "models/agents/agentlistmodel.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

/// Connecting an agent on the Agents page, and taking that back.
class ConnectPageTest : public QObject
{
    Q_OBJECT

private slots:
    void connectsRepairsAndDisconnects()
    {
        const TestHome box;
        const QString file = ".codex/config.toml";
        const QByteArray original = "# mine\n[mcp_servers.notes]\ncommand = 'node'\nargs = ['" + stdioFixture().toUtf8()
                                    + "']\nenv = {API_KEY = 'hunter2hunter2'}\n";
        box.write(file, original);
        Panel panel(box, HostDriver::sharedKind());
        const auto status = [&] {
            return panel.cell("agentList", "Codex", AgentListModel::StatusColumn).data().toString();
        };
        panel.click("agentsPageButton");
        panel.putUnderTester("agentList");
        panel.clickCell("agentList", "Codex", AgentListModel::NameColumn);
        QCOMPARE(status(), "Not connected");

        panel.click("agentEmptyAction");
        AWAIT_HAS(panel.text("connectDialog"), "+ [mcp_servers.patchbay]");
        panel.click("adoptServers");
        AWAIT_HAS(panel.text("connectDialog"), "- [mcp_servers.notes]");
        VERIFY_LACKS(panel.text("connectDialog"), "hunter2");
        QCOMPARE(box.read(file), original);
        panel.click("confirmConnect");
        AWAIT_EQUAL(status(), "Needs restart");
        VERIFY_HAS(panel.text("agentConnection"), "restart");
        AWAIT_EQUAL(panel.column("accessTable", 1), QStringList{"notes"});

        QCOMPARE(panel.driver.outcome("notes"), "connected");
        {
            Agent codex(box, {.arguments = {"--agent", "codex"}});
            QCOMPARE(codex.call("notes__echo"), "{}");
            AWAIT_EQUAL(status(), "Running");
        }
        AWAIT_EQUAL(status(), "Connected");
        QVERIFY(!panel.shows("agentConnection"));

        box.write(file, box.read(file).replace(PATCHBAY_PROGRAMS_FOLDER, "/moved"));
        panel.click("diagnosticsPageButton");
        panel.click("fix/agent-connection/codex");
        AWAIT_EQUAL(status(), "Needs repair");
        panel.click("connectAgent");
        panel.click("confirmConnect");
        AWAIT_EQUAL(status(), "Needs restart");

        panel.click("disconnectAgent");
        AWAIT_HAS(panel.text("connectDialog"), "It leaves Patchbay");
        panel.click("confirmConnect");
        AWAIT_EQUAL(status(), "Not connected");
        QCOMPARE(box.read(file), original);
    }

    void offersToRepairThePathsAfterAMove()
    {
        const TestHome box;
        box.write(".cursor/mcp.json", "{}");
        const QStringList wrapped{"/moved/patchbay-cli", "sandbox-exec", "--", "node"};
        box.writeServers(isWindows() ? fixtureEntry("plain") : commandEntry("boxed", wrapped, "enabled: false"));
        QCOMPARE(Cli(box, {"connect", "cursor"}).code(), 0);
        const QByteArray connected = box.read(".cursor/mcp.json");
        box.write(".cursor/mcp.json", QByteArray(connected).replace(PATCHBAY_PROGRAMS_FOLDER, "/moved"));

        const Panel panel(box, HostDriver::sharedKind());
        AWAIT_HAS(panel.text("movedBanner"),
                  isWindows() ? "Agents: Cursor" : "Agents: Cursor\n• Sandboxed servers: boxed");
        panel.click("repairPaths");
        AWAIT(!panel.shows("movedBanner"));
        QCOMPARE(box.read(".cursor/mcp.json"), connected);
        VERIFY_LACKS(box.config(), "/moved");
    }

    void restartsAnEngineThatRunsFromTheOldFolder()
    {
        SKIP_ON_WINDOWS("a running program's folder that can be moved");
        const TestHome box;
        box.write(".cursor/mcp.json", "{}");
        box.writeServers(
            commandEntry("boxed", {"/moved/patchbay-cli", "sandbox-exec", "--", "node"}, "enabled: false"));
        const QString program = box.path("old/patchbay-cli");
        QVERIFY(QDir().mkdir(box.path("old")) && QFile::copy(PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli", program));
        Cli daemon(box, {"daemon"}, program);
        AWAIT_HAS(daemon.outputSoFar(), "is running");
        QCOMPARE(Cli(box, {"connect", "cursor"}).code(), 0);
        QVERIFY(QDir().rename(box.path("old"), box.path("new")));
        VERIFY_HAS(Cli(box, {"connect", "cursor"}).err(), "old, which is no longer there");
        VERIFY_HAS(Cli(box, {"sandbox", "boxed"}).err(), "old, which is no longer there");

        const Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        AWAIT_HAS(panel.text("movedBanner"), "Agents: Cursor\n• Sandboxed servers: boxed\n• The running engine");
        panel.click("repairPaths");
        AWAIT(!panel.shows("movedBanner"));
        QCOMPARE(daemon.code(), 0);
        for (const char *file : {".cursor/mcp.json", ".hermes/config.yaml"})
            AWAIT_HAS(box.read(file), PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli");
    }

    void saysWhyABrokenConfigIsLeftAlone()
    {
        const TestHome box;
        box.write(".cursor/mcp.json", "{\n\"mcpServers\": <b>oops");
        const Panel panel(box);
        panel.click("welcomeConnect/cursor");
        VERIFY_HAS(panel.text("connectProblem"), "is left as it is");
        QVERIFY(!panel.window.findChild<QWidget *>("confirmConnect")->isEnabled());
    }
};

PATCHBAY_TEST(ConnectPageTest)
#include "connectpagetest.moc"
