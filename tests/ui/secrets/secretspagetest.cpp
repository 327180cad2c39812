#include "models/secrets/variablemodel.h"
#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

using namespace patchbay;
using namespace patchbay::test;

namespace {

void selectVariable(const Panel &panel, const QString &name)
{
    AWAIT(panel.column("secretTable", VariableModel::NameColumn).contains(name));
    auto *table = panel.find<QTableView>("secretTable");
    const auto row = int(panel.column("secretTable", VariableModel::NameColumn).indexOf(name));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(row, 0)).center());
}

} // namespace

class SecretsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void listsWhereEachVariableComesFromAndWhoUsesIt()
    {
        TestHome box;
        box.variables["FROM_SHELL"] = "outside";
        box.write(".hermes/.env", "BASE=planted-base\nDERIVED=${BASE}-x\nMODEL_KEY=planted-model\nSPARE=planted\n");
        box.writeConfig("model: {key_env: MODEL_KEY}\nmcp_servers:\n"
                        + (fixtureEntry("a", {}, "env: {A: '${DERIVED}', B: '${FROM_SHELL}'}")
                           + fixtureEntry("b", {}, "env: {A: '${BASE}', B: '${ABSENT}'}"))
                              .toUtf8());
        const Panel panel(box);
        panel.putUnderTester("secretTable");
        panel.click("secretsPageButton");
        AWAIT_EQUAL(panel.column("secretTable", 0).join(u'|'), "ABSENT|BASE|DERIVED|FROM_SHELL|MODEL_KEY|SPARE");
        QCOMPARE(panel.column("secretTable", 1).join(u'|'), "Missing|.env|.env|Environment|.env|.env");
        QCOMPARE(panel.column("secretTable", 2).join(u'|'), "b|a, b, DERIVED (.env)|a|a|model (config.yaml)|No server");
        VERIFY_HAS(panel.text("secretCounts"), "1 missing");

        selectVariable(panel, "SPARE");
        VERIFY_HAS(panel.text("secretNote"), "may use this variable");
        box.write(".hermes/.env", "AAA=1\nSPARE=planted\n");
        AWAIT_EQUAL(panel.column("secretTable", 0).join(u'|'), "AAA|ABSENT|BASE|DERIVED|FROM_SHELL|SPARE");
        QCOMPARE(panel.find<QTableView>("secretTable")->currentIndex().data(), "SPARE");
        panel.type("secretSearch", "planted");
        VERIFY_HAS(panel.text("secretsEmpty"), "No matching secrets");
    }

    void showsAValueOnlyWhileAskedTo()
    {
        const TestHome box;
        box.write(".hermes/.env", "ONE='planted one'\nTWO=planted-two\n");
        const Panel panel(box);
        panel.click("secretsPageButton");
        panel.click("copySecret");
        AWAIT_EQUAL(QGuiApplication::clipboard()->text(), "planted one");
        VERIFY_LACKS(panel.text("pages"), "planted");

        panel.click("revealSecret");
        AWAIT_EQUAL(panel.text("secretValue"), "planted one");
        selectVariable(panel, "TWO");
        VERIFY_LACKS(panel.text("pages"), "planted");
        panel.click("revealSecret");
        AWAIT_EQUAL(panel.text("secretValue"), "planted-two");
        panel.click("serversPageButton");
        panel.click("secretsPageButton");
        VERIFY_LACKS(panel.text("pages"), "planted");
    }

    void rotatesAndRemovesWithoutTouchingTheRest()
    {
        const TestHome box;
        const QByteArray dotEnv = "# mine\r\nexport KEY = planted-old  # work\r\nOTHER='x y'";
        box.write(".hermes/.env", dotEnv);
        box.writeServers(fixtureEntry("a", {}, "env: {GIVEN: '${KEY}'}") + fixtureEntry("b"));
        const QByteArray config = box.config();
        Panel panel(box);
        const qint64 bystander = panel.driver.pid("b");
        panel.click("secretsPageButton");
        selectVariable(panel, "KEY");
        panel.click("setSecret");
        panel.type("variableValue0", " planted-new ");
        VERIFY_LACKS(panel.text("variableDialog"), "planted");
        panel.click("variableSave");
        AWAIT(!panel.shows("variableDialog"));
        QCOMPARE(box.read(".hermes/.env"), QByteArray(dotEnv).replace("old", "new"));
        QCOMPARE(textOf(panel.driver.process("a")["env"]["GIVEN"]), "planted-new");
        QCOMPARE(panel.driver.pid("b"), bystander);

        panel.click("removeSecret");
        VERIFY_HAS(panel.text("question"), "may stop working: a.");
        panel.click("confirmRemoval");
        AWAIT_EQUAL(panel.column("secretTable", 1).first(), "Missing");
        QCOMPARE(box.read(".hermes/.env"), "# mine\r\nOTHER='x y'");
        QCOMPARE(box.config(), config);

        const QList<PastEdit> edits = *panel.driver.ask(ReadPastEdits{});
        QCOMPARE(edits.size(), 2);
        for (const PastEdit &edit : edits)
            VERIFY_LACKS(edit.summary.toString() + edit.diff.join(u' ') + edit.variables.join(u' '), "planted");
        VERIFY_ERROR(panel.driver.ask(UndoPastEdit{edits.last().id}), EditRefused, "KEY");
        for (const PastEdit &edit : edits)
            VERIFY_OK(panel.driver.ask(UndoPastEdit{edit.id}));
        QCOMPARE(textOf(panel.driver.process("a")["env"]["GIVEN"]), "planted-old");
    }

    void addsAVariableAndRefusesWhatWouldBeMisread()
    {
        const TestHome box;
        box.write(".hermes/.env", "TAKEN=1\nURL=x/${NEW}\n");
        Panel panel(box);
        panel.click("secretsPageButton");
        panel.click("addSecret");
        const QList<QStringList> refusals{{"KEY=planted", "planted", "Use only letters"},
                                          {"TAKEN", "planted", "already in .env"},
                                          {"NEW", "", "Enter a value"},
                                          {"NEW", "planted${x}", "another variable"}};
        for (const QStringList &refusal : refusals) {
            panel.type("variableName", refusal[0]);
            panel.type("variableValue0", refusal[1]);
            panel.click("variableSave");
            AWAIT_HAS(panel.text("variableProblem"), refusal[2]);
            VERIFY_LACKS(panel.text("variableProblem"), "planted");
        }
        panel.type("variableValue0", "a #b");
        panel.click("variableSave");
        AWAIT_EQUAL(box.read(".hermes/.env"), "TAKEN=1\nNEW=\"a #b\"\nURL=x/${NEW}\n");
        AWAIT_EQUAL(panel.driver.ask(RevealVariables{{"URL"}})->first().second, "x/a #b");
        QVERIFY(!QFile::exists(box.home().configFile()));
        VERIFY_ERROR(panel.driver.ask(SetVariables{{{"BIG", QString(70'000, u'x')}}}), BadInput, "64 KiB");
    }

    void setsMissingKeysFromTheRowAndFromDiagnostics()
    {
        const TestHome box;
        box.writeServers(
            fixtureEntry("a", {}, "env: {A: '${FIRST}', B: '${SECOND}', C: '${FIRST}', D: '${THIRD:-x}'}"));
        Panel panel(box);
        AWAIT_EQUAL(panel.serverCell("a", ServerTableModel::CostColumn), "Set key…");
        panel.clickRemedy();
        VERIFY_HAS(panel.text("variableDialog"), "FIRST\nSECOND\n");
        QVERIFY(!panel.shows("variableValue2"));
        panel.type("variableValue1", "two");
        panel.click("variableSave");
        AWAIT(!panel.shows("variableDialog"));

        panel.click("diagnosticsPageButton");
        panel.click("fix/unset-variable/a");
        VERIFY_LACKS(panel.text("variableDialog"), "SECOND");
        panel.type("variableValue0", "one");
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(box.read(".hermes/.env"), "SECOND=two\nFIRST=one\n");
    }
};

PATCHBAY_TEST(SecretsPageTest)
#include "secretspagetest.moc"
