#include "core/agents/foundagents.h"
#include "tests/core/import/savedform.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

namespace {

using HomeFiles = QMap<QString, QString>;

/// The entry `a` of an agent's config. In all texts, `@HOME` stands for the home folder.
struct AgentCase
{
    const char *title;
    QString agent;
    QString config;
    QString saved;
    QString staysFor{}; ///< A part of `mustStay`. Empty if it may move.
    QStringList asks{};
    HomeFiles companions{};
};

QString withServer(const QString &entry, const QString &otherKeys = {}, const QString &key = "mcpServers")
{
    return R"({")" + key + R"(": {"a": )" + entry + "}, " + otherKeys + u'}';
}

const QString plainEntry = R"({"command": "x"})";
const QString localEntry = R"({"type": "local", "command": ["x"]})";

QList<AgentCase> claudeCases()
{
    return {
        {"Claude Code's keys", "claude-code",
         withServer(
             R"({"type": "sse", "url": "https://a.example", "timeout": 9000, "headers": {"K": "${KEY}", "L": "$TEXT"}})"),
         "{url: 'https://a.example', transport: sse, timeout: 9, headers: {K: '${KEY}', L: $TEXT}}"},
        {"Claude Code's permissions",
         "claude-code",
         withServer(plainEntry),
         "{command: x, tools: {exclude: [rm, 'drop_*']}}",
         {},
         {"send"},
         {{".claude/settings.json",
           R"js({"permissions": {"deny": ["Bash(rm:*)", "mcp__a__rm", "mcp__a__drop_*", "mcp__ab"], "ask": ["mcp__a__send"]}})js"}}},
        {"a denied server",
         "claude-code",
         withServer(plainEntry),
         "{command: x, tools: {include: ['']}}",
         {},
         {},
         {{".claude/settings.json", R"({"permissions": {"deny": ["mcp__a"]}})"}}},
        {"broken settings",
         "claude-code",
         withServer(plainEntry),
         "{command: x, enabled: false}",
         "settings.json",
         {},
         {{".claude/settings.json", R"({"permissions": )"}}},
        {"off in a project", "claude-code",
         withServer(plainEntry, R"("projects": {"/shop": {"disabledMcpServers": ["a"]}})"),
         "{command: x, enabled: false}", "/shop"},
        {"a project's own",
         "claude-code",
         R"({"projects": {"@HOME/shop": )" + withServer(plainEntry) + "}}",
         "{command: x, cwd: '@HOME/shop', tools: {exclude: [rm]}}",
         "only for the project",
         {},
         {{"shop/.claude/settings.local.json", R"({"permissions": {"deny": ["mcp__a__rm"]}})"}}},
        {"a helper for headers", "claude-code",
         withServer(R"({"url": "https://a.example", "headersHelper": "key.sh"})"), "{url: 'https://a.example'}",
         "headersHelper"},
        {"a relative script", "claude-code", withServer(R"({"command": "node", "args": ["tools/mcp.js"]})"),
         "{command: node, args: [tools/mcp.js], cwd: '${workspaceFolder}'}"},
        {"a script in a named folder", "claude-code",
         withServer(R"({"command": "uv", "args": ["--directory", "/s", "run", "main.py"]})"),
         "{command: uv, args: [--directory, /s, run, main.py]}"},
        {"an unset variable for a container", "claude-code",
         withServer(R"({"command": "docker", "args": ["run", "-e", "KEY", "i"]})"),
         "{command: docker, args: [run, -e, KEY, i], env: {KEY: '${KEY}'}}", "KEY"},
        {"Claude Desktop fills in nothing", "claude-desktop", withServer(R"({"command": "x", "env": {"K": "${KEY}"}})"),
         "{command: x, env: {K: '${KEY}'}, enabled: false}", "KEY"},
        {"a shell's own variable", "claude-desktop",
         withServer(R"({"command": "sh", "args": ["-c", "x ${K}"], "env": {"K": "k"}})"),
         "{command: sh, args: [-c, x $K], env: {K: k}}"},
        {"a foreign switch", "claude-desktop", withServer(R"({"command": "x", "disabled": true})"),
         "{command: x, enabled: false}", "may ignore"},
    };
}

QList<AgentCase> terminalCases()
{
    return {
        {"Codex's keys",
         "codex",
         "[mcp_servers.a]\nurl = 'https://a.example'\nscopes = ['r', 'w']\nstartup_timeout_ms = 2500\nhttp_headers = {A = 'a'}\nenv_http_headers = {B = 'KEY'}\n"
         "[mcp_servers.a.tools.rm]\napproval_mode = 'prompt'\n[mcp_servers.a.tools.get]\napproval_mode = 'approve'",
         "{url: 'https://a.example', connect_timeout: 2.5, headers: {A: a, B: '${KEY}'}, auth: oauth, oauth: {scope: r w}}",
         {},
         {"rm"}},
        {"Codex's variables",
         "codex",
         "[mcp_servers.a]\ncommand = 'docker'\nargs = ['run', '-e', 'C', 'i']\nenv_vars = ['A', {name = 'B'}]\ndefault_tools_approval_mode = 'prompt'",
         "{command: docker, args: [run, -e, C, i], env: {A: '${A}', B: '${B}'}}",
         {},
         {"*"}},
        {"Codex asks before writes", "codex", "[mcp_servers.a]\ncommand = 'x'\ndefault_tools_approval_mode = 'writes'",
         "{command: x, trust: untrusted}"},
        {"Gemini's URL", "gemini", withServer(R"({"url": "https://a.example", "timeout": 500, "trust": false})"),
         "{url: 'https://a.example', timeout: 0.5}"},
        {"Gemini's tools", "gemini",
         withServer(R"js({"command": "x", "includeTools": ["get(id)", "rm", "put", "old"], "excludeTools": ["rm"]})js",
                    R"("tools": {"exclude": ["mcp_a_put", "old"]})"),
         "{command: x, tools: {include: [get]}}"},
        {"Gemini's excluded", "gemini", withServer(plainEntry, R"("mcp": {"excluded": ["A"]})"),
         "{command: x, enabled: false}"},
        {"Gemini's allowed", "gemini", withServer(plainEntry, R"("mcp": {"allowed": ["a"]})"), "{command: x}",
         "do not allow Patchbay"},
        {"Gemini's enablement",
         "gemini",
         withServer(plainEntry),
         "{command: x, enabled: false}",
         {},
         {},
         {{".gemini/mcp-server-enablement.json", R"({"a": {"enabled": false}})"}}},
        {"Gemini's policies",
         "gemini",
         withServer(plainEntry),
         "{command: x, tools: {include: [get, put]}}",
         {},
         {"put"},
         {{".gemini/policies/mine.toml",
           "[[rule]]\nmcpName = 'a'\ntoolName = 'get'\ndecision = 'allow'\npriority = 20\n"
           "[[rule]]\ntoolName = 'mcp_a_put'\ndecision = 'ask_user'\npriority = 30\n[[rule]]\nmcpName = 'a'\ndecision = 'deny'\npriority = 10"}}},
        {"a policy on arguments",
         "gemini",
         withServer(plainEntry),
         "{command: x, tools: {exclude: [rm]}}",
         "policies",
         {},
         {{".gemini/policies/mine.toml",
           "[[rule]]\nmcpName = 'a'\ntoolName = 'rm'\nargsPattern = 'etc'\ndecision = 'deny'"}}},
        {"Qwen's URL",
         "qwen",
         withServer(
             R"({"url": "https://a.example"})",
             R"("permissions": {"deny": ["mcp__a__rm"], "ask": ["mcp__a"]}, "tools": {"disabled": ["mcp__a__put"]})"),
         "{url: 'https://a.example', transport: sse, tools: {exclude: [rm, put]}}",
         {},
         {"*"}},
        {"Qwen's excluded", "qwen", withServer(plainEntry, R"("mcp": {"excluded": ["?"]})"),
         "{command: x, enabled: false}"},
        {"Copilot's keys", "copilot",
         withServer(R"({"type": "local", "command": "x", "tools": ["*"], "timeout": 5000, "env": {"K": "$KEY"}})"),
         "{command: x, timeout: 5, env: {K: '${KEY}'}}"},
        {"Copilot's switch",
         "copilot",
         withServer(R"({"command": "x", "tools": ["get"]})"),
         "{command: x, enabled: false, tools: {include: [get]}}",
         {},
         {},
         {{".copilot/settings.json", R"({"disabledMcpServers": ["a"]})"}}},
        {"OpenCode's last rule",
         "opencode",
         withServer(localEntry,
                    R"("tools": {"a_*": false, "bash": false}, "permission": {"a_get*": "allow", "a_put": "ask"})",
                    "mcp"),
         "{command: x, tools: {include: ['get*', put]}}",
         {},
         {"put"}},
        {"OpenCode's wildcard", "opencode", withServer(localEntry, R"("permission": {"*_rm": "deny"})", "mcp"),
         "{command: x, tools: {exclude: ['*_rm', rm]}}"},
        {"an exception to an exception", "opencode",
         withServer(localEntry, R"("tools": {"a_*": false, "a_get*": true, "a_get_key": false})", "mcp"),
         "{command: x, tools: {include: ['']}}", "one filter"},
        {"OpenCode's agents", "opencode",
         withServer(localEntry, R"("tools": {"a*": false}, "agent": {"docs": {"tools": {"a*": true}}})", "mcp"),
         "{command: x, tools: {include: ['']}}", "agent.docs"},
        {"OpenCode's file", "opencode",
         withServer(
             R"({"type": "remote", "url": "https://a.example", "oauth": false, "headers": {"K": "{file:~/key}"}})", {},
             "mcp"),
         "{url: 'https://a.example', headers: {K: '${file:~/key}'}}", "file"},
        {"Goose's tools",
         "goose",
         "extensions:\n  todo: {type: platform}\n  a: {name: My A, type: stdio, cmd: x, envs: {K: k}, available_tools: []}",
         "{command: x, env: {K: k}, tools: {exclude: [rm]}}",
         {},
         {"put"},
         {{isWindows() ? ".config/Block/goose/config/permission.yaml" : ".config/goose/permission.yaml",
           "user: {never_allow: [mya__rm, b__get], ask_before: [mya__put]}"}}},
        {"Goose's keyring", "goose",
         "extensions:\n  a: {type: streamable_http, uri: 'https://a.example', env_keys: [KEY], envs: {TEAM: red}, headers: {K: $KEY, T: '${TEAM}'}, available_tools: [get]}",
         "{url: 'https://a.example', headers: {K: '${KEY}', T: red}, tools: {include: [get]}}", "env_keys"},
    };
}

QList<AgentCase> editorCases()
{
    return {
        {"Cursor's client", "cursor",
         withServer(R"({"url": "https://a.example", "auth": {"CLIENT_ID": "${env:ID}", "scopes": ["r"]}})"),
         "{url: 'https://a.example', auth: oauth, oauth: {client_id: '${ID}', scope: r}}", "callback"},
        {"Cursor's permissions",
         "cursor",
         withServer(plainEntry),
         "{command: x, tools: {exclude: [rm]}}",
         {},
         {},
         {{".cursor/cli-config.json", R"js({"permissions": {"deny": ["Shell(rm)", "Mcp(a:rm)", "Mcp(b:*)"]}})js"}}},
        {"Cursor's envFile", "cursor", withServer(R"({"command": "x", "envFile": "/keys"})"), "{command: x}",
         "envFile"},
        {"VS Code's input", "vscode",
         withServer(R"({"command": "x", "args": ["${workspaceFolder}", "${input:key}"]})", {}, "servers"),
         "{command: x, args: ['${workspaceFolder}', '${input:key}']}", "key"},
        {"VS Code's sandbox", "vscode", withServer(R"({"command": "x", "sandboxEnabled": true})", {}, "servers"),
         "{command: x, enabled: false}", "sandbox"},
        {"Windsurf", "windsurf",
         withServer(R"({"serverUrl": "https://a.example", "disabledTools": ["rm"], "headers": {"K": "${env:KEY}"}})"),
         "{url: 'https://a.example', headers: {K: '${KEY}'}, tools: {exclude: [rm]}}"},
        {"Cline", "cline",
         withServer(R"({"url": "https://a.example", "timeout": 3000, "disabled": true, "autoApprove": []})"),
         "{url: 'https://a.example', transport: sse, timeout: 3000, enabled: false}"},
        {"Cline's nested transport", "cline",
         withServer(R"({"transport": {"type": "streamableHttp", "url": "https://a.example"}})"),
         "{url: 'https://a.example'}"},
        {"Zed's rules",
         "zed",
         withServer(
             R"({"command": "x", "timeout": 90})",
             R"("agent": {"profiles": {"write": {"context_servers": {"a": {"tools": {"rm": false, "get": true}}}}},
             "tool_permissions": {"tools": {"mcp:a:put": {"default": "confirm"}, "mcp:a:drop": {"default": "deny"}}}})",
             "context_servers"),
         "{command: x, timeout: 90, tools: {exclude: [rm, drop]}}",
         {},
         {"put"}},
        {"Zed's own profile", "zed",
         withServer(
             plainEntry,
             R"("agent": {"default_profile": "mine", "profiles": {"mine": {"context_servers": {"a": {"tools": {"get": true}}}}}})",
             "context_servers"),
         "{command: x, tools: {include: [get]}}", "do not allow Patchbay"},
    };
}

QList<AgentCase> agentCases()
{
    return claudeCases() + terminalCases() + editorCases();
}

Result<QList<ImportedEntry>> serversOfAgent(const TestHome &box, const QString &name, const QByteArray &config)
{
    const Environment environment{.process = homeVariables(box.path())};
    const KnownAgent &agent = *knownAgent(name);
    return readAgentServers(agent, locateAgent(agent, environment).configFile, config, environment);
}

void writeWithFolders(const TestHome &box, const QString &file, const QString &text)
{
    QVERIFY(QDir().mkpath(QFileInfo(box.path(file)).path()));
    box.write(file, text.toUtf8());
}

} // namespace

class AgentServersTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAKeyAsItsAgentDoes_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const AgentCase &row : agentCases())
            QTest::newRow(row.title) << index++;
    }

    void readsAKeyAsItsAgentDoes()
    {
        QFETCH(const int, index);
        AgentCase row = agentCases().at(index);
        const TestHome box;
        for (const auto &[file, text] : row.companions.asKeyValueRange())
            writeWithFolders(box, file, text);
        const Result<QList<ImportedEntry>> entries =
            serversOfAgent(box, row.agent, row.config.replace("@HOME", box.path()).toUtf8());
        VERIFY_OK(entries);
        QCOMPARE(savedForm(*entries), canonicalYaml("a: " + row.saved.replace("@HOME", box.path())));
        const ImportedEntry &entry = entries->first();
        QCOMPARE(entry.asks, row.asks);
        QCOMPARE(entry.path.mid(entry.path.size() - 2), (QStringList{knownAgent(row.agent)->serversKey, "a"}));
        const QString reason = entry.mustStay.value_or(Message()).toEnglish();
        if (row.staysFor.isEmpty())
            QCOMPARE(reason, QString());
        else
            VERIFY_HAS(reason, row.staysFor);
    }

    void aBlankConfigHasNoServers()
    {
        const TestHome box;
        for (const KnownAgent &agent : knownAgents()) {
            for (const char *blank : {"", "\xef\xbb\xbf \r\n"}) {
                const Result<QList<ImportedEntry>> entries = serversOfAgent(box, agent.name, blank);
                VERIFY_OK(entries);
                QVERIFY(entries->isEmpty());
            }
        }
    }

    void aBrokenConfigIsNamed()
    {
        const TestHome box;
        VERIFY_ERROR(serversOfAgent(box, "cursor", R"({"mcpServers": )"), BadInput, "mcp.json");
        VERIFY_ERROR(serversOfAgent(box, "cursor", R"({"mcpServers": 3})"), BadInput, "mcpServers");
    }

    void passesOverPatchbayAndKeepsAnUnusableEntryApart()
    {
        const TestHome box;
        const Result<QList<ImportedEntry>> entries = serversOfAgent(box, "opencode", R"({"mcp": {
            "bad": {"type": "local"}, "good": {"command": ["x"]}, "theirs": {"enabled": true},
            "patchbay": {"command": ["/opt/patchbay-cli", "serve", "--agent", "opencode"]}}})");
        VERIFY_OK(entries);
        QCOMPARE(entries->size(), 2);
        QVERIFY(entries->first().mustStay);
        QCOMPARE(savedForm(entries->sliced(1)), canonicalYaml("good: {command: x}"));
    }

