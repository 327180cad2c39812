#include "core/agents/endpointtokens.h"
#include "core/config/edit/entrytext.h"
#include "core/config/entry/configreader.h"
#include "core/config/store/configfiles.h"
#include "core/config/store/settingsfile.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

const Environment environment{
    {{"BOTH", "file"}, {"EMPTY", ""}, {"NESTED", "${BOTH}"}},
    {{"HOME", "/home/u"}, {"USERPROFILE", "/home/u"}, {"BOTH", "process"}, {"OWN", "process"}},
    {{"OWN", "shell"}, {"SHELLS", "shell"}}};

Result<Config> configOf(const QByteArray &yaml)
{
    const Result<YamlDocument> document = parseYaml(yaml);
    return document ? readConfig(document->root.value, environment) : document.error();
}

/// The entry with these keys, which start on line 3.
ServerEntry entryOf(const QString &keys)
{
    return configOf(("mcp_servers:\n  a:\n    " + QString(keys).replace("\n", "\n    ")).toUtf8())->servers.first();
}

QString problemsOf(const ServerEntry &entry)
{
    QStringList texts;
    for (const Problem &problem : entry.problems)
        texts.append(problem.message().toString());
    return texts.join(u'\n');
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheSamples()
    {
        const TestHome box;
        const QList<ServerEntry> typed = configOf(box.read(testFile("samples/typed.yaml")))->servers;
        QCOMPARE(typed.size(), 5);
        VERIFY_HAS(problemsOf(typed[0]), "Line 10: the variable TRACKER_TOKEN is not set");
        QCOMPARE(typed[1].filter, (ToolFilter{QStringList{"page_*"}, {}, false, false}));
        QCOMPARE(typed[2].filter.exclude, (QStringList{"*_billing_*", "*_audit_*"}));
        QCOMPARE(problemsOf(typed[2]), "");
        QCOMPARE(typed[3].target, "https://lookup.example:8443/mcp/?lookupKey=••••••");
        QCOMPARE(typed[4].enabled, false);

        const QList<ServerEntry> dumped = configOf(box.read(testFile("samples/dumped.yaml")))->servers;
        VERIFY_HAS(problemsOf(dumped[0]), "an empty “include” disables every tool");
        QCOMPARE(dumped[2].filter.exclude, QStringList{"erase"});
    }

    void readsBooleansAsPeopleTypeThem()
    {
        for (const QString word : {"true", "Yes", "ON", "1", "2", "'tRuE'", "\"on\"", "'1'"})
            QVERIFY2(!entryOf("command: x\ndisabled: " + word + "\nenabled: true").enabled, qPrintable(word));
        for (const QString word : {"false", "No", "oFF", "0", "'0'", "\"NO\""})
            QVERIFY2(!entryOf("command: x\nenabled: " + word).enabled, qPrintable(word));
    }

    void readsConnectionKeys()
    {
        const ServerEntry plain = entryOf("command: ~/bin/x\nargs: [1.10, 007, yes]");
        QCOMPARE(plain.connection.command, "/home/u/bin/x");
        QCOMPARE(plain.connection.arguments, (QStringList{"1.10", "007", "yes"}));
        QCOMPARE(plain.callTimeout, 120s);
        QCOMPARE(plain.connectTimeout, 60s);

        const ServerEntry hosted = entryOf("url: https://a.example/sse\ncommand: x\ntransport: sse\ntimeout: '1.5'");
        QCOMPARE(hosted.connection.transport, TransportKind::Sse);
        QCOMPARE(hosted.callTimeout, 1500ms);
    }

    void expandsVariables_data()
    {
        QTest::addColumn<QString>("expanded");
        QTest::newRow("${BOTH} ${env:OWN} ${SHELLS}") << "file process shell";
        QTest::newRow("$BOTH") << "$BOTH";
        QTest::newRow("${NESTED}") << "${BOTH}";
        QTest::newRow("${EMPTY:-a}${UNSET:-b}${BOTH:-c}") << "abfile";
        QTest::newRow("${userHome}${/}x${pathSeparator}") << (isWindows() ? "/home/u\\x\\" : "/home/u/x/");
        QTest::newRow("${workspaceFolder} ${workspaceFolderBasename}") << "/home/u/work work";
    }

    void expandsVariables()
    {
        QFETCH(const QString, expanded);
        const ServerEntry entry =
            entryOf(QString("command: x\ncwd: work\nenv: {'${BOTH}': '%1'}").arg(QTest::currentDataTag()));
        QCOMPARE(entry.connection.environment.value("${BOTH}"), expanded);
    }

    void namesTheLineAndCauseOfAProblem_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<bool>("invalid");
        QTest::newRow("nothing to run") << "lazy: true" << "Line 2: the server needs a “command” or a “url”" << true;
        QTest::newRow("args as text") << "command: x\nargs: -y thing" << "Line 4: “args” must be a list" << true;
        QTest::newRow("word for seconds")
            << "command: x\ntimeout: soon" << "Line 4: “timeout” must be a number" << true;
        QTest::newRow("nested") << "command: x\nsampling:\n  max_rpm: [1]" << "Line 5: “sampling.max_rpm” must be"
                                << true;
        QTest::newRow("no scheme") << "url: a.example/mcp" << "Line 3: The URL must start with" << true;
        QTest::newRow("broken header") << "url: http://a.example\nheaders: {A: \"x\\ny\"}" << "holds a line break"
                                       << true;
        QTest::newRow("unset") << "url: ${NOWHERE}" << "Line 3: the variable NOWHERE is not set" << true;
        QTest::newRow("unset while off") << "url: ${NOWHERE}\nenabled: false" << "NOWHERE is not set" << false;
        QTest::newRow("near miss") << "command: x\ntimout: 5" << "Did you mean “timeout”?" << false;
        QTest::newRow("wrong level") << "command: x\ninclude: [a]" << "Did you mean “tools.include”?" << false;
        QTest::newRow("number") << "command: x\nenv: {PORT: 80}" << "Hermes fails on it" << false;
        QTest::newRow("url and command") << "command: x\nurl: http://a.example" << "“command” is ignored" << false;
        QTest::newRow("default") << "command: ${UNSET:-x}" << "Hermes 0.19 passes it on as text" << false;
        QTest::newRow("idle exclude") << "command: x\ntools: {include: a, exclude: b}" << "“exclude” is ignored"
                                      << false;
    }

    void namesTheLineAndCauseOfAProblem()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, problem);
        VERIFY_HAS(problemsOf(entryOf(keys)), problem);
        QTEST(entryOf(keys).invalidity().has_value(), "invalid");
    }

    void closesAFilterThatCannotBeRead()
    {
        QCOMPARE(entryOf("command: x\ntools: {exclude: {a: b}}").filter, ToolFilter::closed());
        QCOMPARE(entryOf("command: x\ntools: [a]").filter, ToolFilter::closed());
    }

    void refusesABrokenFile_data()
    {
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 30; ++level)
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toUtf8();

        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("cause");
        QTest::newRow("tab") << QByteArray("mcp_servers:\n\ta: b\n") << "line 2: YAML does not allow a tab";
        QTest::newRow("code fence") << QByteArray("```yaml\na: b\n```\n") << "line 1: “```” belongs to the page";
        QTest::newRow("no-break space") << QByteArray("a:\n  b: c\n\u00A0\u00A0- d\n")
                                        << "line 3: this line holds a no-break";
        QTest::newRow("no-break space after a key")
            << QByteArray("model:\u00A0\n  default: x\n") << "line 1: this line holds a no-break";
        QTest::newRow("bare glob") << QByteArray("a:\n  - *_x\n") << "put it in quotes";
        QTest::newRow("Latin-1") << QByteArray("a: b\n# caf\xE9 noir\n") << "line 2: this is not UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE"
                                              "a\0:\0",
                                              6)
                                << "Save the file as UTF-8";
        QTest::newRow("two documents") << QByteArray("a: b\n---\nc: d\n") << "line 2: a second YAML document";
        QTest::newRow("list of servers") << QByteArray("mcp_servers:\n  - a\n") << "without dashes";
        QTest::newRow("alias cycle") << QByteArray("a: &a [*a]\n") << "no finished anchor";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "limit of 64 levels";
        QTest::newRow("alias bomb") << bomb << "limit of 1,000,000 values";
        QTest::newRow("large") << QByteArray(9'000'000, '#') << "limit of 8 MiB";
    }

    void refusesABrokenFile()
    {
        QFETCH(const QByteArray, yaml);
        QFETCH(const QString, cause);
        const TestHome box;
        box.writeConfig(yaml);
        const Result<ConfigFiles::State> state = ConfigFiles(box.home(), {}).read();
        VERIFY_HAS(state ? errorText(readConfig(state->document->root.value, {})) : errorText(state), cause);
    }

    void readsDotEnv()
    {
        const DotEnv file = parseDotEnv(
            "\xEF\xBB\xBF"
            "A=1\r\nexport B='x # y'\n# note\nC = two words # note\nD=\"a\\nb\"\nnonsense\nE=a#b\nF=\nA=last");
        QCOMPARE(
            file.variables,
            (Variables{{"A", "last"}, {"B", "x # y"}, {"C", "two words"}, {"D", "a\nb"}, {"E", "a#b"}, {"F", ""}}));
        QCOMPARE(file.unreadableLines, QList{6});
        QCOMPARE(*withDotEnvVariable("export A=1 # note\r\nB=2", "A", "x y"), "export A=\"x y\" # note\r\nB=2");
    }

    void refusesAVariableThatAnOpenQuoteWouldSwallow()
    {
        const QByteArray file = "nonsense\nA=1\nB='open\n";
        VERIFY_ERROR(withDotEnvVariable(file, "KEY", "it'#s"), EditRefused, "Line 3");
        QCOMPARE(*withDotEnvVariable(file, "KEY", "plain"), file + "KEY=plain\n");
    }

    void findsTheHome()
    {
        TestHome box;
        const auto located = [&](const HomeChoice &choice) {
            const Result<Home> home = locateHome(choice, {{}, box.variables});
            return home ? home->folder.sliced(box.path().size()) : errorText(home);
        };
        QCOMPARE(located({}), "/.hermes");
        box.write("root/profiles/work/config.yaml", "");
        box.write("root/profiles/play/config.yaml", "");
        box.variables["HERMES_HOME"] = box.path("root");
        QCOMPARE(located({}), "/root");
        box.write("root/active_profile", "\xEF\xBB\xBFwork\r\n");
        QCOMPARE(located({}), "/root/profiles/work");
        QCOMPARE(located({"~/root/profiles/play/"}), "/root/profiles/play");
        QCOMPARE(located({"~/root/profiles/play", "default"}), "/root");
        VERIFY_HAS(located({{}, "../.."}), "default, play, work");
    }

    void readsNumbersAsPyYamlDoes_data()
    {
        QTest::addColumn<int>("seconds");
        QTest::newRow("1:30") << 90;
        QTest::newRow("1:09:00") << 4140;
        QTest::newRow("0x10") << 16;
        QTest::newRow("0b11") << 3;
        QTest::newRow("010") << 8;
        QTest::newRow("'010'") << 10;
        QTest::newRow("1_000") << 1000;
        QTest::newRow("20.0") << 20;
    }

    void readsNumbersAsPyYamlDoes()
    {
        QFETCH(const int, seconds);
        QCOMPARE(entryOf(QString("command: x\ntimeout: ") + QTest::currentDataTag()).callTimeout.count(),
                 1000 * seconds);
    }

    void exportsNoSecretThatStandsUnderAuth()
    {
        const auto exported = [](const QByteArray &auth) {
            return exportedEntry("a", parseYaml("command: x\nauth: " + auth)->root.value, EntryFormat::Yaml);
        };
        VERIFY_HAS(exported("oauth"), "auth: oauth");
        VERIFY_LACKS(exported("Bearer hunter2"), "hunter2");
        VERIFY_LACKS(exported("{token: hunter2}"), "hunter2");
    }

    void readsAgainAsIfFromNothing_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<bool>("keepsEntry");
        const auto row = [](const char *title, const QByteArray &old, const QByteArray &replacement, bool keepsEntry) {
            QTest::newRow(title) << old << replacement << keepsEntry;
        };
        row("another entry changes", "command: first", "command: other", true);
        row("it moves down", "  b:\n", "\n\n  b:\n", true);
        row("it moves up", "  a: {command: first}\n", "", true);
        row("the shared timeout goes", "tool_call: 7", "other: 7", true);
        row("a platform loses it", "cli: [b]", "cli: [a]", true);
        row("a part of it moves", "    tools:", "\n    tools:", false);
        row("a value gets quotes", "[007]", "['007']", false);
        row("a flag is spelt otherwise", "NO", "off", false);
        row("its keys swap", "{A: x, B: x}", "{B: x, A: x}", false);
        row("it is renamed", "  b:", "  c:", false);
    }
    void readsAgainAsIfFromNothing()
    {
        QFETCH(const QByteArray, old);
        QFETCH(const QByteArray, replacement);
        QByteArray text =
            "timeouts: {mcp: {tool_call: 7}}\nplatform_toolsets: {cli: [b]}\nshared: &env {FLAG: NO}\n"
            "mcp_servers:\n  a: {command: first}\n  aliased: {command: x, env: *env}\n"
            "  b:\n    command: x\n    args: [007]\n    env: {A: x, B: x}\n    tools: {include: [], prompts: NO}\n";
        EntryCache cache;
        const ServerEntry before = readConfig(parseYaml(text)->root.value, environment, cache)->servers.last();
        const YamlValue root = parseYaml(text.replace(old, replacement))->root.value;
        const QList<ServerEntry> after = readConfig(root, environment, cache)->servers;
        QVERIFY(after == readConfig(root, environment)->servers);
        QTEST(after.last().cacheKey.isSharedWith(before.cacheKey), "keepsEntry");
    }

    void readsAgainWhenAVariableChanges()
    {
        const YamlValue root = parseYaml("mcp_servers: {a: {command: '${BOTH}'}}")->root.value;
        EntryCache cache;
        QCOMPARE(readConfig(root, environment, cache)->servers.first().connection.command, "file");
        Environment changed = environment;
        changed.dotEnv.remove("BOTH");
        QCOMPARE(readConfig(root, changed, cache)->servers.first().connection.command, "process");
    }

    void leavesDamagedSettingsAlone()
    {
        const TestHome box;
        for (const char *file : {"settings.json", "endpoint-token.json"})
            box.write(QString(".hermes/patchbay/") + file, "{\"endpoint\": true,}");
        VERIFY_ERROR(changeSettings(box.home(), {}), File, "settings.json");
        VERIFY_ERROR(EndpointTokens(box.home().ownFolder()).ensure({}), File, "endpoint-token.json");
        QCOMPARE(box.read(".hermes/patchbay/settings.json"), "{\"endpoint\": true,}");
    }
};

PATCHBAY_TEST(ReaderTest)
#include "readertest.moc"
