#include "models/common/format.h"
#include "models/history/pasteditmodel.h"
#include "models/servers/trafficmodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"
#include "ui/shell/tray.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QSignalSpy>
#include <QTableView>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QAction *trayItem(const Panel &panel, const QString &start)
{
    const QList<QAction *> items = panel.window.findChild<Tray *>()->contextMenu()->actions();
    const auto item = std::ranges::find_if(
        items, [&](const QAction *action) { return action->text().simplified().startsWith(start); });
    return item == items.end() ? nullptr : *item;
}

} // namespace

/// The Traffic tab, the Diagnostics and History pages, the tray, and quitting.
class DiagnosticsTest : public QObject
{
    Q_OBJECT

private slots:
    void showsSearchesAndExportsTheTraffic()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}, "env: {SOME_KEY: planted-1234}"));
        Panel panel(box);
        panel.openTab("Traffic");
        panel.putUnderTester("trafficTable");
        panel.driver.call("a", "get-env");
        panel.driver.call("a", "get-sum", "{\"a\": 2, \"b\": 40}");
        panel.clickCell("trafficTable", "tools/call get-sum", TrafficModel::TitleColumn);
        VERIFY_HAS(panel.text("trafficRequest"), "\"b\": 40");
        AWAIT_HAS(panel.text("trafficReply"), "is 42");

        panel.type("trafficSearch", "some_key");
        QCOMPARE(panel.column("trafficTable", TrafficModel::TitleColumn), QStringList{"tools/call get-env"});
        panel.click("trafficExport");
        panel.type("fileNameEdit", box.path("traffic.json"));
        QTest::keyClick(panel.find("fileNameEdit"), Qt::Key_Return);
        AWAIT(parseJson(box.read("traffic.json")));
        QCOMPARE(textOf(parseJson(box.read("traffic.json"))->at("traffic").at(0).at("request").at("params").at("name")),
                 "get-env");
        VERIFY_LACKS(box.read("traffic.json"), "planted");

        panel.choose("trafficShow", "Failures");
        VERIFY_HAS(panel.text("trafficEmpty"), "No matching messages");
    }

    void fixesWhatDiagnosticsFinds()
    {
        const TestHome box;
        box.write(".hermes/.env", "OTHER=1\n");
        QFile::setPermissions(box.path(".hermes/.env"), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")},
                                      "env: {API_KEY: planted-1234}\ntools: {exclude: [nothing]}"));
        Panel panel(box);
        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("findings"), "match none of its tools: nothing");
        panel.click("copyDiagnostics");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "[dead-rule] a ");
        VERIFY_LACKS(QGuiApplication::clipboard()->text() + panel.text("findings"), "planted");

        panel.click("fix/literal-secret/a");
        AWAIT(!panel.shows("fix/literal-secret/a"));
        VERIFY_LACKS(box.config(), "planted");
        VERIFY_HAS(panel.driver.call("a", "get-env"), "planted-1234");
        panel.click("fix/loose-mode/");
        AWAIT(!panel.shows("fix/loose-mode/"));

        panel.click("fix/dead-rule/a");
        panel.find("rule:nothing")->setFocus();
        panel.press(Qt::Key_Delete);
        panel.click("diagnosticsPageButton");
        AWAIT_HAS(panel.text("diagnosticsEmpty"), "No problems found");
    }

    void undoesAnEarlierEditFromTheHistory()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}) + fixtureEntry("b"));
        Panel panel(box);
        panel.clickCell("toolsTable", "echo", ToolTableModel::CheckColumn);
        panel.clickCell("serverTable", "b", ServerTableModel::SwitchColumn);
        panel.click("historyPageButton");
        panel.putUnderTester("editTable");
        AWAIT_EQUAL(panel.column("editTable", PastEditModel::SummaryColumn),
                    (QStringList{"Disabled b", "Disabled the tool echo"}));

        panel.clickCell("editTable", "Disabled the tool echo", PastEditModel::SummaryColumn);
        VERIFY_HAS(panel.text("editDiff").simplified(), "+ exclude: + - echo");
        VERIFY_OK(panel.driver.ask(ChangeFilter{"b", {{FilterChange::Action::Hide, {"say"}}}}));
        AWAIT_EQUAL(panel.column("editTable", PastEditModel::SummaryColumn).size(), 3);
        panel.click("undoEdit");
        AWAIT_EQUAL(panel.column("editTable", PastEditModel::StateColumn),
                    (QStringList{"Applied", "Modified later", "Undone"}));
        VERIFY_LACKS(box.config(), "echo");
        VERIFY_HAS(box.config(), "enabled: false");
    }

    void switchesAServerFromTheTray()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("R&D") + nodeEntry("b", "process.exit(1)"));
        const Panel panel(box);
        AWAIT(trayItem(panel, Format::onMachine("1 of 2 connected", panel.driver.host) + " · 1 needs attention"));
        trayItem(panel, "R&&D · Connected")->trigger();
        AWAIT(trayItem(panel, "R&&D · Off"));
        VERIFY_HAS(box.config(), "enabled: false");
    }

    void saysWhatQuittingDoesToAgents()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        const QSignalSpy finished(&panel.window, &MainWindow::finished);
        Agent agent(box);
        AWAIT_EQUAL(panel.driver.host.agents().agents.size(), 1);

        panel.window.close();
        for (const char *part : {"Connected: tester.", "The servers will stop", "restart the servers automatically"})
            VERIFY_HAS(panel.text("question"), part);
        panel.click("cancel");
        QCOMPARE(finished.size(), 0);
        panel.press(Qt::Key_Q, Qt::ControlModifier);
        panel.click("confirmQuit");
        QCOMPARE(finished.size(), 1);
    }
};

PATCHBAY_TEST(DiagnosticsTest)

#include "diagnosticstest.moc"
