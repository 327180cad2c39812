#include "core/api/importing.h"
#include "tests/support/hostdriver.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The text has ' in place of ".
void writeJson(const TestHome &box, const QString &path, QByteArray text)
{
    box.write(path, text.replace('\'', '"'));
}

QList<ImportItem> itemsFor(const FoundServers &found)
{
    QList<ImportItem> items;
    for (const ImportCandidate &candidate : candidatesOf(found.servers))
        items.emplaceBack(candidate.item).edit.moveSecrets = true;
    return items;
}

} // namespace

/// One import from every agent on the engine's machine.
class AgentImportTest : public QObject
{
    Q_OBJECT

private slots:
    void mergesTheSameServersAndAddsThemAsOneEdit()
    {
        TestHome box;
        box.writeConfig("# mine\nmcp_servers: {}\n");
        writeJson(box, ".cursor/mcp.json",
                  "{'mcpServers': {'GitHub': {'command': 'npx', 'args': ['-y', 'gh@latest'], 'env': {'TOKEN': "
                  "'hunter2hunter2'}}, 'db': {'command': 'db', 'args': ['one']}}}");
        box.write(".codex/config.toml",
                  "[mcp_servers.github]\ncommand = 'npx'\nargs = ['gh']\ndisabled_tools = ['merge']\n"
                  "env = {TOKEN = 'hunter2hunter2'}\n[mcp_servers.db]\ncommand = 'db'\nargs = ['two']\n");
        box.write(".gemini/settings.json", "{ broken");
        box.writeProgram("bin/npx", "process.exit(1)");
        box.variables["PATH"].prepend(box.path("bin") + QDir::listSeparator());
        HostDriver driver(box);

        const Result<FoundServers> found = driver.ask(FindServers{});
        QCOMPARE(found->servers.size(), 3);
        QCOMPARE(found->servers[1].agents, (QStringList{"codex", "cursor"}));
        QCOMPARE(found->problems.size(), 1);
        VERIFY_HAS(found->problems[0].toEnglish(), ".gemini/settings.json");

        QCOMPARE(driver.ask(ImportServers{itemsFor(*found)})->summary.toEnglish(), "Added 3 servers");
        QCOMPARE(driver.host.config().serverNames, (QStringList{"db", "github", "db-cursor"}));
        QCOMPARE(driver.status("github").filter.exclude, QStringList{"merge"});
        VERIFY_LACKS(box.config(), "hunter2");
        for (const ImportItem &item : itemsFor(*driver.ask(FindServers{})))
            QCOMPARE(driver.ask(PreviewDraft::of(item))->sameAs, item.edit.draft.name);

        const Result<QList<PastEdit>> edits = driver.ask(ReadPastEdits{});
        QCOMPARE(edits->size(), 1);
        VERIFY_HAS(edits->first().diff.join(u'\n'), "db-cursor");
        VERIFY_OK(driver.ask(UndoPastEdit{edits->first().id}));
        QCOMPARE(box.config(), "# mine\nmcp_servers: {}\n");
        VERIFY_LACKS(box.read(".hermes/.env"), "hunter2");
    }

    void exposesNoMoreThanAnyAgentDid_data()
    {
        QTest::addColumn<QByteArray>("codex");
        QTest::addColumn<QByteArray>("gemini");
        QTest::addColumn<QStringList>("exposed");
        QTest::newRow("two allowlists") << QByteArray("enabled_tools = ['a', 'b']")
                                        << QByteArray("'includeTools': ['b', 'c']") << QStringList{"b"};
        QTest::newRow("two blocklists") << QByteArray("disabled_tools = ['a']") << QByteArray("'excludeTools': ['c']")
                                        << QStringList{"b"};
        QTest::newRow("one of each") << QByteArray("disabled_tools = ['a']") << QByteArray("'includeTools': ['a', 'c']")
                                     << QStringList{"c"};
        QTest::newRow("nothing in common")
            << QByteArray("enabled_tools = ['a']") << QByteArray("'includeTools': ['c']") << QStringList();
        QTest::newRow("off in one") << QByteArray("enabled = false") << QByteArray("'excludeTools': ['a']")
                                    << QStringList{"b", "c"};
    }

