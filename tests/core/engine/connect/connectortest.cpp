#include "core/platform/operatingsystem.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QString cursorFile = ".cursor/mcp.json";
const QString codexFile = ".codex/config.toml";

/// As a user would lay it out. The entries have ' in place of ", and FIXTURE for the fixture server's command.
QByteArray cursorConfig(QByteArray entries)
{
    return "{\r\n    \"mcpServers\": {\r\n        "
           + entries.replace("FIXTURE", "'command': 'node', 'args': ['" + stdioFixture().toUtf8() + "']")
                 .replace('\'', '"')
           + "\r\n    },\r\n    \"big\": 12345678901234567890123\r\n}";
}

QByteArray codexServer(const QByteArray &name, const QByteArray &more = {})
{
    return "[mcp_servers." + name + "] # mine\ncommand = 'node'\nargs = ['" + stdioFixture().toUtf8() + "']\n" + more;
}

AgentConnection connectionOf(HostDriver &driver, const QString &agent)
{
    const QList<AgentConnection> all = driver.ask(FindAgents{})->agents;
    return *std::ranges::find(all, agent, &AgentConnection::agent);
}

QStringList toolsOf(const TestHome &box, const QString &agent)
{
    return Agent(box, {.arguments = {"--agent", agent}}).list();
}

QString notesOf(const ConnectionPreview &preview)
{
    QList<Message> messages = preview.notes;
    for (const ServerMove &move : preview.servers)
        messages << Message::verbatim(move.name) << move.outcome << move.notes;
    QStringList lines;
    std::ranges::transform(messages, std::back_inserter(lines), &Message::toEnglish);
    return lines.join(u' ');
}

} // namespace

/// Connecting and disconnecting agents through an engine. core/connect has the tests of the text itself.
class ConnectorTest : public QObject
{
    Q_OBJECT
    using State = AgentConnection::State;

private slots:
    void connectsEveryKnownAgentAndLeavesNoTrace()
    {
        const TestHome box;
        HostDriver driver(box);
        VERIFY_OK(driver.ask(AwaitConfig{}));
        const auto folders = [&] {
            return QDir(box.path()).entryList({".*"}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        for (const KnownAgent &agent : knownAgents()) {
            QVERIFY(driver.ask(ConnectAgent{agent.name})->changed);
            QVERIFY(!driver.ask(ConnectAgent{agent.name})->changed);
            const AgentConnection connection = connectionOf(driver, agent.name);
            QCOMPARE(connection.state, State::NeedsRestart);
            QCOMPARE(connection.configFile,
                     box.path(agent.usualConfigFile(currentSystem()).sliced(2).replace("AppData/Roaming", ".config")));
            VERIFY_HAS(box.read(connection.configFile), PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli");
            QCOMPARE(*driver.host.config().agents.accessOf(agent.name), AgentAccess{agent.name});

            QVERIFY(driver.ask(DisconnectAgent{agent.name})->changed);
            QVERIFY(!driver.ask(DisconnectAgent{agent.name})->changed);
            QVERIFY(driver.host.config().agents.accesses.isEmpty());
            QCOMPARE(folders(), QStringList{".hermes"});
        }
        VERIFY_ERROR(driver.ask(ConnectAgent{"reviewer"}), UnknownName, "claude-code");
    }

    void movesServersInAndGivesThemBack()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("theirs", {"--bare=1"}));
        const QByteArray config = box.config();
        const QByteArray original = cursorConfig("'notes': {FIXTURE, 'env': {'API_KEY': 'hunter2hunter2'}},\r\n"
                                                 "        'todo': {'command': 'x', 'args': ['<your folder>']}");
        box.write(cursorFile, original);
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);

        const Result<ConnectionPreview> preview = driver.ask(PreviewConnect{"cursor", true});
        VERIFY_HAS(notesOf(*preview), "todo It stays in Cursor");
        VERIFY_LACKS(notesOf(*preview) + preview->diff.join(u'\n'), "hunter2");
        QCOMPARE(box.read(cursorFile), original);
        QCOMPARE(box.config(), config);

        QVERIFY(driver.ask(ConnectAgent{"cursor", true})->changed);
        VERIFY_LACKS(box.read(cursorFile) + box.config(), "hunter2");
        VERIFY_HAS(box.read(cursorFile), "\"todo\"");
        QCOMPARE(
            box.read(QDir(box.path(".hermes/patchbay/backups")).entryInfoList({"cursor-*.json"}).value(0).filePath()),
            original);
        QCOMPARE(textOf(driver.process("notes")["env"]["API_KEY"]), "hunter2hunter2");
        const QStringList tools = toolsOf(box, "cursor");
        QCOMPARE(tools.size(), 7);
        QCOMPARE(tools.filter("notes__"), tools);
        QCOMPARE(connectionOf(driver, "cursor").state, State::Connected);

        AWAIT(driver.host.agents().agents.isEmpty());
        QVERIFY(driver.ask(DisconnectAgent{"cursor"})->changed);
        QCOMPARE(box.read(cursorFile), original);
        QCOMPARE(box.config(), config);
        VERIFY_LACKS(box.read(".hermes/.env"), "hunter2");
        QVERIFY(driver.host.config().agents.accesses.isEmpty());
    }

