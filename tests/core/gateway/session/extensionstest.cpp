#include "core/mcp/protocol/extensions.h"

#include "core/mcp/protocol/revisions.h"
#include "tests/support/agent.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

Json withExtension(const char *name)
{
    return {{"extensions", {{name, Json::object()}}}};
}

/// A stateless server whose task asks for a form on its way.
QString taskEntry(const TestHome &box)
{
    const QString asks =
        "tasks/get\t{'taskId':'7','status':'input_required','inputRequests':{'k':{'method':'elicitation/create','params':{'message':'?'}}}}";
    return scriptedEntry(
        box, "a",
        {"tools/call\t{'resultType':'task','taskId':'7','status':'working','statusMessage':'thinking','pollIntervalMs':20}",
         asks, asks,
         "tasks/get\t{'taskId':'7','status':'completed','result':{'content':[{'type':'text','text':'done'}]}}"},
        {"--stateless", box.journalOption()});
}

QString pageEntry(const TestHome &box, const QString &name, const QStringList &options = {})
{
    const QString schema = "'inputSchema':{'type':'object'}";
    return scriptedEntry(
        box, name,
        {"tools/list\t{'tools':[{'name':'show'," + schema
             + ",'_meta':{'ui':{'resourceUri':'ui://app/page'}}},{'name':'refresh'," + schema
             + ",'_meta':{'ui':{'visibility':['app']}}}]}",
         "resources/read ui://app/page\t{'contents':[{'uri':'ui://app/page','text':'page of " + name + "'}]}",
         "tools/call refresh\t{'content':[{'type':'text','text':'" + name + "'}]}"},
        options + QStringList{"--capabilities=tools,resources"}, "tools: {prompts: false}");
}

const Json researchTopic{{"topic", "tides"}};

} // namespace

