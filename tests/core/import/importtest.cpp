#include "core/config/yaml/yamlemitter.h"
#include "core/import/importedentry.h"
#include "core/import/placeholders.h"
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

void addSnippets()
{
    const auto add = [](const char *title, const QString &text, const QString &servers) {
        QTest::newRow(title) << text << servers;
    };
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
        "notes: {command: docker, args: [run, -i, --rm, -e, TEAM, -v, '${HOME}:/data', 'ghcr.example/maker/notes-mcp-server:1.2']}");
    add("padded", R"({"a": {"command": " x "}})", "a: {command: x}");
    add("uvx", "uvx \\\r  mcp-server-time", "time: {command: uvx, args: [mcp-server-time]}");
    add("VS Code",
        "// mine\n{\t\"servers\": {\"docs\": {\"type\": \"sse\", /* old */ \"url\": \"https://mcp.docs.example/sse\", \"headers\": {\"X-Team\": \"red\",},},}, \"inputs\": []}",
        hosted);
    add("Claude Code",
        R"({"projects": {"/p": {"mcpServers": {"a": {"command": "x"}}}, "/q": {"mcpServers": {"a": {"command": "y"}}}}, "mcpServers": {"a": {"command": "x"}}})",
        "{a: {command: x}, a-2: {command: 'y'}}");
    add("Cursor", R"({"mcpServers": {"a": {"command": "uvx tool", "disabled": true, "disabledTools": ["rm"]}}})",
        "a: {command: uvx, args: [tool], enabled: false, tools: {exclude: [rm]}}");
    add("Codex",
        "model = \"any\"\n[mcp_servers.a]\nurl = \"https://a.example\"\nbearer_token_env_var = \"KEY\"\ntool_timeout_sec = 9\n"
        "enabled_tools = [\"get\", \"rm\"]\ndisabled_tools = [\"rm\"]\n",
        "a: {url: 'https://a.example', headers: {Authorization: 'Bearer ${KEY}'}, timeout: 9, tools: {include: [get]}}");
    add("Hermes", "mcp_servers:\n  a: {url: 'https://a.example', auth: oauth, trust: untrusted, tools: {include: []}}",
        "a: {url: 'https://a.example', auth: oauth, trust: untrusted, tools: {include: ['']}}");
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
    }

    void readsWhatReadmesAndAgentsGive()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, servers);
        const Result<QList<ImportedEntry>> entries = readImport(text);
        VERIFY_OK(entries);
        YamlValue added;
        for (const ImportedEntry &entry : *entries) {
            const Result<EntryChange> change = planDraft({}, entry.edit);
            VERIFY_OK(change);
            added.set(change->name, *change->value);
        }
        QVERIFY2(added == parseYaml(servers.toUtf8())->root.value, yamlTextOf(added));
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
        QTest::newRow("no MCP server") << "{\"theme\": \"dark\"}";
        QTest::newRow("no readable entry") << "hermes://mcp/install?name=a&config=eyJ";
        QTest::newRow("“args” must be a list") << "{\"command\": \"npx\", \"args\": \"-y x\"}";
    }

    void namesWhatIsWrong()
    {
        QFETCH(const QString, text);
        const Result<QList<ImportedEntry>> entries = readImport(text);
        VERIFY_HAS(entries ? errorText(planDraft({}, entries->first().edit)) : errorText(entries),
                   QTest::currentDataTag());
    }

    void findsAndFillsPlaceholders()
    {
        const EntryDraft draft =
            readImport(
                "A=<token> B=<token> C=${YOUR_OWN} D=${input:key} run --key YOUR_API_KEY /path/to/notes detour_map")
                ->first()
                .edit.draft;
        QList<Placeholder> placeholders = placeholdersIn(draft);
        QCOMPARE(placeholders.size(), 5);
        for (qsizetype i = 0; i < placeholders.size(); ++i)
            placeholders[i].value = QString::number(i);
        const EntryDraft filled = withPlaceholdersFilled(draft, placeholders);
        QCOMPARE(filled.arguments, (QStringList{"--key", "0", "1", "detour_map"}));
        QCOMPARE(filled.environment, (NamedValues{{"A", "2"}, {"B", "3"}, {"C", "${YOUR_OWN}"}, {"D", "4"}}));
    }

    void importsAFileWithoutOverwritingOrShowingASecret()
    {
        const Sandbox box;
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
