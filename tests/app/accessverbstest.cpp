#include "tests/support/cli.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

QStringList toolNamesIn(const Json &document)
{
    QStringList names;
    for (const Json &tool : member(document, "tools"))
        names.append(textOf(tool["server"]) + u'/' + textOf(tool["name"]));
    return names;
}

} // namespace

class AccessVerbsTest : public QObject
{
    Q_OBJECT

private slots:
    void showsAndChangesAnAccess()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b"));
        const QByteArray config = box.config();
        const auto access = [&](const QStringList &options) {
            return dumpJson(Cli(box, QStringList{"access", "codex", "--json"} + options).json());
        };
        const QStringList change{"--servers", "a, b", "--read-only", "on", "--block", "a:get_*", "--ask", "*:echo"};
        QCOMPARE(access(change), R"({"changed":true})");
        QCOMPARE(access(change), R"({"changed":false})");
        QCOMPARE(access({}), R"({"servers":["a","b"],"readOnly":true,"mode":"auto","budget":30000,)"
                             R"("block":["a:get_*"],"ask":["*:echo"],"allow":[]})");
        const Json tools = Cli(box, {"tools", "--agent", "codex", "--json"}).json();
        QCOMPARE(toolNamesIn(tools), (QStringList{"a/echo", "b/echo", "b/get_process"}));
        QCOMPARE(textOf(tools["tools"][0]["permission"]), "ask");
        VERIFY_HAS(Cli(box, {"agents"}).out().simplified(), "codex not connected 0 a, b (read-only)");

        access({"--all-servers", "--drop", "a:get_*", "--mode", "list", "--budget", "none"});
        QCOMPARE(access({}), R"({"servers":null,"readOnly":true,"mode":"list","budget":null,)"
                             R"("block":[],"ask":["*:echo"],"allow":[]})");
        QCOMPARE(access({"--remove"}), R"({"changed":true})");
        QCOMPARE(Cli(box, {"access", "codex"}).code(), 2);
        QCOMPARE(box.config(), config);
    }

    void warnsOfSlips()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b", {"--tools=1"}));
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        const auto notesOf = [&](const QString &command) { return Cli(box, command.split(u' ')).err(); };
        QCOMPARE(notesOf("access codex --block a:delete_*"), "");
        VERIFY_HAS(notesOf("access codex --block a:a__get-process"), "Did you mean “a:get_process”?");
        VERIFY_HAS(notesOf("access codex --ask a:delete_note"), "Another rule still blocks");
        QCOMPARE(notesOf("access codex --allow a:delete_note --ask a:delete_note"), "");
        VERIFY_HAS(Cli(box, {"tools", "a", "--agent", "codex"}).out().simplified(), "delete_note ask");
        VERIFY_HAS(notesOf("access Codex --read-only on"), "already an agent named “codex”");
        VERIFY_HAS(notesOf("access gemni --read-only on"), "Did you mean “gemini”?");
        VERIFY_HAS(notesOf("override b get_zones_dns_records --name records --pin per_page=true"), "of type integer");
        VERIFY_HAS(notesOf("override b records"), "custom name for “get_zones_dns_records”");
    }

    void refusesWrongUsage_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        for (const auto &[command, cause] :
             QList<std::pair<QString, QString>>{{"access x", "“x” has no access"},
                                                {"access x --remove", "“x” has no access"},
                                                {"serve --agent x", "“x” has no access"},
                                                {"tools --agent x", "“x” has no access"},
                                                {"token --agent x", "“x” has no access"},
                                                {"search echo --agent x", "“x” has no access"},
                                                {"serve --agent=", "one agent’s name"},
                                                {"access x --servers nope", "“nope”"},
                                                {"access x --servers a --all-servers", "either"},
                                                {"access x --block delete_*", "SERVER:PATTERN"},
                                                {"access x --read-only yes", "on or off"},
                                                {"access x --mode fast", "auto, list or search"},
                                                {"access x --budget -1", "number of tokens"},
                                                {"override a echo --pin team", "KEY=JSON"},
                                                {"override nope echo", "“nope”"},
                                                {"search echo --limit 0", "above 0"}})
            QTest::newRow(qPrintable(command)) << command << cause;
    }

    void refusesWrongUsage()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        Cli run(box, command.split(u' '));
        QCOMPARE(run.code(), 2);
        VERIFY_HAS(run.err(), cause);
        QVERIFY(!QFile::exists(box.path(".hermes/patchbay/agents.yaml")));
    }

    void searchesTheExposedTools()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("cloud", {"--tools=700"})
                         + fixtureEntry("a", {}, "tools: {exclude: [delete_note]}"));
        const auto search = [&](const QStringList &words) {
            return toolNamesIn(Cli(box, QStringList{"search", "--json"} + words).json());
        };
        QCOMPARE(search({"deletes a firewall rule", "--limit", "1"}), QStringList{"cloud/delete_zones_firewall_rules"});
        QVERIFY(!search({"delete_note"}).contains("a/delete_note"));
        QCOMPARE(search({"irewal"}).size(), 64);
        QCOMPARE(Cli(box, {"access", "x", "--servers", "a"}).code(), 0);
        QCOMPARE(search({"remove", "zone", "--agent", "x"}), QStringList{"a/delete_zone"});
    }
};

PATCHBAY_TEST(AccessVerbsTest)
#include "accessverbstest.moc"
