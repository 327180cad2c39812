#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "ui/servers/removaldialog.h"

#include <QCheckBox>

using namespace patchbay;
using namespace patchbay::test;

class RemovalTest : public QObject
{
    Q_OBJECT

private slots:
    void deletesOnlyWhatTheRemovedServersUsed()
    {
        const TestHome box;
        const QByteArray kept =
            "OPENAI_API_KEY=1\nMCP_SHARED=2\nMCP_MODEL=3\nMCP_PART=4\nWHOLE=${MCP_PART}\nMCP_SPARE=5\n";
        box.write(".hermes/.env", kept + "MCP_BOTH=6\n");
        box.writeConfig(
            "model: {api_key: '${MCP_MODEL}'}\nmcp_servers:\n"
            "  a: {command: x, enabled: false, args: ['${OPENAI_API_KEY}', '${MCP_BOTH}', '${MCP_SHARED}']}\n"
            "  c: {command: x, enabled: false, args: ['${MCP_SHARED}']}\n"
            "  b: {command: x, enabled: false, args: ['${MCP_BOTH}', '${MCP_MODEL}', '${MCP_PART}']}\n");
        const QByteArray config = box.config();
        Panel panel(box);
        VERIFY_ERROR(panel.driver.ask(RemoveServers{{"a"}, {"MCP_BOTH"}}), EditRefused, "MCP_BOTH");
        QCOMPARE(box.config(), config);

        ServerStore store(panel.driver.host);
        confirmRemoval(store, {"a", "b"}, &panel.window);
        panel.find("confirmRemoval");
        panel.press(Qt::Key_Return);
        QVERIFY(!panel.shows("removalDialog"));
        VERIFY_OK(panel.driver.ask(Reload{}));
        QCOMPARE(box.config(), config);

        confirmRemoval(store, {"a", "b"}, &panel.window);
        QVERIFY(panel.find<QCheckBox>("removalVariable/MCP_BOTH")->isChecked());
        QVERIFY(!panel.find<QCheckBox>("removalVariable/OPENAI_API_KEY")->isChecked());
        QCOMPARE(panel.find("removalDialog")->findChildren<QCheckBox *>().size(), 2);
        panel.click("confirmRemoval");
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"c"});
        QCOMPARE(box.read(".hermes/.env"), kept);

        VERIFY_OK(panel.driver.ask(UndoEdit{}));
        QCOMPARE(box.config(), config);
        QCOMPARE(box.read(".hermes/.env"), kept + "MCP_BOTH=6\n");
    }

    void signsOutOnlyOnceTheServerIsRemoved()
    {
        const OAuthServer guarded;
        VERIFY_HAS(guarded.run("login a"), "Signed in");
        const QByteArray config = guarded.box.config();
        Panel panel(guarded.box);
        AWAIT(panel.driver.status("a").signIn.signedIn);

        guarded.box.writeConfig("[");
        QVERIFY(!panel.driver.ask(RemoveServers{{"a"}, {}, true}));
        guarded.box.writeConfig(config);
        VERIFY_OK(panel.driver.ask(Reload{}));
        VERIFY_OK(panel.driver.connection("a"));
        QVERIFY(guarded.requests("revoke").isEmpty());

        panel.window.findChild<QAction *>("remove")->trigger();
        QVERIFY(!panel.find<QCheckBox>("removalSignOut")->isChecked());
        VERIFY_HAS(panel.text("removalDialog"), "Undo cannot bring a sign-in back");
        panel.click("removalSignOut");
        panel.click("confirmRemoval");
        AWAIT_HAS(panel.text("toast"), "Removed a");
        QCOMPARE(guarded.requests("revoke").size(), 2);
        QVERIFY(!QFile::exists(guarded.box.path(".hermes/mcp-tokens/a.json")));
    }

    void saysWhenTheProviderCannotRevoke()
    {
        OAuthServer guarded;
        VERIFY_HAS(guarded.run("login a"), "Signed in");
        const Panel panel(guarded.box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        guarded.server.stop();
        panel.window.findChild<QAction *>("remove")->trigger();
        panel.click("removalSignOut");
        panel.click("confirmRemoval");
        VERIFY_HAS(panel.text("question"), "Signed out of “a”. The provider did not confirm");
    }
};

PATCHBAY_TEST(RemovalTest)
#include "removaltest.moc"