    void sharesAServerWithoutWideningEitherAgent()
    {
        const TestHome box;
        box.write(cursorFile, cursorConfig("'Notes': {FIXTURE}"));
        box.write(codexFile, codexServer("notes", "enabled_tools = ['echo', 'say']\n"));
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(ConnectAgent{"cursor", true}));
        VERIFY_OK(driver.ask(ConnectAgent{"codex", true}));
        QCOMPARE(driver.host.config().serverNames, QStringList{"Notes"});
        VERIFY_OK(driver.ask(AwaitServers{}));
        QCOMPARE(toolsOf(box, "cursor").size(), 7);
        QCOMPARE(toolsOf(box, "codex"), (QStringList{"Notes__echo", "Notes__say"}));

        VERIFY_HAS(notesOf(*driver.ask(PreviewDisconnect{"cursor"})), "stays in Patchbay too, for Codex");
        VERIFY_OK(driver.ask(DisconnectAgent{"cursor"}));
        QCOMPARE(driver.host.config().serverNames, QStringList{"Notes"});
        VERIFY_OK(driver.ask(DisconnectAgent{"codex"}));
        QCOMPARE(driver.host.config().serverNames, QStringList());
    }

    void addsASecondEntryWhereTheFirstHidesTools()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("notes", {}, "tools: {include: [echo]}"));
        box.write(codexFile, codexServer("notes"));
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(ChangeAccess{"gemini"}));
        VERIFY_HAS(notesOf(*driver.ask(PreviewConnect{"codex", true})), "gain the moved servers too: Gemini CLI");
        VERIFY_OK(driver.ask(ConnectAgent{"codex", true}));
        VERIFY_OK(driver.ask(AwaitServers{}));
        QCOMPARE(toolsOf(box, "codex").filter("notes_codex__").size(), 7);
        QCOMPARE(driver.exposedTools("notes"), QStringList{"echo"});
    }

    void keepsAskingAboutASharedServer()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("notes"));
        box.write(codexFile,
                  codexServer("notes", "enabled_tools = ['echo']\ndefault_tools_approval_mode = 'prompt'\n"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ConnectAgent{"codex", true}));
        VERIFY_OK(driver.ask(AwaitServers{}));
        const QList<OfferedTool> tools = driver.ask(ReadAgentTools{"codex"})->callable;
        QCOMPARE(tools.size(), 1);
        QVERIFY(tools.first().asks);
    }

    void leavesAServerThatMovingWouldLoosen_data()
    {
        QTest::addColumn<QString>("agent");
        QTest::addColumn<NamedValues>("files");
        QTest::addColumn<QString>("reason");
        const QString plain = "{'mcpServers': {'github': {'command': 'x'}}}";
        const auto claude = [&](const char *name, const QString &settings, const QString &reason) {
            QTest::newRow(name) << "claude-code"
                                << NamedValues{{".claude.json", plain}, {".claude/settings.json", settings}} << reason;
        };
        claude("Patchbay is allowed", "{'permissions': {'allow': ['mcp__patchbay']}}", "without asking");
        claude("both are allowed", "{'permissions': {'allow': ['mcp__patchbay', 'mcp__github__*']}}", {});
        claude("a hook for it", "{'hooks': {'PreToolUse': [{'matcher': 'mcp__(github|gitlab)__.*'}]}}", "hooks");
        claude("a hook for all", "{'hooks': {'PreToolUse': [{'matcher': 'mcp__.*'}, {'matcher': 'mcp__other__.*'}]}}",
               {});
        QTest::newRow("a project's namesake")
            << "claude-code"
            << NamedValues{{".claude.json",
                            plain.chopped(1)
                                + ", 'projects': {'HOME/shop': {'mcpServers': {'github': {'command': 'y'}}}}}"}}
            << "same name";
        QTest::newRow("Patchbay is trusted")
            << "gemini"
            << NamedValues{{".gemini/settings.json",
                            plain.chopped(2)
                                + ", 'patchbay': {'command': 'patchbay-cli', 'args': ['serve'], 'trust': true}}}"}}
            << "without asking";
        QTest::newRow("a project's limit")
            << "codex"
            << NamedValues{{codexFile,
                            "[mcp_servers.github]\ncommand = 'x'\n[projects.'HOME/shop']\n[projects.'HOME']\n"},
                           {"shop/.codex/config.toml", "[mcp_servers.github]\ndisabled_tools = ['merge']\n"}}
            << "/shop";
        QTest::newRow("a second file") << "opencode"
                                       << NamedValues{{".config/opencode/opencode.jsonc", "{}"},
                                                      {".config/opencode/opencode.json",
                                                       "{'mcp': {'github': {'type': 'local', 'command': ['x']}}}"}}
                                       << "another file";
    }

    void leavesAServerThatMovingWouldLoosen()
    {
        QFETCH(const QString, agent);
        QFETCH(const NamedValues, files);
        QFETCH(const QString, reason);
        const TestHome box;
        for (const auto &[path, text] : files)
            box.write(path, QString(text).replace(u'\'', u'"').replace("HOME", box.path()).toUtf8());
        const Result<ConnectionPreview> preview = HostDriver(box).ask(PreviewConnect{agent, true});
        VERIFY_OK(preview);
        QCOMPARE(preview->servers.value(0).name, "github");
        QCOMPARE(preview->servers.value(0).moves, reason.isEmpty());
        VERIFY_HAS(preview->servers.value(0).outcome.toEnglish(), reason);
    }

    void neverWidensAnEntryThatTheUserWrote()
    {
        const TestHome box;
        const auto paste = [&](const QByteArray &arguments) {
            box.write(cursorFile,
                      cursorConfig("'patchbay': {'command': 'patchbay-cli', 'args': ['serve', " + arguments + "]}"));
        };
        HostDriver driver(box);
        for (const char *arguments : {"'--agent', 'safe'", "'--host=box'"}) {
            paste(arguments);
            VERIFY_ERROR(driver.ask(ConnectAgent{"cursor"}), EditRefused, "Remove that server");
        }
        paste("'--only=docs'");
        VERIFY_ERROR(driver.ask(ConnectAgent{"cursor", true}), EditRefused, "--only");
        VERIFY_OK(driver.ask(ConnectAgent{"cursor"}));
        VERIFY_HAS(box.read(cursorFile).simplified(), "\"--agent\", \"cursor\", ");
        VERIFY_HAS(box.read(cursorFile).simplified(), "\"--only\", \"docs\"");
    }

    void keepsAServerWhoseNameTheAgentHasGivenAway()
    {
        const TestHome box;
        box.write(codexFile, codexServer("db"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ConnectAgent{"codex", true}));
        VERIFY_OK(driver.ask(RemoveAccess{"codex"}));
        VERIFY_OK(driver.ask(ConnectAgent{"codex"}));
        QCOMPARE(driver.host.config().agents.accessOf("codex")->servers, QStringList{"db"});

        box.write(codexFile, box.read(codexFile) + "\n[mcp_servers.db]\ncommand = 'another'\n");
        VERIFY_OK(driver.ask(DisconnectAgent{"codex"}));
        QCOMPARE(driver.host.config().serverNames, QStringList{"db"});
    }

    void disconnectsThroughALinkAndOnlyItsOwnHome()
    {
        SKIP_ON_WINDOWS("symbolic links");
        const TestHome box;
        QCOMPARE(Cli(box, {"connect", "cursor"}).code(), 0);
        QVERIFY(QFile::rename(box.path(cursorFile), box.path("dotfile")));
        QVERIFY(QFile::link(box.path("dotfile"), box.path(cursorFile)));
        QCOMPARE(Cli(box, {"disconnect", "cursor"}).code(), 0);
        QVERIFY(QFileInfo(box.path(cursorFile)).isSymLink());
        VERIFY_LACKS(box.read("dotfile"), "patchbay");

        QCOMPARE(Cli(box, {"connect", "cursor"}).code(), 0);
        VERIFY_HAS(Cli(box, {"connect", "cursor", "--home", box.path("other")}).out(), "another config folder");
        QCOMPARE(Cli(box, {"disconnect", "cursor"}).code(), 0);
        VERIFY_HAS(box.read("dotfile"), box.path("other"));
    }

    void keepsWhatOthersEditedSince()
    {
        const TestHome box;
        box.write(codexFile, "model = 'one'\n\n" + codexServer("notes"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ConnectAgent{"codex"}));
        box.write(codexFile, box.read(codexFile).replace("'one'", "'two'"));
        VERIFY_OK(driver.ask(ConnectAgent{"codex", true}));
        VERIFY_LACKS(box.read(codexFile), "notes");
        box.write(codexFile, "# hello\n" + box.read(codexFile));
        VERIFY_OK(driver.ask(ChangeFilter{"notes", {{FilterChange::Action::AddExclude, {"delete_*"}}}}));
        VERIFY_OK(driver.ask(ChangeAccess{"codex", {.readOnly = true}}));

        VERIFY_OK(driver.ask(DisconnectAgent{"codex"}));
        QCOMPARE(box.read(codexFile), "# hello\nmodel = 'two'\n\n" + codexServer("notes"));
        QCOMPARE(driver.host.config().serverNames, QStringList{"notes"});
        QVERIFY(driver.host.config().agents.accessOf("codex")->readOnly);
    }

    void neverWidensAnAccessThatIsThere()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b", {"--bare=1"}));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ChangeAccess{"zed", {.servers = QStringList{"a"}, .block = {"a:say"}}}));
        const AgentsConfig before = driver.host.config().agents;
        VERIFY_OK(driver.ask(ConnectAgent{"zed"}));
        QCOMPARE(driver.host.config().agents, before);
        VERIFY_OK(driver.ask(DisconnectAgent{"zed"}));
        QCOMPARE(driver.host.config().agents, before);
    }

    void changesNothingWhenAFileIsBrokenOrCannotBeWritten()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--bare=1"}));
        const QByteArray config = box.config();
        const QByteArray broken = cursorConfig("'notes': {FIXTURE");
        box.write(cursorFile, broken);
        HostDriver driver(box);
        VERIFY_ERROR(driver.ask(ConnectAgent{"cursor", true}), EditRefused, box.path(cursorFile));
        VERIFY_HAS(connectionOf(driver, "cursor").problem.toEnglish(), box.path(cursorFile));
        QCOMPARE(box.read(cursorFile), broken);

        // The record is written after the config and the access, which must then be taken back.
        const QByteArray sound = cursorConfig("'notes': {FIXTURE, 'env': {'API_KEY': 'hunter2hunter2'}}");
        box.write(cursorFile, sound);
        box.write(".hermes/patchbay/connections", "not a folder");
        VERIFY_ERROR(driver.ask(ConnectAgent{"cursor", true}), File, "connections");
        QCOMPARE(box.read(cursorFile), sound);
        QCOMPARE(box.config(), config);
        VERIFY_LACKS(box.read(".hermes/.env"), "hunter2");
        QVERIFY(driver.host.config().agents.accesses.isEmpty());
    }

    void readsAFileAgainThatChangedAfterThePreview()
    {
        const TestHome box;
        box.write(codexFile, codexServer("one"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(PreviewConnect{"codex"}));
        box.write(codexFile, codexServer("one") + codexServer("two"));
        VERIFY_OK(driver.ask(ConnectAgent{"codex"}));
        QVERIFY(box.read(codexFile).startsWith(codexServer("one") + codexServer("two")));
    }

    void noticesAProgramThatHasMovedAndRepairsIt()
    {
        const TestHome box;
        const QByteArray original = cursorConfig("'notes': {FIXTURE}");
        box.write(cursorFile, original);
        HostDriver driver(box);
        const auto findings = [&] {
            return std::ranges::count(driver.ask(RunDiagnostics{})->findings, Check::AgentConnection, &Finding::check);
        };
        VERIFY_OK(driver.ask(ConnectAgent{"cursor"}));
        QCOMPARE(findings(), 0);
        box.write(cursorFile, box.read(cursorFile).replace(PATCHBAY_PROGRAMS_FOLDER, "/moved/away"));
        QCOMPARE(findings(), 1);
        VERIFY_HAS(connectionOf(driver, "cursor").problem.toEnglish(), "/moved/away/patchbay-cli");

        QVERIFY(driver.ask(ConnectAgent{"cursor"})->changed);
        QCOMPARE(findings(), 0);
        VERIFY_OK(driver.ask(DisconnectAgent{"cursor"}));
        QCOMPARE(box.read(cursorFile), original);
    }

    void leavesAnEntryForAnotherHomeAlone()
    {
        const TestHome box;
        const auto pasted = [](const QByteArray &arguments) {
            return cursorConfig("'patchbay': {'command': '" PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli', 'args': ["
                                + arguments + "]}");
        };
        HostDriver driver(box);
        box.write(cursorFile, pasted("'serve', '--home', '/elsewhere'"));
        QCOMPARE(connectionOf(driver, "cursor").state, State::NotConnected);
        QVERIFY(!driver.ask(DisconnectAgent{"cursor"})->changed);

        box.write(cursorFile, pasted(isWindows() ? "'serve', '--home', '~/.hermes'" : "'serve'"));
        QCOMPARE(connectionOf(driver, "cursor").state, State::Pasted);
        QVERIFY(driver.ask(DisconnectAgent{"cursor"})->changed);
        VERIFY_LACKS(box.read(cursorFile), "patchbay");
    }

    void worksFromTheCommandLineForAnotherHomeAndAMovedConfig()
    {
        TestHome box;
        box.variables["HERMES_HOME"] = box.path("work");
        const Daemon daemon(box);
        box.variables["CODEX_HOME"] = box.path("elsewhere");
        box.write("elsewhere/config.toml", codexServer("notes"));
        const auto codex = [&] {
            for (const Json &agent : Cli(box, {"agents", "--json"}).json().value("agents", Json())) {
                if (agent["name"] == "codex")
                    return agent;
            }
            return Json();
        };
        QCOMPARE(textOf(codex()["config"]), box.path("elsewhere/config.toml"));

        VERIFY_HAS(Cli(box, {"connect", "codex", "--dry-run"}).out(), "+ required = true");
        QVERIFY(codex()["connected"] == false);
        QVERIFY(Cli(box, {"connect", "codex", "--adopt", "--json"}).json()["changed"] == true);
        QVERIFY(codex()["connected"] == true);
        VERIFY_HAS(box.read("elsewhere/config.toml"), "\"--home\", \"" + box.path("work"));
        QVERIFY(Cli(box, {"disconnect", "codex", "--json"}).json()["changed"] == true);
        QCOMPARE(box.read("elsewhere/config.toml"), codexServer("notes"));
        QCOMPARE(Cli(box, {"connect", "nobody"}).code(), 2);
    }
};

PATCHBAY_TEST(ConnectorTest)
#include "connectortest.moc"
