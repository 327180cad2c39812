#include "ui/catalog/catalogpage.h"

#include "models/catalog/catalogmodel.h"
#include "tests/support/mockregistry.h"
#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QListView>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QStringList cardsOf(const Panel &panel, int role = CatalogModel::IdRole)
{
    const QAbstractItemModel &model = *panel.window.findChild<QListView *>("catalogGrid")->model();
    QStringList cards;
    for (int row = 0; row < model.rowCount(); ++row)
        cards.append(model.index(row, 0).data(role).toString());
    return cards;
}

void openCatalog(const Panel &panel)
{
    panel.click("catalogPageButton");
    QAbstractItemModel *model = panel.find<QListView>("catalogGrid")->model();
    new QAbstractItemModelTester(model, model);
}

} // namespace

/// No built-in hosted server is ever added here, since the engine would connect to it.
class CatalogPageTest : public QObject
{
    Q_OBJECT

private slots:
    void addsAFolderAndThenAKey()
    {
        const TestHome box;
        fakeNode(box);
        box.write("notes/a", "");
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(ChangeAccess{"codex", {.servers = QStringList()}}));
        openCatalog(panel);
        panel.clickCard("filesystem");
        AWAIT_HAS(panel.text("catalogRuntime"), "Node.js 22.1.0 is installed");
        panel.click("catalogAdd");
        VERIFY_HAS(panel.text("catalogProblem-folder"), "This field is required");
        panel.click("catalogBrowse-folder");
        panel.chooseFolder(box.path("notes"));
        AWAIT_HAS(panel.text("catalogCommand"), "npx -y @modelcontextprotocol/server-filesystem ~/notes");
        panel.click("catalogAdd");
        AWAIT_HAS(panel.text("catalogStatus"), "Connected, with 7 tools");
        VERIFY_HAS(box.read("npx"), "server-filesystem " + box.path("notes"));
        VERIFY_HAS(cardsOf(panel, Qt::AccessibleTextRole).first(), "Added");
        QCOMPARE(panel.driver.host.config().serverNames, QStringList{"filesystem"});

        panel.click("catalogGive-codex");
        AWAIT(!panel.shows("catalogGive-codex"));
        QCOMPARE(panel.driver.host.config().agents.accessOf("codex")->servers, QStringList{"filesystem"});

        panel.type("catalogSearch", "brave");
        panel.clickCard("brave-search");
        QTest::keyClicks(panel.find("catalogInput-BRAVE_API_KEY"), "planted");
        VERIFY_HAS(panel.text("catalogPane"), "Get one at");
        VERIFY_LACKS(panel.text("catalogPane"), "planted");
        panel.click("catalogAdd");
        AWAIT_HAS(panel.text("catalogStatus"), "Connected");
        VERIFY_HAS(box.read("npx"), "BRAVE_API_KEY=planted");
        VERIFY_LACKS(box.config(), "planted");

