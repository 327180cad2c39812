#include "tests/support/panel.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

using namespace patchbay;
using namespace patchbay::test;

class ControlsTest : public QObject
{
    Q_OBJECT

private slots:
    void scrollsThePageInsteadOfChangingAChoice()
    {
        const Theme theme;
        auto *choice = new QComboBox;
        choice->addItems({"a", "b"});
        QWidget *content = widgetWith(column({choice, Stretch()}));
        content->setMinimumHeight(2000);
        const std::unique_ptr<QScrollArea> page(scroller(content));
        page->show();
        QVERIFY(QTest::qWaitForWindowExposed(page.get()));

        const QPoint middle = choice->rect().center();
        QWheelEvent notch(middle, choice->mapToGlobal(middle), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&notch); // Only then does Qt offer it to the parents.
        qApp->notify(choice, &notch);
        QCOMPARE(choice->currentIndex(), 0);
        QCOMPARE_GT(page->verticalScrollBar()->value(), 0);
    }

    void letsEnterChooseOnlyWhatIsSafe()
    {
        const Sandbox box;
        Panel panel(box);
        for (const Choice::Kind kind : {Choice::Risky, Choice::Ordinary}) {
            bool isChosen = false;
            ask(&panel.window, "Go on?", "Text", {{"go", "Go", [&] { isChosen = true; }, kind}});
            QVERIFY(panel.find("question")->testAttribute(Qt::WA_KeyboardFocusChange));
            panel.press(Qt::Key_Return);
            AWAIT(!panel.shows("question"));
            QCOMPARE(isChosen, kind == Choice::Ordinary);
        }
    }
};

PATCHBAY_TEST(ControlsTest)
#include "controlstest.moc"
