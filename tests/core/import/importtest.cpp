#include "core/import/importedentry.h"
#include "core/import/placeholders.h"
#include "tests/core/import/savedform.h"
#include "tests/support/cli.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QStringEncoder>

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QString files = "files: {command: npx, args: [-y, '@scope/server-files', /a b], env: {PORT: '80'}}";
const QString filesJson = R"({"command": "npx", "args": ["-y", "@scope/server-files", "/a b"], "env": {"PORT": 80}})";
const QString hosted = "docs: {url: 'https://mcp.docs.example/sse', transport: sse, headers: {X-Team: red}}";

void addSnippet(const char *title, const QString &text, const QString &servers)
{
    QTest::newRow(title) << text << servers;
}

void addSnippets()
{
    const auto add = addSnippet;
    add("mcpServers", R"({"mcpServers": {"files": )" + filesJson + "}}", files);
    add("bare map", R"({"files": )" + filesJson + "}", files);
    add("inner part", "```json\r\n\"files\": " + filesJson + ",\r\n```", files);
    add("single entry", filesJson, files);
    add("copied with its file's mark", QChar(QChar::ByteOrderMark) + filesJson, files);
    add("TOML with an accent", "[mcp_servers.a]\ncommand = \"\"\"\\\n  čaj\"\"\"", "a: {command: čaj}");
    add("YAML",
        "# from a README\n  files:\n    command: npx\n    args: [-y, '@scope/server-files', /a b]\n    env:\n      PORT: 80",
        files);
    add("command", "$ PORT=80 npx -y \\\n  @scope/server-files '/a b' # the folder", files);
    add("claude mcp add", "claude mcp add --scope user files -e PORT=80 -- npx -y @scope/server-files /a\\ b", files);
    add("claude mcp add-json", "claude mcp add-json files '" + filesJson + "'", files);
    add("link",
        "hermes://mcp/install?name=files&config="
            + filesJson.toUtf8().toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals),
        files);
    add("claude mcp add, hosted",
        R"(claude mcp add --transport sse docs https://mcp.docs.example/sse --header "X-Team: red")", hosted);
    add("URL", " https://mcp.docs.example/mcp?a=1&b=2\n", "docs: {url: 'https://mcp.docs.example/mcp?a=1&b=2'}");
    add("docker", "docker run -i --rm -e TEAM -v $HOME:/data ghcr.example/maker/notes-mcp-server:1.2",
        "notes: {command: docker, args: [run, -i, --rm, -e, TEAM, -v, '${HOME}:/data', 'ghcr.example/maker/notes-mcp-server:1.2'], env: {TEAM: '${TEAM}'}}");
    add("Windows' paths", R"(node.exe C:\tools\notes\index.js)",
        R"(notes: {command: node.exe, args: ['C:\tools\notes\index.js']})");
    add("Windows' program", "notes.exe --quiet", "notes: {command: notes.exe, args: [--quiet]}");
    add("Windows' installer", R"(C:\npm\claude.cmd mcp add a -- x)", "a: {command: x}");
    add("padded", R"({"a": {"command": " x "}})", "a: {command: x}");
    add("uvx", "uvx \\\r  mcp-server-time", "time: {command: uvx, args: [mcp-server-time]}");
    add("VS Code",
        "// mine\n{\t\"servers\": {\"docs\": {\"type\": \"sse\", /* old */ \"url\": \"https://mcp.docs.example/sse\", \"headers\": {\"X-Team\": \"red\",},},}, \"inputs\": []}",
        hosted);
    add("Claude Code",
        R"({"projects": {"/p": {"mcpServers": {"a": {"command": "x"}}}, "/q": {"mcpServers": {"a": {"command": "y"}}}}, "mcpServers": {"a": {"command": "x"}}})",
        "{a: {command: x}, a-2: {command: x, cwd: /p}, a-3: {command: 'y', cwd: /q}}");
    add("Cursor", R"({"mcpServers": {"a": {"command": "uvx tool", "disabled": true, "disabledTools": ["rm"]}}})",
        "a: {command: uvx, args: [tool], enabled: false, tools: {exclude: [rm]}}");
    add("Codex",
        "model = \"any\"\n[mcp_servers.a]\nurl = \"https://a.example\"\nbearer_token_env_var = \"KEY\"\ntool_timeout_sec = 9\n"
        "enabled_tools = [\"get\", \"rm\"]\ndisabled_tools = [\"rm\"]\n",
        "a: {url: 'https://a.example', headers: {Authorization: 'Bearer ${KEY}'}, timeout: 9, tools: {include: [get]}}");
    add("Hermes", "mcp_servers:\n  a: {url: 'https://a.example', auth: oauth, trust: untrusted, tools: {include: []}}",
        "a: {url: 'https://a.example', auth: oauth, trust: untrusted, tools: {include: ['']}}");
}

