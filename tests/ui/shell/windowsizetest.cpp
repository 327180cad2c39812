#include "tests/support/panel.h"

#include <QScreen>

using namespace patchbay;
using namespace patchbay::test;

/// CTest runs it again on screens that are scaled to 1440 x 900 and to 720 x 450.
class WindowSizeTest : public QObject
{
    Q_OBJECT

private slots:
    void fitsTheScreenAtItsFirstLaunch()
    {
        const TestHome box;
        Panel panel(box);
        MainWindow window(panel.hostManager, panel.signInLauncher, panel.theme, panel.language);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const QSize screen = window.screen()->availableSize();
        QCOMPARE_LE(window.frameSize().width(), screen.width());
        QCOMPARE_LE(window.frameSize().height(), screen.height());
        QCOMPARE_GE(window.findChild<QWidget *>("pages")->width(), 600);
    }
};

PATCHBAY_TEST(WindowSizeTest)
#include "windowsizetest.moc"
