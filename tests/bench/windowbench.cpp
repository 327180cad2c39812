#include "models/tools/tooltablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QLineEdit>
#include <QTableView>

#include <cstdio>
#include <ctime>

using namespace patchbay;
using namespace patchbay::test;

namespace {

void printFigure(const QString &work, double milliseconds)
{
    std::printf("FIGURE %s\t%f\n", qPrintable(work), milliseconds);
}

double threadMilliseconds()
{
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// Prints the worst but one of 40 steps, each with its repaint.
void measure(const QString &work, const std::function<void(int)> &prepare, const std::function<void(int)> &step)
{
    constexpr int runs = 40;
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        prepare(run);
        QTest::qWait(60);
        QElapsedTimer timer;
        timer.start();
        step(run);
        // The first turn lays out, and asks for the repaint that the second makes.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    printFigure(work, times[runs - 2]);
}

} // namespace

/// How quickly the window answers. It prints figures for bench.mjs, and judges none.
class WindowBench : public QObject
{
    Q_OBJECT

private slots:
    void manyTools_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("3,300") << 3300;
        QTest::newRow("33,000") << 33'000;
    }

    void manyTools()
    {
        QFETCH(const int, count);
        const QString size = QString(" at %1 tools").arg(QTest::currentDataTag());
        const TestHome box;
        box.writeServers(fixtureEntry("big", {QString("--tools=%1").arg(count)}));
        const Panel panel(box);
        auto *table = panel.find<QTableView>("toolsTable");
        QCOMPARE(table->model()->rowCount(), count);
        const auto nothing = [](int) {};

        panel.clickCell("toolsTable", "delete_zones_dns_records", ToolTableModel::NameColumn);
        QWidget *search = panel.find("toolsSearch");
        measure("a search key" + size, nothing, [&](int run) {
            constexpr std::array keys{Qt::Key_D, Qt::Key_E, Qt::Key_Backspace, Qt::Key_Backspace};
            QTest::keyClick(search, keys.at(run % keys.size()));
        });

        measure("a checkbox" + size, nothing, [&](int) { QTest::keyClick(table, Qt::Key_Space); });

        panel.click("editRules");
        auto *field = panel.find<QLineEdit>("ruleField");
        const auto typeRule = [&](int run) {
            if (run % 2 == 0)
                field->setText("*_dlp_*");
        };
        measure("a rule edit" + size, typeRule, [&](int run) {
            QTest::keyClick(run % 2 == 0 ? field : panel.window.findChild<QWidget *>("rule:*_dlp_*"),
                            run % 2 == 0 ? Qt::Key_Return : Qt::Key_Delete);
        });
    }

    void crowdAndFlood()
    {
        const TestHome box;
        const QString flood = fixtureEntry("flood", {"--flood=20000"});
        box.writeServers(flood);
        const Panel panel(box);
        panel.openTab("Logs");
        panel.find("logTable");
        QString crowd;
        for (int number = 0; number < 50; ++number)
            crowd += fixtureEntry(QString("server%1").arg(number), {"--tools=60"});
        box.writeServers(flood + crowd);

        QElapsedTimer sinceTick;
        qint64 maximum = 0;
        double longestWork = 0;
        double workSoFar = threadMilliseconds();
        QEventLoop loop;
        QTimer ticker;
        ticker.setTimerType(Qt::PreciseTimer);
        ticker.callOnTimeout(this, [&] {
            maximum = std::max(maximum, sinceTick.restart());
            const double before = std::exchange(workSoFar, threadMilliseconds());
            longestWork = std::max(longestWork, workSoFar - before);
        });
        connect(&panel.driver.host, &Host::configChanged, &loop,
                [&] { panel.driver.host.send(AwaitServers{}, &loop, [&](const Status &) { loop.quit(); }); });
        sinceTick.start();
        ticker.start(1);
        loop.exec();
        VERIFY_HAS(panel.text("serverCounts"), "51 of 51 connected");
        VERIFY_HAS(panel.text("logDropped"), "dropped");
        printFigure("longest stall while 50 servers connect and one logs 20,000 lines a second", double(maximum));
        printFigure("the same in the thread’s own CPU time, without its waits for a core", longestWork);
    }
};

PATCHBAY_TEST(WindowBench)

#include "windowbench.moc"
