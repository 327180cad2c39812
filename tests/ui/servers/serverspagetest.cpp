#include "models/common/format.h"
#include "models/servers/logmodel.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

using namespace patchbay;
using namespace patchbay::test;

class ServersPageTest : public QObject
{
    Q_OBJECT

private slots:
    void showsACauseAndItsRemedy()
    {
        const TestHome box;
        box.writeProgram(
            "db",
            "if (fs.existsSync('up')) return serve(); console.error('Dialling\\nError: <b>down</b>'); process.exitCode = 1");
        box.writeServers(commandEntry("db", {"~/db"}));
        const Panel panel(box);
        AWAIT_HAS(panel.text("serverBanner"), "Exited with code 1: “Error: <b>down</b>”.\nDialling");
        VERIFY_HAS(panel.cell("serverTable", "db", 1).data(Qt::ToolTipRole).toString(), "&lt;b&gt;down");
        for (const QLabel *label : panel.window.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        panel.click("copyDetails");
        VERIFY_HAS(QApplication::clipboard()->text(), "Dialling");

        box.write("up", "");
        QCOMPARE(panel.serverCell("db", ServerTableModel::CostColumn), "Retry now");
        panel.clickCell("serverTable", "db", ServerTableModel::CostColumn);
        AWAIT_EQUAL(panel.statusOf("db"), "Connected");
        QVERIFY(!panel.shows("serverBanner"));
    }

    void keepsTheLastGoodStateUnderABanner()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        box.writeServers("  a: b: c\n");
        AWAIT_HAS(panel.text("configBanner"), "line 2");

        panel.clickCell("serverTable", "a", ServerTableModel::SwitchColumn);
        AWAIT_HAS(panel.text("toast"), "line 2");
        QCOMPARE(panel.cell("serverTable", "a", 0).data(Qt::CheckStateRole).toInt(), Qt::Checked);
        QCOMPARE(panel.statusOf("a"), "Connected");
    }

    void worksByKeyboardAlone()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("first", {}, "enabled: false") + fixtureEntry("second"));
        box.write(".hermes/state.db", {}); // Hermes has run here.
        const QByteArray original = box.config();
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("second"), "Connected");

        panel.press(Qt::Key_Down);
        AWAIT_HAS(panel.text("detailUsers"), "Hermes");
        panel.press(Qt::Key_Return);
        panel.press(Qt::Key_Space);
        AWAIT_HAS(panel.text("toast"), Format::onMachine("Disabled the tool echo", panel.driver.host)
                                           + ". If Hermes is running, enter /reload-mcp there to apply this.");
        panel.press(Qt::Key_Z, Qt::ControlModifier);
        AWAIT_EQUAL(box.config(), original);

        panel.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(panel.shows("allToolsTable"));
        panel.press(Qt::Key_1, Qt::ControlModifier);
        panel.press(Qt::Key_Space);
        AWAIT_EQUAL(panel.statusOf("second"), "Off");

        panel.press(Qt::Key_F, Qt::ControlModifier);
        panel.press(Qt::Key_Z);
        panel.press(Qt::Key_Z);
        panel.press(Qt::Key_Z);
        VERIFY_HAS(panel.text("serversEmpty"), "No matching servers");
        panel.press(Qt::Key_Escape);
        panel.press(Qt::Key_Return);
        panel.press(Qt::Key_Delete);
        VERIFY_HAS(panel.text("removalDialog"), "Remove “first”");
        panel.find("confirmRemoval");
        panel.press(Qt::Key_Tab);
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"second"});
    }

    void reachesEveryControlWithTabInReadingOrder()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--capabilities=tools,resources,prompts"}, "tools: {exclude: [say]}"));
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");

        panel.find("rule:say"); // A layout shows a new widget only on the next turn of the event loop.
        QStringList stops;
        do {
            panel.press(Qt::Key_Tab);
            stops.append(QApplication::focusWidget()->objectName());
        } while (stops.last() != "serverTable" && stops.size() < 40);
        QCOMPARE(
            stops.join(u' '),
            "probeButton editButton foldDetails detailTabs toolsSearch toolsShow0 toolsView rule:say editRules "
            "toolsEnableButton toolsDisableButton toolsTable toolInspector hostCard serversPageButton catalogPageButton "
            "allToolsPageButton agentsPageButton secretsPageButton activityPageButton diagnosticsPageButton "
            "historyPageButton settingsPageButton serverSearch compactRowsButton reloadButton importButton addButton "
            "serverTable");
    }

    void sortsByAHeading()
    {
        const TestHome box;
        box.writeServers("  b: {}\n  A: {}\n  c: {}\n");
        const Panel panel(box);
        const QHeaderView *header = panel.find<QTableView>("serverTable")->horizontalHeader();
        for (const QString order : {"Abc", "cbA", "bAc"}) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(1) + 30, 10});
            QCOMPARE(panel.column("serverTable", 1).join(""), order);
            QCOMPARE(panel.text("detailName"), "b");
        }
    }

    void filtersCopiesAndSavesALog()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box);
        panel.driver.call("a", "say", R"({"level": "warning", "data": "nearly full"})");
        panel.driver.call("a", "say", R"({"level": "error", "data": "disk gone"})");
        panel.openTab("Logs");
        panel.choose("logLevel", "Warnings");
        AWAIT_EQUAL(panel.column("logTable", LogModel::TextColumn), (QStringList{"nearly full", "disk gone"}));

        panel.type("logSearch", "FULL");
        panel.click("logCopy");
        AWAIT(QApplication::clipboard()->text().endsWith("warning server   nearly full\n"));
        panel.click("logSave");
        panel.type("fileNameEdit", box.path("saved.log"));
        QTest::keyClick(panel.find("fileNameEdit"), Qt::Key_Return);
        AWAIT_EQUAL(QString(box.read("saved.log")), QApplication::clipboard()->text());
    }

    void staysUsableBesideAFloodAndASilence()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("flood", {"--flood=20000"}) + nodeEntry("mute", "setTimeout(() => {}, 600000)")
                         + fixtureEntry("big", {"--tools=3300"}));
        const Panel panel(box);
        AWAIT_EQUAL(panel.serverCell("big", ServerTableModel::ToolsColumn), "3,300 / 3,300");
        panel.openTab("Logs");
        AWAIT_HAS(panel.text("logDropped"), "older lines dropped");
        QScrollBar *bar = panel.find<QTableView>("logTable")->verticalScrollBar();
        AWAIT(bar->value() == bar->maximum());
        QTest::keyClick(bar, Qt::Key_PageUp);
        QVERIFY(!panel.find<QAbstractButton>("logFollow")->isChecked());

        QCOMPARE(panel.statusOf("mute"), "Starting");
        panel.clickCell("serverTable", "mute", ServerTableModel::SwitchColumn);
        AWAIT_EQUAL(panel.statusOf("mute"), "Off");
    }
};

PATCHBAY_TEST(ServersPageTest)
#include "serverspagetest.moc"
