#include "models/history/pasteditmodel.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

class HistoryPageTest : public QObject
{
    Q_OBJECT

private slots:
    void undoesAndRedoesAfterARestart()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QByteArray original = box.config();
        VERIFY_OK(HostDriver(box).ask(SwitchServer{"a", false}));
        const QByteArray edited = box.config();
        {
            const Panel panel(box);
            panel.press(Qt::Key_Z, Qt::ControlModifier);
            AWAIT_EQUAL(box.config(), original);
        }

        const Panel panel(box);
        panel.click("historyPageButton");
        const auto awaitState = [&](const QString &state, const QByteArray &config) {
            AWAIT_EQUAL(panel.column("editTable", PastEditModel::StateColumn), QStringList{state});
            QCOMPARE(box.config(), config);
        };
        panel.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        awaitState("Applied", edited);
        panel.click("historyUndo");
        awaitState("Undone", original);
        panel.press(Qt::Key_Y, Qt::ControlModifier);
        awaitState("Applied", edited);
        panel.click("undoEdit");
        awaitState("Undone", original);
        panel.click("redoEdit");
        awaitState("Applied", edited);
        panel.click("undoButton"); // On the toast.
        awaitState("Undone", original);
        panel.click("historyRedo");
        awaitState("Applied", edited);
    }
};

PATCHBAY_TEST(HistoryPageTest)

#include "historypagetest.moc"
