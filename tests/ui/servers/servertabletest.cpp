#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>

using namespace patchbay;
using namespace patchbay::test;

class ServerTableTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void changesSeveralServersInOneEdit()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b") + fixtureEntry("c"));
        const QByteArray original = box.config();
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("c"), "Connected");

        panel.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(panel.text("serverCounts"), "2 of 3 selected");
        panel.click("disableButton");
        AWAIT_EQUAL(panel.column("serverTable", ServerTableModel::StatusColumn),
                    (QStringList{"Off", "Off", "Connected"}));
        panel.click("undoButton");
        AWAIT_EQUAL(box.config(), original);

        panel.clickCell("serverTable", "c", ServerTableModel::SwitchColumn);
        AWAIT_EQUAL(panel.statusOf("c"), "Off");
        panel.press(Qt::Key_A, Qt::ControlModifier);
        panel.press(Qt::Key_Space);
        AWAIT_EQUAL(panel.column("serverTable", ServerTableModel::StatusColumn), QStringList(3, "Connected"));
    }

    void leavesRoomForFiveToolsInTheSmallestWindow()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + "  b: {}\n  c: {}\n  d: {}\n  e: {}\n");
        Panel panel(box);
        panel.window.resize(900, 600);
        const auto *tools = panel.find<QTableView>("toolsTable");
        AWAIT_EQUAL(panel.find("serverTable")->window()->height(), 600);
        AWAIT(tools->rowHeight(0) > 0 && tools->viewport()->height() >= 5 * tools->rowHeight(0));
    }

    void removesSeveralServersInOneEdit()
    {
        const TestHome box;
        box.writeServers("  a: {}\n  b: {}\n  c: {}\n");
        const QByteArray original = box.config();
        const Panel panel(box);
        panel.select("b");
        panel.press(Qt::Key_Down, Qt::ShiftModifier);
        panel.click("removeButton");
        panel.click("confirmRemoval");
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"a"});
        panel.click("undoButton");
        AWAIT_EQUAL(box.config(), original);
        panel.click("redoButton");
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"a"});
    }

    void editsAnInvalidServerWhereItsFaultIs()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "lazy: maybe") + "  b: {}\n");
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Invalid");
        panel.clickRemedy();
        const auto *tabs = panel.find<QTabBar>("detailTabs");
        AWAIT_EQUAL(tabs->tabText(tabs->currentIndex()), "Settings");
        panel.select("b");
        panel.clickRemedy();
        QVERIFY(panel.find("formCommand"));
    }

    void saysWhatAServerIsForAndWhoUsesIt()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("own", {"--purpose=Keeps <b>notes</b>"}) + fixtureEntry("silent")
                         + commandEntry("known", {"npx", "-y", "@modelcontextprotocol/server-filesystem@1.2.3", "/"},
                                        "enabled: false"));
        Panel panel(box);
        const auto purpose = [&](const QString &server) {
            return panel.cell("serverTable", server, 1).data(ServerTableModel::PurposeRole).toString();
        };
        AWAIT_EQUAL(purpose("own"), "Keeps <b>notes</b>");
        VERIFY_HAS(purpose("known"), "files in a folder");
        QCOMPARE(purpose("silent"), "");

        VERIFY_OK(panel.driver.ask(ChangeAccess{"codex"}));
        AWAIT_EQUAL(panel.text("detailUsers"), "Used by Codex");
    }

    void showsTwentyFiveCompactRows()
    {
        const TestHome box;
        QString servers;
        for (int number = 1; number <= 25; ++number)
            servers += fixtureEntry("s" + QString::number(number), {}, "enabled: false");
        box.writeServers(servers);
        {
            const Panel panel(box);
            const QScrollBar *bar = panel.find<QTableView>("serverTable")->verticalScrollBar();
            AWAIT(bar->maximum() > 0);
            panel.click("compactRowsButton");
            AWAIT_EQUAL(bar->maximum(), 0);
        }
        const Panel again(box);
        AWAIT_EQUAL(again.column("serverTable", 1).size(), 25);
        AWAIT_EQUAL(again.find<QTableView>("serverTable")->verticalScrollBar()->maximum(), 0);
        again.openTab("Overview");
        QVERIFY(again.find("overview"));
    }

    void givesAFailingRowOneRemedyAndItsMenu()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"no-such-program"}));
        const Panel panel(box);
        AWAIT_EQUAL(panel.serverCell("a", ServerTableModel::CostColumn), "Edit");
        QVERIFY(panel.shows("serverBanner") && !panel.shows("remedy") && !panel.shows("editButton"));
        panel.clickCell("serverTable", "a", ServerTableModel::MenuColumn);
        QVERIFY(panel.find<QMenu>("serverMenu")->actions().contains(panel.window.findChild<QAction *>("edit")));
    }

    void keepsTheSearchOnSaveAndCoversNothing()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("notes") + commandEntry("other", {"true"}, "enabled: false"));
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("notes"), "Connected");
        const QRect pages = panel.find("pages")->geometry();
        panel.type("serverSearch", "notes");
        panel.click("editButton");
        panel.type("formCallTimeout", "30");
        panel.click("formSave");
        const QWidget *toast = panel.find("toast");
        QCOMPARE(panel.column("serverTable", 1), QStringList{"notes"});
        QCOMPARE(panel.find("pages")->geometry(), pages);
        QCOMPARE_GE(toast->mapToGlobal(QPoint()).y(), panel.find("pages")->mapToGlobal(QPoint(0, pages.height())).y());
    }
};

PATCHBAY_TEST(ServerTableTest)
#include "servertabletest.moc"
