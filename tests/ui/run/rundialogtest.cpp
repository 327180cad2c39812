#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"
#include "ui/schema/schemafield.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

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

} // namespace

class RunDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void runsARealServersToolsFromTheirForms()
    {
        const Sandbox box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}, "env: {API_KEY: hunter2hunter2}"));
        const Panel panel(box);
        openTool(panel, "get-sum");
        panel.type("argument/a", "2");
        panel.click("runStart");
        VERIFY_HAS(panel.text("runDialog"), "This is required.");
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
        panel.choose("runRecent", panel.find<QComboBox>("runRecent")->itemText(1));
        QCOMPARE(panel.find<QLineEdit>("argument/b")->text(), "3.5");
    }

    void showsProgressAndCancels()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        const Panel panel(box);
        openTool(panel, "wait");
        panel.click("runStart");
        AWAIT_HAS(panel.text("runStatus"), "1 of 2  halfway");
        panel.click("runCancel");
        VERIFY_HAS(panel.text("runStatus"), "Cancelled");
        AWAIT_EQUAL(box.journal("method", "notifications/cancelled").size(), 1);
    }

    void confirmsADestructiveToolAndTakesRawJson()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "tools: {exclude: [say]}"));
        const Panel panel(box);
        openTool(panel, "delete_note");
        panel.find<QTabBar>("runTabs")->setCurrentIndex(1);
        panel.type("runJson", "[1");
        panel.click("runStart");
        VERIFY_HAS(panel.text("runStatus"), "Give one JSON object");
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
        AWAIT_HAS(panel.text("runStatus"), "Expose it first");
    }

    void buildsABoundedFormForListsThatMultiply()
    {
        Json schema{{"type", "string"}};
        for (int level = 0; level < 4; ++level)
            schema = {{"type", "array"}, {"items", schema}, {"default", Json(100, Json())}};
        const std::unique_ptr<SchemaField> form(SchemaField::make(schema, "form", true));
        QCOMPARE_LT(form->findChildren<SchemaField *>().size(), 1000);
    }

    void keepsEveryItemOfALongList()
    {
        const Json items(150, 7);
        const std::unique_ptr<SchemaField> form(SchemaField::make({{"type", "array"}}, "form", true, items));
        QCOMPARE(form->read()->size(), items.size());
    }

    void asksBeforeAChangeOfLanguageEndsACall()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        openTool(panel, "wait");
        const QList<QAction *> actions = panel.window.findChildren<QAction *>();
        (*std::ranges::find(actions, "English", &QAction::text))->trigger();
        VERIFY_HAS(panel.text("question"), "cancels their calls");
        QVERIFY(panel.shows("runDialog"));
    }
};

PATCHBAY_TEST(RunDialogTest)
#include "rundialogtest.moc"
