#include "tests/support/cli.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

/// A server's forms, as requests of its own and as `input_required` results.
class ElicitationTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("era");
        QTest::newRow("handshake") << "--revision=2025-11-25";
        QTest::newRow("stateless") << "--stateless";
    }

    void fillsInDefaultsOrDeclines()
    {
        QFETCH_GLOBAL(const QString, era);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {era, "--elicit"}));
        QCOMPARE(Cli(box, {"call", "a", "echo", "--answer", R"({"name": "x", "unasked": 1})"}).out(),
                 "{\"action\":\"accept\",\"content\":{\"name\":\"x\",\"copies\":2}}\n");
        Cli unanswered(box, {"call", "a", "echo"});
        QCOMPARE(unanswered.out(), "{\"action\":\"decline\"}\n");
        VERIFY_HAS(unanswered.err(), "The server asks: Which file?");
        QCOMPARE(HostDriver(box).call("a", "echo"), R"({"action":"decline"})");
    }

    void cancelsAFormThatNobodyAnswers()
    {
        QFETCH_GLOBAL(const QString, era);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {era, "--elicit"}, "elicitation: {timeout: 0.1}"));
        const Result<CallResult> result = HostDriver(box).ask(CallTool{"a", "echo", "{}", true});
        VERIFY_OK(result);
        VERIFY_HAS(result->json, "cancel");
    }

    void offersNoneIfTheEntrySaysSo()
    {
        QFETCH_GLOBAL(const QString, era);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {era, "--elicit", box.journalOption()}, "elicitation: {enabled: false}"));
        VERIFY_HAS(HostDriver(box).call("a", "echo"), "not offer");
        VERIFY_LACKS(box.read("journal"), "\"elicitation\"");
    }
};

PATCHBAY_TEST(ElicitationTest)
#include "elicitationtest.moc"
