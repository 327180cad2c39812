#include "core/mcp/protocol/extensions.h"
#include "core/search/tokens.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QStringList fourTools{"search_tools", "describe_tools", "call_read_tool", "call_tool"};

Json callOf(const QString &name, const Json &arguments = Json::object())
{
    return {{"name", name}, {"arguments", arguments}};
}

} // namespace

class SearchModeTest : public QObject
{
    Q_OBJECT

private slots:
    void findsDescribesAndCallsOneOfThousands()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("my-cloud", {"--tools=3300", box.journalOption()}) + fixtureEntry("notes"));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        Agent agent(box, {.arguments = {"--search"}, .isStateless = true});
        QCOMPARE(agent.list(), fourTools);
        const Json tools = agent.resultOf("tools/list")["tools"];
        VERIFY_HAS(textOf(tools[0]["description"]), "my-cloud, notes");
        QVERIFY(member(tools[2]["annotations"], "readOnlyHint") == true);
        QVERIFY(!tools[3].contains("annotations"));

        const QString name = "my_cloud__delete_zones_firewall_rules";
        const QStringList hits = agent.call("search_tools", {{"query", "deletes a firewall rule"}}).split(u'\n');
        QCOMPARE(hits.size(), 11);
        QVERIFY2(hits[0].startsWith(name + "(account_id: string, "), shown(hits[0]));
        QCOMPARE(hits[1], "  Removes the rules of zones firewall");
        QCOMPARE(hits[10], "More: offset 5");
        const Json third{{"query", "deletes a firewall rule"}, {"offset", "2"}, {"limit", 1}};
        QCOMPARE(agent.call("search_tools", third).section(u'\n', 0, 0), hits[4]);

        QCOMPARE(agent.call("search_tools"), "my-cloud: 3300 tools\nnotes: 7 tools");
        QCOMPARE(agent.call("search_tools", {{"server", "notes"}}).count("notes__"), 7);
        VERIFY_LACKS(agent.call("search_tools", {{"server", "notes"}, {"query", "delete zone"}}), "cloud");
        VERIFY_HAS(agent.call("search_tools", {{"server", "my_cloud"}}), "More: offset 50");
        VERIFY_HAS(agent.call("search_tools", {{"server", "nope"}}), "Servers: my-cloud, notes");
        VERIFY_HAS(agent.call("describe_tools", {{"names", Json::array({name})}}), "Cursors expire");

        VERIFY_HAS(agent.call("call_tool", callOf(name)), "lacks: account_id. The tool is:\n{\"name\":\"" + name);
        VERIFY_HAS(agent.call("call_read_tool", callOf(name, {{"account_id", "1"}})), "not marked read-only");
        VERIFY_HAS(agent.call("call_tool", callOf("my_cloud__delete_zones_firewal_rules")), "The nearest are: " + name);
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(agent.call("call_tool", callOf(name, {{"account_id", "1"}})), R"({"account_id":"1"})");
        QCOMPARE(agent.call(name, {{"account_id", "2"}}), R"({"account_id":"2"})");
    }

    void takesArgumentsAsModelsSendThem()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Agent agent(box, {.arguments = {"--search"}});
        QCOMPARE(agent.call("call_read_tool", callOf("a__echo", R"({"n": 1})")), R"({"n":1})");
        QCOMPARE(agent.call("call_tool", callOf("a__echo", "")), "{}");
        QCOMPARE(agent.call("call_tool", {{"name", "a__echo"}}), "{}");
        VERIFY_HAS(agent.call("call_tool", callOf("a__echo", "{oops")), "must be a JSON object");
        VERIFY_HAS(agent.call("call_tool"), "\"name\" must be");
        VERIFY_HAS(agent.call("describe_tools", {{"names", "a__echo"}}), "Gives back");
        VERIFY_HAS(agent.call("describe_tools", {{"names", R"(["a__echo"])"}}), "Gives back");
        VERIFY_HAS(agent.call("search_tools", {{"q", "echo"}}), "as a string in");
        VERIFY_HAS(Agent(box).call("search_tools"), "Unknown tool");
    }

    void staysSmallWithManyServers()
    {
        SKIP_ON_WINDOWS("a server that costs nothing to start");
        const TestHome box;
        QString entries;
        for (int i = 0; i < 40; ++i)
            entries +=
                commandEntry(QString("department-of-long-names-%1").arg(i), {"sh", testFile("fixtures/tiny.sh")});
        box.writeServers(entries);
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        const Json tools = Agent(box, {.arguments = {"--search"}}).resultOf("tools/list")["tools"];
        VERIFY_HAS(textOf(tools[0]["description"]), " more.");
        qsizetype tokens = 0;
        for (const Json &tool : tools)
            tokens += toolTokens(RawObject::of(tool));
        QVERIFY2(tokens <= 500, QByteArray::number(tokens));
    }

    void revealsNothingThatTheAccessHides()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}) + fixtureEntry("secret"));
        QCOMPARE(Cli(box, {"access", "x", "--mode", "search", "--servers", "a", "--block", "a:delete_note"}).code(), 0);
        Agent agent(box, {.arguments = {"--agent", "x"}});
        QCOMPARE(agent.list(), fourTools);
        agent.call("search_tools");
        VERIFY_HAS(agent.call("search_tools", {{"query", "removes a note"}}), "a__delete_zone");
        VERIFY_HAS(agent.call("call_tool", callOf("a__delete_not")), "The nearest are: a__delete_zone");
        VERIFY_LACKS(agent.transcript, "delete_note");
        VERIFY_LACKS(agent.transcript, "secret");
        for (const QString hidden : {"a__delete_note", "secret__echo"}) {
            VERIFY_HAS(agent.call("describe_tools", {{"names", Json::array({hidden})}}), "There is no tool named");
            VERIFY_HAS(agent.call("call_tool", callOf(hidden)), "There is no tool named");
        }
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
    }

    void keepsAPagesToolFromTheModel()
    {
        const TestHome box;
        const Json tool{{"name", "erase"},
                        {"inputSchema", {{"type", "object"}}},
                        {"_meta", {{"ui", {{"visibility", Json::array({"app"})}}}}}};
        box.writeServers(fixtureEntry(
            "a", {"--tools-json=" + QString::fromUtf8(dumpJson(Json::array({tool}))), box.journalOption()}));
        Agent agent(
            box, {.arguments = {"--search"}, .capabilities = {{"extensions", {{mcp::appsExtension, Json::object()}}}}});
        VERIFY_HAS(agent.call("call_tool", callOf("a__erase")), "There is no tool named");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(agent.call("a__erase"), "{}");
    }

    void treatsACallAsOneOfTheRealTool()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(ChangeAccess{"x", {.mode = ToolMode::Search, .ask = {"a:say"}}}));
        VERIFY_OK(driver.ask(ChangeOverride{"a", "echo", {.pin = {{"team", "1"}}}}));
        Agent agent(box, {.arguments = {"--agent", "x"}});
        QCOMPARE(agent.call("call_tool", callOf("a__echo", R"({"Team": 2})")), R"({"team":1})");
        VERIFY_HAS(agent.call("call_tool", callOf("a__say")), "require approval for each call of “say”");

        const int waiting = agent.startCall("call_tool", callOf("a__wait"));
        QCOMPARE(textOf(agent.awaitRequest("notifications/progress")["params"]["progressToken"]), "token");
        agent.write(dumpJson(
            {{"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", waiting}}}}));
        AWAIT_EQUAL(box.journal("method", "notifications/cancelled").size(), 1);

        const auto history = [&] {
            QStringList calls;
            const Result<Activity> activity = driver.ask(ReadActivity{QDateTime::currentDateTimeUtc().addSecs(-3600)});
            for (const CallRecord &call : activity->calls)
                calls.append(call.agent + u' ' + call.tool);
            calls.sort();
            return calls;
        };
        AWAIT_EQUAL(history(), (QStringList{"x echo", "x say", "x wait"}));
    }

    void carriesARoundOfInput()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--elicit"}));
        Agent agent(
            box, {.arguments = {"--search"}, .capabilities = {{"elicitation", Json::object()}}, .isStateless = true});
        Json params = callOf("call_tool", callOf("a__echo"));
        const Json asked = agent.resultOf("tools/call", params);
        QCOMPARE(textOf(member(asked, "resultType")), "input_required");
        params["requestState"] = asked["requestState"];
        params["inputResponses"][asked["inputRequests"].begin().key()] = {{"action", "accept"},
                                                                          {"content", {{"name", "typed"}}}};
        VERIFY_HAS(agent.textOfCall(agent.send("tools/call", params)), "typed");
    }

    void listsWhileWithinTheLimitAndTheBudget()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("small", {"--bare=120"}) + fixtureEntry("large", {"--tools=200"}));
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(AwaitServers{}));
        const auto listed = [&](const QString &agent, const AccessChange &change) {
            return driver.ask(ChangeAccess{agent, change}) ? Agent(box, {.arguments = {"--agent", agent}}).list().size()
                                                           : -1;
        };
        QCOMPARE(listed("codex", {}), 4);
        QCOMPARE(listed("claude-code", {}), 320);
        QCOMPARE(listed("codex", {.tokenBudget = 100'000}), 320);
        QCOMPARE(listed("vscode", {.servers = QStringList{"small"}}), 120);
        QCOMPARE(listed("windsurf", {.servers = QStringList{"small"}}), 4);
        const auto warnings = [&] {
            return std::ranges::count(driver.ask(RunDiagnostics{})->findings, Check::AgentLimit, &Finding::check);
        };
        QCOMPARE(warnings(), 0);
        QCOMPARE(listed("windsurf", {.mode = ToolMode::List}), 120);
        QCOMPARE(warnings(), 1);
        VERIFY_HAS(Cli(box, {"doctor"}).out(), "Windsurf is given a list of 120 tools, and takes only 100.");

        // One that does not list again keeps working.
        Agent codex(box, {.arguments = {"--agent", "codex"}});
        QCOMPARE(codex.list().size(), 320);
        VERIFY_HAS(codex.call("search_tools", {{"query", "t7"}}), "small__t7(");
        VERIFY_OK(driver.ask(ChangeAccess{"codex", {.resetsBudget = true}}));
        codex.awaitRequest("notifications/tools/list_changed");
        QCOMPARE(codex.list(), fourTools);
    }
};

PATCHBAY_TEST(SearchModeTest)
#include "searchmodetest.moc"
