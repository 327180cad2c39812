#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The stdio fixture with these options, as the one server "a".
struct Local
{
    explicit Local(const QStringList &options, const QString &moreKeys = {})
    {
        box.writeServers(fixtureEntry("a", options + QStringList{box.journalOption()}, moreKeys));
        driver.emplace(box);
    }

    QStringList greetings() const
    {
        QStringList methods;
        for (const Json &message : box.journal("method")) {
            if (message["method"] == "initialize" || message["method"] == "server/discover")
                methods.append(textOf(message["method"]));
        }
        return methods;
    }

    QString degradation() const { return driver->status("a").degradations.value(0).toString(); }

    TestHome box;
    std::optional<HostDriver> driver;
};

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void speaksEveryRevision_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("revision");
        for (const QString revision : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
            QTest::newRow(qPrintable(revision)) << "--revision=" + revision << revision;
        QTest::newRow("2026-07-28") << "--stateless" << "2026-07-28";
    }

    void speaksEveryRevision()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, revision);
        Local local({option});
        QCOMPARE(local.driver->call("a", "say", R"({"level": "error", "logger": "db", "data": "disk full"})"),
                 "\"said\"");
        QCOMPARE(local.driver->status("a").identity.revision, revision);
        QCOMPARE(local.driver->status("a").identity.version, "1.2.3");
        VERIFY_HAS(local.driver->log("a"), "error   server   db: disk full");
    }

    void refusesARevisionThatItDoesNotKnow()
    {
        VERIFY_ERROR(Local({"--revision=1999-01-01"}).driver->connection("a"), Protocol, "1999-01-01");
    }

    void findsTheServersEraAndRemembersIt_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QStringList>("greetings");
        QTest::addColumn<int>("processes");
        const QStringList toNew{"initialize", "server/discover", "server/discover"};
        const QStringList toOld{"server/discover", "initialize", "initialize"};
        QTest::newRow("new refuses initialize") << "--stateless" << "auto" << toNew << 2;
        QTest::newRow("old refuses discover") << "--old" << "stateless" << toOld << 2;
        QTest::newRow("old exits") << "--exit-on=server/discover" << "stateless" << toOld << 3;
        QTest::newRow("old goes silent") << "--silent-on=server/discover" << "stateless" << toOld << 3;
    }

    void findsTheServersEraAndRemembersIt()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, protocol);
        QFETCH(const QStringList, greetings);
        QFETCH(const int, processes);
        Local local({option}, "protocol: " + protocol);
        QCOMPARE(local.driver->outcome("a"), "connected");
        VERIFY_OK(local.driver->ask(RestartServer{"a"}));
        QCOMPARE(local.driver->outcome("a"), "connected");
        QCOMPARE(local.greetings(), greetings);
        QCOMPARE(local.box.journal("started").size(), processes);
    }

    void triesNoOtherEraWhenToldNotTo()
    {
        Local local({"--stateless"}, "protocol: legacy");
        VERIFY_HAS(local.driver->outcome("a"), "Method not found: initialize");
        QCOMPARE(local.greetings(), QStringList{"initialize"});
    }

    void degradesOnlyThePartThatFails()
    {
        Local noResources({"--capabilities=tools,resources,prompts", "--unknown=resources/list"});
        AWAIT_HAS(noResources.degradation(), "resources/list does not work");
        AWAIT_EQUAL(noResources.driver->status("a").prompts, std::optional<qsizetype>(2));
        QCOMPARE(noResources.driver->call("a", "echo"), "{}");

        Local noList({"--unknown=tools/list"});
        QCOMPARE(noList.driver->outcome("a"), "connected");
        VERIFY_HAS(noList.degradation(), "tools/list does not work");

        Local noTools({"--capabilities=prompts"});
        QCOMPARE(noTools.driver->exposedTools("a"), (QStringList{"list_prompts", "get_prompt"}));
    }

    void answersEveryRequestFromTheServer()
    {
        const Local local({"--ask-client"});
        AWAIT_EQUAL(local.box.journal("id", "ask made/up").size(), 1);
        QCOMPARE(dumpJson(local.box.journal("id", "ask ping").value(0)["result"]), "{}");
        QCOMPARE(dumpJson(local.box.journal("id", "ask roots/list").value(0)["result"]), "{\"roots\":[]}");
    }

    void followsCursors_data()
    {
        QTest::addColumn<QString>("cursor");
        QTest::addColumn<int>("tools");
        QTest::addColumn<QString>("degradation");
        QTest::newRow("ordinary") << "ordinary" << 250 << "";
        QTest::newRow("empty") << "empty" << 250 << "";
        QTest::newRow("repeating, with duplicates") << "repeating" << 200 << "repeated a page’s cursor";
        QTest::newRow("endless") << "endless" << 250 << "limit of 10,000 pages";
    }

    void followsCursors()
    {
        QFETCH(const QString, cursor);
        QFETCH(const int, tools);
        QFETCH(const QString, degradation);
        Local local({"--tools=250", "--cursor=" + cursor});
        QCOMPARE(local.driver->exposedTools("a").size(), tools);
        QCOMPARE(local.driver->status("a").tools.partial, !degradation.isEmpty());
        VERIFY_HAS(local.degradation(), degradation);
    }

    void flagsOddToolsAndKeepsTheOthers()
    {
        const TestHome elsewhere;
        const NodeServer schemaHost(httpFixture(), {elsewhere.journalOption()});
        const Json object{{"type", "object"}};
        const Json referring{{"type", "object"}, {"properties", {{"x", {{"$ref", schemaHost.url()}}}}}};
        const auto tool = [](const char *name, const Json &description, const Json &schema) {
            return Json{{"name", name}, {"description", description}, {"inputSchema", schema}};
        };
        const Json tools =
            Json::array({tool("fine", "x", referring), tool("mute", nullptr, object), tool("odd", "x", true), 42,
                         tool("a.b", "x", object), tool("a-b", "x", object)});
        Local local({"--tools-json=" + dumpJson(tools)});

        QCOMPARE(local.driver->exposedTools("a"), (QStringList{"fine", "mute", "odd", "a.b", "a-b"}));
        const QList<Tool> listed = local.driver->status("a").tools.tools;
        QCOMPARE(listed[0].warning.toString(), "");
        VERIFY_HAS(listed[1].warning.toString(), "no description");
        VERIFY_HAS(listed[2].warning.toString(), "no input schema");
        VERIFY_HAS(listed[3].warning.toString(), "“a-b” gets the same registered name");
        VERIFY_HAS(local.degradation(), "without a name");
        VERIFY_HAS(local.driver->ask(DescribeTool{"a", "fine"})->schema, "$ref");
        QCOMPARE(elsewhere.read("journal"), "");
    }

    void reportsProgressAndPassesOnACancellation()
    {
        Local local({});
        std::optional<ErrorKind> outcome;
        QString progress;
        Request *request = local.driver->host.send(
            CallTool{"a", "wait"}, this, [&](const Result<CallResult> &result) { outcome = errorKind(result); });
        connect(request, &Request::progressed, this,
                [&](const Progress &step) { progress = std::get<CallProgress>(step).text; });
        AWAIT_EQUAL(progress, "halfway");

        request->interrupt();
        AWAIT_EQUAL(outcome, ErrorKind::Cancelled);
        AWAIT_EQUAL(local.box.journal("method", "notifications/cancelled").size(), 1);
        QVERIFY(local.box.journal("method", "notifications/cancelled")[0]["params"]["requestId"]
                == local.box.journal("method", "tools/call")[0]["id"]);
    }

    void endsACallAtItsTimeout()
    {
        Local local({}, "timeout: 0.3");
        VERIFY_ERROR(local.driver->ask(CallTool{"a", "wait"}), Timeout, "0.3 s");
        AWAIT_EQUAL(local.box.journal("method", "notifications/cancelled").size(), 1);
        QCOMPARE(local.driver->outcome("a"), "connected");
    }

    void countsTheListOfToolsTowardsTheConnectTimeout()
    {
        VERIFY_HAS(Local({"--silent-on=tools/list"}, "connect_timeout: 4").driver->outcome("a"),
                   "did not list its tools within 4 s");
    }

    void answersACallWhoseServerDies()
    {
        Local local({});
        const Result<CallResult> result = local.driver->ask(CallTool{"a", "echo", R"({"exit": 7})"});
        QCOMPARE(errorKind(result), ErrorKind::OutcomeUnknown);
        VERIFY_HAS(errorText(result), "Exited with code 7");
        QCOMPARE(local.driver->outcome("a"), "connected");
        QCOMPARE(local.box.journal("method", "tools/call").size(), 1);
    }

    void endsABurstOfChangesOnTheLatestLists_data()
    {
        QTest::addColumn<QString>("era");
        QTest::newRow("by notification") << "--old";
        QTest::newRow("by subscription") << "--stateless";
    }

    void endsABurstOfChangesOnTheLatestLists()
    {
        QFETCH(const QString, era);
        Local local({era, "--slow-list=300", "--capabilities=tools,resources,prompts"});
        local.driver->call("a", "grow", R"({"name": "new", "times": 60})");
        AWAIT(local.driver->exposedTools("a").contains("new60"));

        const QList<Json> listings = local.box.journal("listing");
        QVERIFY(listings.size() < 2 * 30);
        QVERIFY(std::ranges::adjacent_find(listings) == listings.end());

        local.driver->call("a", "grow", R"({"name": "new", "list": "resources", "times": 3})");
        AWAIT_EQUAL(local.driver->status("a").resources, std::optional<qsizetype>(5));
        local.driver->call("a", "grow", R"({"name": "new", "list": "prompts"})");
        AWAIT_EQUAL(local.driver->status("a").prompts, std::optional<qsizetype>(3));
    }

    void callsTheUtilityTools()
    {
        Local local({"--capabilities=tools,resources,prompts"}, "tools: {include: []}");
        QCOMPARE(local.driver->exposedTools("a"),
                 (QStringList{"list_resources", "read_resource", "list_prompts", "get_prompt"}));
        VERIFY_HAS(local.driver->call("a", "list_resources"), "note:2");
        QCOMPARE(local.driver->call("a", "read_resource", R"({"uri": "note:1"})"), "The text of note:1");
        VERIFY_HAS(local.driver->call("a", "list_prompts"), "part");
        VERIFY_HAS(local.driver->call("a", "get_prompt", R"({"name": "greet", "arguments": {"who": "you"}})"),
                   "Hello, you");
        VERIFY_ERROR(local.driver->ask(CallTool{"a", "read_resource"}), BadInput, "“uri”");

        VERIFY_OK(local.driver->ask(ChangeFilter{"a", {{.action = FilterChange::Action::SetPrompts, .on = false}}}));
        QCOMPARE(errorKind(local.driver->ask(CallTool{"a", "list_prompts"})), ErrorKind::ToolHidden);
        QCOMPARE(errorKind(local.driver->ask(CallTool{"a", "echo"})), ErrorKind::ToolHidden);
        QCOMPARE(local.box.journal("method", "tools/call").size(), 0);
    }

    void prefersTheServersOwnToolToAUtilityTool()
    {
        Local local({"--capabilities=tools,prompts", R"(--tools-json=[{"name": "list_prompts"}])"});
        QCOMPARE(local.driver->exposedTools("a"), (QStringList{"list_prompts", "get_prompt"}));
        QCOMPARE(local.driver->call("a", "list_prompts"), "{}");
    }
};

PATCHBAY_TEST(ProtocolTest)
#include "protocoltest.moc"
