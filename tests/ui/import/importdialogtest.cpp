#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace patchbay;
using namespace patchbay::test;

class ImportDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void goesFromAReadmeToAWorkingServer()
    {
        const TestHome box;
        Panel panel(box);
        panel.click("welcomeImport");
        panel.find<QPlainTextEdit>("importText")
            ->setPlainText("claude mcp add everything -e API_KEY=YOUR_KEY -- node " + referenceServer("everything"));
        AWAIT_HAS(panel.text("importCard/everything"), "Fill in");
        VERIFY_HAS(panel.text("importCard/everything"), "Runs: node " + referenceServer("everything"));
        QVERIFY(!panel.window.findChild<QWidget *>("importSave")->isEnabled());

        panel.type("importBlank/everything/0", "hunter2hunter2");
        panel.find("importSave");
        VERIFY_HAS(panel.text("importDialog"), "API_KEY: ${MCP_EVERYTHING_API_KEY}");
        VERIFY_LACKS(panel.text("importDialog"), "hunter2");
        QCOMPARE(box.config(), "");
        panel.click("importSave");
        AWAIT_EQUAL(panel.statusOf("everything"), "Connected");
        VERIFY_HAS(panel.driver.call("everything", "get-env"), "hunter2hunter2");
        VERIFY_LACKS(box.config(), "hunter2");
    }

    void addsTheTickedServersOfEveryAgentAsOneStep()
    {
        const TestHome box;
        box.writeServers("  a: {command: mine, enabled: false}\n");
        const QByteArray before = box.config();
        box.write(".codex/config.toml", "[mcp_servers.a]\ncommand = 'theirs'\n[mcp_servers.b]\ncommand = 'unwanted'\n"
                                        "[mcp_servers.c]\ncommand = 'both'\n[mcp_servers.same]\ncommand = 'mine'\n");
        box.write(".cursor/mcp.json", "{\"mcpServers\": {\"C\": {\"command\": \"both\"}}}");
        Panel panel(box);
        panel.click("importButton");
        AWAIT_HAS(panel.text("importCard/a"), "already a server named");
        AWAIT_HAS(panel.text("importCard/c"), "From Codex, Cursor");
        AWAIT_HAS(panel.text("importCard/same"), "Already added, as “a”");
        panel.type("importName/a", "second");
        panel.click("importChosen/b");
        panel.click("importSave");
        AWAIT_EQUAL(panel.column("serverTable", 1), (QStringList{"a", "second", "c"}));
        AWAIT_HAS(panel.text("toast"), "Added 2 servers");
        panel.press(Qt::Key_Z, Qt::ControlModifier);
        AWAIT_EQUAL(box.config(), before);
    }

    void offersTheCatalogsEntryForABareName()
    {
        const TestHome box;
        const Panel panel(box);
        panel.click("welcomeImport");
        panel.find<QPlainTextEdit>("importText")->setPlainText("GitHub");
        panel.click("importCatalogEntry");
        VERIFY_HAS(panel.text("catalogPane"), "GitHub");
        QCOMPARE(box.config(), "");
    }

    void takesAFileThatIsDroppedOnTheServers()
    {
        const TestHome box;
        box.write("mcp.json", "{\"servers\": {\"dropped\": {\"command\": \"x\"}}}");
        const Panel panel(box);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(box.path("mcp.json"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QDropEvent *event : {static_cast<QDropEvent *>(&enter), &drop})
            QCoreApplication::sendEvent(panel.find("welcome"), event);
        AWAIT_HAS(panel.text("importCard/dropped"), "Runs: x");
    }

    void copiesAnEntryOutWithoutItsSecrets()
    {
        const TestHome box;
        box.writeServers(
            urlEntry("a", "https://a.example/mcp?api_key=hunter2one",
                     "enabled: false\nheaders: {Authorization: Bearer hunter2two, X-Key: '${KEY}'}\nauth: oauth\n"
                     "oauth: {client_secret: hunter2three}\nclient_cert: [c.pem, k.pem, hunter2four]"));
        const Panel panel(box);
        panel.select("a");
        for (const auto &[action, part] :
             {std::pair("copyAsJson", "\"type\": \"http\""), std::pair("copyAsYaml", "auth: oauth")}) {
            panel.window.findChild<QAction *>(action)->trigger();
            AWAIT_HAS(QGuiApplication::clipboard()->text(), part);
            for (const char *kept : {"Bearer <secret>", "${KEY}"})
                VERIFY_HAS(QGuiApplication::clipboard()->text(), kept);
            VERIFY_LACKS(QGuiApplication::clipboard()->text(), "hunter2");
        }
    }
};

PATCHBAY_TEST(ImportDialogTest)
#include "importdialogtest.moc"
