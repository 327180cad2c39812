#include "core/connect/agentconfig.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListView>
#include <QMouseEvent>
#include <QPushButton>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Counts what reaches any widget, so that no helper can click or type unseen.
class InputCounter : public QObject
{
public:
    InputCounter() { qApp->installEventFilter(this); }

    int clicks = 0;
    int keys = 0;

private:
    bool eventFilter(QObject *, QEvent *event) override
    {
        // An event that a widget ignores goes on to its parents, as a copy with the same time.
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
            const quint64 time = static_cast<QMouseEvent *>(event)->timestamp();
            clicks += std::exchange(m_lastClick, time) != time;
        }
        keys += event->type() == QEvent::KeyPress;
        return false;
    }

    std::optional<quint64> m_lastClick;
};

/// One click on the folder, and one on the dialog's button.
void clickFolder(const Panel &panel, const QString &name)
{
    auto *chooser = panel.find<QFileDialog>("folderChooser");
    auto *list = chooser->findChild<QListView *>("listView");
    chooser->setViewMode(QFileDialog::List);
    const auto match = [&] {
        return list->model()->match(list->model()->index(0, 0, list->rootIndex()), Qt::DisplayRole, name).value(0);
    };
    AWAIT(match().isValid() && list->indexAt(list->visualRect(match()).center()) == match());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(match()).center());
    QTest::mouseClick(chooser->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Open), Qt::LeftButton);
}

} // namespace

/// A machine with agents, and no config yet.
class FirstRunTest : public QObject
{
    Q_OBJECT

private slots:
    void givesAnAgentFilesAndAHostedServerInTenClicks()
    {
        SKIP_ON_WINDOWS("a shell and openssl");
        TestHome box;
        box.write(".codex/config.toml", "model = 'mine'\n");
        box.write("notes/todo.txt", "water the plants");

        // The catalog's own entries, with no network: `npx` starts the installed filesystem server, and a proxy on
        // loopback answers for the hosted one. The PATH has no agent that this machine may have.
        const NodeServer hosted(httpFixture());
        ShellScript certify(box, "cd ~ && openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
                                 " -subj /CN=hosted -addext subjectAltName=DNS:mcp.deepwiki.com -keyout key -out cert"
                                 " && cat key cert >both");
        QCOMPARE(certify.code(), 0);
        const NodeServer proxy(testFile("fixtures/standin.mjs"), {"--to=" + hosted.url(), "--pem=" + box.path("both")});
        const QByteArray node = "PATH='" + qgetenv("PATH") + "'\nexec node ";
        box.writeScript("bin/node", node + "\"$@\"");
        box.writeScript("bin/npx", "shift 2\n" + node + referenceServer("filesystem").toUtf8() + " \"$@\"");
        box.variables["PATH"] = box.path("bin");
        box.variables["HTTPS_PROXY"] = proxy.url({});
        box.variables["SSL_CERT_FILE"] = box.path("cert");

        // The folder picker starts in this process's home folder.
        const auto restoreHome = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
        qputenv("HOME", box.path().toUtf8());

        const Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        AWAIT_EQUAL(panel.text("welcomeFindings"), "Found on this computer: Codex.");
        VERIFY_LACKS(panel.text("welcome"), "Hermes");

        const InputCounter input;
        panel.click("welcomeCatalog");
        panel.clickCard("filesystem");
        panel.click("catalogBrowse-folder");
        clickFolder(panel, "notes");
        AWAIT_HAS(panel.text("catalogCommand"), "server-filesystem ~/notes");
        panel.click("catalogAdd");
        AWAIT_HAS(panel.text("catalogStatus"), "Connected");
        panel.clickCard("deepwiki");
        panel.click("catalogAdd");
        AWAIT_EQUAL(panel.statusOf("deepwiki"), "Connected");
        panel.click("nextStepConnect");
        panel.click("confirmConnect");
        AWAIT_HAS(panel.text("nextStep"), "Start or restart Codex");
        QCOMPARE(input.clicks, 10);
        QCOMPARE(input.keys, 0);

        const Launch launch = (*ownEntryIn(*knownAgent("codex"), box.read(".codex/config.toml")))->launch;
        QCOMPARE(launch.program, PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli");
        Agent codex(box, {.arguments = launch.arguments.sliced(1)});
        QCOMPARE(codex.call("filesystem__read_text_file", {{"path", box.path("notes/todo.txt")}}), "water the plants");
        QCOMPARE(codex.call("deepwiki__echo", {{"a", 1}}), "{\"a\":1}");
        AWAIT_HAS(panel.text("nextStep"), "Codex has connected");
    }

    void saysWhatItFoundAndExplainsHermesOnlyIfItIsThere()
    {
        const TestHome box;
        box.write(".cursor/mcp.json", "{\"mcpServers\": {\"a\": {\"command\": \"a\"}, \"b\": {\"command\": \"b\"}}}");
        box.write(".hermes/state.db", {});
        Panel panel(box);
        AWAIT_HAS(panel.text("welcome"), "Cursor has 2 servers");
        VERIFY_HAS(panel.text("welcome"), "Hermes needs no setup");
        panel.click("welcomeAdd");
        panel.click("formCatalog");
        panel.find("catalogGrid");
        panel.click("serversPageButton");
        panel.click("welcomeImport");
        panel.click("importSave");
        AWAIT_EQUAL(panel.column("serverTable", 1), (QStringList{"a", "b"}));
        QVERIFY(!panel.shows("welcome") && !panel.shows("nextStep"));

        // They would now run twice.
        panel.click("agentsPageButton");
        panel.clickCell("agentList", "Cursor", 1);
        VERIFY_OK(panel.driver.ask(FindAgents{}));
        panel.click("agentEmptyAction");
        AWAIT_HAS(panel.text("connectDialog"), "Patchbay has it already");
    }
};

PATCHBAY_TEST(FirstRunTest)
#include "firstruntest.moc"