/// Tasks and MCP Apps.
class ExtensionsTest : public QObject
{
    Q_OBJECT

private slots:
    void relaysATaskOfTheReferenceServer()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"node", referenceServer("everything")}));
        const Daemon daemon(box);
        Cli call(box, {"call", "a", "simulate-research-query", dumpJson(researchTopic)});
        Agent stateless(box, {.isStateless = true});
        const int plain = stateless.startCall("a__simulate-research-query", researchTopic);

        Agent agent(box);
        const Json id = agent.resultOf("tools/call", {{"name", "a__simulate-research-query"},
                                                      {"arguments", researchTopic},
                                                      {"task", {{"ttl", 60000}}}})["task"]["taskId"];
        QVERIFY(agent.resultOf("tasks/get", {{"taskId", id}})["taskId"] == id);
        Json result = agent.resultOf("tasks/result", {{"taskId", id}});
        VERIFY_HAS(textOf(result["content"][0]["text"]), "tides");
        QVERIFY(result["_meta"][mcp::relatedTaskKey]["taskId"] == id);

        VERIFY_HAS(stateless.textOfCall(plain), "tides");
        VERIFY_HAS(call.out(), "tides");
        VERIFY_HAS(call.err(), "progress");
    }

    void passesATaskThroughBetweenStatelessPeers()
    {
        const TestHome box;
        box.writeServers(taskEntry(box));
        Json capabilities = withExtension(mcp::tasksExtension);
        capabilities["extensions"]["example/other"] = Json::object();
        Agent agent(box, {{"--private"}, capabilities, true});
        const Json id = agent.resultOf("tools/call", {{"name", "a__echo"}})["taskId"];
        QVERIFY(box.journal("method", "tools/call").at(0)["params"]["_meta"][mcp::capabilitiesKey]
                == withExtension(mcp::tasksExtension));

        // A task outlasts the agent that started it.
        Agent next(box, {{"--private"}, capabilities, true});
        QVERIFY(next.resultOf("tasks/get", {{"taskId", id}})["inputRequests"].contains("k"));
        next.resultOf("tasks/cancel", {{"taskId", id}});
        QCOMPARE(textOf(box.journal("method", "tasks/cancel").at(0)["params"]["taskId"]), "7");
        QCOMPARE(next.resultOf("tasks/get", {{"taskId", "7"}})["error"]["code"].get<int>(), rpc::invalidParams);
        QCOMPARE(Agent(box, {{"--private"}, Json::object(), true})
                     .resultOf("tasks/get", {{"taskId", id}})["error"]["code"]
                     .get<int>(),
                 rpc::missingCapability);
    }

    void followsATaskForAnOlderAgent()
    {
        const TestHome box;
        box.writeServers(taskEntry(box));
        Agent agent(box, {{"--private"}, {{"elicitation", Json::object()}}});
        const int call = agent.startCall("a__echo");
        agent.respond(agent.awaitRequest("elicitation/create"), {{"action", "decline"}});
        QCOMPARE(agent.textOfCall(call), "done");
        QCOMPARE(textOf(agent.awaitRequest("notifications/progress")["params"]["message"]), "thinking");
        QCOMPARE(box.journal("method", "tasks/update").size(), 1);
        QCOMPARE(dumpJson(box.journal("method", "tasks/update").at(0)["params"]["inputResponses"]),
                 "{\"k\":{\"action\":\"decline\"}}");
        QCOMPARE(box.journal("method", "tasks/cancel").size(), 0);
    }

    void saysWhyATaskGaveNoResult_data()
    {
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("cancellations");
        QTest::newRow("failed") << "'failed','error':{'code':-32603,'message':'out of ink'}" << "out of ink" << 0;
        QTest::newRow("cancelled") << "'cancelled','statusMessage':'by the admin'" << "by the admin" << 0;
        QTest::newRow("endless") << "'working'" << "no result within 2 s" << 1;
    }

    void saysWhyATaskGaveNoResult()
    {
        QFETCH(const QString, state);
        QFETCH(const QString, cause);
        QFETCH(const int, cancellations);
        const TestHome box;
        box.writeServers(
            scriptedEntry(box, "a",
                          {"tools/call\t{'resultType':'task','taskId':'7','status':'working','pollIntervalMs':20}",
                           "tasks/get\t{'taskId':'7','status':" + state + u'}'},
                          {"--stateless", box.journalOption()}, "timeout: 2"));
        Cli call(box, {"call", "a", "echo"});
        QCOMPARE(call.code(), 1);
        VERIFY_HAS(call.err(), cause);
        QCOMPARE(box.journal("method", "tasks/cancel").size(), cancellations);
    }

    void keepsEachPageWithItsServer()
    {
        const TestHome box;
        box.writeServers(pageEntry(box, "a") + pageEntry(box, "b"));
        Agent agent(box, {{"--private"}, withExtension(mcp::appsExtension)});
        QVERIFY(agent.list().contains("b__refresh"));
        QHash<QString, QString> pages;
        const Json tools = agent.resultOf("tools/list")["tools"];
        for (const Json &tool : tools)
            pages[textOf(tool["name"])] = textOf(member(member(member(tool, "_meta"), "ui"), "resourceUri"));
        for (const QString server : {"a", "b", "a"}) {
            const QString page = pages[server + "__show"];
            QVERIFY(page.startsWith("ui:"));
            const Json content = agent.resultOf("resources/read", {{"uri", page}})["contents"][0];
            QCOMPARE(textOf(content["uri"]) + textOf(content["text"]), page + "page of " + server);
            QCOMPARE(agent.call("refresh"), server);
        }
    }

    void hidesAPagesToolsAlsoBeforeTheyAreListed()
    {
        const TestHome box;
        box.write("held", "");
        box.writeServers(pageEntry(box, "a", {"--hold=" + box.path("held")}));
        Agent agent(box, {.arguments = {"--private"}, .name = "codex"});
        const int call = agent.startCall("a__refresh");
        QCOMPARE(agent.list(), QStringList());
        box.remove("held");
        VERIFY_HAS(agent.textOfCall(call), "Unknown tool");
    }

    void hidesAPagesToolsFromAnAgentWithoutApps()
    {
        const TestHome box;
        box.writeServers(pageEntry(box, "a"));
        Agent agent(box, {{"--private"}});
        QCOMPARE(agent.list().filter("refresh"), QStringList());
        for (const char *name : {"refresh", "a__refresh"})
            VERIFY_HAS(agent.call(name), "Unknown tool");
    }
};

PATCHBAY_TEST(ExtensionsTest)

#include "extensionstest.moc"
