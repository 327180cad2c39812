#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTcpServer>
#include <QTcpSocket>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// What comes of one of the prober's attempts, once the server has its latest sandbox.
QString probed(Panel &panel, const QString &kind, const QString &target)
{
    const Status connected = panel.driver.connection("a");
    return connected ? panel.driver.call("a", kind, dumpJson({{"target", target}})) : errorText(connected);
}

} // namespace

class SandboxSectionTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { requireSandbox(); }

    void confinesAServerWithOneSwitch()
    {
        const TestHome box;
        const QString notes = box.path("notes");
        const QString note = notes + "/a.txt";
        box.write(note, "a note");
        box.writeServers(proberEntry("a") + urlEntry("web", "http://127.0.0.1:1/mcp", "enabled: false"));
        const QByteArray original = box.config();
        Panel panel(box);
        panel.select("a");
        panel.openTab("Settings");
        QCOMPARE(probed(panel, "read", note), "a note");

        panel.click("sandboxSwitch");
        AWAIT_EQUAL(probed(panel, "read", note), "failed: ENOENT");
        QCOMPARE(panel.driver.status("a").badges.value(0).toString(), "Sandboxed");
        VERIFY_LACKS(panel.text("serverSettings"), "sandbox-exec");
        panel.click("sandboxAddFolder");
        panel.chooseFolder(notes);
        AWAIT_EQUAL(probed(panel, "read", note), "a note");
        QCOMPARE(probed(panel, "write", note), "failed: EROFS");
        panel.click("sandboxAccess/" + notes + "1");
        AWAIT_EQUAL(probed(panel, "write", note), "done");

        panel.type("sandboxNewHost", "a b");
        panel.press(Qt::Key_Return);
        VERIFY_HAS(panel.text("sandboxHostProblem"), "is not a valid host");
        QCOMPARE(panel.find<QLineEdit>("sandboxNewHost")->text(), "a b");
        panel.type("sandboxNewHost", "https://a.com/v1");
        panel.click("sandboxAddHost");
        panel.find("sandboxRemove/a.com");
        panel.click("sandboxRemove/" + notes);
        AWAIT_EQUAL(panel.driver.status("a").sandbox, SandboxPolicy{.hosts = {"a.com"}});
        panel.click("sandboxAnyHost");
        panel.click("allowAnyHost");
        AWAIT(!panel.shows("sandboxNewHost"));

        panel.click("editButton");
        VERIFY_HAS(panel.text("formSandbox"), "It can connect to any host.");
        AWAIT_EQUAL(panel.find<QLineEdit>("formCommand")->text(), "node");
        panel.click("formCancel");

        panel.click("sandboxSwitch");
        AWAIT_EQUAL(box.config(), original);
        panel.select("web");
        AWAIT(!panel.shows("sandboxSection"));
    }

    void offersToAllowARefusedHost()
    {
        QTcpServer database;
        QVERIFY(database.listen(QHostAddress::LocalHost));
        connect(&database, &QTcpServer::newConnection, this, [&database] {
            QTcpSocket *client = database.nextPendingConnection();
            connect(client, &QIODevice::readyRead, client, [client] {
                client->write("reached");
                client->flush();
            });
        });
        const QString host = "127.0.0.1:" + QString::number(database.serverPort());
        const TestHome box;
        box.writeServers(proberEntry("a"));
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(ChangeSandbox{"a"}));
        QCOMPARE(probed(panel, "connect", host), "failed: ECONNREFUSED");
        QCOMPARE(probed(panel, "connect", "telemetry.invalid:443"), "failed: ECONNREFUSED");
        AWAIT_HAS(panel.text("serverBanner"), "Blocked by the sandbox: " + host + ", telemetry.invalid");
        VERIFY_HAS(panel.driver.log("a"), "refused a connection to " + host);
        QCOMPARE(panel.statusOf("a"), "Connected");

        panel.clickRemedy();
        panel.click("allowHost");
        AWAIT_EQUAL(panel.driver.status("a").refusedHosts, QStringList{"telemetry.invalid"});
        QCOMPARE(probed(panel, "connect", host), "reached");

        panel.openTab("Settings");
        panel.click("sandboxDismiss/telemetry.invalid");
        AWAIT(!panel.shows("serverBanner"));
        QCOMPARE(probed(panel, "connect", "telemetry.invalid:443"), "failed: ECONNREFUSED");
        QCOMPARE(panel.driver.status("a").remedy(), Remedy::None);
    }

    void offersTheFoldersThatTheCommandNames()
    {
        const TestHome box;
        box.write("notes/a.txt", "a note");
        box.writeServers(commandEntry("a", {"node", referenceServer("filesystem"), box.path("notes")}));
        Panel panel(box);
        panel.openTab("Settings");
        panel.click("sandboxSwitch");
        AWAIT_HAS(panel.text("serverBanner"), "It may need a folder");
        panel.click("sandboxAllowRead/" + box.path("notes"));
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QVERIFY(!panel.shows("sandboxAllowRead/" + box.path("notes")));
        VERIFY_HAS(panel.text("toast"), "Allowed a to read " + box.path("notes"));
    }

    void addsAServerThatNeverRunsUnconfined()
    {
        const TestHome box;
        box.writeScript("bin/server", ": > '" + box.path("trace").toUtf8() + "'\n");
        box.writeServers(proberEntry("a"));
        Panel panel(box);
        panel.click("addButton");
        panel.type("formCommand", box.path("bin/server"));
        panel.type("formName", "b");
        panel.click("formSandboxed");
        panel.click("formSave");
        AWAIT_EQUAL(panel.driver.state("b"), "failed");
        QCOMPARE(panel.driver.status("b").target, box.path("bin/server"));
        QVERIFY(panel.driver.status("b").sandbox && !QFile::exists(box.path("trace")));
    }

    void saysWhyItCannotBeTurnedOn()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"docker", "run", "notes"}, "enabled: false"));
        const Panel panel(box);
        panel.openTab("Settings");
        VERIFY_HAS(panel.text("sandboxObstacle"), "cannot confine docker");
        QVERIFY(!panel.window.findChild<QWidget *>("sandboxSwitch")->isEnabled());
    }

    void repairsAWrapperThatHasMoved()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"/moved/patchbay-cli", "sandbox-exec", "--allow", "a.com", "--", "node",
                                            testFile("fixtures/prober.mjs")}));
        Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Failed");
        panel.click("diagnosticsPageButton");
        panel.click("fix/sandbox/a");
        AWAIT_EQUAL(panel.driver.state("a"), "connected");
        QCOMPARE(panel.driver.status("a").sandbox, SandboxPolicy{.hosts = {"a.com"}});
    }

    void addsACatalogEntryWithItsSandboxOn()
    {
        const TestHome box;
        box.write("notes/a.txt", "a note");
        box.writeScript("bin/npx", "exit 1");
        box.write(".hermes/.env", "PATH=" + box.path("bin").toUtf8() + ":/usr/bin\n");
        box.writeServers(proberEntry("a"));
        Panel panel(box);
        panel.click("catalogPageButton");
        panel.clickCard("filesystem");
        panel.type("catalogInput-folder", "~/notes");
        AWAIT_HAS(panel.text("catalogSandboxText"), "It can read and write ~/notes. It has no network.");
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(panel.driver.status("filesystem").sandbox, SandboxPolicy{.write = {box.path("notes")}});

        panel.clickCard("fetch");
        panel.click("catalogSandbox");
        panel.find("catalogName")->setFocus();
        panel.press(Qt::Key_Return);
        AWAIT(panel.driver.host.server("fetch"));
        QVERIFY(!panel.driver.status("fetch").sandbox);
    }
};

PATCHBAY_TEST(SandboxSectionTest)
#include "sandboxsectiontest.moc"
