#include "core/gateway/views/exposednames.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const Agent::Options privately{{"--private"}};

QString toolsNamed(const QStringList &names)
{
    Json tools = Json::array();
    for (const QString &name : names)
        tools.push_back({{"name", name}, {"inputSchema", {{"type", "object"}}}});
    return "--tools-json=" + dumpJson(tools);
}

} // namespace

/// `patchbay-cli serve` on stdio.
class GatewayTest : public QObject
{
    Q_OBJECT

private slots:
    void givesEveryToolAUniqueNameWhateverTheOrder()
    {
        QRandomGenerator random(6);
        const QStringList servers{"a", "a.b", "a_b", "a-b", "a_", "文件", QString(60, u's')};
        const QStringList parts{"x", ".", "_", "__", "-", "b", "é", "搜", QString(25, u'l')};
        QMap<std::pair<QString, QString>, ItemRef> distinct;
        while (distinct.size() < 2000) {
            ItemRef origin{servers[random.bounded(servers.size())], {}};
            for (int part = random.bounded(4); part >= 0; --part)
                origin.name += parts[random.bounded(parts.size())];
            distinct.insert({origin.server, origin.name}, origin);
        }
        QList<ItemRef> origins = distinct.values();
        const QStringList names = namesForAgents(origins, servers);
        QCOMPARE(QSet(names.begin(), names.end()).size(), origins.size());
        QCOMPARE(names.filter(QRegularExpression("^[A-Za-z0-9_-]{1,48}$")), names);

        std::ranges::reverse(origins);
        QVERIFY(std::ranges::equal(namesForAgents(origins, servers), QList(names.rbegin(), names.rend())));
    }

    void findsTheWayBackFromOddNames()
    {
        const TestHome box;
        const QStringList names{
            "read_file", "read.file", "搜索", "查询", QString(70, u'n') + "1", QString(70, u'n') + "2"};
        box.writeServers(fixtureEntry("my.files", {toolsNamed(names), box.journalOption()}));
        Agent agent(box, privately);
        const QStringList listed = agent.list();
        QCOMPARE(listed.size(), names.size());
        QCOMPARE(listed.first(), "my_files__read_file");
        for (qsizetype i = 0; i < names.size(); ++i) {
            QCOMPARE(agent.call(listed[i]), "{}");
            QCOMPARE(textOf(box.journal("method", "tools/call").last()["params"]["name"]), names[i]);
        }
        QCOMPARE(Agent(box, privately).list(), listed);
    }

    void listsTheRestBesideADeadAndASlowServer()
    {
        const TestHome box;
        box.write("held", "");
        box.writeServers(commandEntry("dead", {"no-such-program"})
                         + fixtureEntry("slow", {toolsNamed({"late"}), "--hold=" + box.path("held")})
                         + fixtureEntry("a", {toolsNamed({"early"})}) + fixtureEntry("off", {}, "enabled: false"));
        Agent agent(box, privately);
        AWAIT_EQUAL(agent.list(), QStringList{"a__early"});
        VERIFY_HAS(agent.call("dead__anything"), "no-such-program");
        VERIFY_HAS(agent.call("off__echo"), "is disabled");
        QCOMPARE(agent.call("nobody__echo"), "error -32602: Unknown tool: nobody__echo");

        const qsizetype announced = agent.heard("notifications/tools/list_changed").size();
        box.remove("held");
        AWAIT(agent.heard("notifications/tools/list_changed").size() > announced);
        QCOMPARE(agent.list(), (QStringList{"slow__late", "a__early"}));
    }

