#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QStringList withAllLists{"--capabilities=tools,resources,prompts"};

QString introducing(const QString &instructions)
{
    return "initialize\t{'protocolVersion':'2025-11-25','capabilities':{'tools':{},'resources':{},'prompts':{}},'instructions':'"
           + instructions + "'}";
}

QString linkingEntry(const TestHome &box, const QString &name, const QString &uri)
{
    return scriptedEntry(
        box, name,
        {"tools/call echo\t{'content':[{'type':'resource_link','name':'n','uri':'" + uri + "'}]}",
         "resources/templates/list\t{'resourceTemplates':[{'name':'t','uriTemplate':'" + name + ":by-id/{id}'}]}",
         "resources/read " + uri + "\t{'contents':[{'uri':'" + uri + "','text':'from " + name + "'}]}"},
        withAllLists);
}

QString linkFrom(Agent &agent, const QString &server)
{
    return textOf(agent.resultOf("tools/call", {{"name", server + "__echo"}})["content"][0]["uri"]);
}

QString textAt(Agent &agent, const QString &uri)
{
    return textOf(agent.resultOf("resources/read", {{"uri", uri}})["contents"][0]["text"]);
}

} // namespace

/// The lists that an agent gets from several servers, and the way back from their items.
class MergedListsTest : public QObject
{
    Q_OBJECT

private slots:
    void announcesNoChangeToAListThatTheAgentHasYetToGet()
    {
        const TestHome box;
        // The engine's own request at the start gets no answer.
        box.writeServers(scriptedEntry(box, "a", {"prompts/list\t!", "prompts/list\t{'prompts':[{'name':'late'}]}"},
                                       {"--capabilities=tools,prompts", box.journalOption()}));
        Agent agent(box, {{"--private"}});
        QVERIFY(agent.list().contains("a__echo"));
        AWAIT_EQUAL(box.journal("method", "prompts/list").size(), 1);
        QCOMPARE(agent.list("prompts"), QStringList{"a__late"});
        agent.resultOf("ping");
        QCOMPARE(agent.heard("notifications/prompts/list_changed").size(), 0);
    }

    void leadsEachLinkBackToItsServer_data()
    {
        QTest::addColumn<QString>("uri");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("nobody lists it") << "note:unlisted" << true;
        QTest::newRow("the other lists it") << "note:1" << false;
        QTest::newRow("the other has its template") << "a:by-id/4" << false;
        QTest::newRow("it poses as an alias") << "patchbay:a/note:1" << false;
    }

    void leadsEachLinkBackToItsServer()
    {
        QFETCH(const QString, uri);
        QFETCH(const bool, isKept);
        const TestHome box;
        box.writeServers(linkingEntry(box, "a", uri) + linkingEntry(box, "b", uri));
        Agent agent(box, {{"--private"}});
        agent.list("resources");
        agent.resultOf("resources/templates/list");
        const QString ofB = linkFrom(agent, "b");
        const QString ofA = linkFrom(agent, "a");
        QCOMPARE(ofB == uri, isKept);
        QCOMPARE(textAt(agent, ofB), "from b");
        QCOMPARE(textAt(agent, ofA), "from a");
        QCOMPARE(agent.call("b__read_resource", {{"uri", ofB}}), "from b");
    }

    void keepsLinksAndSubscriptionsWhenTheEngineDies()
    {
        const TestHome box;
        box.writeServers(linkingEntry(box, "a", "note:unlisted") + linkingEntry(box, "b", "note:unlisted")
                         + fixtureEntry("c", withAllLists + QStringList{box.journalOption()}));
        Daemon daemon(box);
        Agent agent(box);
        const QString link = linkFrom(agent, "b");
        QCOMPARE(agent.resultOf("resources/subscribe", {{"uri", "patchbay:c/note:1"}}).size(), 0);
        AWAIT_EQUAL(box.journal("method", "resources/subscribe").size(), 1);

        daemon.process.kill();
        AWAIT_EQUAL(box.journal("method", "resources/subscribe").size(), 2);
        QCOMPARE(textAt(agent, link), "from b");
    }

