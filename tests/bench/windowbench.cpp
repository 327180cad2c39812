#include "models/tooltablemodel.h"
#include "tests/support/counterparts.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>
#include <QTimer>

#include <cstdio>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Runs `step` that many times, each with its repaint, and prints how long it took.
void measure(const char *work, int runs, const std::function<void(int)> &step)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        step(run);
        QCoreApplication::processEvents();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(50);
    }
    std::ranges::sort(times);
    std::printf("%-50s median %6.1f ms, worst %6.1f ms\n", work, times[times.size() / 2], times.back());
}

} // namespace

/// How quickly the window answers. It prints figures and judges none.
class WindowBench : public QObject
{
    Q_OBJECT

private slots:
    void manyTools()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("big", {"--tools=3300"}));
        std::optional<Panel> panel;
        QElapsedTimer timer;
        timer.start();
        panel.emplace(box);
        QVERIFY(QTest::qWaitFor([&] { return panel->shows("toolsTable"); }, patience));
        std::printf("%-50s %lld ms\n", "new window to 3,300 tools on screen", timer.elapsed());

        QWidget *search = panel->find("toolsSearch");
        measure("a search key", 40, [&](int run) {
            constexpr std::array keys{Qt::Key_D, Qt::Key_E, Qt::Key_Backspace, Qt::Key_Backspace};
            QTest::keyClick(search, keys.at(run % keys.size()));
        });

        panel->clickCell("toolsTable", "get_zones_dns_records", ToolTableModel::NameColumn);
        QWidget *table = panel->find("toolsTable");
        measure("a checkbox", 40, [&](int) { QTest::keyClick(table, Qt::Key_Space); });
    }

    void floodAndSilence()
    {
        const Sandbox box;
        box.writeServers(fixtureEntry("flood", {"--flood=20000"}) + commandEntry("mute", {"sleep", "600"})
                         + fixtureEntry("big", {"--tools=3300"}));
        const Panel panel(box);
        panel.openTab("Logs");
        QCoreApplication::processEvents();

        QElapsedTimer sinceTick;
        qint64 longest = 0;
        QTimer ticker;
        ticker.setTimerType(Qt::PreciseTimer);
        ticker.callOnTimeout(this, [&] { longest = std::max(longest, sinceTick.restart()); });
        sinceTick.start();
        ticker.start(1);
        QEventLoop loop;
        QTimer::singleShot(std::chrono::seconds(5), &loop, &QEventLoop::quit);
        loop.exec();

        VERIFY_HAS(panel.text("logDropped"), "dropped");
        std::printf("%-50s %lld ms\n", "longest stall beside a flood and a silent server", longest);
    }
};

PATCHBAY_TEST(WindowBench)
#include "windowbench.moc"
