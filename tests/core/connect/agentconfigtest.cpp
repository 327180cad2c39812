#include "core/connect/agentconfig.h"

#include "tests/core/connect/configsamples.h"

using namespace patchbay;
using namespace patchbay::test;

class AgentConfigTest : public QObject
{
    Q_OBJECT

    static void addColumns(std::initializer_list<const char *> texts)
    {
        QTest::addColumn<QString>("name");
        for (const char *column : texts)
            QTest::addColumn<QByteArray>(column);
    }

    static void addRow(const char *title, const QString &agent, const QByteArrayList &texts)
    {
        QTestData &row = QTest::newRow(title) << agent;
        for (const QByteArray &text : texts)
            row << configText(text);
    }

    /// The entry for an agent that needs no other keys, and those for Codex and Goose.
    const QByteArray m_plain = "'patchbay': {'command': '/p/patchbay-cli', 'args': ['serve']}";
    const QByteArray m_pairs = "command = '/p/patchbay-cli'\nargs = ['serve']\nrequired = true\n"
                               "startup_timeout_sec = 30\ntool_timeout_sec = 600\n";
    const QByteArray m_table = "[mcp_servers.patchbay]\n" + m_pairs;
    const QByteArray m_inline = "patchbay = { " + m_pairs.trimmed().replace("\n", ", ") + " }";
    const QByteArray m_block = "  patchbay:\n    name: patchbay\n    type: stdio\n    cmd: /p/patchbay-cli\n    args:\n"
                               "      - serve\n    enabled: true\n    timeout: 600\n";

    static QByteArray plainLines(const QByteArray &indent, const QByteArray &step)
    {
        return indent + "'patchbay': {\n" + indent + step + "'command': '/p/patchbay-cli',\n" + indent + step
               + "'args': ['serve']\n" + indent + '}';
    }

private slots:
    void writesEachAgentsEntryIntoANewFile()
    {
        const auto json = [](const QByteArray &key, const QByteArrayList &members) -> QByteArray {
            return "{\n  '" + key + "': {\n    'patchbay': {\n      " + members.join(",\n      ") + "\n    }\n  }\n}\n";
        };
        const QByteArray command = "'command': '/p/patchbay-cli',\n      'args': ['serve']";
        const QByteArray plain = json("mcpServers", {command});
        const QMap<QString, QByteArray> expected{
            {"claude-code", json("mcpServers", {"'type': 'stdio'", command})},
            {"claude-desktop", plain},
            {"codex", m_table},
            {"cursor", plain},
            {"vscode", json("servers", {"'type': 'stdio'", command})},
            {"gemini", plain},
            {"opencode", json("mcp", {"'type': 'local'", "'command': ['/p/patchbay-cli', 'serve']", "'enabled': true",
                                      "'timeout': 600000"})},
            {"qwen", plain},
            {"copilot", json("mcpServers", {"'type': 'local'", command, "'tools': ['*']", "'timeout': 600000"})},
            {"windsurf", plain},
            {"zed", json("context_servers", {command, "'timeout': 600"})},
            {"cline", json("mcpServers", {command, "'timeout': 600"})},
            {"goose", "extensions:\n" + m_block}};
        for (const KnownAgent &agent : knownAgents()) {
            COMPARE_CONFIG(connectedText(agent, {}, sampleLaunch(), {}), configText(expected[agent.name]));
            QVERIFY(!ownEntryIn(agent, {})->has_value());

            const Launch odd{"/my \"apps\"/\\ é #1: \x7F/patchbay-cli", {"007", "true", "", "a\nb", "[x]"}};
            const Result<QByteArray> text = connectedText(agent, {}, odd, {});
            VERIFY_OK(text);
            QVERIFY((*ownEntryIn(agent, *text))->launch == odd);
        }
    }

