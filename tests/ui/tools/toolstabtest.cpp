#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAbstractButton>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The window on one connected server, "a", with this filter.
struct Filtered
{
    explicit Filtered(const QString &filter, const QStringList &options = {})
    {
        box.writeServers(fixtureEntry("a", options, "tools: " + filter));
        panel.emplace(box);
        panel->driver.outcome("a");
    }

    QString filter() const { return QString(box.config()).section("tools:", 1).simplified(); }

    TestHome box;
    std::optional<Panel> panel;
};

} // namespace

class ToolsTabTest : public QObject
{
    Q_OBJECT

private slots:
    void previewsAddsEditsAndRemovesARule()
    {
        const Filtered server("{exclude: [gone]}", {"--tools=3300"});
        const Panel &panel = *server.panel;
        VERIFY_HAS(panel.find("rule:gone")->accessibleName(), "unused");

        panel.click("editRules");
        panel.type("ruleField", "*_radar_*");
        VERIFY_HAS(panel.text("toolsResults"), "matches 600 tool");
        QCOMPARE(panel.column("toolsTable", 1).size(), 600);
        panel.press(Qt::Key_Return);
        QCOMPARE(panel.serverCell("a", ServerTableModel::ToolsColumn), "2,700 / 3,300");
        AWAIT_EQUAL(server.filter(), "{exclude: [gone, \"*_radar_*\"]}");

        panel.click("rule:gone");
        panel.type("ruleField", "delete_*");
        panel.press(Qt::Key_Return);
        QWidget *chip = panel.find("rule:*_radar_*");
        QTest::mouseClick(chip, Qt::LeftButton, {}, {chip->width() - 12, chip->height() / 2});
        AWAIT_EQUAL(server.filter(), "{exclude: [delete_*]}");
    }

    void worksTheRuleEditorByKeyboard()
    {
        const Filtered server("{exclude: [gone]}");
        const Panel &panel = *server.panel;
        panel.click("editRules");
        panel.type("ruleField", "say");
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(server.filter(), "{exclude: [gone, say]}");
        AWAIT(!panel.driver.host.config().undoable.isEmpty());
        panel.press(Qt::Key_Z, Qt::ControlModifier);
        AWAIT_EQUAL(server.filter(), "{exclude: [gone]}");

        AWAIT_EQUAL(panel.column("ruleList", 0).size(), 1);
        panel.press(Qt::Key_Tab);
        panel.press(Qt::Key_Delete);
        AWAIT_EQUAL(server.filter(), "");
        panel.press(Qt::Key_Escape);
        QVERIFY(!panel.shows("ruleEditor"));
    }

    void asksAboutAPatternInTheWay_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::newRow("spellOut") << "{exclude: [delete_zone]}";
        QTest::newRow("dropPattern") << "";
    }

    void asksAboutAPatternInTheWay()
    {
        QFETCH(const QString, filter);
        const Filtered server("{exclude: [delete_*]}");
        server.panel->clickCell("toolsTable", "delete_note", ToolTableModel::CheckColumn);
        VERIFY_HAS(server.panel->text("question"), "delete_* disables 2 tools of a");
        server.panel->click(QTest::currentDataTag());
        AWAIT_EQUAL(server.filter(), filter);
    }

    void disablesWhatASearchLists()
    {
        const Filtered server("{include: [delete_note, delete_zone]}");
        const Panel &panel = *server.panel;
        panel.type("toolsSearch", "delete");
        QCOMPARE(panel.column("toolsTable", ToolTableModel::EffectColumn), (QStringList{"Destructive", "Destructive"}));
        panel.click("toolsDisableButton");
        AWAIT_EQUAL(server.filter(), R"({include: [""]})");

        VERIFY_HAS(panel.text("toolsWarning"), "is empty");
        panel.click("exposeAll");
        AWAIT_EQUAL(server.filter(), "");
    }

    void switchesTheUtilityTools()
    {
        const Filtered server("{prompts: false}", {"--capabilities=tools,resources,prompts"});
        server.panel->click("editRules");
        server.panel->click("resourceTools");
        server.panel->click("promptTools");
        AWAIT_EQUAL(server.filter(), "{prompts: true, resources: false}");
    }

    void worksAcrossServers()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b", {"--tools=4"}));
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("allToolsPageButton");
        panel.choose("allToolsView", "Destructive");
        QCOMPARE(panel.column("allToolsTable", 1),
                 (QStringList{"a", "delete_note", "delete_zone", "b", "delete_zones_dns_records"}));

        panel.clickCell("allToolsTable", "delete_zones_dns_records", ToolTableModel::NameColumn);
        AWAIT_HAS(panel.text("toolInspector"), "\"dry_run\": {");
        panel.click("allToolsDisableButton");
        AWAIT_EQUAL(panel.driver.exposedTools("a").size() + panel.driver.exposedTools("b").size(), 8);
        panel.clickCell("allToolsTable", "b", ToolTableModel::CheckColumn);
        AWAIT_EQUAL(panel.statusOf("b"), "Off");
    }

    void leavesTheUtilityToolsOutOfABulkChange()
    {
        Filtered server("{exclude: [gone]}", {"--capabilities=tools,resources,prompts"});
        AWAIT_EQUAL(server.panel->column("toolsTable", 1).size(), 11);
        server.panel->click("toolsDisableButton");
        AWAIT_EQUAL(server.filter(), R"({exclude: [gone], include: [""]})");
        VERIFY_OK(server.panel->driver.ask(UndoEdit{}));
        QCOMPARE(server.filter(), "{exclude: [gone]}");
    }
};

PATCHBAY_TEST(ToolsTabTest)
#include "toolstabtest.moc"
