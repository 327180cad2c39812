#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace patchbay;
using namespace patchbay::test;

class ServerFormTest : public QObject
{
    Q_OBJECT

private slots:
    void addsTheFirstServerWithItsTokenInDotEnv()
    {
        const TestHome box;
        const NodeServer server(httpFixture(), {"--key=Bearer right-token"});
        const Panel panel(box);
        panel.click("welcomeAdd");

        panel.choose("formTransport", "URL (Streamable");
        panel.type("formUrl", "localhost");
        panel.click("formSave");
        QCOMPARE(panel.text("formNameFault"), "Give the server a name.");
        VERIFY_HAS(panel.text("formUrlFault"), "must start with https://");

        panel.type("formName", "web");
        panel.type("formUrl", server.url());
        panel.type("formToken", "wrong-token");
        panel.click("formTest");
        AWAIT_HAS(panel.text("probeView"), "refused the API key");
        VERIFY_LACKS(panel.text("serverDialog"), "wrong-token");
        panel.type("formToken", "right-token");
        panel.click("formTest");
        AWAIT_EQUAL(panel.text("probeVerdict"), "Connection successful.");
        QVERIFY(!QFile::exists(box.home().configFile()));

        panel.click("formSave");
        AWAIT_EQUAL(panel.statusOf("web"), "Connected");
        QCOMPARE(box.read(".hermes/.env"), "MCP_WEB_API_KEY=right-token\n");
        VERIFY_HAS(box.config(), "Authorization: Bearer ${MCP_WEB_API_KEY}");
    }

    void takesTheVariablesBeforeAPastedCommand()
    {
        const TestHome box;
        const Panel panel(box);
        panel.press(Qt::Key_N, Qt::ControlModifier);
        panel.type("formCommand", "API_KEY=typed/secret= node \"" + stdioFixture() + "\" --tools=3");
        panel.press(Qt::Key_Return);

        AWAIT_EQUAL(panel.serverCell("stdio", ServerTableModel::ToolsColumn), "3 / 3");
        QCOMPARE(box.read(".hermes/.env"), "MCP_STDIO_API_KEY=typed/secret=\n");
    }

