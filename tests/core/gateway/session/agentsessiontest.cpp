#include "core/gateway/session/agentsession.h"

#include "core/mcp/jsonrpc/rpcmessage.h"
#include "tests/support/timedengine.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

class FakeAgent
{
public:
    /// Once the engine's servers have settled.
    explicit FakeAgent(TimedEngine &engine)
        : m_view(engine.driver->host, {.homeId = {}, .clock = &engine.clock})
    {
        if (!engine.driver->ask(AwaitServers{}))
            qFatal("The servers did not settle");
        QObject::connect(&m_session.feed(), &AgentFeed::pushed, &m_session,
                         [this](const QByteArray &message) { pushed += message; });
        ask("initialize", {{"protocolVersion", "2025-11-25"}});
        receive(rpc::notification("notifications/initialized", nullptr));
    }

    void receive(const Json &message)
    {
        m_session.receive(message, [this](const IncomingRequest &request) {
            QObject::connect(&request, &IncomingRequest::answered, &m_session,
                             [this, id = request.id.get<int>()](const QByteArray &response) {
                                 responses[id] = *parseJson(response);
                             });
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
    ToolView m_view;
    MergedLists m_lists{m_view};
    AgentSession m_session{m_view, m_lists, TransportKind::Stdio};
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

    void listsWithoutASlowServerAndAnnouncesItLater()
    {
        TimedEngine engine;
        FakeServer &slow = engine.fakes["a"];
        slow.prompts = engine.fakes["b"].prompts = QStringList{"greet"};
        engine.startFakes({"a", "b"});
        FakeAgent agent(engine);
        AWAIT(engine.driver->status("a").prompts);
        slow.hold();
        const int id = agent.send("prompts/list", Json::object());
        AWAIT_EQUAL(slow.received("prompts/list").size(), 2);
        AWAIT_EQUAL(engine.fakes["b"].received("prompts/list").size(), 2);
        AWAIT((engine.pass(1s), agent.responses.contains(id)));
        QCOMPARE(dumpJson(agent.responses[id]["result"]["prompts"]), "[{\"name\":\"b__greet\"}]");
        agent.pushed.clear();
        slow.release();
        AWAIT_HAS(agent.pushed, "prompts/list_changed");
    }
};

PATCHBAY_TEST(AgentSessionTest)
#include "agentsessiontest.moc"
