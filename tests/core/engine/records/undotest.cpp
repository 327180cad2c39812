#include "core/engine/config/homeeditor.h"
#include "tests/support/cli.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRandomGenerator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

constexpr auto twoIdleServers = "# mine\nmcp_servers:\n  a: {command: 'true', enabled: false} # note\n"
                                "  b:\n    command: 'true'\n    enabled: false\n";

ChangeFilter disabling(const QString &server, const QString &tool)
{
    return {server, {{FilterChange::Action::AddExclude, {tool}}}};
}

} // namespace

class UndoTest : public QObject
{
    Q_OBJECT

private slots:
    void walksBothWaysWithARestartAtEachStep()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        QByteArrayList states{box.config()};
        const auto edit = [&](const auto &command) {
            VERIFY_OK(HostDriver(box).ask(command));
            states.append(box.config());
        };
        edit(disabling("a", "x"));
        edit(ChangeTopLevelKey{"mcp.discovery_concurrency", "2"});
        const EntryDraft draft = *HostDriver(box).ask(ReadDraft{"b"});
        EntryDraft renamed = draft;
        renamed.name = "c";
        edit(SaveServer{{draft, renamed}});
        edit(RemoveServer{"a"});

        QRandomGenerator random(7);
        for (qsizetype step = 0, at = states.size() - 1; step < 24; ++step) {
            HostDriver driver(box);
            VERIFY_OK(driver.ask(AwaitConfig{}));
            QCOMPARE(driver.host.config().undoable.isEmpty(), at == 0);
            QCOMPARE(driver.host.config().redoable.isEmpty(), at == states.size() - 1);
            const bool goesBack = at > 0 && (step < 4 || at == states.size() - 1 || random.bounded(3) == 0);
            VERIFY_OK(goesBack ? driver.ask(UndoEdit{}) : driver.ask(RedoEdit{}));
            at += goesBack ? -1 : 1;
            QCOMPARE(box.config(), states[at]);
        }
    }

    void endsRedoWithANewEditOfAnyProgram()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        VERIFY_OK(HostDriver(box).ask(disabling("a", "first")));
        VERIFY_OK(HostDriver(box).ask(UndoEdit{}));
        QCOMPARE(Cli(box, {"filter", "b", "--exclude", "second"}).code(), 0);

        HostDriver driver(box);
        VERIFY_ERROR(driver.ask(RedoEdit{}), EditRefused, "no edit");
        const QList<PastEdit> edits = *driver.ask(ReadPastEdits{});
        VERIFY_ERROR(driver.ask(RedoPastEdit{edits.first().id}), EditRefused, "not been undone");
        // Its row can still bring it back, and it is then the next to be undone.
        VERIFY_OK(driver.ask(RedoPastEdit{edits.last().id}));
        VERIFY_HAS(box.config(), "first");
        VERIFY_OK(driver.ask(UndoEdit{}));
        VERIFY_LACKS(box.config(), "first");
        VERIFY_HAS(box.config(), "second");
    }

    void passesOverAStepThatNoLongerApplies()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        VERIFY_OK(HostDriver(box).ask(disabling("a", "first")));
        VERIFY_OK(HostDriver(box).ask(disabling("b", "second")));
        box.writeConfig(box.config().replace("second", "edited"));
        VERIFY_ERROR(HostDriver(box).ask(UndoEdit{}), EditRefused, "“b”");
        VERIFY_OK(HostDriver(box).ask(UndoEdit{}));
        VERIFY_LACKS(box.config(), "first");

        box.writeConfig(box.config().replace("{command: 'true'", "{command: 'false'"));
        const QByteArray edited = box.config();
        VERIFY_ERROR(HostDriver(box).ask(RedoEdit{}), EditRefused, "“a”");
        VERIFY_ERROR(HostDriver(box).ask(RedoEdit{}), EditRefused, "no edit");
        QCOMPARE(box.config(), edited);
    }

    void keepsAStepWhileTheConfigIsBlankOrBroken()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        HostDriver driver(box);
        VERIFY_OK(driver.ask(RemoveServer{"a"}));
        const QByteArray removed = box.config();
        for (const QByteArray &text : QByteArrayList{"", "a: ["}) {
            box.writeConfig(text);
            VERIFY_ERROR(driver.ask(UndoEdit{}), BrokenConfig, "config.yaml");
            QCOMPARE(box.config(), text);
        }
        box.writeConfig(removed);
        VERIFY_OK(driver.ask(UndoEdit{}));
        QCOMPARE(box.config(), twoIdleServers);
    }

    void keepsAStepWhoseRefusalCanBeFixed()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        box.write(".hermes/.env", "KEY=\"it'#s\"\n");
        HostDriver driver(box);
        VERIFY_OK(driver.ask(RemoveVariable{"KEY"}));
        box.write(".hermes/.env", "OPEN='\n");
        VERIFY_ERROR(driver.ask(UndoEdit{}), EditRefused, "quote open");
        box.write(".hermes/.env", "");
        VERIFY_OK(driver.ask(UndoEdit{}));
        QCOMPARE(parseDotEnv(box.read(".hermes/.env")).variables.value("KEY"), "it'#s");
    }

    void leavesAVariableThatIsSharedOrRotatedSince()
    {
        for (const bool isRotated : {false, true}) {
            const TestHome box;
            box.writeConfig(twoIdleServers);
            const ConfigFiles home(box.home(), {});
            const HomeEditor editor(home, box.home().ownFolder());
            const YamlValue entry = YamlValue().with({"command"}, YamlValue::text("${KEY}"));
            const Result<HomeEditor::Step> added = editor.editConfig({}, [&](const ConfigContents &) {
                return QList<EntryChange>{{.name = "c", .value = entry, .variables = {{"KEY", "first"}}}};
            });
            if (isRotated)
                box.write(".hermes/.env", "KEY=second\n");
            else
                box.writeConfig(box.config() + "  copy: {command: '${KEY}'}\n");
            const QByteArray variables = box.read(".hermes/.env");

            VERIFY_OK(editor.replay(UndoDirection::Undo, added->id));
            VERIFY_LACKS(box.config(), " c:");
            QCOMPARE(box.read(".hermes/.env"), variables);
            VERIFY_OK(editor.replay(UndoDirection::Redo, added->id));
            VERIFY_HAS(box.config(), " c:");
            QCOMPARE(box.read(".hermes/.env"), variables);
        }
    }

    void refusesAChangeOfVariablesThatWouldLoseAValue()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        const QByteArray variables = "K=a\nK=${K}:b\nEARLY=1\nLATE=2\n";
        box.write(".hermes/.env", variables);
        HostDriver driver(box);
        VERIFY_ERROR(driver.ask(RemoveVariable{"K"}), EditRefused, "several lines");
        VERIFY_ERROR(driver.ask(SetVariables{{{"K", "c"}}, true}), EditRefused, "several lines");
        VERIFY_ERROR(driver.ask(SetVariables{{{"EARLY", "${LATE}"}}, true}), BadInput, "not set");
        QCOMPARE(box.read(".hermes/.env"), variables);
        VERIFY_OK(driver.ask(SetVariables{{{"LATE", "${EARLY}"}}, true}));
    }

    void keepsASecretThatAnotherVariableRefersTo()
    {
        const TestHome box;
        box.writeServers(urlEntry("a", "http://127.0.0.1:1/mcp",
                                  "enabled: false\noauth: {client_id: x, client_secret: '${MCP_A_CLIENT_SECRET}'}"));
        box.write(".hermes/.env", "MCP_A_CLIENT_SECRET=old\nOTHER=${MCP_A_CLIENT_SECRET}\n");
        VERIFY_OK(HostDriver(box).ask(ChangeEntryKey{"a", "oauth.client_secret", "new"}));
        VERIFY_HAS(box.read(".hermes/.env"), "MCP_A_CLIENT_SECRET=old\n");
        VERIFY_HAS(box.config(), "MCP_A_CLIENT_SECRET_2");
    }

    void redoesAChangeOfAnAccess()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        VERIFY_OK(HostDriver(box).ask(ChangeAccess{"codex", {.ask = {"a:echo"}}}));
        const QByteArray made = box.read(".hermes/patchbay/agents.yaml");
        VERIFY_OK(HostDriver(box).ask(UndoEdit{}));
        VERIFY_LACKS(box.read(".hermes/patchbay/agents.yaml"), "codex");
        VERIFY_OK(HostDriver(box).ask(RedoEdit{}));
        QCOMPARE(box.read(".hermes/patchbay/agents.yaml"), made);
    }

    void undoesWhatTheFirstReleaseWrote()
    {
        const TestHome box;
        const QDir released(testFile("compat/release-1/home"));
        QStringList files{"config.yaml", ".env"};
        for (const QString &name : QDir(released.filePath("patchbay/edits")).entryList(QDir::Files))
            files.append("patchbay/edits/" + name);
        for (const QString &file : std::as_const(files))
            box.write(".hermes/" + file, box.read(released.filePath(file)));
        box.write(".hermes/patchbay/undo.json", "{\"form");
        const QByteArray config = box.config();

        const ConfigFiles home(box.home(), {});
        const HomeEditor editor(home, box.home().ownFolder());
        for (int step = 0; step < 4; ++step) // The fifth is undone already.
            VERIFY_OK(editor.replay(UndoDirection::Undo, std::nullopt));
        VERIFY_ERROR(editor.replay(UndoDirection::Undo, std::nullopt), EditRefused, "no edit");
        VERIFY_LACKS(box.config(), "auth: oauth");
        for (int step = 0; step < 4; ++step)
            VERIFY_OK(editor.replay(UndoDirection::Redo, std::nullopt));
        QCOMPARE(box.config(), config);
        VERIFY_HAS(box.read(".hermes/.env"), "MCP_NOTES_API_KEY=abcd1234efgh");
    }

    void replaysVariablesAndSeveralEntries()
    {
        const TestHome box;
        box.writeConfig(twoIdleServers);
        box.write(".hermes/.env", "KEY=${HOME}/old\n");
        const ConfigFiles home(box.home(), {.process = box.variables});
        const HomeEditor editor(home, box.home().ownFolder());
        const auto edit = [&](const QList<EntryChange> &changes) {
            return editor.editConfig({}, [&](const ConfigContents &) { return changes; });
        };
        const auto replay = [&](UndoDirection direction) { return editor.replay(direction, std::nullopt); };
        const QByteArray variables = box.read(".hermes/.env");
        VERIFY_OK(edit({{.variables = {{"KEY", "new"}}}}));
        VERIFY_OK(edit({{.name = "a"}, {.name = "b", .variables = {{"KEY", std::nullopt}}}}));
        const QByteArray emptied = box.config();

        VERIFY_OK(replay(UndoDirection::Undo));
        VERIFY_OK(replay(UndoDirection::Undo));
        QCOMPARE(box.config(), twoIdleServers);
        QCOMPARE(parseDotEnv(box.read(".hermes/.env")).variables, parseDotEnv(variables).variables);
        VERIFY_OK(replay(UndoDirection::Redo));
        QCOMPARE(box.read(".hermes/.env"), "KEY=new\n");
        VERIFY_OK(replay(UndoDirection::Redo));
        QCOMPARE(box.config(), emptied);
        QCOMPARE(box.read(".hermes/.env"), "");

        // A value that has been set since is never overwritten.
        VERIFY_OK(replay(UndoDirection::Undo));
        box.write(".hermes/.env", "KEY=rotated\n");
        VERIFY_OK(replay(UndoDirection::Redo));
        QCOMPARE(box.config(), emptied);
        VERIFY_OK(replay(UndoDirection::Undo));
        VERIFY_ERROR(replay(UndoDirection::Undo), EditRefused, "“KEY”");
        QCOMPARE(box.read(".hermes/.env"), "KEY=rotated\n");
    }
};

PATCHBAY_TEST(UndoTest)

#include "undotest.moc"