    void takesNoInputThatTheLoadedServerWouldReplace()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"true"}, "enabled: false"));
        const Panel panel(box);
        panel.select("a");
        panel.window.findChild<QAction *>("edit")->trigger();
        const auto *command = panel.window.findChild<QWidget *>("formCommand");
        QVERIFY(!command->isEnabled());
        AWAIT(command->isEnabled());
        QCOMPARE(panel.text("formCommand"), "true");
    }

    void splitsAPastedCommandLine()
    {
        const TestHome box;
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
        const TestHome box;
        box.writeServers("  a:  # mine\n    command: nonesuch\n    args: [--token, stored-secret]\n");
        const QByteArray before = box.config();
        const Panel panel(box);
        panel.clickRemedy();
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
        const TestHome box;
        box.writeServers("  a:\n    url: http://127.0.0.1/\n    headers: {Authorization: 'Bearer ${UNSET}'}\n");
        const Panel panel(box);
        AWAIT_EQUAL(panel.statusOf("a"), "Invalid");
        openForm(panel, "edit", "a");
        AWAIT_EQUAL(panel.find<QLineEdit>("formToken")->displayText(), "${UNSET}");
        QCOMPARE(focusedField(panel), "formToken");
        panel.type("formToken", "new-token");
        VERIFY_LACKS(panel.find<QLineEdit>("formToken")->displayText(), "new-token");
        panel.click("formSave");
        AWAIT_EQUAL(box.read(".hermes/.env"), "UNSET=new-token\n");
    }

    void replacesTheValueOfAVariableThatOnlyThisServerUses()
    {
        const TestHome box;
        box.write(".hermes/.env", "WORK_TOKEN=planted-old\n");
        box.writeServers("  a: {command: x, enabled: false, args: [--token, '${WORK_TOKEN}']}\n");
        const QByteArray config = box.config();
        Panel panel(box);
        openForm(panel, "edit", "a");
        panel.find<QPlainTextEdit>("formArguments")->setPlainText("--token\nplanted-new");
        panel.click("formSave");
        AWAIT_EQUAL(box.read(".hermes/.env"), "WORK_TOKEN=planted-new\n");
        QCOMPARE(box.config(), config);
        VERIFY_OK(panel.driver.ask(UndoEdit{}));
        QCOMPARE(box.read(".hermes/.env"), "WORK_TOKEN=planted-old\n");
    }

    void asksWhoGetsANewKeyForASharedVariable()
    {
        const TestHome box;
        box.write(".hermes/.env", "SHARED=planted-old\n");
        const QString keys = "{command: x, enabled: false, env: {API_KEY: '${SHARED}'}}\n";
        box.writeServers("  a: " + keys + "  other: " + keys);
        const QByteArray config = box.config();
        const Panel panel(box);
        const auto saveKey = [&](const QString &key, const QString &choice) {
            openForm(panel, "edit", "a");
            panel.type("formEnvironmentValue0", key);
            panel.click("formSave");
            VERIFY_HAS(panel.text("question"), "SHARED. It is also used by other.");
            panel.click(choice);
            AWAIT(!panel.shows("serverDialog"));
        };
        saveKey("planted-all", "keyForAll");
        QCOMPARE(box.read(".hermes/.env"), "SHARED=planted-all\n");
        QCOMPARE(box.config(), config);
        saveKey("planted-own", "keyForThisServer");
        QCOMPARE(box.read(".hermes/.env"), "SHARED=planted-all\nMCP_A_API_KEY=planted-own\n");
        QCOMPARE(box.config().count("${SHARED}"), 1);
    }

    void revealsKeysFromDotEnvAndKeepsTheirReferences()
    {
        const TestHome box;
        box.write(".hermes/.env", "ONE=planted-one\nTWO=planted-two\n");
        box.writeServers(urlEntry("a", "http://127.0.0.1:1/mcp?key=${TWO}",
                                  "enabled: false\nheaders: {Authorization: 'Bearer ${ONE}'}"));
        const QByteArray config = box.config();
        const Panel panel(box);
        const auto reveal = [&] {
            panel.click("formReveal");
            AWAIT_EQUAL(panel.text("formToken"), "planted-one");
        };
        openForm(panel, "edit", "a");
        reveal();
        panel.click("formReveal");
        QCOMPARE(panel.text("formToken"), "${ONE}");
        reveal();
        panel.press(Qt::Key_Escape);
        AWAIT(!panel.shows("serverDialog"));

        openForm(panel, "edit", "a");
        reveal();
        panel.type("formUrl", panel.text("formUrl").replace("/mcp", "/v2"));
        panel.click("formSave");
        AWAIT(!panel.shows("serverDialog"));
        QCOMPARE(box.read(".hermes/.env"), "ONE=planted-one\nTWO=planted-two\n");
        VERIFY_HAS(box.config(), "/v2?key=${TWO}");
        VERIFY_HAS(box.config(), "Bearer ${ONE}");

        openForm(panel, "edit", "a");
        reveal();
        panel.type("formToken", "planted-one2");
        panel.click("formSave");
        AWAIT_EQUAL(box.read(".hermes/.env"), "ONE=planted-one2\nTWO=planted-two\n");
    }

    void duplicatesEveryKeyAndLeavesTheOriginalAlone()
    {
        const TestHome box;
        box.write(".hermes/.env", "MCP_A_KEY=planted-key\nKEPT=planted-kept\n");
        box.writeServers(fixtureEntry("a", {},
                                      "env: {KEY: '${MCP_A_KEY}', B: '${KEPT}', TOKEN: planted-literal}\n"
                                      "tools: {include: [get_process]}\nmine: 7"));
        const QByteArray config = box.config();
        Panel panel(box);
        openForm(panel, "duplicate", "a");
        QCOMPARE(panel.text("formName"), "a-2");
        QCOMPARE(panel.find<QLineEdit>("formEnvironmentValue2")->text(), "••••••");
        panel.type("formName", "a");
        panel.click("formSave");
        VERIFY_HAS(panel.text("formNameFault"), "already");
        panel.type("formName", "copy");
        panel.type("formEnvironmentValue0", "planted-other");
        panel.click("formSave");

        AWAIT_EQUAL(panel.statusOf("copy"), "Connected");
        QVERIFY(box.config().startsWith(config));
        QCOMPARE(box.config().count("mine: 7"), 2);
        QCOMPARE(panel.driver.exposedTools("copy"), QStringList{"get_process"});
        const Json given = panel.driver.process("copy")["env"];
        QCOMPARE(textOf(given["KEY"]) + textOf(given["B"]) + textOf(given["TOKEN"]),
                 "planted-otherplanted-keptplanted-literal");
        QCOMPARE(textOf(panel.driver.process("a")["env"]["KEY"]), "planted-key");
        VERIFY_OK(panel.driver.ask(UndoEdit{}));
        QCOMPARE(box.config(), config);
    }

    void suggestsANameUntilOneIsTyped()
    {
        const TestHome box;
        box.writeServers("  memory: {command: x, enabled: false}\n");
        const Panel panel(box);
        panel.press(Qt::Key_N, Qt::ControlModifier);
        panel.type("formCommand", "npx -y @modelcontextprotocol/server-memory");
        QCOMPARE(panel.text("formName"), "memory-2");
        panel.choose("formTransport", "URL (Streamable");
        panel.type("formUrl", "https://mcp.notes.example/mcp");
        QCOMPARE(panel.text("formName"), "notes");
        panel.type("formName", "mine");
        panel.type("formUrl", "https://other.example/mcp");
        QCOMPARE(panel.text("formName"), "mine");
    }

    void browsesForTheCommandAndTheFolder()
    {
        const TestHome box;
        box.writeScript(".local/my tools/notes", "exit 0");
        const Panel panel(box);
        panel.press(Qt::Key_N, Qt::ControlModifier);
        panel.click("formBrowseCommand");
        panel.chooseFolder(box.path(".local/my tools/notes"));
        AWAIT_EQUAL(panel.text("formCommand"), box.path(".local/my tools/notes"));
        panel.click("formBrowseFolder");
        panel.chooseFolder(box.path(".local"));
        AWAIT_EQUAL(panel.text("formWorkingDirectory"), box.path(".local"));
        QCOMPARE(panel.text("formName"), "notes");
    }

    void asksBeforeEscapeDiscardsInput_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("dialog");
        QTest::addColumn<QString>("field");
        QTest::newRow("form") << "add" << "serverDialog" << "formCommand";
        QTest::newRow("import") << "import" << "importDialog" << "importText";
        QTest::newRow("host") << "addHost" << "hostDialog" << "hostDestination";
        QTest::newRow("relay") << "relay" << "relayDialog" << "relayLink";
    }

    void asksBeforeEscapeDiscardsInput()
    {
        QFETCH(const QString, action);
        QFETCH(const QString, dialog);
        QFETCH(const QString, field);
        const TestHome box;
        const Panel panel(box);
        panel.window.findChild<QAction *>(action)->trigger();
        panel.press(Qt::Key_Escape);
        AWAIT(!panel.shows(dialog));

        panel.window.findChild<QAction *>(action)->trigger();
        panel.type(field, "typed");
        panel.press(Qt::Key_Escape);
        QCOMPARE(panel.text(field), "typed");
        panel.click("confirmDiscard");
        AWAIT(!panel.shows(dialog));
    }

    void startsAtTheFieldThatFailed()
    {
        const TestHome box;
        const NodeServer site(httpFixture(), {"--key=Bearer right"});
        box.writeServers(commandEntry("program", {"no-such-program"})
                         + fixtureEntry("folder", {}, "cwd: /no/such/folder")
                         + urlEntry("key", site.url(), "headers: {Authorization: Bearer wrong}")
                         + urlEntry("path", site.url("/"), "headers: {Authorization: Bearer right}"));
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        for (const auto &[server, field] : NamedValues{{"program", "formCommand"},
                                                       {"folder", "formWorkingDirectory"},
                                                       {"key", "formToken"},
                                                       {"path", "formUrl"}}) {
            if (panel.shows("formCancel"))
                panel.click("formCancel");
            openForm(panel, "edit", server);
            QCOMPARE(focusedField(panel), field);
            QCOMPARE(panel.text("formError"), panel.driver.status(server).error->message.toString());
            QCOMPARE(panel.shows("formUrlFix"), server == "path");
        }
        QCOMPARE(panel.text("formUrlFix"), "Try /mcp");
        panel.click("formUrlFix");
        panel.click("formSave");
        AWAIT_EQUAL(panel.statusOf("path"), "Connected");
    }

private:
    static void openForm(const Panel &panel, const char *action, const QString &server)
    {
        panel.select(server);
        panel.window.findChild<QAction *>(action)->trigger();
        panel.find("formSave");
    }

    static QString focusedField(const Panel &panel) { return panel.find("serverDialog")->focusWidget()->objectName(); }
};

PATCHBAY_TEST(ServerFormTest)
#include "serverformtest.moc"