    void aProjectsServerRunsInTheProject_data()
    {
        QTest::addColumn<QString>("text");
        const QString entry = R"({"command": "python", "args": ["build/server.py"]})";
        QTest::newRow(".vscode/mcp.json") << withServer(entry, {}, "servers");
        QTest::newRow(".zed/settings.json") << withServer(entry, {}, "context_servers");
        for (const char *file : {".mcp.json", ".cursor/mcp.json", ".gemini/settings.json", ".qwen/settings.json"})
            QTest::newRow(file) << withServer(entry);
        QTest::newRow("opencode.jsonc") << withServer(R"({"command": ["python", "build/server.py"]})", {}, "mcp");
        QTest::newRow(".codex/config.toml")
            << "[mcp_servers.a]\ncommand = 'python'\nargs = ['build/server.py']\ncwd = '.'";
        QTest::newRow(".continue/mcpServers/a.yaml")
            << "mcpServers:\n  - {name: a, command: python, args: [build/server.py]}";
    }

    void aProjectsServerRunsInTheProject()
    {
        QFETCH(const QString, text);
        const TestHome box;
        const QString file = "shop/" + QString(QTest::currentDataTag());
        writeWithFolders(box, file, text);
        const Result<QList<ImportedEntry>> entries = readImportFile(box.path(file));
        VERIFY_OK(entries);
        QCOMPARE(savedForm(*entries),
                 canonicalYaml("a: {command: python, args: [build/server.py], cwd: '" + box.path("shop") + "'}"));
        QVERIFY(entries->first().mustStay);
    }

    void aProjectsFileFollowsTheProjectsSettings()
    {
        const TestHome box;
        writeWithFolders(box, "shop/.mcp.json", withServer(R"({"command": "${CLAUDE_PROJECT_DIR}/x"})"));
        writeWithFolders(box, "shop/.claude/settings.json", R"({"disabledMcpjsonServers": ["a"]})");
        const Result<QList<ImportedEntry>> entries = readImportFile(box.path("shop/.mcp.json"));
        VERIFY_OK(entries);
        QCOMPARE(savedForm(*entries),
                 canonicalYaml(QString("a: {command: '%1/x', cwd: '%1', enabled: false}").arg(box.path("shop"))));
    }
};

PATCHBAY_TEST(AgentServersTest)
#include "agentserverstest.moc"