    void changesOnlyTheNeededBytes_data()
    {
        addColumns({"before", "after"});
        const QByteArray lines = plainLines("    ", "  ");
        const QByteArray whole = "{\n  'mcpServers': {\n" + lines + "\n  }\n}";
        addRow("blank", "cursor", {" \n", " \n" + whole + '\n'});
        addRow("only a comment", "gemini", {"// Mine.", "// Mine.\n" + whole});
        addRow("an empty map", "cursor", {"{}", whole});
        addRow("a BOM", "cursor", {"\xEF\xBB\xBF{}\n", "\xEF\xBB\xBF" + whole + '\n'});
        addRow("empty servers", "cursor", {"{\n  'mcpServers': {}\n}", whole});
        addRow("null servers", "cursor", {"{\n  'mcpServers': null\n}", whole});
        addRow("the only server goes", "cursor", {"{\n  'mcpServers': {\n    'old': {}\n  }\n}", whole});
        addRow("tabs, a long number and escapes", "cursor",
               {"{\n\t'n': 12345678901234567890.10,\n\t's': '\\u00e9\\/\\ud83d'\n}\n",
                "{\n\t'n': 12345678901234567890.10,\n\t's': '\\u00e9\\/\\ud83d',\n\t'mcpServers': {\n"
                    + plainLines("\t\t", "\t") + "\n\t}\n}\n"});
        addRow("minified", "cursor",
               {"{'mcpServers':{'old':{},'a':{}},'z':1}",
                "{'mcpServers':{'a':{}," + QByteArray(m_plain).replace(" ", "") + "},'z':1}"});
        addRow("one line", "cursor",
               {"{ 'mcpServers': { 'a': {} } }", "{ 'mcpServers': { 'a': {}, " + m_plain + " } }"});
        addRow("a project's servers", "cursor",
               {"{'p': {'mcpServers': {'old': {}}}}",
                "{'p': {'mcpServers': {'old': {}}}, 'mcpServers': {" + m_plain + "}}"});
        addRow(
            "comments", "gemini",
            {"{\n  'mcpServers': {\n    // above\n    'old': {\n      // inside\n    }, // after\n    'a': {} // }, why\n    // 'b': {}\n  }\n}",
             "{\n  'mcpServers': {\n    // above\n    'a': {}, // }, why\n" + lines + "\n    // 'b': {}\n  }\n}"});
        addRow(
            "trailing commas", "vscode",
            {"{\n  'servers': {\n    'a': {},\n  },\n}",
             "{\n  'servers': {\n    'a': {},\n    'patchbay': {\n      'type': 'stdio',\n      'command': '/p/patchbay-cli',\n      'args': ['serve'],\n    },\n  },\n}"});
        addRow(
            "lists of servers", "qwen",
            {"{'mcp': {'allowed': ['a' /* mine */], 'excluded': ['patchbay', 'b']}}",
             "{'mcp': {'allowed': ['a', 'patchbay' /* mine */], 'excluded': ['b']}, 'mcpServers': {" + m_plain + "}}"});
        addRow("allowed by a pattern", "qwen",
               {"{'mcp': {'allowed': ['p*']}}", "{'mcp': {'allowed': ['p*']}, 'mcpServers': {" + m_plain + "}}"});
        addRow(
            "an entry that has moved", "cline",
            {"{'mcpServers': {'patchbay': {'command': '/old/patchbay-cli', 'disabled': true, 'timeout': 5}}}",
             "{'mcpServers': {'patchbay': {'command': '/p/patchbay-cli', 'disabled': false, 'timeout': 5, 'args': ['serve']}}}"});
        addRow(
            "Zed's former form", "zed",
            {"{'context_servers': {'patchbay': {'command': {'path': 'patchbay-cli', 'env': {'A': 'b'}}}}}",
             "{'context_servers': {'patchbay': {'command': '/p/patchbay-cli', 'args': ['serve'], 'env': {'A': 'b'}, 'timeout': 600}}}"});

        addRow("TOML without servers", "codex", {"model = 'x' # why", "model = 'x' # why\n\n" + m_table.trimmed()});
        addRow("TOML with a BOM", "codex", {"\xEF\xBB\xBF[a]\n", "\xEF\xBB\xBF[a]\n\n" + m_table});
        addRow(
            "TOML tables", "codex",
            {"[mcp_servers.a]\nx = 1\n\n[mcp_servers . 'old']\n# inside\nargs = [\n  `]`, # ]\n]\n\n# Mine.\n[tui]\n\n[mcp_servers.old.env]\nK = 'v'\n\n[z]\n",
             "[mcp_servers.a]\nx = 1\n\n# Mine.\n[tui]\n\n" + m_table + "\n[z]\n"});
        addRow("TOML in a string", "codex",
               {"s = '''\n[mcp_servers.old]\\'''''\nt = ```\n[mcp_servers.patchbay]```\n",
                "s = '''\n[mcp_servers.old]\\'''''\nt = ```\n[mcp_servers.patchbay]```\n\n" + m_table});
        addRow("TOML with a key put aside", "codex",
               {"[mcp_servers.a]\n# x = 1\n\n[z]\n", "[mcp_servers.a]\n# x = 1\n\n" + m_table + "\n[z]\n"});
        addRow("TOML with an empty table", "codex", {"[mcp_servers]\n", "[mcp_servers]\n\n" + m_table});
        addRow("TOML with inline servers", "codex",
               {"[mcp_servers]\nold = { x = 1 }\na = { x = 2 }\n", "[mcp_servers]\na = { x = 2 }\n" + m_inline + '\n'});
        addRow("TOML with an inline map", "codex",
               {"mcp_servers = { old.x = 1, a = {}, old.y = 2 }\n", "mcp_servers = { a = {}, " + m_inline + " }\n"});
        addRow("TOML with dotted keys", "codex",
               {"mcp_servers.old.x = 1\nmcp_servers.a.x = 2\n[z]\n",
                "mcp_servers.a.x = 2\nmcp_servers." + m_inline + "\n[z]\n"});
        addRow(
            "TOML with an entry", "codex",
            {"[mcp_servers.patchbay]\nenabled = false # why\ncommand = 'patchbay-cli'\n[mcp_servers.patchbay.env]\nK = 'v'\n",
             "[mcp_servers.patchbay]\nenabled = true # why\n" + m_pairs + "[mcp_servers.patchbay.env]\nK = 'v'\n"});

        addRow("YAML without servers", "goose", {"# Mine.\nA: 007\n", "# Mine.\nA: 007\nextensions:\n" + m_block});
        addRow("YAML with null", "goose", {"extensions:\nA: b\n", "extensions:\n" + m_block + "A: b\n"});
        addRow("YAML with an empty map", "goose", {"extensions: {}\n", "extensions:\n" + m_block});
        addRow("YAML blocks", "goose",
               {"extensions:\n  # above\n  old: # after\n    # inside\n    cmd: x\n  a:\n    cmd: y\nA: b\n",
                "extensions:\n  # above\n  a:\n    cmd: y\n" + m_block + "A: b\n"});
    }

