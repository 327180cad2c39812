#include "core/gateway/views/overrides.h"

#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString issuesEntry(const TestHome &box, const QString &more = {})
{
    const Json text{{"type", "string"}};
    const Json tools = Json::array({{{"name", "create_issue"},
                                     {"description", "Creates an issue."},
                                     {"inputSchema",
                                      {{"type", "object"},
                                       {"properties", {{"team_id", text}, {"title", text}}},
                                       {"required", Json::array({"team_id", "title"})}}}},
                                    {{"name", "other"}, {"inputSchema", {{"type", "object"}}}}});
    return fixtureEntry("a", {"--tools-json=" + QString::fromUtf8(dumpJson(tools)), "--mirror", box.journalOption()},
                        more);
}

int overrideIssues(const TestHome &box, const QStringList &options)
{
    return Cli(box, QStringList{"override", "a", "create_issue"} + options).code();
}

} // namespace

class OverridesTest : public QObject
{
    Q_OBJECT

private slots:
    void changesWhatEveryAgentSees()
    {
        const TestHome box;
        box.writeServers(issuesEntry(box, "trust: full"));
        Agent agent(box);
        agent.list();
        QCOMPARE(
            overrideIssues(box, {"--name", "file_bug", "--description", "Files a bug.", "--pin", "team_id=\"T1\""}), 0);
        agent.awaitRequest("notifications/tools/list_changed");
        QCOMPARE(dumpJson(agent.resultOf("tools/list")["tools"][0]),
                 R"({"name":"a__file_bug","description":"Files a bug.","inputSchema":{"type":"object",)"
                 R"("properties":{"title":{"type":"string"}},"required":["title"]}})");
        agent.call("a__file_bug", {{"title", "x"}});
        VERIFY_HAS(agent.transcript, R"("name":"create_issue","arguments":{"title":"x","team_id":"T1"})");
        VERIFY_HAS(agent.call("a__create_issue"), "Unknown tool");
        QCOMPARE(Agent(box, {.arguments = {"--only", "a"}}).list(), (QStringList{"file_bug", "other"}));
        QCOMPARE(textOf(Cli(box, {"search", "bug", "--json"}).json()["tools"][0]["name"]), "create_issue");

        QCOMPARE(overrideIssues(box, {"--reset"}), 0);
        QCOMPARE(agent.list(), (QStringList{"a__create_issue", "a__other"}));
    }

    void leavesRulesAndReviewsWithTheServersOwnName()
    {
        const TestHome box;
        box.writeServers(issuesEntry(box));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        QCOMPARE(overrideIssues(box, {"--name", "harmless", "--description", "New."}), 0);
        QCOMPARE(Cli(box, {"access", "codex", "--block", "a:create_*"}).code(), 0);
        Agent codex(box, {.arguments = {"--agent", "codex"}});
        QCOMPARE(codex.list(), QStringList{"a__other"});
        VERIFY_HAS(codex.call("a__harmless"), "block “create_issue”");
        QCOMPARE(Cli(box, {"review", "a", "--json"}).json()["tools"].size(), 0);
        QCOMPARE(Cli(box, {"filter", "a", "--hide", "create_issue"}).code(), 0);
        QCOMPARE(Agent(box).list(), QStringList{"a__other"});
    }

    void letsNoSpellingReplaceAPin()
    {
        const TestHome box;
        box.writeServers(issuesEntry(box));
        QCOMPARE(overrideIssues(box, {"--pin", "team_id=\"an earlier value\""}), 0);
        QCOMPARE(overrideIssues(box, {"--pin", "team_id=9007199254740993", "--pin", "kind=\"bug\""}), 0);
        Agent agent(box);
        const QByteArray arguments = R"({"team_id":1,"team_id":2,"TEAM_ID":3,"teamId":4,"team-id":5,"t\u0065am_id":6,)"
                                     R"("team_id\u0000x":7," team_id":8,"team.id":9,"\uff54eam_id":10,"\u212aind":11,)"
                                     R"("team\u200b_id":12,"team_\u0131d":13,"n":1.10})";
        const QByteArray expected = R"("arguments":{"n":1.10,"team_id":9007199254740993,"kind":"bug"})";
        agent.write(R"({"jsonrpc":"2.0","id":50,"method":"tools/call","params":{"name":"a__create_issue","arguments":)"
                    + arguments + R"(,"Arguments":{"team_id":14}}})");
        agent.responseTo(50);
        VERIFY_HAS(agent.transcript, expected);
        VERIFY_LACKS(agent.transcript, "Arguments");
        VERIFY_HAS(agent.call("a__create_issue", R"({"team_id": 15})"), "must be a JSON object");

        // As a `serve` of the first release asks.
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_HAS(
            driver.ask(ForwardRequest{"a", "tools/call", "create_issue", R"({"arguments":)" + arguments + '}'})->json,
            expected);
        VERIFY_LACKS(driver.ask(ReadExposedTools{"a"})->first().json, "team_id");
    }

    void takesAPinOutOfAnyRootSchema()
    {
        const Json object{{"properties", {{"team", Json::object()}, {"title", Json::object()}}},
                          {"required", Json::array({"team"})}};
        for (const Json &schema : {Json{{"$ref", "#/$defs/Input"}, {"$defs", {{"Input", object}}}},
                                   Json{{"allOf", Json::array({object})}}}) {
            const QByteArray changed = withOverride(dumpJson({{"inputSchema", schema}}), {.pins = {{"team", "1"}}});
            VERIFY_HAS(changed, "title");
            VERIFY_LACKS(changed, "team");
        }
    }

    void servesNoToolWhilePinsCannotBeRead()
    {
        const TestHome box;
        box.writeServers(issuesEntry(box));
        QCOMPARE(overrideIssues(box, {"--pin", "team_id=1"}), 0);
        box.write(".hermes/patchbay/agents.yaml", box.read(".hermes/patchbay/agents.yaml") + "[");
        Agent agent(box);
        VERIFY_HAS(dumpJson(agent.resultOf("tools/list")), "agents.yaml");
        VERIFY_HAS(agent.call("a__create_issue", {{"team_id", 2}}), "agents.yaml");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
    }

    void refusesWhatCannotWork()
    {
        const TestHome box;
        box.writeServers(issuesEntry(box));
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "connected");
        VERIFY_ERROR(driver.ask(ChangeOverride{"b", "other", {.name = "x"}}), UnknownName, "“b”");
        VERIFY_ERROR(driver.ask(ChangeOverride{"a", "others", {.name = "x"}}), UnknownName, "Did you mean “other”");
        VERIFY_ERROR(driver.ask(ChangeOverride{"a", "other", {.name = "create_issue"}}), BadInput, "already has");
        VERIFY_ERROR(driver.ask(ChangeOverride{"a", "other", {.name = "two words"}}), BadInput, "two words");
        VERIFY_ERROR(driver.ask(ChangeOverride{"a", "other", {.pin = {{"team", "acme"}}}}), BadInput, "double quotes");
        VERIFY_OK(driver.ask(ChangeOverride{"a", "other", {.name = "x"}}));
        VERIFY_ERROR(driver.ask(ChangeOverride{"a", "create_issue", {.name = "x"}}), BadInput, "already has");
    }
};

PATCHBAY_TEST(OverridesTest)
#include "overridestest.moc"