void addForeignSnippets()
{
    const auto add = addSnippet;
    add("Gemini",
        R"({"mcpServers": {"a": {"command": "x", "trust": true, "timeout": 30000, "env": {"T": "$MY_TOKEN", "P": "pa$sword"}}}})",
        "a: {command: x, timeout: 30, env: {T: '${MY_TOKEN}', P: pa$sword}}");
    add("Gemini's list of servers",
        R"({"mcp": {"allowed": ["a"]}, "mcpServers": {"a": {"command": "x"}, "b": {"command": "x"}}})",
        "{a: {command: x}, b: {command: x, enabled: false}}");
    add("a timeout in seconds", R"({"a": {"command": "x", "timeout": 1800}})", "a: {command: x, timeout: 1800}");
    add("a timeout in milliseconds", R"({"a": {"command": "x", "timeout": 60000}})", "a: {command: x, timeout: 60}");
    add("enabledTools", R"({"a": {"command": "x", "enabledTools": ["get"]}})",
        "a: {command: x, tools: {include: [get]}}");
    add("a list that cannot be read", R"({"a": {"command": "x", "disabledTools": {"rm": true}}})",
        "a: {command: x, tools: {include: ['']}}");
    add("foreign values under Hermes' keys",
        R"({"a": {"command": "x", "lifecycle": "lazy"}, "b": {"command": "x", "lifecycle": "eager", "sampling": true, "auth": "bearer"}})",
        "{a: {command: x, lazy: true}, b: {command: x}}");
    add("OAuth",
        R"({"a": {"url": "https://a.example", "oauth": {"clientId": "id", "callbackPort": 8080, "scopes": ["r", "w"]}}})",
        "a: {url: 'https://a.example', auth: oauth, oauth: {client_id: id, redirect_port: 8080, scope: r w}}");
    add("OpenCode", R"({"mcp": {"a": {"type": "local", "command": ["x", "y"], "environment": {"K": "{env:KEY}"}}}})",
        "a: {command: x, args: ['y'], env: {K: '${KEY}'}}");
    add("Zed", R"({"context_servers": {"a": {"command": {"path": "x", "args": ["z"]}}, "theirs": {"settings": {}}}})",
        "a: {command: x, args: [z]}");
    add("Goose",
        "extensions:\n  developer: {type: builtin, enabled: true}\n  a: {type: stdio, cmd: x, enabled: false, timeout: 300}",
        "a: {command: x, enabled: false, timeout: 300}");
    add("Continue",
        "name: mine\nmcpServers:\n  - uses: someone/block\n  - name: a\n    url: https://a.example\n    connectionTimeout: 5000\n    requestOptions: {headers: {K: '${{ secrets.KEY }}'}}",
        "a: {url: 'https://a.example', connect_timeout: 5, headers: {K: '${KEY}'}}");
    add("Amp", R"("amp.mcpServers": {"a": {"command": "x", "includeTools": ["get"]}})",
        "a: {command: x, tools: {include: [get]}}");
    add("a container's variables",
        R"({"a": {"command": "docker", "args": ["run", "-i", "-e", "A", "--env=B", "-e", "C", "-e", "D=1", "image", "-e", "F"], "env": {"C": "c"}}})",
        "a: {command: docker, args: [run, -i, -e, A, --env=B, -e, C, -e, D=1, image, -e, F], env: {C: c, A: '${A}', B: '${B}'}}");
    add("beside Patchbay",
        R"({"a": {"command": "x"}, "patchbay": {"command": "/opt/patchbay-cli", "args": ["--home", "/h", "serve"]}})",
        "a: {command: x}");
    const QString whole =
        "a: {command: docker, args: [run, -e, A, $B], timeout: 5000, lifecycle: {idle_timeout_seconds: 9}, trust: untrusted, "
        "tools: {exclude: ['rm*'], prompts: false}, supports_parallel_tool_calls: true}";
    add("Hermes' trust", "a: {command: x, trust: false}", "a: {command: x, trust: false}");
    add("nested headers", R"({"a": {"url": "https://a.example", "requestInit": {"headers": {"K": "k"}}}})",
        "a: {url: 'https://a.example', headers: {K: k}}");
    add("all of Hermes' keys", "mcp_servers:\n  " + whole, whole);
}

