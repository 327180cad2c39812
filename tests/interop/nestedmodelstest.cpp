#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

using namespace patchbay;
using namespace patchbay::test;

/// The Run form, on the schemas that Pydantic and zod write for the same order.
class NestedModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void fillsInAnOrder_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("Pydantic") << QStringList{requirePythonProgram("python-servers"),
                                                 testFile("python/models_server.py")};
        QTest::newRow("zod") << QStringList{"node", testFile("interop/zodmodels.mjs")};
    }

    void fillsInAnOrder()
    {
        QFETCH(const QStringList, command);
        const TestHome box;
        box.writeServers(commandEntry("a", command, "env: {FASTMCP_CHECK_FOR_UPDATES: 'off'}"));
        Panel panel(box);
        panel.clickCell("toolsTable", "place", ToolTableModel::NameColumn);
        VERIFY_HAS(panel.driver.ask(DescribeTool{"a", "place"})->schema, "/Address\"");
        AWAIT(panel.text("toolInspector").startsWith("place\n"));
        panel.click("runTool");

        panel.type("argument/order/id", "7");
        panel.choose("argument/order/speed", "fast");
        panel.click("argument/order/lines/add");
        panel.type("argument/order/lines/0/count", "0");
        panel.click("runStart");
        VERIFY_HAS(panel.text("runDialog"), "How soon it ships.");
        QCOMPARE(panel.text("argument/order/ship_to/city:fault"), "This field is required.");
        QCOMPARE(panel.text("argument/order/lines/0/count:fault"), "It must be greater than 0.");
        QVERIFY(!panel.shows("argument/order/bill_to/city:fault"));

        panel.type("argument/order/ship_to/city", "Oslo");
        panel.click("argument/order/lines/0:remove");
        panel.click("argument/order/lines/add");
        panel.type("argument/order/lines/1/product", "desk");
        panel.click("argument/order/lines/1/parts/add");
        QVERIFY(panel.find<QPlainTextEdit>("argument/order/lines/1/parts/0"));
        panel.type("argument/order/lines/1/parts/0", R"({"product": "leg", "count": 4})");
        panel.click("runStart");
        panel.choose("runResultCopy", "Text");
        QCOMPARE(QApplication::clipboard()->text(),
                 R"({"id":7,"speed":"fast","ship_to":{"city":"Oslo","country":"NO"},)"
                 R"("lines":[{"product":"desk","count":1,"parts":[{"product":"leg","count":4}]}],"note":null})");
    }
};

PATCHBAY_TEST(NestedModelsTest)
#include "nestedmodelstest.moc"
