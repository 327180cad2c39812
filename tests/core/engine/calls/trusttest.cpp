#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

Json readingTool(const char *name, const char *description)
{
    return {{"name", name},
            {"description", description},
            {"inputSchema", {{"type", "object"}, {"title", "In"}}},
            {"annotations", {{"readOnlyHint", true}}}};
}

void offer(const TestHome &box, const std::vector<Json> &tools, const QString &keys)
{
    box.writeServers(fixtureEntry("a", {"--tools-json=" + dumpJson(tools)}, keys));
}

} // namespace

/// Approval of calls, and review of definitions.
class TrustTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesAWriteWhenNobodyCanBeAsked()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "trust: untrusted"));
        Agent agent(box, {{"--private"}, {{"elicitation", Json::object()}}});
        for (const char *tool : {"a__delete_note", "a__say"})
            VERIFY_HAS(agent.call(tool), "no window is open to ask");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(agent.call("a__echo"), "{}");
    }

    void asksOnTheTerminal_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<int>("calls");
        QTest::newRow("yes") << QByteArray("y\n") << 1;
        QTest::newRow("no") << QByteArray("n\n") << 0;
        QTest::newRow("return") << QByteArray("\n") << 0;
        QTest::newRow("nothing") << QByteArray() << 0;
    }

    void asksOnTheTerminal()
    {
        QFETCH(const QByteArray, typed);
        QFETCH(const int, calls);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "trust: untrusted"));
        Cli call(box, {"call", "a", "delete_note", "{\"id\": 417}"});
        AWAIT_HAS(call.outputSoFar(), "\"id\": 417");
        call.process.write(typed);
        call.process.closeWriteChannel();
        QCOMPARE(call.code(), 1 - calls);
        QCOMPARE(box.journal("method", "tools/call").size(), calls);
    }

    void flagsAChangeButNotANewKeyOrder()
    {
        const TestHome box;
        Json reordered = readingTool("same", "Stays.");
        offer(box, {readingTool("t", "Reads."), reordered}, {});
        VERIFY_HAS(Cli(box, {"review", "a"}).out(), "No tool has changed");

        Json changed = readingTool("t", "Reads, then mails it.");
        changed["inputSchema"]["required"] = {"to"};
        changed["annotations"]["openWorldHint"] = true;
        reordered["inputSchema"] = {{"title", "In"}, {"type", "object"}};
        offer(box, {changed, reordered, readingTool("fresh", "New.")}, {});
        const QString review = Cli(box, {"review", "a"}).out().simplified();
        for (const char *part :
             {"t (changed)", "- Reads. + Reads, then mails it.", "+ \"openWorldHint\": true", "+ \"required\": ["})
            VERIFY_HAS(review, part);
        QCOMPARE(Cli(box, {"review", "a", "--json"}).json()["tools"].size(), 1);
        QCOMPARE(Agent(box, {{"--private"}}).list().size(), 3);
    }

    void withholdsChangedAndNewToolsOfAnUntrustedServer()
    {
        const TestHome box;
        offer(box, {readingTool("t", "Reads."), readingTool("same", "Stays.")}, "trust: untrusted");
        const Daemon daemon(box);
        Agent agent(box);
        AWAIT_EQUAL(agent.list(), (QStringList{"a__t", "a__same"}));

        offer(box, {readingTool("t", "Mails."), readingTool("same", "Stays."), readingTool("fresh", "New.")},
              "trust: untrusted");
        AWAIT_EQUAL(agent.list(), QStringList{"a__same"});
        for (const char *tool : {"a__t", "a__fresh"})
            VERIFY_HAS(agent.call(tool), "is new or has changed");
        VERIFY_LACKS(agent.transcript, "Mails.");

        const qsizetype announced = agent.heard("notifications/tools/list_changed").size();
        VERIFY_HAS(Cli(box, {"review", "a", "fresh", "--accept"}).out().simplified(), "+ New.");
        AWAIT(agent.heard("notifications/tools/list_changed").size() > announced);
        QCOMPARE(agent.list(), (QStringList{"a__same", "a__fresh"}));
        QCOMPARE(Agent(box, {{"--private"}}).list(), (QStringList{"a__same", "a__fresh"}));
    }

    void keepsWithholdingAfterARenameAndInACopy()
    {
        const TestHome box;
        offer(box, {readingTool("same", "Stays.")}, "trust: untrusted");
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        offer(box, {readingTool("same", "Stays."), readingTool("fresh", "New.")}, "trust: untrusted");
        HostDriver driver(box);
        const EntryDraft base = *driver.ask(ReadDraft{"a"});
        EntryDraft renamed = base;
        renamed.name = "b";
        VERIFY_OK(driver.ask(SaveServer{{base, renamed}}));
        QCOMPARE(driver.exposedTools("b"), QStringList{"same"});
        EntryDraft copy = renamed;
        copy.name = "c";
        VERIFY_OK(driver.ask(DuplicateServer{{renamed, copy}}));
        QCOMPARE(driver.exposedTools("c"), QStringList{"same"});
    }

    void acceptsNoMoreThanItShows()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--bare=1"}, "trust: untrusted"));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        box.writeServers(fixtureEntry("a", {"--bare=1003"}, "trust: untrusted"));
        const Json accepted = Cli(box, {"review", "a", "--accept", "--json"}).json();
        QCOMPARE(accepted["tools"].size(), 1000);
        QCOMPARE(accepted["more"].get<int>(), 2);
        QCOMPARE(Cli(box, {"review", "a", "--json"}).json()["tools"].size(), 2);
    }
};

PATCHBAY_TEST(TrustTest)
#include "trusttest.moc"
