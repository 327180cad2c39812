#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"
#include "ui/shell/hostview.h"

#include <QSignalSpy>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The window on a server of 3,300 tools, "cloud", once it knows whether Hermes is there.
struct CloudPanel
{
    explicit CloudPanel(bool hasHermes = false)
    {
        if (hasHermes)
            box.write(".hermes/state.db", "");
        box.writeServers(fixtureEntry("cloud", {"--tools=3300", "--capabilities=tools,resources,prompts"}));
        original = box.config();
        panel.emplace(box);
        panel->driver.outcome("cloud");
        VERIFY_OK(panel->driver.ask(FindAgents{}));
    }

    QString filter() const { return QString(box.config()).section("tools:", 1).simplified(); }

    void keepDnsReadTools() const
    {
        panel->type("toolsSearch", "dns");
        panel->click("toolsShow2");
        panel->click("toolsEnableOnlyButton");
    }

    TestHome box;
    QByteArray original;
    std::optional<Panel> panel;
};

} // namespace

class BulkToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheDnsReadToolsInThreeActions()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        AWAIT_HAS(panel.text("toolsOverflow"), "many models hold only 128k");
        cloud.keepDnsReadTools();
        AWAIT_EQUAL(cloud.filter(), "include: - get_zones_dns_*");
        VERIFY_HAS(panel.text("bulkResult"), "Allowlist: get_zones_dns_*. Tools added later are enabled only if");

        const ServerStatus status = panel.driver.status("cloud");
        const auto totals = ExposureTotals::of(status.tools.tools, evaluateFilter(status.tools.tools, status.filter));
        QCOMPARE(totals.ownExposed, 75);
        QCOMPARE(totals.registered, 79);
        QVERIFY2(totals.tokens < 20'000, qPrintable(QString::number(totals.tokens)));
        QVERIFY(!panel.shows("toolsOverflow"));
        VERIFY_HAS(panel.text("serverCounts"), "+4 utility tool");
        panel.clickCell("toolsTable", "get_zones_dns_records", ToolTableModel::NameColumn);
        AWAIT_HAS(panel.text("toolInspector"), "Enabled by get_zones_dns_*");

        panel.click("bulkUndo");
        AWAIT_EQUAL(cloud.box.config(), cloud.original);
        AWAIT_HAS(panel.text("toolInspector"), "Enabled: not on the blocklist");
    }

    void replacesThePatternWithNamesAfterAPreview()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        cloud.keepDnsReadTools();
        panel.click("bulkUseNames");
        VERIFY_HAS(panel.text("bulkPreview"), "75 added, 1 removed");
        VERIFY_LACKS(panel.text("bulkPreview"), "Hermes");
        QCOMPARE(cloud.filter(), "include: - get_zones_dns_*");
        panel.click("applyBulk");
        AWAIT_HAS(panel.text("bulkResult"), "Tools added later stay disabled.");
        VERIFY_LACKS(cloud.filter(), "*");
        QCOMPARE(panel.driver.status("cloud").filter.include->size(), 75);
    }

    void offersNamesWhereHermesIsFound()
    {
        CloudPanel cloud(true);
        Panel &panel = *cloud.panel;
        cloud.keepDnsReadTools();
        VERIFY_HAS(panel.text("bulkPreview"), "Hermes 0.19 does not understand patterns");
        VERIFY_HAS(panel.text("bulkPreview"), "3,300 → 75");
        VERIFY_HAS(panel.text("bulkDiff"), "get_zones_dns_records");
        panel.click("cancel");
        AWAIT(!panel.shows("bulkPreview"));
        QCOMPARE(cloud.box.config(), cloud.original);

        panel.click("toolsEnableOnlyButton");
        panel.click("ruleStyle0");
        VERIFY_HAS(panel.text("bulkDiff"), "get_zones_dns_*");
        panel.click("applyBulk");
        AWAIT_EQUAL(cloud.filter(), "include: - get_zones_dns_*");
    }

    void plansAgainIfTheFilterChangesDuringThePreview()
    {
        CloudPanel cloud(true);
        Panel &panel = *cloud.panel;
        cloud.keepDnsReadTools();
        panel.find("bulkPreview");
        VERIFY_OK(panel.driver.ask(ChangeFilter{"cloud", {{FilterChange::Action::AddInclude, {"delete_*"}}}}));
        panel.click("applyBulk");
        AWAIT_HAS(panel.text("bulkPreview"), "825 → 75");
        panel.click("applyBulk");
        AWAIT_EQUAL(panel.driver.status("cloud").filter.include->size(), 75);
    }

    void listsOnlyRealMatchesAndKeepsTheSelection()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        panel.clickCell("toolsTable", "post_zones_dns_keys", ToolTableModel::NameColumn);
        const auto *table = panel.find<QTableView>("toolsTable");
        const auto *model = qobject_cast<ToolTableModel *>(table->model());
        const QSignalSpy resets(model, &QAbstractItemModel::modelReset);
        for (const char *search : {"dns", "DNS"}) {
            panel.type("toolsSearch", search);
            AWAIT(!model->isRanking());
            QCOMPARE(model->rowCount(), 300);
            QCOMPARE(panel.column("toolsTable", ToolTableModel::NameColumn).filter("_dns_").size(), 300);
        }
        VERIFY_HAS(panel.text("toolsResults"), "300 result");
        QCOMPARE(table->currentIndex().data().toString(), "post_zones_dns_keys");
        QCOMPARE(table->selectionModel()->selectedRows(), QModelIndexList{table->currentIndex().siblingAtColumn(0)});
        panel.click("toolsShow2");
        QVERIFY(!table->selectionModel()->hasSelection());
        QCOMPARE(resets.size(), 0);
    }

    void switchesModesWithTheShortestRules()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        panel.type("toolsSearch", "delete_");
        panel.click("toolsDisableButton");
        AWAIT_EQUAL(cloud.filter(), "exclude: - delete_*");
        panel.click("editRules");
        panel.click("filterMode1");
        AWAIT_HAS(cloud.filter(), "include: - patch_* - post_* - get_*");
        panel.click("filterMode0");
        VERIFY_HAS(panel.text("question"), "adds later is enabled");
        panel.click("confirmBlocklist");
        AWAIT_EQUAL(cloud.filter(), "exclude: - delete_*");
    }

    void groupsByPrefix()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        const auto stateOfGroup = [&] { return panel.cell("toolsTable", "get_zones_dns", 0).data(Qt::CheckStateRole); };
        panel.choose("toolsView", "Group by prefix");
        QCOMPARE(panel.column("toolsTable", 1).size(), 45);
        panel.clickCell("toolsTable", "get_zones_dns", ToolTableModel::NameColumn);
        QCOMPARE(panel.column("toolsTable", 1).size(), 45 + 75);
        panel.clickCell("toolsTable", "get_zones_dns_records", ToolTableModel::CheckColumn);
        QCOMPARE(stateOfGroup().toInt(), Qt::PartiallyChecked);
        QCOMPARE(panel.cell("toolsTable", "get_zones_dns", ToolTableModel::SummaryColumn).data(), "74 of 75 enabled");
        panel.clickCell("toolsTable", "get_zones_dns", ToolTableModel::CheckColumn);
        AWAIT_EQUAL(stateOfGroup().toInt(), Qt::Checked);
        panel.clickCell("toolsTable", "get_zones_dns", ToolTableModel::CheckColumn);
        AWAIT_EQUAL(cloud.filter(), "exclude: - get_zones_dns_*");
    }

    void changesSeveralServersInOneUndoStep()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b", {"--tools=4"}));
        const QByteArray original = box.config();
        Panel panel(box);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        panel.click("allToolsPageButton");
        panel.putUnderTester("allToolsTable");
        panel.type("allToolsSearch", "echo");
        panel.click("allToolsEnableOnlyButton");
        VERIFY_HAS(panel.text("bulkPreview"), "11 → 1");
        panel.click("applyBulk");
        AWAIT_HAS(panel.text("bulkResult"), "2 server");
        QCOMPARE(panel.driver.exposedTools("a") + panel.driver.exposedTools("b"), QStringList{"echo"});
        panel.click("bulkUndo");
        AWAIT_EQUAL(box.config(), original);
    }

    void disablesToolsForAnotherPage()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        ServerStore &store = panel.window.findChild<HostView *>()->store();
        store.disableTools({{"cloud", store.find("cloud")->known.names.filter("_radar_")}});
        VERIFY_HAS(panel.text("bulkPreview"), "Tools added later are enabled unless a pattern matches.");
        panel.click("applyBulk");
        AWAIT_EQUAL(cloud.filter(), "exclude: - \"*_radar_*\"");
    }

    void fitsTheSmallestWindow()
    {
        CloudPanel cloud;
        Panel &panel = *cloud.panel;
        panel.window.resize(900, 600);
        cloud.keepDnsReadTools();
        panel.click("bulkDismiss");
        panel.clickCell("toolsTable", "get_zones_dns_records", ToolTableModel::NameColumn);
        const QWidget *run = panel.find("runTool");
        QCOMPARE(run->visibleRegion().boundingRect(), run->rect());
        const auto *table = panel.find<QTableView>("toolsTable");
        QVERIFY(table->viewport()->height() >= 4 * table->rowHeight(0));
        QVERIFY(!table->isColumnHidden(ToolTableModel::TokensColumn));
    }
};

PATCHBAY_TEST(BulkToolsTest)
#include "bulktoolstest.moc"
