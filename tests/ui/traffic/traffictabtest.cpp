#include "models/common/format.h"
#include "models/servers/trafficmodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"
#include "ui/theme/metrics.h"

#include <QApplication>
#include <QClipboard>

using namespace patchbay;
using namespace patchbay::test;

class TrafficTabTest : public QObject
{
    Q_OBJECT

private slots:
    void copiesAndSavesAMessageInTheSmallestWindow()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Panel panel(box);
        panel.window.resize(900, 600);
        panel.openTab("Traffic");
        panel.driver.call("a", "echo", "{\"word\": \"hello\"}");
        panel.clickCell("trafficTable", "tools/call echo", TrafficModel::TitleColumn);
        panel.click("trafficRequestCopy");
        VERIFY_HAS(QApplication::clipboard()->text(), "\"word\": \"hello\"");

        panel.click("trafficSide1");
        panel.click("trafficReplySave");
        panel.saveFileAs(box.path("response.json"));
        AWAIT_HAS(box.read("response.json"), "hello");
        QVERIFY(parseJson(box.read("response.json"))->contains("result"));
    }

    void hasRoomForALongDuration()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Panel panel(box);
        panel.openTab("Traffic");
        const int room =
            panel.find<QTableView>("trafficTable")->columnWidth(TrafficModel::DurationColumn) - 2 * space::control;
        for (const auto &[count, text] : {std::pair(999, "999 ms"), {10'010, "10.0 s"}, {3'600'000, "60.0 min"}}) {
            QCOMPARE(Format::duration(Duration(count)), text);
            QCOMPARE(QFontMetrics(fonts::secondary()).elidedText(text, Qt::ElideRight, room), text);
        }
    }
};

PATCHBAY_TEST(TrafficTabTest)
#include "traffictabtest.moc"
