#include "core/base/limits.h"
#include "core/gateway/frontends/sessionrelay.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "tests/support/timedengine.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

class FakeAgent
{
public:
    explicit FakeAgent(TimedEngine &engine, const QString &name = "tester")
        : m_relay(engine.driver->host, {.homeId = {}, .clock = &engine.clock})
    {
        QObject::connect(&m_relay, &SessionRelay::pushed, &m_relay,
                         [this](const SharedBytes &message) { pushed += message.view(); });
        send("initialize", {{"protocolVersion", "2025-11-25"}, {"clientInfo", {{"name", name}}}});
        receive(rpc::notification("notifications/initialized", nullptr));
    }

    void receive(const Json &message)
    {
        m_relay.receive(AgentInput::read(dumpJson(message)), [this](const AgentOutput &output) {
            if (const Result<Json> response = parseJson(output.toByteArray());
                response && !response->contains("method"))
                responses[member(*response, "id").get<int>()] = *response;
        });
    }

    int send(const std::string &method, const Json &params)
    {
        receive(rpc::request(++m_lastId, method, params));
        return m_lastId;
    }
    Json responseTo(int id)
    {
        if (!QTest::qWaitFor([&] { return responses.contains(id); }, waitLimit))
            qFatal("Request %d was never answered", id);
        return responses[id];
    }
    Json ask(const std::string &method, const Json &params) { return responseTo(send(method, params)); }
    QStringList list(const std::string &what)
    {
        const Json result = ask(what + "/list", Json::object())["result"];
        QStringList names;
        for (const Json &item : member(result, what))
            names.append(textOf(item["name"]));
        return names;
    }

    std::map<int, Json> responses;
    QByteArray pushed;

private:
    SessionRelay m_relay;
    int m_lastId = 0;
};

} // namespace

/// The endpoint's logic, over fake servers and with no stdio or HTTP.
class AgentSessionTest : public QObject
{
    Q_OBJECT

private slots:
    void routesACallToItsServerUnderTheToolsOwnName()
    {
        TimedEngine engine;
        engine.fakes["b"].tools = QStringList{"read.file"};
        engine.startFakes({"a", "b"});
        FakeAgent agent(engine);
        const QStringList names = agent.list("tools");
        QCOMPARE(names.size(), 2);
        const Json result = agent.ask("tools/call", {{"name", names.last()}, {"arguments", {{"path", 1}}}})["result"];
        QCOMPARE(textOf(result["content"][0]["text"]), "{\"path\":1}");
        QCOMPARE(textOf(engine.fakes["b"].received("tools/call").at(0)["params"]["name"]), "read.file");
        QCOMPARE(engine.fakes["a"].received("tools/call").size(), 0);
    }

    void announcesACheckboxAndRefusesTheHiddenTool()
    {
        TimedEngine engine;
        engine.fakes["a"].tools = QStringList{"kept", "hidden"};
        engine.startFakes({"a"});
        FakeAgent agent(engine);
        QCOMPARE(agent.list("tools"), (QStringList{"a__kept", "a__hidden"}));
        agent.pushed.clear();
        VERIFY_OK(engine.driver->ask(ChangeFilter{"a", {{FilterChange::Action::Hide, {"hidden"}}}}));
        AWAIT_HAS(agent.pushed, "tools/list_changed");
        QCOMPARE(agent.list("tools"), QStringList{"a__kept"});
        QCOMPARE(agent.ask("tools/call", {{"name", "a__hidden"}})["error"]["code"].get<int>(), rpc::invalidParams);
        QCOMPARE(engine.fakes["a"].received("tools/call").size(), 0);
    }

    void announcesTheToolsThatAServerAdds()
    {
        TimedEngine engine;
        engine.startFakes({"a"});
        FakeAgent agent(engine);
        QCOMPARE(agent.list("tools"), QStringList{"a__echo"});
        agent.pushed.clear();
        engine.fakes["a"].tools.append("added");
        engine.fakes["a"].notify("notifications/tools/list_changed");
        engine.pass(0s);
        engine.pass(1s);
        AWAIT_HAS(agent.pushed, "tools/list_changed");
        QCOMPARE(agent.list("tools"), (QStringList{"a__echo", "a__added"}));
    }

    void passesACancellationOnAndAnswersNothing()
    {
        TimedEngine engine;
        FakeServer &server = engine.fakes["a"];
        engine.startFakes({"a"});
        FakeAgent agent(engine);
        QCOMPARE(agent.list("tools").size(), 1);
        server.hold();
        const int id = agent.send("tools/call", {{"name", "a__echo"}});
        AWAIT_EQUAL(server.received("tools/call").size(), 1);
        agent.receive(rpc::notification("notifications/cancelled", {{"requestId", id}}));
        AWAIT_EQUAL(server.received("notifications/cancelled").size(), 1);
        server.release();
        QVERIFY(agent.ask("tools/call", {{"name", "a__echo"}}).contains("result"));
        QVERIFY(!agent.responses.contains(id));
    }