        VERIFY_OK(panel.driver.ask(UndoEdit{}));
        panel.find("catalogAdd");
        VERIFY_LACKS(box.read(".hermes/.env"), "planted");
    }

    void namesAMissingRuntimeAndAFailedStart()
    {
        const TestHome box;
        fakeNode(box);
        const Panel panel(box);
        openCatalog(panel);
        panel.window.findChild<CatalogPage *>()->showEntry("Time");
        AWAIT_HAS(panel.text("catalogRuntime"), "pipx install uv");
        box.writeProgram(
            "bin/uvx",
            "if (args[0] === '--version') return console.log('uvx 0.9.1'); console.error('fatal: no luck'); process.exitCode = 1");
        panel.click("catalogCheckRuntime");
        AWAIT_HAS(panel.text("catalogRuntime"), "uv 0.9.1 is installed");
        panel.click("catalogAdd");
        AWAIT_HAS(panel.text("catalogStatus"), "no luck");
        AWAIT_HAS(panel.text("catalogRuntime"), "uv 0.9.1");
        panel.click("catalogShowServer");
        panel.find("serverTable");
    }

    void worksByKeyboard()
    {
        const TestHome box;
        fakeNode(box);
        const Panel panel(box);
        panel.press(Qt::Key_2, Qt::ControlModifier);
        panel.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "control a web browser");
        AWAIT_EQUAL(cardsOf(panel).value(0), "playwright");
        panel.press(Qt::Key_Return);
        panel.press(Qt::Key_Escape);
        QVERIFY(!panel.shows("catalogPane"));
        panel.press(Qt::Key_Home);
        panel.press(Qt::Key_Return);
        panel.press(Qt::Key_Space);
        AWAIT_HAS(panel.text("catalogStatus"), "Added as playwright");

        panel.click("enterServer");
        panel.find("serverDialog");
    }

    void waitsWithEnterForTheResults()
    {
        const TestHome box;
        fakeNode(box);
        const Panel panel(box);
        openCatalog(panel);
        auto *search = panel.find<QLineEdit>("catalogSearch");
        search->setText("control a web browser");
        emit search->returnPressed();
        AWAIT_HAS(panel.text("catalogCommand"), "@playwright/mcp");
    }

    void warnsOfAPasswordAmongTheArguments()
    {
        const TestHome box;
        fakeNode(box);
        const MockRegistry registry(box,
                                    "[{'name': 'io.zzqq/db', 'packages': [{'registryType': 'npm', 'identifier': 'db',"
                                    "'packageArguments': [{'name': '--db'}]}]}]");
        const Panel panel(box);
        openCatalog(panel);
        panel.type("catalogSearch", "zzqq");
        panel.click("catalogEmptyAction");
        panel.clickCard("io.zzqq/db");
        panel.type("catalogInput-db", "pg://ada:hush@db/x");
        AWAIT_HAS(panel.text("catalogExposure"), "other users");
    }

    void searchesTheRegistryOnRequestAndGoesOnToSignIn()
    {
        OAuthServer site;
        site.box.writeConfig("");
        site.box.useBrowser();
        const MockRegistry registry(site.box,
                                    "[{'name': 'io.zzqq/empty'}, {'name': 'io.zzqq/old', 'status': 'deprecated'},"
                                    "{'name': 'io.zzqq/guarded', 'remotes': [{'type': 'streamable-http', 'url': '"
                                        + site.server.url() + "'}]}]");
        Panel panel(site.box);
        openCatalog(panel);
        panel.type("catalogSearch", "zzqq");
        VERIFY_HAS(panel.text("catalogEmptyHeading"), "No matching built-in servers");
        QVERIFY(registry.requests().isEmpty());

        panel.click("catalogEmptyAction");
        panel.clickCard("io.zzqq/empty");
        VERIFY_HAS(panel.text("catalogCaution"), "nothing to install");
        QVERIFY(!panel.shows("catalogAdd"));
        panel.click("registryMore");
        panel.clickCard("io.zzqq/guarded");
        QVERIFY(!panel.shows("registryMore"));
        VERIFY_HAS(cardsOf(panel, Qt::AccessibleTextRole).last(), "io.zzqq, Unreviewed");
        panel.click("catalogAdd");
        AWAIT_HAS(panel.text("catalogStatus"), "Continue in your browser");
        AWAIT(site.box.read("opened").endsWith('\n'));
        visit(site.box, site.box.read("opened").trimmed());
        AWAIT_HAS(panel.text("catalogStatus"), "Connected");
        VERIFY_HAS(site.box.config(), "auth: oauth");

        panel.type("catalogSearch", "busy");
        panel.press(Qt::Key_Return);
        AWAIT_HAS(panel.text("catalogEmpty"), "Try again in 30 s");
        panel.click("registryChange");
        panel.type("registryUrl", "nonsense");
        panel.click("registrySave");
        VERIFY_HAS(panel.text("registryUrlProblem"), "https://");
        panel.type("registryUrl", "http://127.0.0.1:" + freePort());
        panel.click("registrySave");
        AWAIT_HAS(panel.text("catalogEmpty"), "could not be read");
        panel.click("registryBack");
        panel.click("catalogCategory1");
        AWAIT(cardsOf(panel).contains("git") && !cardsOf(panel).contains("filesystem"));
    }
};

PATCHBAY_TEST(CatalogPageTest)

#include "catalogpagetest.moc"
