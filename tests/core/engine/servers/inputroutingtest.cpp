#include "tests/support/agent.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const Json takesAll{{"sampling", Json::object()}, {"elicitation", Json::object()}};

Json askingForModel(const char *hint = nullptr)
{
    Json params{{"messages", Json::array()}, {"maxTokens", 5000}};
    if (hint)
        params["modelPreferences"]["hints"] = Json::array({{{"name", hint}}});
    return asking("sampling/createMessage", params);
}

Json replyOf(const char *model)
{
    return {{"role", "assistant"}, {"model", model}, {"content", {{"type", "text"}, {"text", "sampled"}}}};
}

} // namespace

/// Who gets a server's requests, and within which limits.
class InputRoutingTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesSamplingUnlessItIsEnabled_data()
    {
        QTest::addColumn<bool>("isStateless");
        QTest::addColumn<QString>("era");
        QTest::newRow("handshake") << false << "--revision=2025-11-25";
        QTest::newRow("stateless") << true << "--stateless";
        QTest::newRow("older agent") << false << "--stateless";
        QTest::newRow("older server") << true << "--revision=2025-11-25";
    }

    void refusesSamplingUnlessItIsEnabled()
    {
        QFETCH(const bool, isStateless);
        QFETCH(const QString, era);
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--elicit", era, box.journalOption()}));
        Agent agent(box, {{"--private"}, takesAll, isStateless});
        VERIFY_HAS(agent.call("a__echo", askingForModel()), "sampling.enabled");
        VERIFY_LACKS(agent.transcript, "maxTokens");
        VERIFY_LACKS(box.read("journal"), "\"sampling\":");
    }

    void enforcesTheLimitsOfSampling()
    {
        const TestHome box;
        box.writeServers(fixtureEntry(
            "a", {"--elicit"}, "sampling: {enabled: true, max_tokens_cap: 50, max_rpm: 2, allowed_models: [small-1]}"));
        Agent agent(box, {{"--private"}, takesAll});
        VERIFY_HAS(agent.call("a__echo", askingForModel("large")), "allowed_models");

        for (const auto &[model, outcome] :
             {std::pair("small-1-20260101", "sampled"), std::pair("small-1-pro", "allowed_models")}) {
            const int call = agent.startCall("a__echo", askingForModel("small"));
            const Json request = agent.awaitRequest("sampling/createMessage");
            QCOMPARE(request["params"]["maxTokens"].get<int>(), 50);
            QCOMPARE(textOf(request["params"]["modelPreferences"]["hints"][0]["name"]), "small-1");
            agent.respond(request, replyOf(model));
            VERIFY_HAS(agent.textOfCall(call), outcome);
        }
        VERIFY_HAS(agent.call("a__echo", askingForModel()), "max_rpm");
    }

    void withdrawsASamplingRequestThatTakesTooLong()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--elicit"}, "sampling: {enabled: true, timeout: 0.2}"));
        Agent agent(box, {{"--private"}, takesAll});
        VERIFY_HAS(agent.call("a__echo", askingForModel()), "in time");
        QVERIFY(agent.awaitRequest("notifications/cancelled")["params"]["requestId"]
                == agent.awaitRequest("sampling/createMessage")["id"]);
    }

    void passesRoundsThroughBetweenStatelessPeersWithinPolicy()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--elicit", "--stateless", box.journalOption()},
                                      "sampling: {enabled: true, max_tokens_cap: 50, allowed_models: [small]}"));
        Json capabilities = takesAll;
        capabilities["experimental"] = {{"own", Json::object()}};
        Agent agent(box, {{"--private"}, capabilities, true});
        Json params{{"name", "a__echo"},
                    {"arguments", askingForModel()},
                    {"_meta", {{"io.modelcontextprotocol/logLevel", "error"}}}};
        Json round = agent.resultOf("tools/call", params);
        QCOMPARE(textOf(round["requestState"]), "asked");
        QCOMPARE(round["inputRequests"]["form"]["params"]["maxTokens"].get<int>(), 50);
        Json meta = box.journal("method", "tools/call").last()["params"]["_meta"];
        QVERIFY(meta["io.modelcontextprotocol/clientCapabilities"] == capabilities);
        QCOMPARE(textOf(meta["io.modelcontextprotocol/logLevel"]), "error");

        params["requestState"] = "asked";
        params["inputResponses"]["form"] = {{"content", "without a model"}};
        VERIFY_HAS(agent.textOfCall(agent.send("tools/call", params)), "allowed_models");
        for (const auto &[model, outcome] : {std::pair("large", "allowed_models"), std::pair("small", "sampled")}) {
            params["inputResponses"]["form"] = replyOf(model);
            VERIFY_HAS(agent.textOfCall(agent.send("tools/call", params)), outcome);
        }
    }

    void resumesOnlyTheCallThatAStateBelongsTo()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--elicit"}));
        Agent agent(box, {{"--private"}, takesAll, true});
        Json round = agent.resultOf("tools/call", {{"name", "a__echo"}});
        const Json responses{{round["inputRequests"].begin().key(), {{"action", "cancel"}}}};
        for (const auto &[tool, outcome] : {std::pair("a__say", "is over"), std::pair("a__echo", "cancel")}) {
            const Json params{{"name", tool}, {"requestState", round["requestState"]}, {"inputResponses", responses}};
            VERIFY_HAS(agent.textOfCall(agent.send("tools/call", params)), outcome);
        }
    }

    void lendsAHostedServerRootsOnlyWhileTheirAgentIsAlone()
    {
        const TestHome box;
        const NodeServer hosted(httpFixture(), {"--ask-client", "--capabilities=tools,resources", box.journalOption()});
        box.writeServers(urlEntry("a", hosted.url()));
        const Daemon daemon(box);
        Agent owner(box, {{}, {{"roots", Json::object()}}});
        owner.respond(owner.awaitRequest("roots/list"), {{"roots", Json::array({{{"uri", "file:/project"}}})}});
        QVERIFY(owner.resultOf("resources/subscribe", {{"uri", "note:1"}}).is_object());
        QCOMPARE(Cli(box, {"reload"}).code(), 0); // The server asks for roots whenever it is listed.
        AWAIT_HAS(box.read("journal"), "file:/project");

        const Agent other(box);
        AWAIT_EQUAL(box.journal("method", "initialize").size(), 2);
    }

    void asksOnlyTheAgentWhoseCallItIs_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<bool>("isKnown");
        QTest::newRow("older stdio") << "stdio" << false;
        QTest::newRow("stateless stdio") << "stateless" << true;
        QTest::newRow("older HTTP") << "http" << true;
    }

    void asksOnlyTheAgentWhoseCallItIs()
    {
        QFETCH(const QString, kind);
        QFETCH(const bool, isKnown);
        const TestHome box;
        const NodeServer hosted(httpFixture(), {"--elicit"});
        box.writeServers(
            kind == "http"
                ? urlEntry("a", hosted.url())
                : fixtureEntry("a", {"--elicit", kind == "stateless" ? "--stateless" : "--revision=2025-11-25"}));
        const Daemon daemon(box);
        Agent asker(box, {{}, takesAll});
        Agent bystander(box, {{}, takesAll});
        const auto expectToBeAsked = [&] {
            const int call = asker.startCall("a__echo");
            asker.respond(asker.awaitRequest("elicitation/create"),
                          {{"action", "accept"}, {"content", {{"name", "mine"}}}});
            VERIFY_HAS(asker.textOfCall(call), "mine");
        };
        expectToBeAsked();

        const int waiting = bystander.startCall("a__wait");
        bystander.awaitRequest("notifications/progress");
        if (isKnown)
            expectToBeAsked();
        else
            QCOMPARE(asker.call("a__echo"), "{\"action\":\"decline\"}");
        bystander.write(dumpJson(
            {{"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", waiting}}}}));
        bystander.list();
        if (!isKnown) // The server may still be working on the call that was cancelled.
            QCOMPARE(asker.call("a__echo"), "{\"action\":\"decline\"}");
        QCOMPARE(asker.heard("elicitation/create") + bystander.heard("elicitation/create"), QList<Json>());
    }

    void timesOutThoughTheServerKeepsAsking()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--poll"}, "timeout: 1"));
        VERIFY_HAS(Agent(box, {{"--private"}}).call("a__wait"), "no result within 1 s");
    }
};

PATCHBAY_TEST(InputRoutingTest)
#include "inputroutingtest.moc"