    void answersACallThatTimesOutOrWhoseServerCrashes()
    {
        TimedEngine engine;
        FakeServer &server = engine.fakes["a"];
        engine.startFakes({"a"}, "timeout: 9");
        FakeAgent agent(engine);
        QCOMPARE(agent.list("tools").size(), 1);
        server.hold();
        const int slow = agent.send("tools/call", {{"name", "a__echo"}});
        AWAIT_EQUAL(server.received("tools/call").size(), 1);
        engine.pass(9s);
        QVERIFY(agent.responseTo(slow)["result"]["isError"] == true);

        const int lost = agent.send("tools/call", {{"name", "a__echo"}});
        AWAIT_EQUAL(server.received("tools/call").size(), 2);
        server.crash();
        QVERIFY(agent.responseTo(lost)["result"]["isError"] == true);
        QCOMPARE(server.received("tools/call").size(), 2);
    }

    void waitsNoLongerThanTheServersTake()
    {
        TimedEngine engine;
        engine.startFakes({"a"});
        QCOMPARE(FakeAgent(engine).list("tools"), QStringList{"a__echo"}); // The clock stands still.
    }

    void waitsForAStuckServerAsLongAsTheAgentDoes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("Codex") << "codex-mcp-client" << 500;
        QTest::newRow("Claude Code") << "claude-code" << 1000;
        QTest::newRow("any other") << "tester" << 4000;
    }

    void waitsForAStuckServerAsLongAsTheAgentDoes()
    {
        QFETCH(const QString, name);
        QFETCH(const int, milliseconds);
        TimedEngine engine;
        engine.fakes["stuck"].hold();
        engine.startFakes({"stuck", "b"});
        VERIFY_OK(engine.driver->connection("b"));
        FakeAgent agent(engine, name);
        const int id = agent.send("tools/list", Json::object());
        AWAIT_EQUAL(engine.driver->host.agents().agents.size(), 1);

        engine.pass(Duration(milliseconds - 1));
        QVERIFY(agent.responses.empty());
        engine.pass(1ms);
        QCOMPARE(textOf(agent.responseTo(id)["result"]["tools"][0]["name"]), "b__echo");
        engine.fakes["stuck"].release();
        AWAIT_HAS(agent.pushed, "tools/list_changed");
    }

    void waitsOnForAHurriedAgentWhileThereAreNoToolsAtAll()
    {
        TimedEngine engine;
        engine.fakes["a"].hold();
        engine.startFakes({"a"});
        FakeAgent agent(engine, "codex-mcp-client");
        const int id = agent.send("tools/list", Json::object());
        AWAIT_EQUAL(engine.driver->host.agents().agents.size(), 1);
        engine.pass(3s);
        engine.fakes["a"].release();
        QCOMPARE(agent.responseTo(id)["result"]["tools"].size(), 1);
    }

    void listsASlowServerAsItLastWasAndAnnouncesTheRest()
    {
        TimedEngine engine;
        FakeServer &slow = engine.fakes["a"];
        slow.prompts = engine.fakes["b"].prompts = QStringList{"greet"};
        engine.startFakes({"a", "b"});
        FakeAgent agent(engine);
        AWAIT(engine.driver->status("a").prompts && engine.driver->status("b").prompts);

        slow.hold();
        slow.prompts.append("part");
        const int id = agent.send("prompts/list", Json::object());
        AWAIT_EQUAL(slow.received("prompts/list").size(), 2);
        engine.pass(300ms);
        QCOMPARE(dumpJson(agent.responseTo(id)["result"]["prompts"]),
                 "[{\"name\":\"a__greet\"},{\"name\":\"b__greet\"}]");

        agent.pushed.clear();
        slow.release();
        AWAIT_HAS(agent.pushed, "prompts/list_changed");
        QCOMPARE(agent.list("prompts"), (QStringList{"a__greet", "a__part", "b__greet"}));
    }

    void servesTheOthersBesideAServerWithAllItsCallsStuck()
    {
        TimedEngine engine;
        engine.startFakes({"a", "b"});
        FakeAgent agent(engine);
        QCOMPARE(agent.list("tools").size(), 2);
        engine.fakes["a"].hold();
        for (int call = 0; call < limits::pendingRequests; ++call)
            agent.send("tools/call", {{"name", "a__echo"}});

        VERIFY_HAS(dumpJson(agent.ask("tools/call", {{"name", "a__echo"}})), "limit of 4096");
        QCOMPARE(agent.list("tools").size(), 2);
        QCOMPARE(textOf(agent.ask("tools/call", {{"name", "b__echo"}})["result"]["content"][0]["text"]), "null");
    }
};

PATCHBAY_TEST(AgentSessionTest)
#include "agentsessiontest.moc"
