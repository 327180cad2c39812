#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QLineEdit>

using namespace patchbay;
using namespace patchbay::test;

class ServerFormTest : public QObject
{
    Q_OBJECT

private slots:
    void addsTheFirstServerWithItsTokenInDotEnv()
    {
        const Sandbox box;
        const NodeServer server(httpFixture(), {"--key=Bearer right-token"});
        const Panel panel(box);
        panel.click("welcomeAdd");

        panel.choose("formTransport", "A URL (Streamable");
        panel.type("formUrl", "localhost");
        panel.click("formSave");
        QCOMPARE(panel.text("formNameFault"), "Give the server a name.");
        VERIFY_HAS(panel.text("formUrlFault"), "must start with https://");

        panel.type("formName", "web");
        panel.type("formUrl", server.url());
        panel.type("formToken", "wrong-token");
        panel.click("formTest");
        AWAIT_HAS(panel.text("probeView"), "refused the key");
        VERIFY_LACKS(panel.text("serverDialog"), "wrong-token");
        panel.type("formToken", "right-token");
        panel.click("formTest");
        AWAIT_EQUAL(panel.text("probeVerdict"), "It works.");
        QVERIFY(!QFile::exists(box.home().configFile()));

        panel.click("formSave");
        AWAIT_EQUAL(panel.statusOf("web"), "Connected");
        QCOMPARE(box.read(".hermes/.env"), "MCP_WEB_API_KEY=right-token\n");
        VERIFY_HAS(box.config(), "Authorization: Bearer ${MCP_WEB_API_KEY}");
    }

    void splitsAPastedCommandLine()
    {
        const Sandbox box;
        const Panel panel(box);
        panel.press(Qt::Key_N, Qt::ControlModifier);
        panel.type("formName", "local");
        panel.type("formCommand", "node \"" + stdioFixture() + "\" '--tools=3'");
        panel.click("formEnvironmentAdd");
        panel.type("formEnvironmentName0", "API_KEY");
        panel.type("formEnvironmentValue0", "typed-secret");
        panel.press(Qt::Key_Return);

        AWAIT_EQUAL(panel.serverCell("local", ServerTableModel::ToolsColumn), "3 / 3");
        QCOMPARE(box.read(".hermes/.env"), "MCP_LOCAL_API_KEY=typed-secret\n");
    }

    void editsWithoutShowingOrLosingASecret()
    {
        const Sandbox box;
        box.writeServers("  a:  # mine\n    command: nonesuch\n    args: [--token, stored-secret]\n");
        const QByteArray before = box.config();
        const Panel panel(box);
        panel.click("remedy");
        AWAIT_EQUAL(panel.text("formArguments"), "--token\n••••••");
        panel.click("formReveal");
        AWAIT_EQUAL(panel.text("formArguments"), "--token\nstored-secret");
        panel.click("formReveal");
        AWAIT_EQUAL(panel.text("formArguments"), "--token\n••••••");

        panel.type("formCommand", "other");
        box.writeConfig("[");
        panel.click("formSave");
        AWAIT_HAS(panel.text("formError"), "line 2");
        box.writeConfig(before);
        panel.click("formSave");
        AWAIT_EQUAL(box.config(), QByteArray(before).replace("nonesuch", "other"));
    }

    void masksATokenTypedOverAVariable()
    {
        const Sandbox box;
        box.writeServers("  a:\n    url: http://127.0.0.1/\n    headers: {Authorization: 'Bearer ${UNSET}'}\n");
        const Panel panel(box);
        panel.click("remedy");
        AWAIT_EQUAL(panel.find<QLineEdit>("formToken")->displayText(), "${UNSET}");
        panel.type("formToken", "new-token");
        VERIFY_LACKS(panel.find<QLineEdit>("formToken")->displayText(), "new-token");
    }
};

PATCHBAY_TEST(ServerFormTest)
#include "serverformtest.moc"
