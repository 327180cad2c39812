#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>

using namespace patchbay;
using namespace patchbay::test;

namespace {

void openTool(const Panel &panel, const QString &tool)
{
    panel.clickCell("toolsTable", tool, ToolTableModel::NameColumn);
    AWAIT(panel.text("toolInspector").startsWith(tool + u'\n'));
    panel.click("runTool");
    AWAIT_HAS(panel.text("runDialog"), "a / " + tool);
}

void close(const Panel &panel)
{
    panel.click("runClose");
    AWAIT(!panel.shows("runDialog"));
}

QString entryWithForm(const TestHome &box)
{
    return scriptedEntry(box, "a",
                         {"tools/list\t{'tools': [{'name': 'echo', 'inputSchema': {'type': 'object', 'properties': "
                          "{'id': {'type': 'integer'}, 'word': {'type': 'string'}}}}]}"});
}

} // namespace

class RunDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void runsARealServersToolsFromTheirForms()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}, "env: {API_KEY: hunter2hunter2}"));
        const Panel panel(box);
        openTool(panel, "get-sum");
        panel.type("argument/a", "2");
        panel.click("runStart");
        VERIFY_HAS(panel.text("runDialog"), "This field is required.");
        panel.type("argument/b", "3.5");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runResult"), "is 5.5");
        close(panel);

        openTool(panel, "get-structured-content");
        panel.choose("argument/location", "Chicago");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runResult"), "Structured content\n{\n  \"temperature\"");
        close(panel);

        for (const auto &[tool, part] :
             NamedValues{{"get-tiny-image", QChar(QChar::ObjectReplacementCharacter)}, {"get-env", "API_KEY"}}) {
            openTool(panel, tool);
            panel.click("runStart");
            AWAIT_HAS(panel.text("runResult"), part);
            VERIFY_LACKS(panel.text("runResult"), "hunter2");
            close(panel);
        }

        openTool(panel, "get-sum");
        panel.find("argument/b");
        panel.choose("runRecent", panel.find<QComboBox>("runRecent")->itemText(0));
        QCOMPARE(panel.find<QLineEdit>("argument/b")->text(), "3.5");
    }

    void showsProgressAndCancels()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        const Panel panel(box);
        openTool(panel, "wait");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runStatus"), "1 of 2  halfway");
        const auto *bar = panel.find<QProgressBar>("runProgress");
        QCOMPARE_GT(bar->maximum(), 0);
        QCOMPARE(2 * bar->value(), bar->maximum());
        panel.click("runCancel");
        QVERIFY(!bar->isVisible());
        VERIFY_HAS(panel.text("runStatus"), "Cancelled");
        AWAIT_EQUAL(box.journal("method", "notifications/cancelled").size(), 1);

        panel.click("runStart");
        QVERIFY(bar->isVisible() && bar->maximum() == 0);
        QTest::keyClick(panel.find("runDialog"), Qt::Key_Escape);
        panel.click("confirmStop");
        AWAIT(!panel.shows("runDialog"));
    }

    void confirmsADestructiveToolAndTakesRawJson()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "tools: {exclude: [say]}"));
        const Panel panel(box);
        openTool(panel, "delete_note");
        panel.click("runMode1");
        panel.type("runJson", "[1");
        panel.click("runStart");
        VERIFY_HAS(panel.text("runJsonFault"), "Enter one JSON object");
        panel.type("runJson", "{\"fail\": true, \"note\": \"<b>x</b>\"}");
        panel.click("runStart");
        panel.find("confirmRun");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        panel.click("confirmRun");
        AWAIT_HAS(panel.text("runResult"), "<b>x</b>");
        VERIFY_HAS(panel.text("runStatus"), "reported an error");
        close(panel);

        openTool(panel, "say");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runStatus"), "Enable it first");
    }

    void keepsTheFormAndTheJsonInStep()
    {
        const TestHome box;
        box.writeServers(entryWithForm(box));
        const Panel panel(box);
        openTool(panel, "echo");
        panel.click("runMode1");
        panel.type("runJson", "{\"id\": 123456789012345678901234567890, \"other\": [1.50]");
        panel.click("runMode0");
        VERIFY_HAS(panel.text("runJsonFault"), "not valid JSON");
        QTest::keyClicks(panel.find("runJson"), "}");
        panel.click("runMode0");
        QCOMPARE(panel.text("argument/id"), "123456789012345678901234567890");
        VERIFY_HAS(panel.text("runDialog"), "editable as JSON: other");
        panel.type("argument/word", "hi");
        panel.click("runMode1");
        QCOMPARE(panel.text("runJson").remove(u' ').remove(u'\n'),
                 "{\"id\":123456789012345678901234567890,\"word\":\"hi\",\"other\":[1.50]}");
    }

    void savesACallAcrossRestartsAndDeletesIt()
    {
        const TestHome box;
        box.writeServers(entryWithForm(box));
        std::optional<Panel> panel(box);
        openTool(*panel, "echo");
        panel->type("argument/word", "kept");
        panel->click("runSaveCall");
        VERIFY_HAS(panel->text("saveCallDialog"), "unencrypted in ~/.hermes/patchbay/saved-calls.json");
        panel->click("saveCallConfirm");
        AWAIT_HAS(panel->text("saveCallDialog"), "Give the call a name");
        panel->type("saveCallName", "Usual");
        panel->click("saveCallConfirm");
        AWAIT(!panel->shows("saveCallDialog"));
        QTest::keyClick(panel->find("runDialog"), Qt::Key_Escape);
        AWAIT(!panel->shows("runDialog"));

        panel.emplace(box);
        openTool(*panel, "echo");
        panel->type("argument/word", "typed");
        panel->choose("runSaved", "Usual");
        panel->click("confirmReplace");
        QCOMPARE(panel->text("argument/word"), "kept");
        panel->click("runDeleteSaved");
        panel->click("confirmDeleteSaved");
        AWAIT(!panel->shows("runSaved"));
        VERIFY_LACKS(box.read(".hermes/patchbay/saved-calls.json"), "kept");
    }

    void asksBeforeEscapeLosesArguments()
    {
        const TestHome box;
        box.writeServers(entryWithForm(box));
        const Panel panel(box);
        openTool(panel, "echo");
        panel.type("argument/word", "typed");
        QTest::keyClick(panel.find("runDialog"), Qt::Key_Escape);
        panel.find("confirmDiscard");
        panel.click("cancel");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runResult"), "typed");
        panel.click("runMode1");
        QTest::keyClick(panel.find("runDialog"), Qt::Key_Escape);
        AWAIT(!panel.shows("runDialog"));
    }

    void copiesAndSavesAResultAndItsImage()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}));
        const Panel panel(box);
        openTool(panel, "get-tiny-image");
        panel.click("runStart");
        panel.choose("runResultCopy", "image.png");
        AWAIT(!QApplication::clipboard()->image().isNull());
        panel.choose("runResultSave", "image.png");
        panel.saveFileAs(box.path("tiny.png"));
        AWAIT_EQUAL(QImage(box.path("tiny.png")), QApplication::clipboard()->image());

        panel.choose("runResultSave", "Whole result as JSON");
        panel.saveFileAs(box.path("result.json"));
        AWAIT_HAS(box.read("result.json"), "\"mimeType\": \"image/png\"");
        panel.click("runResultMode1");
        QCOMPARE(panel.text("runResultJson") + u'\n', box.read("result.json"));
    }

    void showsTheStartOfAHugeResultAndCopiesAllOfIt()
    {
        const TestHome box;
        const QString text(2'000'000, u'x');
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/call\t{'content': [{'type': 'resource', 'resource': {'uri': 'file:///a/..%2F.profile', 'text': '"
             + text + "'}}]}"}));
        const Panel panel(box);
        openTool(panel, "echo");
        panel.click("runStart");
        panel.choose("runResultCopy", "Text");
        QCOMPARE(QApplication::clipboard()->text().size(), text.size());
        QCOMPARE_LT(panel.text("runResult").size(), 101'000);
        panel.choose("runResultSave", "profile.txt");
        QCOMPARE(panel.text("fileNameEdit"), "profile.txt");
    }

    void asksBeforeAChangeOfLanguageEndsACall()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        openTool(panel, "wait");
        emit panel.window.findChild<QComboBox *>("language")->activated(int(Language::Choice::English));
        VERIFY_HAS(panel.text("question"), "cancels their calls");
        QVERIFY(panel.shows("runDialog"));
    }
};

PATCHBAY_TEST(RunDialogTest)
#include "rundialogtest.moc"
