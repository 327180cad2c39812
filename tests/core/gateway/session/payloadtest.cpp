#include "core/base/bytes/rawjson.h"
#include "tests/support/agent.h"
#include "tests/support/oddjson.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

/// What a server sends reaches the agent, and the other way round, however odd it is.
class PayloadTest : public QObject
{
    Q_OBJECT

private slots:
    void carriesAnyPayloadByteForByte()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--mirror"}));
        const Daemon daemon(box);
        Agent agent(box);
        QRandomGenerator random(17);
        for (int id = 100; id < 250; ++id) {
            const QByteArray padding(id % 50 == 0 ? random.bounded(2'000'000) : 0, 'x');
            const QByteArray arguments = "{\"odd\": " + oddJson(random) + ",\"padding\":\"" + padding + "\"}";
            agent.transcript.clear();
            agent.write("{\"jsonrpc\":\"2.0\",\"id\":" + QByteArray::number(id)
                        + ",\"method\":\"tools/call\",\"params\":{\"name\":\"a__echo\",\"arguments\":" + arguments
                        + "}}");
            agent.responseTo(id);
            const RawJson received =
                RawJson::read(agent.transcript.trimmed().split('\n').last())["result"]["structuredContent"];
            QCOMPARE(received["params"]["arguments"].toByteArray(), arguments);
        }
    }

    void deliversWhatATreeWouldRefuse()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/list\t{'tools':[{'name':'t','description':'cut \\ud83d','inputSchema':{'type':'object','maximum':20000000000000000001}}]}",
             "tools/call\t{'content':[{'type':'text','text':'cut \\ud83d'}],'structuredContent':{'n':[NaN,1e400,0.1234567890123456789012]}}"}));
        const QString result = "\"cut \\ud83d\"}],\"structuredContent\":{\"n\":[null,1e400,0.1234567890123456789012]}}";
        Agent agent(box, {{"--private"}});
        QCOMPARE(agent.list(), QStringList{"a__t"});
        VERIFY_HAS(agent.transcript,
                   "\"cut \\ufffd\",\"inputSchema\":{\"type\":\"object\",\"maximum\":20000000000000000001}");
        agent.call("a__t");
        VERIFY_HAS(agent.transcript, result);
        VERIFY_HAS(Cli(box, {"call", "a", "t", "--json"}).out(), result);
    }

    void answersAtOnceWhateverTheServerMakesOfItsReply_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("expected");
        const QString good = "{'jsonrpc':'2.0','id':%ID,'result':{'content':[{'type':'text','text':'done'}]}}";
        QTest::newRow("words before it") << "!Working... {'step': 1} " + good << "done";
        QTest::newRow("words after it") << u'!' + good + "Finished." << "damaged";
        QTest::newRow("cut short") << u'!' + good.chopped(9) << "damaged";
        QTest::newRow("its id last") << "!{'result':{'content':[oops]},'jsonrpc':'2.0','id':%ID}" << "damaged";
        QTest::newRow("an unknown type") << "{'resultType':'later'}" << "\"later\"";
        QTest::newRow("a link to open")
            << "!{'jsonrpc':'2.0','id':%ID,'error':{'code':-32042,'message':'No','data':{'elicitations':[{'mode':'url','message':'Pay','url':'https://pay.example/x'}]}}}"
            << "“Pay”. Open https://pay.example/x";
    }

    void answersAtOnceWhateverTheServerMakesOfItsReply()
    {
        QFETCH(const QString, output);
        QFETCH(const QString, expected);
        const TestHome box;
        box.writeServers(scriptedEntry(box, "a", {"tools/call echo\t" + output}));
        Agent agent(box, {{"--private"}});
        VERIFY_HAS(agent.call("a__echo"), expected);
        QCOMPARE(agent.call("a__say"), "\"said\"");
    }

    void relaysALinkErrorToAnAgentThatOpensLinks()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a", {"tools/call\t!{'jsonrpc':'2.0','id':%ID,'error':{'code':-32042,'message':'No'}}"}));
        QCOMPARE(Agent(box, {{"--private"}, {{"elicitation", {{"url", Json::object()}}}}}).call("a__echo"),
                 "error -32042: No");
    }

    void withdrawsAFormThatItsServerCancels()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a",
            {"tools/call\t!{'jsonrpc':'2.0','id':'f','method':'elicitation/create','params':{'message':'?'}}%NL"
             "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':'f'}}"}));
        Agent agent(box, {{"--private"}, {{"elicitation", Json::object()}}});
        agent.startCall("a__echo");
        QVERIFY(agent.awaitRequest("notifications/cancelled")["params"]["requestId"]
                == agent.awaitRequest("elicitation/create")["id"]);
    }

    void givesAnOldAgentALinkAsText()
    {
        const TestHome box;
        box.writeServers(scriptedEntry(
            box, "a", {"tools/call\t{'content':[{'type':'resource_link','name':'one','uri':'note:1'}]}"}));
        QCOMPARE(Agent(box, {.arguments = {"--private"}, .revision = "2024-11-05"}).call("a__echo"),
                 "Resource link: one note:1");
    }

    void answersABatchInTheRevisionsThatHaveThem()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QByteArray batch =
            dumpJson(Json::array({rpc::request("x", "tools/call", {{"name", "a__echo"}}),
                                  rpc::notification("made/up", nullptr), rpc::request("y", "ping", nullptr)}));
        Agent old(box, {.arguments = {"--private"}, .revision = "2025-03-26"});
        old.write(batch);
        AWAIT((old.heard({}), old.transcript.contains("\n[")));
        QCOMPARE(RawJson::read(old.transcript.trimmed().split('\n').last()).items().size(), 2);

        Agent current(box, {{"--private"}});
        current.write(batch);
        QCOMPARE(current.responseTo(nullptr)["error"]["code"].get<int>(), rpc::invalidRequest);
    }

    void answersForAnEngineThatHasStoppedAndGoesOnAfterwards()
    {
        SKIP_ON_WINDOWS("SIGSTOP");
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Daemon daemon(box);
        Agent agent(box);
        const QStringList tools = agent.list();
        const auto signal = [&](const QString &name) {
            return ShellScript(box, "kill -" + name + u' ' + QString::number(daemon.process.processId())).code();
        };
        QCOMPARE(signal("STOP"), 0);
        const Json refused = agent.resultOf("tools/list");
        QCOMPARE(signal("CONT"), 0);
        VERIFY_HAS(textOf(member(member(refused, "error"), "message")), "does not answer");
        AWAIT_EQUAL(agent.list(), tools);
    }
};

PATCHBAY_TEST(PayloadTest)

#include "payloadtest.moc"