    void passesOnInstructionsUnderEachServersName()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(box, "a", {introducing("Set token=example first.")}) + fixtureEntry("quiet")
                         + scriptedEntry(box, "b", {introducing(QString(19'000, u'b'))})
                         + scriptedEntry(box, "c", {introducing(QString(19'000, u'c'))}));
        const QString merged = textOf(Agent(box, {{"--private"}}).introduction["instructions"]);
        VERIFY_HAS(merged, "# a (its tools start with a__)\n\nSet token=example first.\n\n# b ");
        VERIFY_LACKS(merged, "quiet");
        QVERIFY(merged.count(u'b') > 15'000 && merged.count(u'c') > 15'000 && merged.size() < 33'000);
        QCOMPARE(textOf(Agent(box, {{"--private", "--only", "a"}}).introduction["instructions"]),
                 "Set token=example first.");
    }

    void listsAStuckServerFromItsCache()
    {
        const TestHome box;
        box.write("a.script", QString(introducing("Be brief.")).replace(u'\'', u'"').toUtf8());
        box.writeServers(fixtureEntry("a", {"--script=" + box.path("a.script"), "--hold=" + box.path("held")}));
        {
            HostDriver driver(box);
            AWAIT(driver.status("a").prompts);
        }
        box.write("held", "");
        box.write("a.script", "");

        Agent agent(box, {{"--private"}});
        VERIFY_HAS(textOf(agent.introduction["instructions"]), "Be brief.");
        QVERIFY(agent.list().contains("a__echo"));
        QCOMPARE(agent.list("resources", "uri"), (QStringList{"note:1", "note:2"}));
        QCOMPARE(agent.list("prompts"), (QStringList{"a__greet", "a__part"}));
    }

    void repairsAndFlagsWhatAStrictClientWouldRefuse()
    {
        const TestHome box;
        const QString good = "{'type':'object','properties':{'$ref':{'$ref':'#/$defs/a~1b'}},'$defs':{'a/b':{}}}";
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/list\t{'tools':[{'name':'dangling','description':'d','inputSchema':{'type':'object'},'outputSchema':{'type':'object','$ref':'#/$defs/gone'}},"
             "{'name':'either','description':'d','inputSchema':{'type':'object','anyOf':[{}]}},"
             "{'name':'good','description':'d','inputSchema':{'type':'object'},'outputSchema':"
                 + good + "}]}",
             "resources/list\t{'resources':[{'uri':'note:1','name':null,'mimeType':null,'annotations':{'priority':2}}]}",
             "prompts/list\t{'prompts':[{'name':'p','description':null,'arguments':[{'name':'x','required':null}]}]}"},
            withAllLists));
        Agent agent(box, {{"--private"}});
        const Json tools = agent.resultOf("tools/list")["tools"];
        QVERIFY(!tools[0].contains("outputSchema") && tools[1]["inputSchema"].contains("anyOf")
                && tools[2].contains("outputSchema"));
        QCOMPARE(dumpJson(agent.resultOf("resources/list")["resources"]),
                 "[{\"uri\":\"note:1\",\"name\":\"note:1\",\"annotations\":{}}]");
        QCOMPARE(dumpJson(agent.resultOf("prompts/list")["prompts"]),
                 "[{\"name\":\"a__p\",\"arguments\":[{\"name\":\"x\"}]}]");

        HostDriver driver(box);
        AWAIT_EQUAL(driver.status("a").degradations.size(), 2);
        VERIFY_HAS(driver.status("a").degradations[0].toString(), "mimeType");
        const QList<Tool> flagged = driver.status("a").tools.tools;
        VERIFY_HAS(flagged[0].warning.toString(), "outputSchema");
        VERIFY_HAS(flagged[1].warning.toString(), "anyOf");
        QVERIFY(flagged[2].warning.isEmpty());
    }

    void listsToolsAgainOnceTheirLifetimeIsOver()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/list\t{'tools':[{'name':'old'}],'ttlMs':1}", "tools/list\t{'tools':[{'name':'new'}],'ttlMs':1}"},
            {"--stateless"}));
        Agent agent(box, {{"--private"}});
        AWAIT_EQUAL(agent.list(), QStringList{"a__new"});
    }

    void listsAgainAndRepeatsACallWhoseHeadersWereOutOfDate()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/list\t{'tools':[{'name':'t'}]}", "tools/list\t{'tools':[{'name':'t'},{'name':'new'}]}",
             "tools/call\t!{'jsonrpc':'2.0','id':%ID,'error':{'code':-32020,'message':'Header mismatch'}}",
             "tools/call\t{'content':[{'type':'text','text':'done'}]}"},
            {"--stateless"}));
        Agent agent(box, {{"--private"}});
        QCOMPARE(agent.call("a__t"), "done");
        QCOMPARE(agent.list(), (QStringList{"a__t", "a__new"}));
    }
};

PATCHBAY_TEST(MergedListsTest)

#include "mergedliststest.moc"
