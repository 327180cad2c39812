#include "core/base/limits.h"
#include "models/servers/logmodel.h"
#include "models/servers/servertablemodel.h"
#include "models/tools/rulelistmodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Every model over a real engine, each under the tester from before its first row.
struct Models
{
    explicit Models(const TestHome &box)
        : driver(box)
    {
        for (QAbstractItemModel *model :
             std::initializer_list<QAbstractItemModel *>{&servers, &sorted, &tools, &rules, &log})
            new QAbstractItemModelTester(model, model);
    }

    HostDriver driver;
    ServerStore store{driver.host};
    ServerTableModel servers{store};
    ServerFilterModel sorted{servers};
    ToolTableModel tools{store};
    RuleListModel rules{store};
    LogModel log{driver.host};
};

QString columnOf(const QAbstractItemModel &model, int column, int role = Qt::DisplayRole)
{
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells.append(model.index(row, column).data(role).toString());
    return cells.join(u'|');
}

} // namespace

class ModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void mergesServerRowsByName()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("c") + "  a: {}\n  b: {command: x, enabled: false}\n");
        Models models(box);
        models.tools.showAllServers();
        AWAIT_EQUAL(columnOf(models.servers, ServerTableModel::StatusColumn), "Connected|Invalid|Off");
        const QSignalSpy resets(&models.servers, &QAbstractItemModel::modelReset);
        const QPersistentModelIndex followed = models.servers.index(0, ServerTableModel::ServerColumn);

        models.sorted.sort(ServerTableModel::ServerColumn);
        box.writeServers("  d: {}\n  b: {command: x, enabled: false}\n" + fixtureEntry("c"));
        AWAIT_EQUAL(columnOf(models.servers, ServerTableModel::ServerColumn), "d|b|c");
        QCOMPARE(followed.row(), 2);
        QCOMPARE(columnOf(models.sorted, ServerTableModel::ServerColumn), "b|c|d");
        models.sorted.setFilterFixedString("invalid");
        QCOMPARE(columnOf(models.sorted, ServerTableModel::ServerColumn), "d");

        box.writeConfig("mcp_servers: {}\n");
        AWAIT_EQUAL(models.servers.rowCount(), 0);
        QCOMPARE(models.tools.rowCount(), 0);
        QCOMPARE(resets.size(), 0);
    }

    void movesASwitchAtOnceAndBackIfTheEditIsRefused()
    {
        const TestHome box;
        box.writeServers("  a: &shared {command: nonesuch}\n  b: *shared\n");
        Models models(box);
        AWAIT_EQUAL(models.servers.rowCount(), 2);
        const QModelIndex toggle = models.servers.index(0, ServerTableModel::SwitchColumn);

        QVERIFY(models.servers.setData(toggle, Qt::Unchecked, Qt::CheckStateRole));
        QCOMPARE(toggle.data(Qt::CheckStateRole).toInt(), Qt::Unchecked);
        AWAIT_EQUAL(toggle.data(Qt::CheckStateRole).toInt(), Qt::Checked);
    }

    void estimatesCostFromTheExposedDefinitions()
    {
        const TestHome box;
        const QString sent = R"({"name":"ab","description":"0123456789")";
        const QString unsent = R"(,"title":"Never sent to a model","outputSchema":{"type":"object"}})";
        box.writeServers(
            fixtureEntry("a", {"--tools-json=[" + sent + R"(},{"name":"hidden"}])"}, "tools: {exclude: hidden}")
            + fixtureEntry("b", {"--tools-json=[" + sent + unsent + u']'}));
        const Models models(box);
        AWAIT_EQUAL(columnOf(models.servers, ServerTableModel::ToolsColumn), "1 / 2|1 / 1");
        QCOMPARE(columnOf(models.servers, ServerTableModel::CostColumn), "17|17");
    }

    void searchesSortsAndGroupsTools()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {exclude: ['*_zone', say]}") + fixtureEntry("b", {"--tools=2"}));
        Models models(box);
        models.tools.showServer("a");
        AWAIT_EQUAL(models.tools.rowCount(), 7);

        models.tools.setQuery({"removes"});
        models.tools.sort(ToolTableModel::NameColumn, Qt::DescendingOrder);
        QCOMPARE(models.tools.decisionAt(0), "Disabled by *_zone");
        QCOMPARE(models.tools.decisionAt(1), "Enabled: not on the blocklist");
        models.tools.setQuery({.show = ToolQuery::Show::Disabled});
        QCOMPARE(columnOf(models.tools, ToolTableModel::NameColumn), "say|delete_zone");

        models.tools.showAllServers();
        models.tools.setQuery({.show = ToolQuery::Show::ReadOnly});
        AWAIT_EQUAL(columnOf(models.tools, ToolTableModel::NameColumn), "a|get_process|echo|b|get_zones_dns_records");
        models.tools.toggleCollapsed(0);
        QCOMPARE(columnOf(models.tools, ToolTableModel::NameColumn), "a|b|get_zones_dns_records");

        models.tools.showServer("a");
        models.tools.setGrouped(true);
        QCOMPARE(columnOf(models.tools, ToolTableModel::NameColumn), "Other tools");
        models.tools.setQuery({"delete_"});
        QCOMPARE(columnOf(models.tools, ToolTableModel::NameColumn), "delete|delete_zone|delete_note");
    }

    void saysBesideARuleThatItIsDeadOrIdle()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "tools: {include: [echo, 'delete_*', Echo], exclude: say}"));
        Models models(box);
        models.rules.showServer("a");
        AWAIT_EQUAL(columnOf(models.rules, 0), "delete_*  ·  2|Echo  ·  unused|echo  ·  1|say  ·  ignored");
        models.rules.drop({1, 3});
        QCOMPARE(columnOf(models.rules, 0), "delete_*  ·  2|echo  ·  1");
    }

    void evictsFiltersAndClearsLogLines()
    {
        const TestHome box;
        box.writeProgram(
            "talk",
            "console.error('ERROR first'); await until('go'); for (let i = 1; i <= 12000; i++) console.error(i); console.error('ERROR last'); await idle()");
        box.writeServers(commandEntry("a", {"~/talk"}));
        Models models(box);
        models.log.setActive(true);
        models.log.showServer("a");
        AWAIT_HAS(columnOf(models.log, LogModel::TextColumn), "ERROR first");

        box.write("go", "");
        AWAIT(models.log.lineAt(models.log.rowCount() - 1).text.toString() == "ERROR last");
        QCOMPARE(models.log.rowCount(), limits::logLines);
        QCOMPARE(models.log.droppedCount(), 2004U);
        models.log.setFilter(LogLevel::Error, {});
        QCOMPARE(columnOf(models.log, LogModel::TextColumn), "ERROR last");
        models.log.setFilter(LogLevel::Debug, "11999");
        QCOMPARE(models.log.rowCount(), 1);
        models.log.showServer({});
        QCOMPARE(models.log.rowCount(), 0);
    }
};

PATCHBAY_TEST(ModelsTest)
#include "modelstest.moc"
