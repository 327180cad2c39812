#include "core/config/entry/configreader.h"
#include "core/config/store/configfiles.h"
#include "tests/support/testhome.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QRegularExpression>

#include <thread>

using namespace patchbay;
using namespace patchbay::test;
using Action = FilterChange::Action;

namespace {

EditPlanner switching(const QString &name, bool enabled)
{
    return [=](const ConfigContents &contents) { return planSwitch(contents, name, enabled); };
}

EditPlanner filtering(const QString &name, Action action, const QString &operand)
{
    return [=](const ConfigContents &contents) { return planFilter(contents, name, {{action, {operand}}}, {}); };
}

EditPlanner removing(const QString &name)
{
    return [=](const ConfigContents &contents) { return planRemoval(contents, name); };
}

EditPlanner saving(const DraftEdit &edit)
{
    return [=](const ConfigContents &contents) { return planDraft(contents, edit); };
}

ConfigFiles filesOf(const TestHome &box)
{
    return {box.home(), {{}, box.variables}};
}

/// The ways in which people's editors save one file.
const QMap<QString, std::function<QByteArray(QByteArray)>> savings{
    {"as is", [](QByteArray text) { return text; }},
    {"CRLF", [](QByteArray text) { return text.replace("\n", "\r\n"); }},
    {"BOM", [](const QByteArray &text) { return "\xEF\xBB\xBF" + text; }},
    {"no final newline", [](const QByteArray &text) { return text.chopped(1); }},
    {"four spaces",
     [](const QByteArray &text) { return QString(text).replace(QRegularExpression("(?m)^( +)"), "\\1\\1").toUtf8(); }},
};

void addSampleEdit(const char *title, const QString &sample, const EditPlanner &plan, const QByteArray &old,
                   const QByteArray &replacement)
{
    const QByteArray before = TestHome().read(testFile("samples/" + sample + ".yaml"));
    if (before.count(old) != 1)
        qFatal("%s: the old text is not unique", title);
    for (const auto &[saving, saved] : savings.asKeyValueRange())
        QTest::addRow("%s, %s", title, qPrintable(saving))
            << plan << saved(before) << saved(QByteArray(before).replace(old, replacement));
}

} // namespace