    void changesOnlyTheNeededBytes()
    {
        QFETCH(const QString, name);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const KnownAgent &agent = *knownAgent(name);
        COMPARE_CONFIG(connectedText(agent, before, sampleLaunch(), {"old", "absent", "patchbay"}), after);
        COMPARE_CONFIG(connectedText(agent, after, sampleLaunch(), {"old"}), after);
        COMPARE_CONFIG(disconnectedText(agent, before, after, after), before);
        const OwnEntry entry = ownEntryIn(agent, after)->value();
        QVERIFY(entry.launch == sampleLaunch() && entry.isEnabled);
        if (before.contains('\n')) {
            COMPARE_CONFIG(connectedText(agent, before.replace("\n", "\r\n"), sampleLaunch(), {"old"}),
                           after.replace("\n", "\r\n"));
        }
    }

    void refusesWithTheLineAndTheCause_data()
    {
        addColumns({"text", "cause"});
        addRow("cut short", "cursor", {"{\n'a': 'hunter2", "line 2: the file ends"});
        addRow("no comma", "cursor", {"{'a': 'hunter2'\n'b': 1}", "line 2: a comma"});
        addRow("no quotes", "cursor", {"{'a': {'b':\nhunter2}}", "line 2: a value"});
        addRow("a leading zero", "cursor", {"{'a': 01}", "line 1: a comma"});
        addRow("a Windows path", "cursor", {"{'a': 'C:\\hunter2'}", "no escape"});
        addRow("a second value", "cursor", {"{}\n{}", "line 2: more text"});
        addRow("a comment in JSON", "claude-code", {"{\n// hunter2\n}", "line 2: this agent does not allow comments"});
        addRow("an open comment", "zed", {"{}\n/* hunter2", "line 2: this comment never ends"});
        addRow("a comma for Gemini", "gemini", {"{\n'a': 1,\n}", "line 2: this agent does not allow a comma"});
        addRow("a list", "cursor", {"\n['hunter2']", "line 2: the file must hold a map"});
        addRow("a list of servers", "cursor", {"{\n'mcpServers': ['hunter2']}", "line 2: “mcpServers” must be a map"});
        addRow("servers twice", "cursor",
               {"{'mcpServers': {},\n'mcp\\u0053ervers': {}}", "line 2: the key “mcpServers”"});
        addRow("a server twice", "cursor", {"{'mcpServers': {'a': {},\n'a': {}}}", "line 2: the key “a”"});
        addRow("UTF-16", "cursor", {QByteArray("\xFF\xFE{\0}\0", 6), "UTF-16"});
        addRow("Latin-1", "codex", {"a = 1\nb = 'hunter2\xE9'\n", "line 2: this is not UTF-8"});
        addRow("deep JSON", "cursor", {"{'a':" + QByteArray(100'000, '['), "deeper"});
        addRow("another program", "cursor",
               {"{'mcpServers': {\n'patchbay': {'command': 'hunter2'}}}", "line 2: a server named"});
        addRow("a URL", "gemini", {"{'mcpServers': {'patchbay': {'httpUrl': 'hunter2'}}}", "a server named"});
        addRow("a list that approves", "gemini", {"{'mcp': {\n'allowed': ['a']}}", "line 2: Gemini CLI loads only"});
        addRow("excluded by a pattern", "qwen", {"{'mcp': {\n'excluded': ['p*']}}", "line 2: a pattern"});
        addRow("broken TOML", "codex", {"a = 1\nb = hunter2\n", "line 2: this is not valid TOML"});
        addRow("CR in TOML", "codex", {"a = 1\rb = 2\r", "CR alone"});
        addRow("a no-break space", "codex", {"a = 1\nb\u00A0= 2", "line 2: this line holds a no-break space"});
        addRow("a BOM for Gemini", "gemini", {"\xEF\xBB\xBF{}", "BOM"});
        addRow("a table twice", "codex", {"[mcp_servers.a]\n[mcp_servers.a]\n", "line 2: this key or table"});
        addRow("a list of tables", "codex", {"\n[[mcp_servers]]\n", "line 2: “mcp_servers” must be a map"});
        addRow("a deep key", "codex", {QByteArray("a.").repeated(100'000) + "a = 1", "deeper"});
        addRow("a large file", "codex", {QByteArray(9 << 20, '\n'), "8 MiB"});
        addRow("broken YAML", "goose", {"a: hunter2\n\tb: 1\n", "line 2"});
        addRow("a shared server", "goose", {"extensions:\n  old: &x {cmd: hunter2}\n  b: *x\n", "anchor"});
    }

    void refusesWithTheLineAndTheCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, cause);
        const QString error = errorText(connectedText(*knownAgent(name), text, sampleLaunch(), {"old"}));
        VERIFY_HAS(error, QString::fromUtf8(cause));
        VERIFY_LACKS(error, "hunter2");
    }

    void keepsOtherPeoplesEdits_data()
    {
        addColumns({"before", "now", "expected"});
        addRow("the key goes", "cursor", {"", "{'a': 1, 'mcpServers': {" + m_plain + "}}", "{'a': 1}"});
        addRow("the key is null again", "cursor",
               {"{'mcpServers': null}", "{'a': 1, 'mcpServers': {" + m_plain + "}}", "{'a': 1, 'mcpServers': null}"});
        addRow("the key holds a server", "cursor",
               {"", "{'mcpServers': {" + m_plain + ", 'b': {}}}", "{'mcpServers': {'b': {}}}"});
        addRow("the key holds a comment", "gemini",
               {"", "{'mcpServers': {/* b */ " + m_plain + "}}", "{'mcpServers': {/* b */}}"});
        addRow("a new server of that name", "cursor",
               {"{'mcpServers': {'old': {'x': 1}}}", "{'mcpServers': {" + m_plain + ", 'old': {}}}",
                "{'mcpServers': {'old': {}}}"});
        addRow(
            "another server has our name", "cursor",
            {"", "{'mcpServers': {'patchbay': {'command': 'x'}}}", "{'mcpServers': {'patchbay': {'command': 'x'}}}"});
        addRow("the user has removed the key", "cursor",
               {"{'mcpServers': {'old': {'n': 1e400}}}", "{'a': 1}", "{'a': 1, 'mcpServers': {'old': {'n': 1e400}}}"});
        addRow(
            "rewritten without comments", "gemini",
            {"{\n\t'mcpServers': {\n\t\t// above\n\t\t'old': {'x': 1.0}, // after\n\t\t'a': {}\n\t}\n}",
             "{\r\n  'mcpServers': {\r\n    'a': {},\r\n    " + m_plain + "\r\n  }\r\n}",
             "{\r\n  'mcpServers': {\r\n\t\t// above\r\n    'old': {'x': 1.0}, // after\r\n    'a': {}\r\n  }\r\n}"});
        addRow("an entry that was there", "cursor",
               {"{'mcpServers': {'patchbay': {'command': 'patchbay-cli'}}}",
                "{'mcpServers': {'patchbay': {'command': '/p/patchbay-cli', 'args': ['serve'], 'env': {}}}}",
                "{'mcpServers': {'patchbay': {'command': 'patchbay-cli', 'env': {}}}}"});
        addRow("lists of servers", "qwen",
               {"{'mcp': {'allowed': [], 'excluded': ['patchbay']}}",
                "{'mcp': {'allowed': ['patchbay', 'a'], 'excluded': ['b']}, 'mcpServers': {" + m_plain + "}}",
                "{'mcp': {'allowed': ['a'], 'excluded': ['patchbay', 'b']}}"});
        addRow(
            "TOML tables apart", "codex",
            {"a = 1\n\n# above\n[mcp_servers.old]\nx = 0x10 # why\n\n[tui]\n\n[mcp_servers.old.env]\nK = `v`\n",
             "a = 1\nb = 2\n\n# above\n\n[tui]\nc = 3\n\n" + m_table + "\n[z]\n",
             "a = 1\nb = 2\n\n# above\n[mcp_servers.old]\nx = 0x10 # why\n\n[tui]\nc = 3\n\n[mcp_servers.old.env]\nK = `v`\n\n[z]\n"});
        addRow("TOML in another form", "codex",
               {"mcp_servers = { old = { x = 1.5, env = { K = 'v' } } }\n", "a = 1\n\n" + m_table,
                "a = 1\n\n[mcp_servers.old]\nenv = { K = 'v' }\nx = 1.5\n"});
        addRow("YAML indented again", "goose",
               {"extensions:\n    a: {}\n    old:\n        # inside\n        cmd: x # why\n",
                "A: b\nextensions:\n  a: {}\n" + m_block,
                "A: b\nextensions:\n  a: {}\n  old:\n      # inside\n      cmd: x # why\n"});
        addRow("YAML without the key", "goose", {"A: b\n", "A: c\nextensions:\n" + m_block, "A: c\n"});
    }

    void keepsOtherPeoplesEdits()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, now);
        QFETCH(const QByteArray, expected);
        const KnownAgent &agent = *knownAgent(name);
        const Result<QByteArray> after = connectedText(agent, before, sampleLaunch(), {"old"});
        VERIFY_OK(after);
        COMPARE_CONFIG(disconnectedText(agent, before, *after, now), expected);
        VERIFY_ERROR(disconnectedText(agent, before, *after, now + "\n]"), BrokenConfig, "line");
    }

    void readsAnEntryThatTheAgentDoesNotLoad()
    {
        const auto entry = [](const char *name, const QByteArray &text) {
            return ownEntryIn(*knownAgent(name), configText(text))->value();
        };
        QVERIFY(!entry("codex", m_table + "enabled = false").isEnabled);
        QVERIFY(!entry("cline", "{'mcpServers': {'patchbay': {'disabled': true}}}").isEnabled);
        QVERIFY(!entry("gemini", "{'mcp': {'allowed': []}, 'mcpServers': {" + m_plain + "}}").isEnabled);
        QVERIFY(!entry("gemini", "{'mcp': {'excluded': ['Patchbay']}, 'mcpServers': {" + m_plain + "}}").isEnabled);
        QVERIFY(entry("cursor", "{'mcp': {'allowed': []}, 'mcpServers': {" + m_plain + "}}").isEnabled);
        QVERIFY(entry("codex", "[mcp_servers.patchbay]\nurl = 'x'").launch == Launch());
    }

    void removesAPastedEntry()
    {
        const KnownAgent &codex = *knownAgent("codex");
        COMPARE_CONFIG(withoutOwnEntry(codex, configText("a = 1\n\n" + m_table)), "a = 1\n");
        COMPARE_CONFIG(withoutOwnEntry(codex, "a = 1\n"), "a = 1\n");
        VERIFY_ERROR(withoutOwnEntry(codex, "[mcp_servers.patchbay]\ncommand = 'x'"), EditRefused, "patchbay-cli");
    }

    void showsTheChange()
    {
        const QByteArray before = configText(
            "{\n  'projects': {'a': 1},\n  'mcpServers': {\n    'keycloak': {'command': 'npx', 'env': {'A': 1}} // why\n  }\n}\n");
        const KnownAgent &agent = *knownAgent("gemini");
        QCOMPARE(
            maskedChange(agent, before, *connectedText(agent, before, sampleLaunch(), {"keycloak"})).join('\n'),
            configText(
                "  {\n    'projects': {…},\n    'mcpServers': {\n-     'keycloak': {'command': 'npx', 'env': {'A': '••••••'}} // …\n+ "
                + plainLines("    ", "  ").replace("\n", "\n+ ") + "\n    }\n  }"));
        QCOMPARE(maskedChange(agent, before, before), QStringList());
    }

    void showsNoSecret_data()
    {
        addColumns({"before"});
        addRow(
            "minified", "cursor",
            {"{'apiKey':'hunter2','x':{'y':'hunter2'},'mcpServers':{'old':{'env':{'A':'hunter2'},'headers':{'B':'\\u0068unter2'},"
             "'args':['--token','hunter2','--password=hunter2','-e','A=hunter2'],'url':'https://u:hunter2@h/?key=hunter2'}}}"});
        addRow("comments", "zed",
               {"{ // hunter2\n'context_servers': { /* a\nhunter2 */\n'old': {'settings': {'token': 'hunter2'}}}}"});
        addRow(
            "TOML", "codex",
            {"[mcp_servers.old] # hunter2\nbearer_token = 'hunter2'\nhttp_headers = { A = 'hunter2' }\nenv.A = '''\nhunter2\n'''\n"
             "args = [\n'--api-key', # hunter2\n'hunter2']\n[mcp_servers.a.env]\nA = `hunter2`\n"});
        addRow(
            "YAML", "goose",
            {"OPENAI_API_KEY: hunter2\nextensions:\n  old:\n    envs:\n      A: |\n        hunter2\n    description: > # hunter2\n      text\n"
             "    args:\n    - --token\n    - hunter2 # hunter2\n"});
    }

    void showsNoSecret()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, before);
        const KnownAgent &agent = *knownAgent(name);
        const Result<QByteArray> after = connectedText(agent, before, sampleLaunch(), {"old"});
        VERIFY_OK(after);
        for (const QStringList &lines : {maskedChange(agent, before, *after), maskedChange(agent, *after, before)}) {
            VERIFY_HAS(lines.join('\n'), "/p/patchbay-cli");
            VERIFY_HAS(lines.join('\n'), "old");
            VERIFY_LACKS(lines.join('\n'), "unter2");
        }
    }

    void editsAFileOfTensOfMegabytes()
    {
        const QByteArray history = configText(
            "{'projects':[" + QByteArray("{'display':'Fix the \\'build\\'','n':12},").repeated(600'000) + "{}]");
        const QByteArray before = history + configText(",'mcpServers':{'a':{},'b':{}}}");
        const KnownAgent &agent = *knownAgent("claude-code");
        const Result<QByteArray> after = connectedText(agent, before, sampleLaunch(), {"a", "b"});
        VERIFY_OK(after);
        QVERIFY(after->startsWith(history));
        QVERIFY(maskedChange(agent, before, *after).join('\n').size() < 1000);
        QVERIFY(*disconnectedText(agent, before, *after, *after + '\n') == QByteArray(before + '\n'));
    }
};

PATCHBAY_TEST(AgentConfigTest)
#include "agentconfigtest.moc"
