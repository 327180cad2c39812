#include "tests/support/cli.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

class EditHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void undoesTheEditsOfEarlierRunsInAnyOrderOfEntries()
    {
        const TestHome box;
        const QByteArray original =
            "mcp_servers:\n  a: # 第一\n    command: 'true'\n    args: [007, \"yes\"]\n    env: {API_KEY: planted-1234}\n    enabled: false\n"
            "  b: {command: 'true', enabled: false}\n";
        box.writeConfig(original);
        for (const QStringList &command :
             {QStringList{"filter", "a", "--exclude", "x*"}, {"filter", "b", "--exclude", "y*"}, {"remove", "a"}})
            QCOMPARE(Cli(box, command).code(), 0);

        HostDriver driver(box);
        const QList<PastEdit> edits = *driver.ask(ReadPastEdits{});
        QCOMPARE(edits.size(), 3);
        QCOMPARE(edits[0].summary.toString(), "Removed a");
        VERIFY_HAS(edits[0].diff.join(u'\n'), "API_KEY");
        VERIFY_LACKS(edits[0].diff.join(u'\n'), "planted");
        QCOMPARE(edits[1].diff.filter(QRegularExpression("^[+-]")).join(u' ').simplified(),
                 "+ tools: + exclude: + - y*");
        QCOMPARE(edits[2].state, PastEdit::State::Superseded);
        VERIFY_ERROR(driver.ask(UndoPastEdit{edits[2].id}), EditRefused, "changed");

        for (const int index : {0, 2, 1})
            VERIFY_OK(driver.ask(UndoPastEdit{edits[index].id}));
        QCOMPARE(box.config(), original);
        QCOMPARE(std::ranges::count(*driver.ask(ReadPastEdits{}), PastEdit::State::Undone, &PastEdit::state), 3);
    }

    void takesWhatWasUndoneThereOffTheUndoStack()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(SwitchServer{"a", false}));
        VERIFY_OK(driver.ask(SwitchServer{"b", false}));
        VERIFY_OK(driver.ask(UndoPastEdit{driver.ask(ReadPastEdits{})->first().id}));
        QCOMPARE(driver.host.config().undoable.toString(), "Disabled a");
        VERIFY_OK(driver.ask(UndoEdit{}));
        QCOMPARE(driver.ask(ReadPastEdits{})->last().state, PastEdit::State::Undone);
    }

    void keepsTheLatestHundredAndPassesOverWhatItCannotRead()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        for (int id = 1; id <= 100; ++id)
            box.write(QString(".hermes/patchbay/edits/%1.json").arg(id), id % 2 ? "{\"format\": 2}" : "{\"form");
        HostDriver driver(box);
        VERIFY_OK(driver.ask(SwitchServer{"a", false}));
        QCOMPARE(driver.ask(ReadPastEdits{})->size(), 1);
        QCOMPARE(QDir(box.path(".hermes/patchbay/edits")).entryList(QDir::Files).size(), 100);
        VERIFY_ERROR(driver.ask(UndoPastEdit{99}), EditRefused, "history");
    }
};

PATCHBAY_TEST(EditHistoryTest)

#include "edithistorytest.moc"