/// Edits of config.yaml and .env, byte for byte.
class EditTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyTheBytesItMust_data()
    {
        QTest::addColumn<EditPlanner>("plan");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        addSampleEdit("switch on", "typed", switching("退役", true), "enabled: no ", "enabled: yes ");
        addSampleEdit("switch off", "typed", switching("tracker", false), "these\n", "these\n    enabled: false\n");
        addSampleEdit("switch off in braces", "typed", switching("lookup", false), "42\"}", "42\", enabled: false}");
        addSampleEdit("untick in brackets", "typed", filtering("tracker", Action::Hide, "find_ticket"), "find_ticket, ",
                      "");
        addSampleEdit("tick beside a text", "typed", filtering("browser", Action::Expose, "tab"), "\"page_*\"",
                      "[\"page_*\", \"tab\"]");
        addSampleEdit("untick beside globs", "typed", filtering("cloud", Action::Hide, "zap"), "audit_*'\n",
                      "audit_*'\n        - 'zap'\n");
        addSampleEdit("drop a rule", "typed", filtering("cloud", Action::DropExclude, "*_billing_*"),
                      "        - \"*_billing_*\"   # too many\n", "");
        addSampleEdit("first rule", "typed", filtering("退役", Action::Hide, "off"), "再说\n",
                      "再说\n    tools:\n      exclude:\n        - \"off\"\n");
        addSampleEdit("add", "typed", saving({{}, {.name = "new", .command = "go"}}), "再说\n",
                      "再说\n  new:\n    command: go\n");
        addSampleEdit("remove", "dumped", removing("notes_copy"),
                      "  notes_copy:\n    command: npx\n    tools: *id001\n", "");
        addSampleEdit("edit an alias", "dumped", filtering("notes_copy", Action::Hide, "move"), "tools: *id001",
                      "tools:\n      exclude:\n      - erase\n      - move");
        addSampleEdit(
            "edit an anchor", "dumped", filtering("notes", Action::Hide, "move"),
            "erase\n  notes_copy:\n    command: npx\n    tools: *id001",
            "erase\n      - move\n  notes_copy:\n    command: npx\n    tools:\n      exclude:\n      - erase");

        const auto add = [](const char *title, const EditPlanner &plan, const QByteArray &before,
                            const QByteArray &after) { QTest::newRow(title) << plan << before << after; };
        add("JSON", switching("a", false), R"({"mcp_servers": {"a": {"command": "x"}}})",
            R"({"mcp_servers": {"a": {"command": "x", "enabled": false}}})");
        add("legacy disabled", switching("a", true), "mcp_servers:\n  a:\n    disabled: true\n    command: x\n",
            "mcp_servers:\n  a:\n    command: x\n");
        add("last included tool", filtering("a", Action::Hide, "t"),
            "mcp_servers:\n  a:\n    tools:\n      include:\n        - t\n",
            "mcp_servers:\n  a:\n    tools:\n      include:\n        - \"\"\n");
        add("merge key", switching("a", false),
            "base: &b {command: x, enabled: true}\nmcp_servers:\n  a:\n    <<: *b\n  c: *b\n",
            "base: &b {command: x, enabled: true}\nmcp_servers:\n  a:\n    <<: *b\n    enabled: false\n  c: *b\n");
        add("no servers yet", saving({{}, {.name = "a", .command = "x"}}), "# mine\nmodel: m\n",
            "# mine\nmodel: m\nmcp_servers:\n  a:\n    command: x\n");
    }

    void changesOnlyTheBytesItMust()
    {
        QFETCH(const EditPlanner, plan);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const TestHome box;
        box.write(".hermes/.env", "TRACKER_TOKEN=never-to-be-written\n");
        box.writeConfig(before);

        const Result<EditRecord> record = filesOf(box).edit(plan);
        VERIFY_OK(record);
        QVERIFY2(box.config() == after, shown(box.config()));
        VERIFY_OK(filesOf(box).undo(*record));
        QCOMPARE(box.config(), before);
    }

    void refusesAndChangesNothing_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("reason");
        QTest::newRow("broken") << "mcp_servers:\n  a:\n    command: \"x\n" << "starts on line 3";
        QTest::newRow("duplicate key") << "mcp_servers:\n  a: {command: x}\n  a: {command: y}\n"
                                       << "line 3: the key “a” is already on line 2";
        QTest::newRow("shared on purpose") << "mcp_servers:\n  a: &both\n    command: x\n  b: *both\n"
                                           << "shared with line 4 through the anchor &both";
        QTest::newRow("unknown name") << "mcp_servers:\n  ab: {command: x}\n" << "Did you mean “ab”?";
    }

    void refusesAndChangesNothing()
    {
        QFETCH(const QString, config);
        QFETCH(const QString, reason);
        const TestHome box;
        box.writeConfig(config.toUtf8());
        VERIFY_HAS(errorText(filesOf(box).edit(switching("a", false))), reason);
        QCOMPARE(box.config(), config.toUtf8());
    }

    void writesThroughALinkAndKeepsTheModeAndBackups()
    {
        SKIP_ON_WINDOWS("symbolic links");
        const TestHome box;
        const QByteArray original = "mcp_servers: {a: {command: x}}\n";
        const QFile::Permissions mode = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup;
        box.write("dotfiles/hermes.yaml", original);
        box.write(".hermes/.env", "");
        QVERIFY(QFile::setPermissions(box.path("dotfiles/hermes.yaml"), mode));
        QVERIFY(QFile::link("../dotfiles/hermes.yaml", box.home().configFile()));

        VERIFY_OK(filesOf(box).edit(switching("a", false)));
        QVERIFY(QFileInfo(box.home().configFile()).isSymLink());
        VERIFY_HAS(box.read("dotfiles/hermes.yaml"), "enabled: false");
        QCOMPARE(QFile::permissions(box.path("dotfiles/hermes.yaml")) & ~(QFile::ReadUser | QFile::WriteUser), mode);
        const auto backups = [&] { return QDir(box.path(".hermes/patchbay/backups")).entryInfoList(QDir::Files); };
        QCOMPARE(box.read(backups().value(0).filePath()), original);

        for (int edit = 0; edit < 30; ++edit)
            VERIFY_OK(filesOf(box).edit(switching("a", edit % 2 == 0)));
        QCOMPARE(backups().size(), 20);
    }

    void redoesAnEditWhenAnotherProgramWasQuicker()
    {
        const TestHome box;
        box.writeServers("  a: {command: x}\n");
        int attempts = 0;
        VERIFY_OK(filesOf(box).edit([&](const ConfigContents &contents) {
            if (++attempts == 1)
                box.writeServers("  a: {command: x}\n  theirs: {command: y}\n");
            return planSwitch(contents, "a", false);
        }));
        QCOMPARE(box.config(), "mcp_servers:\n  a: {command: x, enabled: false}\n  theirs: {command: y}\n");
    }

    void losesNoEditBetweenWriters()
    {
        const TestHome box;
        box.writeServers("  a: {command: x}\n");
        {
            std::vector<std::jthread> writers;
            for (const QString writer : {"p", "q", "r"}) {
                writers.emplace_back([&box, writer] {
                    for (int tool = 0; tool < 8; ++tool)
                        std::ignore = filesOf(box).edit(filtering("a", Action::Hide, writer + QString::number(tool)));
                });
            }
        }
        QCOMPARE(filesOf(box).read()->document->root.value[serversKey]["a"]["tools"]["exclude"].items().size(), 24);
    }

    void undoesOneEntryAndNobodyElsesEdit()
    {
        const TestHome box;
        box.writeServers("  a: {command: x}\n  b: {command: y}\n");
        const Result<EditRecord> record = filesOf(box).edit(switching("a", false));
        box.writeConfig(box.config().replace("command: y", "command: theirs"));
        VERIFY_OK(filesOf(box).undo(*record));
        QCOMPARE(box.config(), "mcp_servers:\n  a: {command: x}\n  b: {command: theirs}\n");

        const Result<EditRecord> overtaken = filesOf(box).edit(switching("a", false));
        box.writeConfig(box.config().replace("command: x", "command: theirs"));
        VERIFY_ERROR(filesOf(box).undo(*overtaken), EditOutdated, "“a”");
    }

    void movesTypedSecretsToDotEnv()
    {
        const TestHome box;
        const EntryDraft draft{.name = "my-api",
                               .transport = TransportKind::Http,
                               .url = "https://api.example/mcp",
                               .headers = {{"Authorization", "Bearer s3cret#\"x"}}};
        const Result<EditRecord> record = filesOf(box).edit(saving({{}, draft, true}));
        VERIFY_OK(record);

        VERIFY_HAS(box.config(), "Authorization: Bearer ${MCP_MY_API_API_KEY}");
        QCOMPARE(filesOf(box).read()->dotEnv.variables.value("MCP_MY_API_API_KEY"), "s3cret#\"x");
        QVERIFY(isPrivate(box.home().dotEnvFile()));
        VERIFY_OK(filesOf(box).undo(*record));
        QCOMPARE(box.read(".hermes/.env"), "");
    }

    void parsesOnlyTextThatIsNew()
    {
        const TestHome box;
        box.writeServers("  a: {command: x}\n");
        const ConfigFiles files = filesOf(box);
        const ConfigFiles::Parsed first = files.read()->document;
        QCOMPARE(ConfigFiles(box.home(), {}, first).read()->document, first);

        VERIFY_OK(files.edit(switching("a", false)));
        const ConfigFiles::Parsed edited = files.lastParsed();
        QCOMPARE(edited->text, box.config());
        QCOMPARE(files.read()->document, edited);

        box.writeConfig(box.config().replace("command: x", "command: y"));
        VERIFY_OK(files.edit(switching("a", true)));
        VERIFY_HAS(box.config(), "command: y");
    }

    void keepsAMaskedSecretThatWasNotTouched()
    {
        const TestHome box;
        box.writeServers("  a: # mine\n    command: x\n    args: [--token, abc123def]\n    colour: teal\n");
        const EntryDraft base = maskedDraft(draftOf("a", filesOf(box).read()->document->root.value[serversKey]["a"]));
        EntryDraft draft = base;
        draft.name = "b";
        draft.arguments.append("fast");
        VERIFY_OK(filesOf(box).edit(saving({base, draft, true})));
        QCOMPARE(box.config(),
                 "mcp_servers:\n  b: # mine\n    command: x\n    args: [--token, abc123def, fast]\n    colour: teal\n");
    }
};

PATCHBAY_TEST(EditTest)
#include "edittest.moc"
