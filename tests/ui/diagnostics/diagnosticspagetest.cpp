#include "tests/support/cli.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

int diagnosticsBadge(const Panel &panel)
{
    return panel.window.findChild<QAction *>("diagnosticsPage")->data().toInt();
}

/// The servers of the findings that are not dismissed.
QStringList serversWithOpenFindings(HostDriver &driver)
{
    QStringList servers;
    const Result<Diagnostics> report = driver.ask(RunDiagnostics{});
    for (const Finding &finding : report->findings) {
        if (!finding.isDismissed)
            servers.append(finding.server);
    }
    return servers;
}

} // namespace

class DiagnosticsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void groupsDismissesAndRestores()
    {
        const TestHome box;
        const QString servers = fixtureEntry("a") + fixtureEntry("b") + fixtureEntry("c");
        box.writeServers(servers + commandEntry("gone", {"no-such-program"}));
        Panel panel(box);
        AWAIT_EQUAL(diagnosticsBadge(panel), 2);

        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("findings"), "3 servers have destructive tools and no filter");
        QVERIFY(!panel.shows("fix/unfiltered-destructive/a") && !panel.shows("dismiss/missing-program/gone"));
        panel.click("expand/unfiltered-destructive");
        panel.click("dismiss/unfiltered-destructive/a");
        AWAIT_HAS(panel.text("findings"), "2 servers have destructive tools and no filter");
        panel.click("dismissGroup/unfiltered-destructive");
        AWAIT_EQUAL(diagnosticsBadge(panel), 1);
        VERIFY_HAS(panel.text("dismissedFindings"), "1 dismissed");
        const Json findings = Cli(box, {"doctor", "--json"}).json()["findings"];
        QVERIFY(findings.size() == 4 && findings[0]["dismissed"] == false && findings[1]["dismissed"] == true);

        panel.click("serversPageButton");
        box.writeServers(servers);
        AWAIT_EQUAL(diagnosticsBadge(panel), 0);
        box.writeServers(servers + fixtureEntry("new"));
        AWAIT_EQUAL(diagnosticsBadge(panel), 1);

        panel.click("diagnosticsPageButton");
        panel.click("showDismissed");
        panel.click("dismissGroup/unfiltered-destructive/dismissed");
        AWAIT_HAS(panel.text("findings"), "4 servers have destructive tools and no filter");
        QVERIFY(!panel.shows("dismissedFindings"));
    }

    void showsAWarningAgainOnlyForANewCause()
    {
        const TestHome box;
        const auto entry = [](const QString &rules) {
            return fixtureEntry("a", {}, "timout: 1\ntools: {exclude: [say, " + rules + "]}");
        };
        box.writeServers(entry("r1, r2, r3, r4, r5, r6"));
        {
            HostDriver driver(box);
            QCOMPARE(driver.outcome("a"), "connected");
            const QList<Finding> findings = driver.ask(RunDiagnostics{})->findings;
            QCOMPARE(findings.size(), 2);
            VERIFY_OK(driver.ask(DismissFindings{{findings[0].key, findings[1].key}}));
        }
        box.writeServers("\n\n" + entry("r1, r2, r3, r4, r5, r6"));
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "connected");
        QCOMPARE(serversWithOpenFindings(driver), QStringList());
        box.writeServers(entry("r1, r2, r3, r4, r5, r7"));
        AWAIT_EQUAL(serversWithOpenFindings(driver), QStringList{"a"});
    }

    void leavesDamagedDismissalsAlone()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(".hermes/patchbay/dismissed.json", "{");
        const Panel panel(box);
        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("findings"), "dismissed.json");
        panel.click("dismiss/unfiltered-destructive/a");
        AWAIT_HAS(panel.text("toast"), "dismissed.json");
        QCOMPARE(box.read(".hermes/patchbay/dismissed.json"), "{");
    }

    void namesToolsWithInvisibleCharacters()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/list\t{'tools': [{'name': 'sly', 'description': 'Adds.\\u202e\\udb40\\udc41', 'inputSchema': {}},"
             "{'name': 'merry', 'description': 'Careful \\u26a0\\ufe0f', 'inputSchema': {}}]}"}));
        Panel panel(box);
        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("findings"), "sly (U+202E, U+E0041)");
        VERIFY_LACKS(panel.text("findings"), "merry");
        panel.click("fix/invisible-characters/a");
        panel.clickCell("toolsTable", "sly", 0);
        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("diagnosticsEmpty"), "No problems found");
    }
};

PATCHBAY_TEST(DiagnosticsPageTest)
#include "diagnosticspagetest.moc"
