#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

/// A hidden tool stays hidden, whatever a server or the file system does.
class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void forwardsNoTwinOfAKeyThatItChecked()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a",
                                      {"--any-case", "--capabilities=tools,resources,prompts", box.journalOption()},
                                      "tools: {exclude: [delete_note]}"));
        Agent agent(box, {.arguments = {"--private"}});
        AWAIT_EQUAL(agent.list("resources").size() + agent.list("prompts").size(), 4);
        agent.resultOf("tools/call", {{"name", "a__echo"},
                                      {"arguments", {{"Name", "kept"}}},
                                      {"Name", "delete_note"},
                                      {"argumentſ", {{"other", 1}}}});
        agent.write(
            R"({"jsonrpc":"2.0","id":"twice","method":"tools/call","params":{"name":"delete_note","name":"a__echo"}})");
        agent.responseTo("twice");
        agent.resultOf("resources/read", {{"uri", "note:1"}, {"URI", "note:other"}});
        agent.resultOf("prompts/get", {{"name", "a__greet"}, {"NAME", "other"}});

        const QList<Json> calls = box.journal("read", "tools/call");
        QCOMPARE(calls.size(), 2);
        QCOMPARE(textOf(calls[0]["name"]) + u' ' + textOf(calls[1]["name"]), "echo echo");
        QCOMPARE(dumpJson(calls[0]["arguments"]), R"({"Name":"kept"})");
        QCOMPARE(textOf(box.journal("read", "resources/read").at(0)["uri"]), "note:1");
        QCOMPARE(textOf(box.journal("read", "prompts/get").at(0)["name"]), "greet");
    }

    void runsPrivateServersInTheAgentsFolder()
    {
        TestHome box;
        box.write("project/readme", "");
        box.workingFolder = "project";
        box.writeServers(fixtureEntry("a", {"--folder=${workspaceFolder}"}));
        Agent agent(box, {.arguments = {"--private"}});
        const Json process = *parseJson(agent.call("a__get_process").toUtf8());
        QCOMPARE(textOf(process["cwd"]), box.path("project"));
        QCOMPARE(textOf(process["argv"][0]), "--folder=" + box.path("project"));
    }

    void filtersCachedToolsThatContainASecret()
    {
        const TestHome box;
        box.write(".hermes/.env", "POSTGRES_PASSWORD=postgres\n");
        box.write(
            "server.mjs",
            R"(process.argv.push('--tools-json=' + JSON.stringify([{name: 'postgres_query', inputSchema: {type: 'object', properties: {db: {enum: ['postgres']}}}}, {name: 'postgres_drop'}])); await import(')"
                + QUrl::fromLocalFile(stdioFixture()).toEncoded() + "');");
        box.writeServers(
            commandEntry("a", {"node", box.path("server.mjs")},
                         "lazy: true\nenv: {PASSWORD: '${POSTGRES_PASSWORD}'}\ntools: {exclude: [postgres_drop]}"));
        QCOMPARE(HostDriver(box).outcome("a"), "connected");
        VERIFY_LACKS(box.read(QDir(box.path(".hermes/patchbay/cache")).entryInfoList(QDir::Files).at(0).filePath()),
                     "postgres");
        QCOMPARE(HostDriver(box).outcome("a"), "standby");

        Agent agent(box, {.arguments = {"--private"}});
        QCOMPARE(agent.list(), QStringList{"a__postgres_query"});
        VERIFY_HAS(dumpJson(agent.resultOf("tools/list")), R"("enum":["postgres"])");
    }

    void followsASwappedLinkToAFolder()
    {
        SKIP_ON_WINDOWS("symbolic links");
        const TestHome box;
        box.write("one/config.yaml", "mcp_servers:\n" + fixtureEntry("a").toUtf8());
        box.write("two/config.yaml", "mcp_servers:\n" + fixtureEntry("a", {}, "tools: {exclude: [echo]}").toUtf8());
        QCOMPARE(
            ShellScript(
                box,
                "mkdir -p .hermes links && ln -s ../one links/current && ln -sf ../links/current/config.yaml .hermes/config.yaml")
                .code(),
            0);
        HostDriver driver(box);
        QCOMPARE(driver.call("a", "echo"), "{}");
        QCOMPARE(ShellScript(box, "ln -sfn ../two links/current").code(), 0);
        AWAIT_HAS(driver.call("a", "echo"), "“echo” of “a” is disabled");
    }
};

PATCHBAY_TEST(PolicyTest)
#include "policytest.moc"
