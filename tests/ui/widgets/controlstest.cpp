#include "tests/support/panel.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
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

    void opensAMenuInsteadOfSteppingThroughIt()
    {
        const Theme theme;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_B}) {
            QComboBox choice;
            choice.addItems({"a", "b"});
            choice.show();
            QTest::keyClick(&choice, key);
            QCOMPARE(choice.currentIndex(), 0);
            QVERIFY(choice.view()->isVisible());
        }
    }

    void takesNoValueFromAFieldWhoseWindowIsLeft()
    {
        QLineEdit *field = textField("field", {});
        QPushButton *next = pushButton("next", "Next");
        const std::unique_ptr<QWidget> form(widgetWith(column({field, next})));
        QLineEdit otherWindow;
        int entered = 0;
        whenEntered(field, [&] { ++entered; });
        for (QWidget *window : {form.get(), static_cast<QWidget *>(&otherWindow), form.get()}) {
            window->show();
            window->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(window));
            QTest::keyClicks(qApp->focusWidget(), "half");
        }
        QCOMPARE(field->text(), "halfhalf");
        QCOMPARE(entered, 0);
        next->setFocus();
        QCOMPARE(entered, 1);
    }

    void letsEnterChooseOnlyWhatIsSafe()
    {
        const TestHome box;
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