    void exposesNoMoreThanAnyAgentDid()
    {
        QFETCH(const QByteArray, codex);
        QFETCH(const QByteArray, gemini);
        QFETCH(const QStringList, exposed);
        const TestHome box;
        box.write(".codex/config.toml", "[mcp_servers.s]\ncommand = 'no-such-server'\n" + codex);
        writeJson(box, ".gemini/settings.json", "{'mcpServers': {'s': {'command': 'no-such-server', " + gemini + "}}}");
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ImportServers{itemsFor(*driver.ask(FindServers{}))}));
        QCOMPARE(driver.host.config().serverNames, QStringList{"s"});
        QVERIFY(driver.status("s").enabled);
        const ToolFilter filter = driver.status("s").filter;
        QStringList tools{"a", "b", "c"};
        tools.removeIf([&](const QString &tool) {
            return (RuleSet(filter.activeRules()).firstMatch(tool) >= 0) != filter.include.has_value();
        });
        QCOMPARE(tools, exposed);
    }

    void keepsTwoAccountsOfOneAgentApart()
    {
        const TestHome box;
        const QByteArray notes = "{'url': 'https://notes.example/mcp'}";
        writeJson(box, ".cursor/mcp.json", "{'mcpServers': {'work': " + notes + ", 'home': " + notes + "}}");
        QCOMPARE(HostDriver(box).ask(FindServers{})->servers.size(), 2);
    }

    void addsNoneIfOneIsRefused()
    {
        const TestHome box;
        HostDriver driver(box);
        const ImportItem item{{.draft = {.name = "twin", .command = "x"}}};
        VERIFY_ERROR(driver.ask(ImportServers{{item, item}}), EditRefused, "twin");
        VERIFY_ERROR(driver.ask(ImportServers{{{item.edit, "stale"}}}), EditRefused, "twin");
        QCOMPARE(box.config(), "");
    }

    void takesAServerJsonAndSendsABareNameToTheCatalog()
    {
        const TestHome box;
        writeJson(
            box, "server.json",
            "\xEF\xBB\xBF{'name': 'io.ada/notes', 'version': '1.0', 'packages': [{'registryType': 'npm', 'identifier': "
            "'notes', 'version': '1.0', 'environmentVariables': [{'name': 'KEY', 'isRequired': true}]}]}");
        QCOMPARE(Cli(box, {"import", box.path("server.json")}).code(), 0);
        for (const char *part : {"notes@1.0", "<KEY>", "enabled: false"})
            VERIFY_HAS(box.config(), part);

        box.write("word", "github\n");
        Cli word(box, {"import", box.path("word")});
        QCOMPARE(word.code(), 2);
        VERIFY_HAS(word.err(), "install github");
    }

    void keepsARuleToAsk()
    {
        const TestHome box;
        box.write(".codex/config.toml", "[mcp_servers.a]\ncommand = 'x'\ntools.rm.approval_mode = 'prompt'\n");
        for (const QString &source : {QString("--all"), box.path(".codex/config.toml")})
            VERIFY_HAS(Cli(box, {"import", source, "--dry-run"}).out(), "trust: untrusted");
    }

    void saysOnTheCommandLineWhatIsAlreadyAdded()
    {
        const TestHome box;
        box.writeServers("  github: {url: 'https://git.example/mcp', enabled: false}\n");
        writeJson(box, ".cursor/mcp.json",
                  "{'mcpServers': {'GitHub': {'url': 'https://git.example/mcp/'}, 'new': {'command': 'x'}}}");
        for (const QString &source : {QString("--all"), box.path(".cursor/mcp.json")}) {
            Cli import(box, {"import", source, "--json"});
            QCOMPARE(import.code(), 0);
            QCOMPARE(textOf(import.json()["servers"][0]["existing"]), "github");
            QCOMPARE(Cli(box, {"list", "--names"}).out(), "github\nnew\n");
        }
        QCOMPARE(Cli(box, {"import"}).code(), 2);
    }
};

PATCHBAY_TEST(AgentImportTest)
#include "agentimporttest.moc"
