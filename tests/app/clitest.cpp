#include "tests/support/cli.h"

#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// These fields of each item, one item to a line.
QString fieldsOf(const Json &items, std::initializer_list<const char *> keys)
{
    QStringList lines;
    for (const Json &item : items) {
        QByteArrayList values;
        for (const char *key : keys)
            values.append(item.contains(key) ? dumpJson(item[key]).replace('"', "") : "MISSING");
        lines.append(values.join(' '));
    }
    return lines.join(u'\n');
}

} // namespace

/// The verbs, fields and exit codes that scripts rely on.
class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void endsWithTheRightCode_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("--help") << 0 << "filter NAME";
        QTest::newRow("filter --help") << 0 << "--expose TOOL";
        QTest::newRow("--version") << 0 << "patchbay-cli " PATCHBAY_VERSION;
        QTest::newRow("stats") << 2 << "Did you mean “status”?";
        QTest::newRow("status --all") << 2 << "does not take --all";
        QTest::newRow("probe") << 2 << "probe NAME";
        QTest::newRow("status goood") << 2 << "Did you mean “good”?";
        QTest::newRow("list --profile nobody") << 2 << "no profile “nobody”";
        QTest::newRow("status bad") << 0 << "Exited with code 1";
        QTest::newRow("probe bad") << 1 << "failed";
        QTest::newRow("probe guarded") << 3 << "sign in";
        QTest::newRow("call guarded echo") << 3 << "sign in";
        QTest::newRow("call good echo {\"a\":1}") << 0 << "{\"a\":1}";
        QTest::newRow("call good echo {\"fail\":true}") << 1 << "fail";
        QTest::newRow("call good echo [") << 2 << "one JSON object";
        QTest::newRow("call good wait {\"ms\":100}") << 0 << "progress 1/2 halfway";
        QTest::newRow("call good delete_zone") << 1 << "“delete_zone” of “good” is disabled";
        QTest::newRow("call good ecko") << 2 << "Did you mean “echo”?";
        QTest::newRow("logs bad") << 0 << "Exited with code 1";
        QTest::newRow("filter good --hide echo --expose delete_zone") << 1 << "The pattern “delete_*” disables";
        QTest::newRow("filter good --prompts maybe") << 2 << "on or off";
        QTest::newRow("filter good --hide get_prompt") << 2 << "Use --resources or --prompts";
        QTest::newRow("reload") << 0 << "No engine is running";
        QTest::newRow("add good --url https://a.example") << 1 << "already a server";
        QTest::newRow("add new --url a.example") << 2 << "must start with";
        QTest::newRow("remove nobody") << 2 << "no server named";
    }

    void endsWithTheRightCode()
    {
        QFETCH(const QString, words);
        const TestHome box;
        const NodeServer guarded(httpFixture(), {"--key=x"});
        box.writeServers(fixtureEntry("good", {}, "tools: {exclude: delete_*}") + nodeEntry("bad", "process.exit(1)")
                         + urlEntry("guarded", guarded.url()));
        const QByteArray before = box.config();

        Cli run(box, QString(QTest::currentDataTag()).split(u' '));
        VERIFY_HAS(run.out() + run.err(), words);
        QTEST(run.code(), "code");
        QCOMPARE(box.config(), before);
    }

    void reportsInJsonAndLeavesNoProcess()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("my-a", {box.journalOption(), "--capabilities=tools,prompts"},
                                      "tools: {include: [echo, 's?y']}")
                         + urlEntry("off", "https://a.example/?token=abcdef", "enabled: false\ntransport: sse")
                         + "  wrong: {command: [x]}\n");

        Json listed = Cli(box, {"list", "--json"}).json()["servers"];
        QCOMPARE(fieldsOf(listed, {"name", "enabled", "transport"}),
                 "my-a true stdio\noff false sse\nwrong true stdio");
        QCOMPARE(textOf(listed[1]["target"]), "https://a.example/?token=••••••");
        VERIFY_HAS(textOf(listed[2]["problems"][0]), "Line 10");
        QCOMPARE(box.read("journal"), "");

        QCOMPARE(
            fieldsOf(Cli(box, {"--json", "status"}).json()["servers"],
                     {"name", "state", "transport", "tools", "exposed", "error"}),
            "my-a connected stdio 7 2 null\noff off sse 0 0 null\nwrong invalid stdio 0 0 Line 10: “command” must be a single string.");
        QCOMPARE(
            fieldsOf(Cli(box, {"tools", "--json"}).json()["tools"],
                     {"server", "name", "registeredName", "toolset", "exposed", "rule", "utility"}),
            "my-a echo mcp__my_a__echo mcp-my-a true echo false\nmy-a say mcp__my_a__say mcp-my-a true s?y false\n"
            "my-a list_prompts mcp__my_a__list_prompts mcp-my-a true null true\nmy-a get_prompt mcp__my_a__get_prompt mcp-my-a true null true");
        QCOMPARE(Cli(box, {"tools", "my-a", "--all", "--json"}).json()["tools"].size(), 9U);
        QCOMPARE(textOf(Cli(box, {"call", "my-a", "echo", "--json"}).json()["content"][0]["text"]), "{}");

        Json probe = Cli(box, {"probe", "my-a", "--json"}).json();
        QVERIFY(probe["ok"] == true);
        VERIFY_LACKS(fieldsOf(probe["steps"], {"name", "ok", "ms", "detail"}), "MISSING");

        QCOMPARE(box.journal("started").size(), 5);
        for (const Json &note : box.journal("started"))
            QVERIFY(!isRunning(note["started"].get<qint64>()));
    }

    void buildsAConfigFromNothing()
    {
        const TestHome box;
        VERIFY_HAS(Cli(box, {"status"}).out(), "No servers yet");
        for (const QString command :
             {"add web --url https://a.example/mcp", "add local -- ./run --home -y", "disable web", "disable local",
              "enable local", "filter local --exclude a* --hide b --hide c --resources off",
              "filter local --expose b --drop a*", "filter web --include x", "add brief -- x", "remove brief"})
            QVERIFY2(Cli(box, QStringList{"--home", "elsewhere"} + command.split(u' ')).code() == 0,
                     qPrintable(command));

        QCOMPARE(
            QString(box.read("elsewhere/config.yaml")),
            "mcp_servers:\n  web:\n    url: https://a.example/mcp\n    enabled: false\n    tools:\n      include:\n        - x\n"
            "  local:\n    command: "
                + box.path("run")
                + "\n    args:\n      - --home\n      - -y\n    enabled: true\n"
                  "    tools:\n      exclude:\n        - c\n      resources: false\n");
        QVERIFY(!QFile::exists(box.home().folder));
    }

    void pointsOutARuleThatMatchesNoKnownTool()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        VERIFY_LACKS(Cli(box, {"filter", "a", "--exclude", "delet_*"}).err(), "matches none");
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        VERIFY_HAS(Cli(box, {"filter", "a"}).err(), "the rule “delet_*” matches none of its known tools");
    }

    void namesFileAndLineOfABrokenConfig()
    {
        const TestHome box;
        box.writeServers("  a: b: c\n");
        Cli run(box, {"status", "--json"});
        QCOMPARE(run.code(), 1);
        VERIFY_HAS(run.err(), box.home().configFile() + ", line 2");
    }

    void followsALogUntilItIsStopped()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption(), "--flood=50"}));
        Cli run(box, {"logs", "a", "--follow"});
        AWAIT_HAS(run.outputSoFar(), "request 20 served");
        run.stop();
        QCOMPARE(run.code(), 0);
        QVERIFY(!isRunning(box.journal("started")[0]["started"].get<qint64>()));
        VERIFY_HAS(Cli(box, {"logs", "a"}).out(), "request 20 served");
    }

    void escapesWhatATerminalWouldActOn()
    {
        SKIP_ON_WINDOWS("a shell");
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--mirror"}));
        for (const QString option : {"", "--json"}) {
            const QString output =
                ShellScript(box, "\"$0\" call a echo '{\"text\": \"\\u009b\\u202e\"}' " + option).out();
            VERIFY_HAS(output, "\\u009b\\u202e");
        }
    }

    void failsIfItsOutputIsLost()
    {
        SKIP_ON_WINDOWS("/dev/full");
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        for (const QString verb : {"call a echo", "list --json", "--version"}) {
            ShellScript run(box, "\"$0\" " + verb + " > /dev/full");
            QCOMPARE(run.code(), 1);
            VERIFY_HAS(run.err(), "Cannot write the output");
        }
    }
};

PATCHBAY_TEST(CliTest)
#include "clitest.moc"
