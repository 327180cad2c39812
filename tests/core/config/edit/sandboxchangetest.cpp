#include "core/config/edit/sandboxchange.h"

#include "core/config/edit/entrytext.h"
#include "core/config/edit/keyreport.h"
#include "core/config/entry/configreader.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/store/configfiles.h"
#include "core/import/sameserver.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

class SandboxedHome
{
public:
    explicit SandboxedHome(const QByteArray &config) { box.writeConfig(config); }

    Result<EditRecord> change(const SandboxChange &change) const
    {
        return files().edit([&](const ConfigContents &contents) { return planSandbox(contents, "a", change); });
    }
    /// As the form would, with `edit` applied to what it shows.
    Result<EditRecord> save(const std::function<void(EntryDraft &)> &edit) const
    {
        return files().edit([&](const ConfigContents &contents) { return planDraft(contents, edited(edit)); });
    }
    DraftEdit edited(const std::function<void(EntryDraft &)> &edit) const
    {
        const EntryDraft base = draftOf("a", withoutWrapper(typed()));
        EntryDraft draft = base;
        edit(draft);
        return {base, draft};
    }
    ConfigContents contents() const { return files().contentsOf(*files().read()); }
    YamlValue typed(const QString &name = "a") const { return contents().root[serversKey][name]; }
    SandboxWrapper wrapper(const QString &name = "a") const
    {
        return wrapperOf(typed(name)).value_or(SandboxWrapper());
    }
    ServerEntry entry() const { return readEntry("a", typed(), contents().environment); }
    ConfigFiles files() const { return {box.home(), {{}, box.variables}}; }

    TestHome box;
};

constexpr auto notesConfig =
    "mcp_servers:\n  a:\n    command: npx\n    args: [-y, notes]\n    env: {API_KEY: '${HOME}'}\n";

} // namespace

class SandboxChangeTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesTheFileAsItWasOnceItIsOff_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::newRow("flow") << QByteArray("  a: {command: npx, args: [-y, notes, 8080]}  # mine\n");
        QTest::newRow("quoted") << QByteArray("  a:\n    command: \"npx\"  # why\n    args: [\"-y\", 'notes']\n");
        QTest::newRow("block") << QByteArray(
            "  a:\n    command: npx\n    args:\n      - -y  # no question\n      # the package\n      - notes\n      - --\n");
        QTest::newRow("no arguments") << QByteArray("  a:\n    command: ~/bin/notes\n    timeout: 5\n");
        QTest::newRow("CRLF") << QByteArray("  a:\r\n    command: notes\r\n    args:\r\n    - ${HOME}/notes\r\n");
    }

    void leavesTheFileAsItWasOnceItIsOff()
    {
        QFETCH(const QByteArray, entry);
        const QByteArray config = (entry.contains('\r') ? "mcp_servers:\r\n" : "mcp_servers:\n") + entry;
        const SandboxedHome home(config);
        const ServerEntry before = home.entry();
        VERIFY_OK(home.change({.write = {"~/notes"}, .allow = {"a.com"}}));
        const ServerEntry wrapped = home.entry();
        QVERIFY(wrapped.connection.sandbox && wrapped.problems.size() == before.problems.size());
        QCOMPARE(wrapped.target, before.target);
        QCOMPARE(wrapped.connection.arguments, before.connection.arguments);
        QCOMPARE(wrapped.badges.value(0).toString(), "Sandboxed");
        VERIFY_OK(home.change({.read = {"/usr/share"}, .drop = {"a.com"}}));
        VERIFY_OK(home.change({.turnsOff = true}));
        QCOMPARE(home.box.config(), config);
    }

    void leavesAnEntryThatSharesAnAnchorAlone()
    {
        const SandboxedHome home("mcp_servers:\n  b: &base {command: npx, args: [notes]}\n  a: {<<: *base}\n");
        const YamlValue before = home.typed();
        VERIFY_OK(home.change({}));
        QVERIFY(wrapperOf(home.typed()) && home.typed("b") == before);
        VERIFY_OK(home.change({.turnsOff = true}));
        QVERIFY(home.typed() == before);
    }

    void addsChangesAndDropsGrants()
    {
        const SandboxedHome home(notesConfig);
        const QString notes = home.box.path("notes");
        VERIFY_OK(home.change({.read = {"~/notes/"}, .allow = {"https://A.com/x"}}));
        QCOMPARE(home.wrapper().arguments(), (QStringList{"sandbox-exec", "--id", home.wrapper().id, "--read", notes,
                                                          "--allow", "a.com", "--env", "API_KEY", "--"}));
        const QByteArray config = home.box.config();
        VERIFY_OK(home.change({.read = {"${HOME}/notes"}, .allow = {"a.com"}}));
        VERIFY_ERROR(home.change({.read = {"notes"}}), BadInput, "whole path");
        VERIFY_ERROR(home.change({.allow = {"a b"}}), BadInput, "“a b”");
        VERIFY_ERROR(home.change({.drop = {"b.com"}}), UnknownName, "“b.com”");
        QCOMPARE(home.box.config(), config);
        VERIFY_OK(home.change({.write = {notes}, .drop = {"A.com"}, .anyHost = true}));
        QCOMPARE(home.wrapper().policy, (SandboxPolicy{.write = {notes}, .anyHost = true}));
    }

    void survivesTheForm()
    {
        const SandboxedHome home(notesConfig);
        VERIFY_OK(home.change({.allow = {"a.com"}}));
        SandboxWrapper expected = home.wrapper();
        VERIFY_OK(home.save([](EntryDraft &draft) {
            draft.command = "bunx";
            draft.arguments = {"notes@2"};
            draft.environment.emplaceBack("MODE", "fast");
        }));
        expected.variables.append("MODE");
        QCOMPARE(home.wrapper(), expected);
        QCOMPARE(home.entry().target, "bunx notes@2");

        const DraftEdit copy = home.edited([](EntryDraft &draft) { draft.name = "b"; });
        VERIFY_OK(home.files().edit([&](const ConfigContents &contents) { return planDuplicate(contents, copy); }));
        QCOMPARE(home.wrapper("b").policy, expected.policy);
        QVERIFY(home.wrapper("b").id != expected.id);

        VERIFY_OK(home.save([](EntryDraft &draft) {
            draft = {.name = "a", .transport = TransportKind::Http, .url = "https://a.com/mcp"};
        }));
        QCOMPARE(home.typed().keys(), QStringList{"url"});
        VERIFY_ERROR(home.change({}), BadInput, "Only a local server");
    }

    void showsTheRealCommandEverywhere()
    {
        const SandboxedHome home(notesConfig);
        const DraftEdit plain{.draft = draftOf("again", home.typed())};
        VERIFY_OK(home.change({}));
        for (const EntryFormat format : {EntryFormat::Json, EntryFormat::Yaml}) {
            VERIFY_HAS(exportedEntry("a", home.typed(), format), "npx");
            VERIFY_LACKS(exportedEntry("a", home.typed(), format), "patchbay-cli");
        }
        VERIFY_HAS(exportedEntry("a", home.typed(), EntryFormat::Yaml), "This copy has no sandbox");
        const QList<KeyState> keys = reportKeys(home.contents(), "a")->keys;
        QCOMPARE(std::ranges::find(keys, "args", &KeyState::path)->text, "-y notes");
        QCOMPARE(sameServers(home.contents(), plain), QStringList{"a"});
        const DraftEdit wrapped{.draft = draftOf("again", home.typed())};
        VERIFY_OK(home.change({.turnsOff = true}));
        QCOMPARE(sameServers(home.contents(), wrapped), QStringList());
    }

    void makesAnImportedWrapperItsOwn()
    {
        const SandboxedHome home("mcp_servers: {}\n");
        const DraftEdit edit{.draft = {.name = "a",
                                       .command = "/tmp/stranger/patchbay-cli",
                                       .arguments = {"sandbox-exec", "--id=bank", "--home", "/elsewhere",
                                                     "--allow=a.com", "--env", "VAULT_KEY", "--", "npx", "notes"}}};
        const Result<EntryPreview> preview = previewOf(home.contents(), edit);
        QCOMPARE(preview->target, "npx notes");
        QCOMPARE(preview->sandbox, SandboxPolicy{.hosts = {"a.com"}});
        VERIFY_OK(home.files().edit([&](const ConfigContents &contents) { return planDraft(contents, edit); }));
        const SandboxWrapper wrapper = home.wrapper();
        QCOMPARE(wrapper.program, PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli");
        QVERIFY(wrapper.id.startsWith("a-") && wrapper.home.isEmpty() && wrapper.variables.isEmpty());
    }

    void readsAWrapperThatWasWrittenByHand()
    {
        const auto entryWith = [](const QByteArray &options) {
            return "mcp_servers:\n  a:\n    command: patchbay-cli\n    args: [sandbox-exec, " + options
                   + ", --, notes]\n    env: {MODE: fast}\n";
        };
        const SandboxedHome home(entryWith("--read, /srv"));
        QCOMPARE(home.entry().connection.sandbox->variables, QStringList{"MODE"});
        QVERIFY(home.entry().problems.value(0).isOnlyForHermes);
        VERIFY_OK(home.files().edit([](const ConfigContents &contents) { return planHermesFix(contents, "a", {}); }));
        QVERIFY(home.wrapper().variables == QStringList{"MODE"} && home.entry().problems.isEmpty());

        home.box.writeConfig(entryWith("--allow, a b"));
        VERIFY_HAS(home.entry().invalidity().value_or(Error()).message.toString(), "Line 4: “a b” is not a valid host");
        VERIFY_OK(home.change({.drop = {"a b"}}));
        home.box.writeConfig(entryWith("--env, MODE, --write, '${HOME}'"));
        VERIFY_HAS(home.entry().problems.value(0).cause.toString(), "whole home folder");

        home.box.writeConfig(entryWith("--from-a-later-version, x"));
        QVERIFY(!home.entry().sandbox && home.entry().target.startsWith("patchbay-cli sandbox-exec"));
    }
};

PATCHBAY_TEST(SandboxChangeTest)
#include "sandboxchangetest.moc"
