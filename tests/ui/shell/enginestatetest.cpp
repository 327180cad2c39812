#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAction>

using namespace patchbay;
using namespace patchbay::test;

/// What the window shows of retries, the cache and the engine itself.
class EngineStateTest : public QObject
{
    Q_OBJECT

private slots:
    void countsDownToTheNextTry()
    {
        const TestHome box;
        box.writeServers(nodeEntry("a", "process.exit(1)"));
        const Panel panel(box);
        QStringList shown;
        connect(panel.cell("serverTable", "a", 1).model(), &QAbstractItemModel::dataChanged, &panel.window, [&] {
            shown.append(panel.cell("serverTable", "a", 1).data(Qt::AccessibleTextRole).toString());
            shown = shown.filter("retrying in ");
            shown.removeDuplicates();
        });
        AWAIT(shown.size() >= 3);
    }

    void editsTheFilterOfAServerThatIsOff()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        QCOMPARE(Cli(box, {"disable", "a"}).code(), 0);
        const Panel panel(box);
        AWAIT_EQUAL(panel.text("toolsAge"), "Last loaded just now");
        panel.clickCell("toolsTable", "delete_zone", 0);
        AWAIT_HAS(box.config(), "- delete_zone");
        QCOMPARE(panel.serverCell("a", ServerTableModel::ToolsColumn), "6 / 7");
        QCOMPARE(box.journal("started").size(), 1);
    }

    void putsLocalServersOnStandby()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        panel.click("settingsPageButton");
        panel.click("stopLocalServers");
        AWAIT_EQUAL(panel.statusOf("a"), "Standby");
    }

    void offersToRestartAnIncompatibleEngine()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const LaterEngine later(box);
        const Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        AWAIT_HAS(panel.text("engineBanner"), "version 99.0");
        panel.click("replaceEngine");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QVERIFY(!panel.shows("engineBanner"));
    }

    void carriesOnByItself()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        Daemon daemon(box);
        const Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(panel.text("engineLink"), "Engine: daemon");
        daemon.process.kill();
        AWAIT_EQUAL(box.journal("started").size(), 2);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QVERIFY(!panel.shows("engineLink"));
    }

    void leavesASecondLaunchToTheFirstWindow()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        box.variables["QT_QPA_PLATFORM"] = "offscreen";
        Cli first(box, {}, "patchbay");
        AWAIT_EQUAL(box.journal("started").size(), 1);
        QCOMPARE(Cli(box, {}, "patchbay").code(), 0);
        QCOMPARE(first.process.state(), QProcess::Running);
        first.stop();
        QCOMPARE(first.code(), 0);
        QVERIFY(!isRunning(box.journal("started").last()["started"].get<qint64>()));
    }

    void takesAnEmptyConfigHomeForTheDefault()
    {
        SKIP_ON_WINDOWS("XDG_CONFIG_HOME");
        TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        box.variables.insert({{"QT_QPA_PLATFORM", "offscreen"}, {"XDG_CONFIG_HOME", ""}});
        Cli window(box, {}, "patchbay");
        AWAIT_EQUAL(box.journal("started").size(), 1);
        window.stop();
        QCOMPARE(window.code(), 0);
        QVERIFY(QFile::exists(box.path(".config/patchbay/patchbay.conf")));
    }
};

PATCHBAY_TEST(EngineStateTest)
#include "enginestatetest.moc"