void addInstallers()
{
    const auto add = addSnippet;
    const QString command = "npx -y @scope/server-files '/a b'";
    add("hermes mcp add", "hermes mcp add files --command npx --env PORT=80 --args -y @scope/server-files '/a b'",
        files);
    add("hermes mcp add, with a key",
        "hermes mcp add my-docs --url https://a.example --auth header --connect-timeout 9",
        "my-docs: {url: 'https://a.example', connect_timeout: 9, headers: {Authorization: 'Bearer ${MCP_MY_DOCS_API_KEY}'}}");
    add("gemini mcp add", "gemini mcp add --trust -s user files " + command + " -e PORT=80", files);
    add("gemini mcp add, limited", "gemini mcp add --timeout 5000 --include-tools get,rm --exclude-tools rm a x -- -e",
        "a: {command: x, args: [-e], timeout: 5, tools: {include: [get]}}");
    add("qwen mcp add", "qwen mcp add -t http a https://a.example --oauth-scopes r,w",
        "a: {url: 'https://a.example', auth: oauth, oauth: {scope: r w}}");
    add("amp mcp add", "amp mcp add files --env PORT=80 -- " + command, files);
    add("codex mcp add", "codex mcp add a --url https://a.example --bearer-token-env-var KEY",
        "a: {url: 'https://a.example', headers: {Authorization: 'Bearer ${KEY}'}}");
    add("copilot mcp add", "copilot mcp add a --tools '' --timeout=500 -- x",
        "a: {command: x, timeout: 0.5, tools: {include: ['']}}");
    add("claude mcp add, with a client",
        "claude mcp add -t http --client-id id --client-secret --callback-port 8080 a https://a.example",
        "a: {url: 'https://a.example', auth: oauth, oauth: {client_id: id, client_secret: '${MCP_CLIENT_SECRET}', redirect_host: localhost, redirect_port: 8080}}");
    add("claude mcp add, in a project", "claude mcp add a node ./server.js --scope project",
        "a: {command: node, args: [./server.js], cwd: '${workspaceFolder}'}");
    for (const char *editor : {"code", "code-insiders", "cursor"})
        add(editor, editor + (R"( --add-mcp '{"name": "files", )" + filesJson.sliced(1)) + u'\'', files);
    add("quotes for PowerShell", R"(code --add-mcp '{"""name""":"""a""","""command""":"""x"""}')", "a: {command: x}");
    add("quotes for cmd", R"(code --add-mcp '{\"name\":\"a\",\"command\":\"x\"}')", "a: {command: x}");
    add("the server's own option", "gemini mcp add a x --url b", "a: {command: x, args: [--url, b]}");
    add("Smithery as a server", "npx -y @smithery/cli run notes",
        "cli: {command: npx, args: [-y, '@smithery/cli', run, notes]}");
}

void addInstallLinks()
{
    const auto add = addSnippet;
    const auto encoded = [](const QString &text) { return QString::fromLatin1(QUrl::toPercentEncoding(text)); };
    const QString link = "vscode:mcp/install?" + encoded(R"({"name": "files", )" + filesJson.sliced(1));
    add("VS Code's link", link, files);
    add("VS Code's link, nested", "vscode:mcp/install?" + encoded(R"({"name": "files", "config": )" + filesJson + u'}'),
        files);
    add("VS Code's redirect", "https://insiders.vscode.dev/redirect?url=" + encoded(link), files);
    add("VS Code's page",
        "https://vscode.dev/redirect/mcp/install?name=files&inputs=%5B%5D&config=" + encoded(filesJson), files);
    const QByteArray config = QByteArray(R"({"command": "PORT=80 npx -y @scope/server-files '/a b'"})").toBase64();
    add("Cursor's link", "cursor://anysphere.cursor-deeplink/mcp/install?name=files&config=" + config, files);
    add("Cursor's page", "https://cursor.com/en/install-mcp?name=files&config=" + encoded(config), files);
    add("a URL with a config", "https://a.example/mcp?config=e30", "a: {url: 'https://a.example/mcp?config=e30'}");
}

const QByteArray desktopConfig = R"({"mcpServers": {
    "taken": {"command": "other"},
    "keyed": {"command": "keyed", "env": {"API_KEY": "hunter2hunter2"}, "autoApprove": ["all"]},
    "blank": {"command": "blank", "env": {"API_KEY": "<your key>"}}}})";

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatReadmesAndAgentsGive_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("servers");
        addSnippets();
        addForeignSnippets();
        addInstallers();
        addInstallLinks();
    }

    void readsWhatReadmesAndAgentsGive()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, servers);
        const Result<QList<ImportedEntry>> entries = readImport(text);
        VERIFY_OK(entries);
        QCOMPARE(savedForm(*entries), canonicalYaml(servers));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("curly quotes") << "{“command”: “npx”}";
        QTest::newRow("not valid JSON") << "{\"a\": {\"command\": ...}}";
        QTest::newRow("TOML, on line 2") << "[mcp_servers.a]\ncommand = npx";
        QTest::newRow("TOML, on line 3") << "[mcp_servers.a]\ncommand = 'x'\ncwd = čaj";
        QTest::newRow("TOML, on line 4") << "[mcp_servers.a]\ncommand = 'x'\n\n[*]";
        QTest::newRow("needs a shell") << "cd server && npm start";
        QTest::newRow("for its “$(…)”") << "run \"$(cat key)\"";
        QTest::newRow("more than one command") << "npm install x\nnpx x";
        QTest::newRow("quote is not closed") << "npx 'x";
        QTest::newRow("No MCP server") << "{\"theme\": \"dark\"}";
        QTest::newRow("no readable server config") << "hermes://mcp/install?name=a&config=eyJ";
        QTest::newRow("“droid mcp add” is an installer") << "droid mcp add a 'npx a'";
        QTest::newRow("@smithery/cli@latest install” is an installer")
            << "npx -y @smithery/cli@latest install a --client claude";
        QTest::newRow("“npm install” is an installer") << "npm install -g a";
        QTest::newRow("“--preset”") << "hermes mcp add a --preset b";
        QTest::newRow("needs a name") << "claude mcp add a";
        QTest::newRow("Copy the full link") << "https://cursor.com/install-mcp?name=a";
        QTest::newRow("Patchbay itself") << "patchbay-cli serve";
        QTest::newRow("its extensions") << "{\"context_servers\": {\"a\": {\"settings\": {}}}}";
        QTest::newRow("“args” must be a list") << "{\"command\": \"npx\", \"args\": \"-y x\"}";
    }

    void namesWhatIsWrong()
    {
        QFETCH(const QString, text);
        const Result<QList<ImportedEntry>> entries = readImport(text);
        VERIFY_HAS(entries ? errorText(planDraft({}, entries->first().edit)) : errorText(entries),
                   QTest::currentDataTag());
    }

    void saysWhatItHadToGuess()
    {
        const ImportedEntry entry = readImport(R"({"command": "x", "timeout": 60000, "env": {"K": "$KEY"}})")->first();
        QCOMPARE(entry.notes.size(), 2);
        VERIFY_HAS(entry.notes[0].toEnglish(), "milliseconds");
        VERIFY_HAS(entry.notes[1].toEnglish(), "$KEY");
        QCOMPARE(entry.edit.draft.environment, (NamedValues{{"K", "${KEY}"}}));
    }

    void findsAndFillsPlaceholders()
    {
        const EntryDraft draft =
            readImport(
                "A=<token> B=<token> C=${YOUR_OWN} D=${input:key} run --key YOUR_API_KEY /path/to/notes ${workspaceFolder} detour_map")
                ->first()
                .edit.draft;
        QList<Placeholder> placeholders = placeholdersIn(draft);
        QCOMPARE(placeholders.size(), 5);
        for (qsizetype i = 0; i < placeholders.size(); ++i)
            placeholders[i].value = QString::number(i);
        const EntryDraft filled = withPlaceholdersFilled(draft, placeholders);
        QCOMPARE(filled.arguments, (QStringList{"--key", "0", "1", "${workspaceFolder}", "detour_map"}));
        QCOMPARE(filled.environment, (NamedValues{{"A", "2"}, {"B", "3"}, {"C", "${YOUR_OWN}"}, {"D", "4"}}));
    }

    void importsAFileWithoutOverwritingOrShowingASecret()
    {
        const TestHome box;
        box.writeServers("  taken: {command: mine}  # stays\n");
        const QByteArray before = box.config();
        const QByteArray savedOnWindows =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(desktopConfig));
        box.write("theirs.json", savedOnWindows);
        const QString preview = Cli(box, {"import", "theirs.json", "--dry-run"}).out();
        for (const char *part : {"already a server named “taken”", "+    command: keyed", "autoApprove",
                                 "--move-secrets", "placeholder <your key>"})
            VERIFY_HAS(preview, part);
        VERIFY_LACKS(preview, "hunter2");
        QCOMPARE(box.config(), before);

        QCOMPARE(Cli(box, {"import", "theirs.json", "--move-secrets"}).code(), 0);
        QVERIFY(box.config().startsWith(before));
        VERIFY_LACKS(box.config(), "hunter2");
        VERIFY_HAS(box.read(".hermes/.env"), "MCP_KEYED_API_KEY=hunter2hunter2");
        QVERIFY(Cli(box, {"list", "--json"}).json()["servers"][2]["enabled"] == false);
        QVERIFY(Cli(box, {"import", "theirs.json", "--json"}).json()["changed"] == false);
        QCOMPARE(box.read("theirs.json"), savedOnWindows);
    }
};

PATCHBAY_TEST(ImportTest)
#include "importtest.moc"