    void refusesWhatTheFilterHides_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("prefix");
        QTest::newRow("all") << QStringList{"--private"} << "a__";
        QTest::newRow("only") << QStringList{"--private", "--only", "a"} << "";
    }

    void refusesWhatTheFilterHides()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, prefix);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--capabilities=tools,resources,prompts", box.journalOption()},
                                      "tools: {include: [echo], resources: false, prompts: false}"));
        Agent agent(box, {arguments});
        QCOMPARE(agent.list(), QStringList{prefix + "echo"});
        for (const char *tool : {"delete_note", "read_resource", "get_prompt"})
            VERIFY_HAS(agent.call(prefix + tool), QString("error -32602: The tool “%1” of “a” is disabled").arg(tool));
        QCOMPARE(agent.list("resources") + agent.list("prompts"), QStringList());
        for (const char *uri : {"note:1", "patchbay:a/note:1"})
            QVERIFY(agent.resultOf("resources/read", {{"uri", uri}}).contains("error"));
        QVERIFY(agent.resultOf("prompts/get", {{"name", prefix + "greet"}}).contains("error"));
        for (const char *method : {"tools/call", "resources/read", "prompts/get"})
            QCOMPARE(box.journal("method", method).size(), 0);
    }

    void servesChosenToolsetsAndNamesAWrongOne()
    {
        const TestHome box;
        const QStringList one{toolsNamed({"t"})};
        box.writeServers(fixtureEntry("a", one) + fixtureEntry("b", one + QStringList{box.journalOption()})
                         + fixtureEntry("c", one));
        Agent agent(box, {{"--private", "--toolset", "mcp-c", "--toolset", "mcp-a"}});
        QCOMPARE(agent.list(), (QStringList{"a__t", "c__t"}));
        VERIFY_HAS(agent.call("b__t"), "Unknown tool");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);

        VERIFY_HAS(Cli(box, {"serve", "--private", "--toolset", "a"}).err(), "no toolset “a”");
        VERIFY_HAS(Cli(box, {"serve", "--private", "--only", "d"}).err(), "“d”");
    }

    void keepsApartResourcesWithOneUri()
    {
        const TestHome box;
        const QStringList options{"--capabilities=tools,resources,prompts"};
        box.writeServers(fixtureEntry("a", options) + fixtureEntry("b", options + QStringList{box.journalOption()}));
        Agent agent(box, privately);
        AWAIT_EQUAL(agent.list("resources", "uri"),
                    (QStringList{"note:1", "note:2", "patchbay:b/note:1", "patchbay:b/note:2"}));
        QCOMPARE(agent.list("prompts"), (QStringList{"a__greet", "a__part", "b__greet", "b__part"}));
        for (const char *uri : {"note:1", "patchbay:b/note:2"})
            QCOMPARE(textOf(agent.resultOf("resources/read", {{"uri", uri}})["contents"][0]["uri"]), uri);
        QCOMPARE(Cli(box, {"filter", "a", "--resources", "off"}).code(), 0);
        AWAIT_EQUAL(agent.list("resources", "uri"), (QStringList{"patchbay:b/note:1", "patchbay:b/note:2"}));
        QVERIFY(agent.resultOf("resources/read", {{"uri", "note:1"}}).contains("error"));
        QCOMPARE(box.journal("method", "resources/read").size(), 1);
        QCOMPARE(textOf(box.journal("method", "resources/read")[0]["params"]["uri"]), "note:2");
    }

    void keepsApartAgentsWithTheSameIdsAndTokens()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        const Daemon daemon(box);
        Agent first(box);
        Agent second(box);
        const int id = first.startCall("a__wait");
        QCOMPARE(second.startCall("a__wait", {{"ms", 1000}}), id);
        QCOMPARE(textOf(first.awaitRequest("notifications/progress")["params"]["progressToken"]), "token");
        first.write(
            dumpJson({{"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", id}}}}));

        QCOMPARE(second.textOfCall(id), "\"waited\"");
        QCOMPARE(second.heard("notifications/progress").size(), 1);
        QCOMPARE(first.heard("notifications/progress").size(), 0);
        AWAIT_EQUAL(box.journal("method", "notifications/cancelled").size(), 1);
        QCOMPARE(box.journal("started").size(), 1);
    }

    void changesNoByteThatMatters()
    {
        const TestHome box;
        const QByteArray definition =
            "\"inputSchema\":{\"type\":\"object\",\"z\":1,\"a\":2},\"annotations\":{\"title\":\"T\",\"own\":true}}";
        box.writeServers(fixtureEntry("a", {"--mirror", "--tools-json=[{\"name\":\"t\"," + definition + "]"}));
        const Daemon daemon(box);
        Agent agent(box);
        const QByteArray arguments = "{\"z\":9223372036854775807,\"m\":18446744073709551615,\"a\":-9007199254740993}";
        agent.list();
        agent.write(
            "{\"jsonrpc\":\"2.0\",\"id\":9007199254740993,\"method\":\"tools/call\",\"params\":{\"name\":\"a__t\",\"arguments\":"
            + arguments + "}}");
        agent.responseTo(9007199254740993);
        VERIFY_HAS(agent.transcript, definition);
        VERIFY_HAS(agent.transcript, arguments);
    }

    void answersWhatIsNoRequestAndCarriesOn()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Agent agent(box, privately);
        agent.write("not json");
        QCOMPARE(agent.responseTo(nullptr)["error"]["code"].get<int>(), -32700);
        for (const Json &params :
             {Json(), Json(3), Json{{"name", 4}, {"ref", 5}, {"uri", Json::array()}, {"_meta", 6}, {"cursor", 7}}}) {
            for (const char *method : {"tools/call", "completion/complete", "resources/read", "resources/subscribe",
                                       "prompts/get", "logging/setLevel", "made/up"})
                QVERIFY2(agent.resultOf(method, params).contains("error"), method);
        }
        const int last = agent.startCall("a__wait", {{"ms", 200}});
        agent.program.process.closeWriteChannel();
        QCOMPARE(agent.textOfCall(last), "\"waited\"");
        QCOMPARE(agent.program.code(), 0);
    }

    void wakesALazyServerForACallAlone()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "lazy: true"));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        Agent agent(box, privately);
        QVERIFY(agent.list().contains("a__echo"));
        QCOMPARE(box.journal("started").size(), 1);
        QCOMPARE(agent.call("a__echo"), "{}");
        QCOMPARE(box.journal("started").size(), 2);
    }

    void wakesALazyServerForAResourceThatNoOtherHas()
    {
        const TestHome box;
        box.writeServers(commandEntry("other", {"node", referenceServer("everything")})
                         + fixtureEntry("a", {"--capabilities=tools,resources"}, "lazy: true"));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        QCOMPARE(textOf(Agent(box, privately).resultOf("resources/read", {{"uri", "note:2"}})["contents"][0]["text"]),
                 "The text of note:2");
    }

    void sanitizesADefinitionThatWouldSpoilTheList()
    {
        const TestHome box;
        const Json odd{{"name", "t"},
                       {"title", nullptr},
                       {"inputSchema", {{"properties", nullptr}, {"required", nullptr}}},
                       {"annotations", {{"readOnlyHint", "yes"}}}};
        box.writeServers(fixtureEntry("a", {"--tools-json=" + dumpJson(Json::array({odd}))}));
        QCOMPARE(dumpJson(Agent(box, privately).resultOf("tools/list")["tools"]),
                 "[{\"name\":\"a__t\",\"inputSchema\":{\"type\":\"object\"},\"annotations\":{}}]");
    }

    void takesANewAgentWhileTheConfigIsBroken()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Daemon daemon(box);
        AWAIT_HAS(daemon.outputSoFar(), "a: connected");
        box.writeConfig("mcp_servers: [");
        AWAIT_HAS(daemon.outputSoFar(), "config.yaml");
        QCOMPARE(Agent(box).call("a__echo"), "{}");
    }

    void saysHowToSignIn()
    {
        const OAuthServer guarded;
        VERIFY_HAS(Agent(guarded.box, privately).call("a__echo"), "patchbay-cli login a");
    }

    void skipsItselfInTheConfigThatItServes_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("shared") << QStringList{"serve"};
        QTest::newRow("private") << QStringList{"serve", "--private"};
    }

    void skipsItselfInTheConfigThatItServes()
    {
        QFETCH(const QStringList, arguments);
        const TestHome box;
        box.writeServers(commandEntry("self", QStringList{PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli"} + arguments,
                                      isWindows() ? "env: {HERMES_HOME: ~/.hermes}" : "")
                         + fixtureEntry("a", {toolsNamed({"t"}), box.journalOption()}));
        HostDriver window(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_ERROR(window.connection("self"), OwnEndpoint, "endpoint");
        AWAIT_EQUAL(Agent(box).list(), QStringList{"a__t"});
        QCOMPARE(box.journal("started").size(), 1);
    }

    void startsADaemonWhenTheEngineGoesAndLeavesNoneBehind()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const auto processOf = [](Agent &agent) { return *parseJson(agent.call("a__get_process").toUtf8()); };
        std::optional<Daemon> daemon(box);
        std::optional<Agent> agent(box);
        const QStringList tools = agent->list();
        const int call = agent->startCall("a__wait");
        agent->awaitRequest("notifications/progress");
        daemon->process.kill();
        VERIFY_HAS(agent->textOfCall(call), "unknown");

        const Json server = processOf(*agent);
        QCOMPARE(agent->list(), tools);
        {
            Agent other(box);
            agent.reset();
            QVERIFY(processOf(other)["pid"] == server["pid"]);
        }
        AWAIT(!isRunning(server["pid"].get<qint64>()) && !isRunning(server["parent"].get<qint64>()));
    }

    void neverRewritesAnAgentsArguments()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        Agent agent(box, privately);
        const Json params{{"name", "a__echo"}, {"arguments", {{"file", "?"}}}};
        agent.write(dumpJson(rpc::request(99, "tools/call", params)).replace('?', '\xff'));
        QCOMPARE(agent.call("a__echo"), "{}");
        VERIFY_HAS(agent.transcript, "That line is no JSON");
        QCOMPARE(box.journal("method", "tools/call").size(), 1);
    }
};

PATCHBAY_TEST(GatewayTest)
#include "gatewaytest.moc"
