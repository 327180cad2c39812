#include "tests/support/panel.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

/// What the window shows and offers where Hermes would do otherwise.
class HermesFixTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheToolsOfAPatternWithOneClick()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: [delete_*]}"));
        box.write(".hermes/state.db", {}); // Hermes has run here.
        const Panel panel(box);
        panel.openTab("Overview");
        AWAIT_HAS(panel.text("overview"), "still gets delete_note, delete_zone");
        panel.click("fixForHermes");
        AWAIT(!panel.shows("fixForHermes"));
        VERIFY_HAS(box.config(), "[delete_*, delete_note, delete_zone]");
    }

    void saysNothingOfHermesWhereThereIsNone()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: [delete_*]}"));
        Panel panel(box);
        AWAIT(!panel.driver.host.server("a")->problems.isEmpty());
        panel.openTab("Overview");
        AWAIT(!panel.text("overview").contains("Hermes"));
        panel.openTab("Tools");
        panel.clickCell("toolsTable", "echo", 0);
        VERIFY_LACKS(panel.text("toast"), "Hermes");
    }

    void showsThePlatformsAndWarnsWhenTheyWiden()
    {
        const TestHome box;
        box.writeConfig("platform_toolsets: {cli: [hermes-cli, a]}\nmcp_servers:\n"
                        + (fixtureEntry("a") + fixtureEntry("b")).toUtf8());
        const Panel panel(box);
        panel.select("b");
        panel.openTab("Overview");
        AWAIT_HAS(panel.text("overview"), "All except cli");
        panel.clickCell("serverTable", "a", ServerTableModel::SwitchColumn);
        AWAIT_HAS(panel.text("question"), "Hermes gives it all of them");
        panel.click("undoWidening");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
    }

    void showsTheSecretsCommandBeforeItRuns()
    {
        const TestHome box;
        box.writeConfig("secrets: {command: {enabled: true, command: node vault.cjs}}\nmcp_servers:\n"
                        + fixtureEntry("a", {}, "env: {GIVEN: '${KEY}'}").toUtf8());
        box.write("vault.cjs", "console.log('KEY=planted')");
        Panel panel(box);
        panel.click("diagnosticsPageButton");
        panel.click("fix/unset-variable/a");
        VERIFY_HAS(panel.text("question"), "node vault.cjs");
        panel.click("allowSecretsCommand");
        AWAIT(!panel.shows("fix/unset-variable/a"));
        QCOMPARE(textOf(panel.driver.process("a")["env"]["GIVEN"]), "planted");
    }
};

PATCHBAY_TEST(HermesFixTest)
#include "hermesfixtest.moc"
