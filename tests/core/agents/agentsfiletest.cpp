#include "core/agents/agentsfile.h"

#include "core/agents/agentsyaml.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QByteArray typedAgents = "# Mine.\n"
                               "agents:\n"
                               "  codex:   # careful\n"
                               "    read_only: yes\n"
                               "    servers: files\n"
                               "    block:\n"
                               "      - files: delete_*\n"
                               "  gemini:\n"
                               "overrides:\n"
                               "  files:\n"
                               "    read:\n"
                               "      pin: {team: '007', depth: 12345678901234567890, day: 2026-01-02}\n";

AgentsConfig agentsReadFrom(const QByteArray &text)
{
    const TestHome box;
    box.write("own/agents.yaml", text);
    return AgentsFile(box.path("own")).read();
}

Status searchAsCodex(AgentsConfig &config)
{
    config.accesses[0].mode = ToolMode::Search;
    return Done{};
}

} // namespace

class AgentsFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatPeopleType()
    {
        const AgentsConfig expected{
            {{.agent = "codex", .servers = QStringList{"files"}, .readOnly = true, .block = {"files:delete_*"}},
             {"gemini"}},
            {{.server = "files",
              .tool = "read",
              .pins = {{"team", "\"007\""}, {"depth", "12345678901234567890"}, {"day", "\"2026-01-02\""}}}}};
        QVERIFY(agentsReadFrom(typedAgents) == expected);
        QVERIFY(agentsReadFrom("\xEF\xBB\xBF" + QByteArray(typedAgents).replace("\n", "\r\n")) == expected);
        QVERIFY(agentsReadFrom("# Nothing yet.\n") == AgentsConfig());
    }

    void namesWhatItCannotRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("misspelt key") << "agents:\n  a:\n    readonly: true\n" << "line 3: “readonly”";
        QTest::newRow("misspelt section") << "agent:\n  a: {}\n" << "“agent”";
        QTest::newRow("no servers") << "agents:\n  a:\n    servers:\n" << "Write []";
        QTest::newRow("no flag") << "agents: {a: {read_only: maybe}}" << "true or false";
        QTest::newRow("no mode") << "agents: {a: {mode: fast}}" << "auto, list or search";
        QTest::newRow("no budget") << "agents: {a: {token_budget: 30k}}" << "whole number";
        QTest::newRow("no server in a rule") << "agents: {a: {block: [delete_*]}}" << "SERVER:PATTERN";
        QTest::newRow("a list of agents") << "agents: [a]" << "“agents”";
        QTest::newRow("later format") << "format: 2\nsomething: new\n" << "newer Patchbay";
        QTest::newRow("no YAML") << "agents: {a: [\n" << "line ";
        QTest::newRow("leading zeros") << "overrides: {s: {t: {pin: {id: 007}}}}" << "“id” is ambiguous";
        QTest::newRow("Norway") << "overrides: {s: {t: {pin: {country: NO}}}}" << "“country” is ambiguous";
        QTest::newRow("one name twice") << "overrides: {s: {t: {name: x}, u: {name: x}}}" << "named “x”";
    }

    void namesWhatItCannotRead()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        const TestHome box;
        box.write("own/agents.yaml", text.toUtf8());
        const AgentsFile file(box.path("own"));
        VERIFY_ERROR(file.read().findAccess("a"), BrokenConfig, cause);
        QCOMPARE(file.read().hidesOverrides, text.contains("overrides"));
        VERIFY_ERROR(file.edit(accessPath("a"), searchAsCodex), BrokenConfig, "agents.yaml");
        QCOMPARE(box.read("own/agents.yaml"), text.toUtf8());
    }

    void changesOnlyWhatItMustAndUndoesToTheByte()
    {
        const TestHome box;
        box.write("own/agents.yaml", typedAgents);
        const AgentsFile file(box.path("own"));
        const Result<AgentsRecord> changed = file.edit(accessPath("codex"), searchAsCodex);
        VERIFY_OK(changed);
        const QByteArray searching = box.read("own/agents.yaml");
        QCOMPARE(QByteArray(searching).replace("    mode: search\n", ""), typedAgents);
        QVERIFY(!file.edit(accessPath("codex"), searchAsCodex)->changedAnything());

        const Result<AgentsRecord> removed = file.edit(accessPath("codex"), [](AgentsConfig &config) {
            config.accesses.removeFirst();
            return Done{};
        });
        VERIFY_ERROR(file.undo(*changed, {"files"}), EditOutdated, "“codex”");
        VERIFY_ERROR(file.undo(*removed, {"renamed"}), EditOutdated, "rules for “files”");
        VERIFY_OK(file.undo(*removed, {"files"}));
        QCOMPARE(box.read("own/agents.yaml"), searching);
        VERIFY_OK(file.undo(*changed, {"files"}));
        QCOMPARE(box.read("own/agents.yaml"), typedAgents);
    }

    void keepsAnyValueAsItWasGiven()
    {
        const TestHome box;
        const AgentsFile file(box.path("own"));
        const AgentsConfig config{{{.agent = "no", .servers = QStringList(), .ask = {"*:*", "a:#x"}}},
                                  {{"on",
                                    "1",
                                    "null",
                                    "Two\nlines: “é” # no comment",
                                    {{"<<", "\"no\""},
                                     {"big", "9007199254740993"},
                                     {"empty", "\"\""},
                                     {"none", "null"},
                                     {"list", R"([1.5,"1",{"a":true},[],{}])"}}}}};
        VERIFY_OK(file.edit({}, [&](AgentsConfig &stored) {
            stored = config;
            return Done{};
        }));
        QVERIFY2(file.read() == config, box.read("own/agents.yaml"));
        QVERIFY(box.read("own/agents.yaml").startsWith("format: 1\n"));
        QVERIFY(isPrivate(file.path()));

        VERIFY_OK(file.edit({}, [](AgentsConfig &stored) {
            stored.overrides[0].pins = {{"n", "1e3"}};
            return Done{};
        }));
        QCOMPARE(file.read().overrides[0].pins[0].second.toDouble(), 1000);
    }
};

PATCHBAY_TEST(AgentsFileTest)
#include "agentsfiletest.moc"
