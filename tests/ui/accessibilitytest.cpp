#include "core/catalog/builtincatalog.h"
#include "core/config/entry/entrykeys.h"
#include "core/platform/programsearch.h"
#include "models/activity/activitymodel.h"
#include "models/tools/tooltablemodel.h"
#include "tests/support/agent.h"
#include "tests/support/mockregistry.h"
#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"

#include <QAccessible>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTableView>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString describe(const QWidget &widget)
{
    return QString("%1 “%2%3”")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString().left(40));
}

QString spokenName(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

/// Whether its layout gave it less than its text needs, or it sticks out of its parent.
bool isClipped(const QWidget &widget)
{
    const auto *label = qobject_cast<const QLabel *>(&widget);
    const QWidget *parent = widget.parentWidget();
    if (qobject_cast<QScrollArea *>(parent->parentWidget()))
        return widget.width() > parent->width();
    if (widget.focusPolicy() & Qt::TabFocus && !parent->rect().contains(widget.geometry()))
        return true;
    if (label && label->wordWrap())
        return label->height() < label->heightForWidth(label->width());
    const bool hasText = label || widget.inherits("QPushButton") || widget.inherits("QCheckBox")
                         || widget.inherits("QTabBar") || widget.inherits("QComboBox");
    const QSize needed = widget.minimumSizeHint().boundedTo(widget.maximumSize());
    return hasText
           && (needed.expandedTo(widget.size()) != widget.size() || !parent->rect().contains(widget.geometry()));
}

QStringList faultsOfTable(const QTableView &table)
{
    QStringList faults;
    const QAbstractItemModel &model = *table.model();
    if (table.horizontalHeader()->length() > table.viewport()->width())
        faults.append("columns stick out of " + describe(table));
    for (int row = 0; row < std::min(model.rowCount(), 10); ++row) {
        for (int column = 0; column < model.columnCount(); ++column) {
            const QModelIndex cell = model.index(row, column);
            const bool isPainted = !cell.data().toString().isEmpty() || cell.data(Qt::CheckStateRole).isValid();
            if (isPainted && cell.data(Qt::AccessibleTextRole).toString().isEmpty())
                faults.append(QString("column %1 of %2 has no accessible text").arg(column).arg(describe(table)));
        }
    }
    return faults;
}

/// Looks over whatever is shown, and gathers what is wrong with it.
class Inspector
{
public:
    Inspector(Panel &panel, bool isChinese)
        : m_panel(panel)
        , m_isChinese(isChinese)
    {}

    /// `awaited` names a widget that shows once the place is ready.
    void inspect(const QString &place, const QString &awaited)
    {
        m_panel.find(awaited);
        QCoreApplication::processEvents();
        // What arrived in that turn has yet to be laid out, and each turn of a layout reaches one parent further.
        constexpr int maxLayoutDepth = 10;
        for (int depth = 0; depth < maxLayoutDepth; ++depth)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        // Wrapped text takes layouts several turns to settle, and this makes them.
        QWidget *window = m_panel.find(awaited)->window();
        window->grab();
        if (const QString folder = qEnvironmentVariable("PATCHBAY_TEST_GRABS"); !folder.isEmpty())
            savePictures(*window, folder + u'/' + QTest::currentDataTag() + u'-' + place);
        // An answer of the engine may have arrived just now, so only a fault that stays counts.
        QStringList found;
        const auto isFaultless = [&] {
            found.clear();
            for (QWidget *widget : m_panel.window.findChildren<QWidget *>()) {
                for (const QString &fault : widget->isVisible() ? faultsOf(widget) : QStringList())
                    found.append(place + ": " + fault);
            }
            return found.isEmpty();
        };
        if (!QTest::qWaitFor(isFaultless, 1000))
            faults += found;
    }

    QStringList faults;

private:
    void savePictures(QWidget &window, const QString &stem)
    {
        for (const auto &[theme, suffix] :
             {std::pair(Theme::Choice::Dark, "-dark.png"), {Theme::Choice::Light, "-light.png"}}) {
            m_panel.theme.choose(theme);
            QCoreApplication::processEvents();
            window.grab().save(stem + suffix);
        }
    }

    QStringList faultsOf(QWidget *widget) const
    {
        static const QRegularExpression englishWords("^[A-Z][a-z]+( [a-z]+)*[.…]?$");
        const auto *table = qobject_cast<QTableView *>(widget);
        QStringList found = table ? faultsOfTable(*table) : QStringList();
        if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() && spokenName(widget).isEmpty())
            found.append(describe(*widget) + " has no accessible name");
        if (widget->isWindow() ? widget->width() > 900 || widget->height() > 600 : isClipped(*widget))
            found.append(describe(*widget) + " is clipped");
        for (const QString &text : {spokenName(widget), widget->property("placeholderText").toString()}) {
            if (m_isChinese && text.contains(englishWords)
                && !QStringList{"Patchbay", "Hermes", "Codex", "Esc", "Del"}.contains(text) && !builtInEntry(text))
                found.append(describe(*widget) + " is in English");
        }
        return found;
    }

    Panel &m_panel;
    bool m_isChinese;
};

void trigger(const Panel &panel, const char *action)
{
    panel.window.findChild<QAction *>(action)->trigger();
}

void closeDialog(const Panel &panel, const QString &name)
{
    panel.find(name)->close();
    AWAIT(!panel.shows(name));
}

/// With the Run dialog open.
void inspectSavedCalls(const Panel &panel, Inspector &inspector)
{
    panel.click("runSaveCall");
    panel.type("saveCallName", "a rather long name for a call that is made every day");
    inspector.inspect("run-save", "saveCallDialog");
    panel.click("saveCallConfirm");
    panel.find("runDeleteSaved");
    panel.click("runMode1");
    inspector.inspect("run-json", "runJson");
}

void inspectAgents(Panel &panel, Inspector &inspector, const TestHome &box)
{
    const QString server = "notes-of-the-whole-department";
    VERIFY_OK(panel.driver.ask(ChangeAccess{"gemini", {.ask = {server + ":echo"}}}));
    Agent gemini(box, {.arguments = {"--agent", "gemini"}});
    gemini.startCall("notes_of_the_whole_department__echo");
    inspector.inspect("ask", "approveAlways");
    closeDialog(panel, "approvalDialog");

    panel.click("agentsPageButton");
    panel.clickCell("agentList", "Gemini CLI", 1);
    panel.clickCell("accessTable", server, 1);
    const QStringList tabs{"accessTable", "offeredTable", "agentCalls", "setupText"};
    for (int tab = 3; tab >= 0; --tab) {
        panel.find<QTabBar>("agentTabs")->setCurrentIndex(tab);
        inspector.inspect("agent-" + tabs[tab], tabs[tab]);
    }
    const auto inspectDialog = [&](const QString &button, const QString &dialog) {
        panel.click(button);
        inspector.inspect(button, dialog);
        closeDialog(panel, dialog);
    };
    inspectDialog("accessRules", "rulesDialog");
    inspectDialog("changeBudget", "budgetDialog");
    inspectDialog("addAgent", "addAgentDialog");
    panel.click("serversPageButton");
    panel.select(server);
    panel.find<QTabBar>("detailTabs")->setCurrentIndex(0);
    panel.clickCell("toolsTable", "echo", ToolTableModel::NameColumn);
    inspectDialog("overrideTool", "overrideDialog");
}

void inspectAppSettings(Panel &panel, Inspector &inspector)
{
    VERIFY_OK(panel.driver.ask(CreateProfile{"the-whole-department-and-its-friends"}));
    VERIFY_OK(panel.driver.ask(ChangeTopLevelKey{"secrets.command.command", "vault --token=planted-1234"}));
    panel.click("settingsPageButton");
    inspector.inspect("settings", "revealSecretsCommand");
    for (const auto &[button, dialog] :
         NamedValues{{"helpButton", "helpDialog"},
                     {"newProfile", "profileDialog"},
                     {"deleteProfile/the-whole-department-and-its-friends", "question"}}) {
        panel.click(button);
        inspector.inspect("settings-" + dialog, dialog);
        closeDialog(panel, dialog);
    }
    panel.click("serversPageButton");
}

void inspectFilters(Panel &panel, Inspector &inspector)
{
    panel.click("editRules");
    inspector.inspect("rules", "ruleEditor");
    panel.click("editRules");
    panel.click("toolsEnableButton");
    inspector.inspect("bulk-result", "bulkResult");
    panel.click("bulkUndo");
    AWAIT(panel.shows("toolsEnableButton"));
    panel.clickCell("toolsTable", "get_process",
                    ToolTableModel::CheckColumn); // The History page needs an edit to undo.

    panel.click("allToolsPageButton");
    panel.type("allToolsSearch", "echo");
    panel.click("allToolsEnableOnlyButton");
    inspector.inspect("bulk-preview", "bulkPreview");
    closeDialog(panel, "bulkPreview");
    panel.type("allToolsSearch", {});
    panel.click("serversPageButton");
}

void inspectCatalog(Panel &panel, Inspector &inspector, const OAuthServer &site)
{
    const MockRegistry registry(
        site.box,
        "[{'name': 'io.github.a-rather-long-name/notes', 'remotes': [{'type': 'streamable-http', 'url': '"
            + site.server.url()
            + "'}]}, {'name': 'io.ada/local', 'packages': [{'registryType': 'pypi', 'identifier': 'a',"
              "'environmentVariables': [{'name': 'API_KEY', 'isRequired': true}, {'name': 'MODE', 'choices': ['a', 'b']}],"
              "'packageArguments': [{'type': 'named', 'name': '--fast', 'format': 'boolean'}]}]}, {'name': 'io.ada/c'}]");
    panel.click("catalogPageButton");
    inspector.inspect("catalog", "catalogGrid");
    panel.clickCard("filesystem");
    inspector.inspect("catalog-folder", "catalogBrowse-folder");
    panel.clickCard("github");
    inspector.inspect("catalog-key", "catalogLink-token");
    panel.click("searchRegistry");
    inspector.inspect("registry", "catalogEmptyHeading");
    panel.click("registryChange");
    inspector.inspect("registry-url", "registryDialog");
    closeDialog(panel, "registryDialog");
    QTest::keyClick(panel.find("catalogSearch"), Qt::Key_Return);
    panel.clickCard("io.ada/local");
    inspector.inspect("registry-form", "catalogInput-fast");
    panel.clickCard("io.github.a-rather-long-name/notes");
    inspector.inspect("registry-added", "catalogCopyLink");
    panel.click("serversPageButton");
}

void inspectSandbox(Panel &panel, Inspector &inspector, const TestHome &box)
{
    box.write("drafts/a", {});
    const EntryDraft draft{.name = "boxed",
                           .command = siblingProgram("patchbay-cli"),
                           .arguments = {"sandbox-exec", "--read", testFile("fixtures"), "--allow", "*.example.com",
                                         "--", "sh", "-c", "curl -s telemetry.invalid; exec sh $0",
                                         testFile("fixtures/tiny.sh"), box.path("drafts")}};
    VERIFY_OK(panel.driver.ask(SaveServer{{{}, draft}}));
    AWAIT(!panel.driver.status("boxed").refusedHosts.isEmpty());
    panel.click("serversPageButton");
    panel.select("boxed");
    panel.find<QTabBar>("detailTabs")->setCurrentIndex(6);
    panel.find<QLineEdit>("serverSettingsSearch")->setText("sandbox");
    inspector.inspect("sandbox", "sandboxAllowRead/" + box.path("drafts"));
    panel.clickRemedy();
    inspector.inspect("sandbox-host", "allowHost");
    panel.click("keepBlocked");
    panel.find<QLineEdit>("serverSettingsSearch")->clear();
    panel.find<QTabBar>("detailTabs")->setCurrentIndex(0);
    VERIFY_OK(panel.driver.ask(RemoveServer{"boxed"}));
    panel.select("hosted");
}

void inspectSecrets(Panel &panel, Inspector &inspector)
{
    VERIFY_OK(panel.driver.ask(SetVariables{{{"A_RATHER_LONG_NAME_FOR_AN_API_KEY", "planted"}}}));
    const EntryDraft draft{
        .name = "keyless", .command = "x", .arguments = {"${A_RATHER_LONG_NAME_FOR_AN_API_KEY}", "${B}"}};
    VERIFY_OK(panel.driver.ask(SaveServer{{{}, draft}}));
    panel.click("secretsPageButton");
    inspector.inspect("secrets", "revealSecret");
    for (const auto &[button, dialog] :
         NamedValues{{"addSecret", "variableDialog"}, {"setSecret", "variableDialog"}, {"removeSecret", "question"}}) {
        panel.click(button);
        inspector.inspect(button, dialog);
        closeDialog(panel, dialog);
    }
    panel.click("serversPageButton");
    panel.select("keyless");
    panel.clickRemedy();
    inspector.inspect("set-key", "variableDialog");
    closeDialog(panel, "variableDialog");
    trigger(panel, "remove");
    inspector.inspect("remove-secrets", "confirmRemoval");
    panel.click("confirmRemoval");
    AWAIT(!panel.driver.host.server("keyless"));
}

void inspectMonitoring(Panel &panel, Inspector &inspector)
{
    panel.click("activityPageButton");
    panel.clickCell("activityTable", "tester", ActivityModel::ToolColumn);
    inspector.inspect("activity-call", "callDetails");
    panel.click("activityView1");
    inspector.inspect("activity-totals", "activityTotals");
    panel.find<QTableView>("activityTotals")->setFocus();
    panel.press(Qt::Key_Return);
    inspector.inspect("activity-narrowed", "activityTable");
    panel.click("reviewUnusedTools");
    inspector.inspect("unused-tools", "unusedToolsDialog");
    closeDialog(panel, "unusedToolsDialog");

    panel.click("diagnosticsPageButton");
    panel.click("dismiss/dead-rule/notes-of-the-whole-department");
    panel.click("showDismissed");
    inspector.inspect("diagnostics-dismissed", "dismiss/dead-rule/notes-of-the-whole-department");
    panel.click("serversPageButton");
}

} // namespace

/// The smallest window, in each language. CTest runs it again at 200%.
class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void namesFitsAndTranslatesEverything_data()
    {
        QTest::addColumn<Language::Choice>("language");
        QTest::newRow("English") << Language::Choice::English;
        QTest::newRow("Chinese") << Language::Choice::SimplifiedChinese;
    }

    void namesFitsAndTranslatesEverything()
    {
        QFETCH(const Language::Choice, language);
        Language().choose(language);
        OAuthServer guarded({"--consent"});
        TestHome &box = guarded.box;
        box.useBrowser("");
        box.writeServers(fixtureEntry("notes-of-the-whole-department",
                                      {"--capabilities=tools,resources,prompts", "--elicit"},
                                      "trust: untrusted\ntools: {exclude: [nothing, 'delete_z*']}")
                         + nodeEntry("dying", "console.error('fatal: no luck'); process.exitCode = 1",
                                     "env: {API_KEY: planted-1234}")
                         + urlEntry("hosted", guarded.server.url(), "auth: oauth"));
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        panel.window.resize(900, 600);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));
        VERIFY_OK(
            panel.driver.ask(ChangeFilter{"notes-of-the-whole-department", {{FilterChange::Action::Hide, {"say"}}}}));
        Inspector inspector(panel, language == Language::Choice::SimplifiedChinese);

        Agent agent(box);
        agent.startCall("notes_of_the_whole_department__echo");
        inspector.inspect("input", "inputDialog");
        closeDialog(panel, "inputDialog");
        agent.startCall("notes_of_the_whole_department__delete_note");
        inspector.inspect("approval", "approvalDialog");
        closeDialog(panel, "approvalDialog");

        panel.clickCell("toolsTable", "echo", ToolTableModel::NameColumn);
        panel.click("runTool");
        inspector.inspect("run", "runDialog");
        inspectSavedCalls(panel, inspector);
        closeDialog(panel, "runDialog");

        const QStringList tabs{"toolsTable", "resourceTable", "promptTable", "logTable", "trafficTable", "overview"};
        for (int tab = 0; tab < tabs.size(); ++tab) {
            panel.find<QTabBar>("detailTabs")->setCurrentIndex(tab);
            inspector.inspect(tabs[tab], tabs[tab]);
        }
        panel.find<QTabBar>("detailTabs")->setCurrentIndex(0);
        inspectFilters(panel, inspector);
        panel.select("dying");
        inspector.inspect("failure", "serverBanner");
        panel.select("hosted");
        panel.click("remedy");
        inspector.inspect("signIn", "signInPaste");

        for (const auto &[page, content] :
             NamedValues{{"allToolsPage", "allToolsTable"},
                         {"activityPage", "activityTable"},
                         {"agentsPage", "offeredTable"},
                         {"diagnosticsPage", "fix/dead-rule/notes-of-the-whole-department"},
                         {"historyPage", "undoEdit"},
                         {"serversPage", "serverTable"}}) {
            panel.click(page + "Button");
            inspector.inspect(page, content);
        }
        inspectAppSettings(panel, inspector);
        if (canSandbox())
            inspectSandbox(panel, inspector, box);
        inspectSecrets(panel, inspector);
        inspectMonitoring(panel, inspector);
        inspectCatalog(panel, inspector, guarded);
        inspectAgents(panel, inspector, box);
        for (const auto &[action, dialog] : {std::pair("add", "serverDialog"),
                                             {"edit", "serverDialog"},
                                             {"import", "importDialog"},
                                             {"duplicate", "serverDialog"},
                                             {"remove", "removalDialog"},
                                             {"addHost", "hostDialog"},
                                             {"relay", "relayDialog"}}) {
            trigger(panel, action);
            inspector.inspect(action, dialog);
            closeDialog(panel, dialog);
        }
        QCOMPARE(panel.window.size(), QSize(900, 600));
        QVERIFY2(inspector.faults.isEmpty(), shown(inspector.faults.join(u'\n')));
    }

    void namesFitsAndTranslatesAServersSettings_data() { namesFitsAndTranslatesEverything_data(); }

    void namesFitsAndTranslatesAServersSettings()
    {
        QFETCH(const Language::Choice, language);
        Language().choose(language);
        const TestHome box;
        box.writeServers(urlEntry("hosted", "http://127.0.0.1:1/mcp",
                                  "enabled: false\nssl_verify: ca.pem\nlazy: maybe\nsampling: true\ntimout: 5")
                         + commandEntry("local", {"notes"}, "enabled: false\ntools: {exclude: [say]}"));
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        panel.window.resize(900, 600);
        Inspector inspector(panel, language == Language::Choice::SimplifiedChinese);
        panel.openTab(QCoreApplication::translate("patchbay::DetailPane", "Settings"));
        panel.find("setting/url");
        for (int group = 0; group <= int(EntryKey::Group::Network); ++group) {
            if (const QString more = "moreSettings" + QString::number(group); panel.shows(more))
                panel.click(more);
        }
        inspector.inspect("settings-hosted", "setting/client_cert");
        panel.click("switch/ssl_verify");
        inspector.inspect("settings-tls", "confirmTurnOff");
        closeDialog(panel, "question");
        panel.select("local");
        inspector.inspect("settings-local", "setting/command");
        QCOMPARE(panel.window.size(), QSize(900, 600));
        QVERIFY2(inspector.faults.isEmpty(), shown(inspector.faults.join(u'\n')));
    }

    void namesFitsAndTranslatesTheFirstRun_data() { namesFitsAndTranslatesEverything_data(); }

    void namesFitsAndTranslatesTheFirstRun()
    {
        QFETCH(const Language::Choice, language);
        Language().choose(language);
        const TestHome box;
        box.write(".codex/config.toml", "[mcp_servers.notes]\ncommand = 'notes'\nenv = {API_KEY = 'planted-1234'}\n"
                                        "[mcp_servers.draft]\ncommand = 'draft'\nargs = ['<folder>']\n");
        box.write(".config/Claude/claude_desktop_config.json", "{");
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        panel.window.resize(900, 600);
        Inspector inspector(panel, language == Language::Choice::SimplifiedChinese);
        inspector.inspect("welcome", "welcomeConnect/codex");
        panel.click("welcomeImport");
        inspector.inspect("import-found", "importSave");
        panel.click("importSave");
        inspector.inspect("nextStep", "nextStepConnect");
        panel.click("nextStepConnect");
        panel.clickCell("agentList", "Claude Desktop", 1);
        inspector.inspect("agent-unreadable", "agentConnection");
        panel.clickCell("agentList", "Codex", 1);
        inspector.inspect("agent-found", "agentEmptyAction");
        panel.click("agentEmptyAction");
        inspector.inspect("connect", "confirmConnect");
        panel.click("confirmConnect");
        inspector.inspect("agent-restart", "disconnectAgent");
        panel.click("disconnectAgent");
        inspector.inspect("disconnect", "confirmConnect");
        QCOMPARE(panel.window.size(), QSize(900, 600));
        QVERIFY2(inspector.faults.isEmpty(), shown(inspector.faults.join(u'\n')));
    }

    void changesLanguageWithoutRestartingAServer()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "tools: {exclude: [say]}")
                         + commandEntry("b", {"no-such-program"}));
        Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(panel.driver.ask(AwaitServers{}));

        panel.language.choose(Language::Choice::SimplifiedChinese);
        AWAIT_EQUAL(panel.statusOf("a"), "已连接");
        panel.select("b");
        VERIFY_HAS(panel.text("serverBanner"), "“no-such-program”");
        VERIFY_LACKS(panel.text("serverBanner"), "not found");
        QCOMPARE(box.journal("started").size(), 1);

        // What models and programs read stays in English.
        VERIFY_HAS(Agent(box).call("a__say"), "The tool “say” of “a” is disabled");
        VERIFY_HAS(*panel.driver.ask(ReadStoredLog{"b"}), "was not found");
        QCOMPARE(Language().choice(), Language::Choice::SimplifiedChinese);
    }

    void followsTheSystemsLanguages()
    {
        using enum Language::Choice;
        QCOMPARE(Language::preferredIn({"de-DE", "zh-CN", "en"}), SimplifiedChinese);
        QCOMPARE(Language::preferredIn({"zh-Hans-SG"}), SimplifiedChinese);
        QCOMPARE(Language::preferredIn({"en-GB", "zh-CN"}), English);
        QCOMPARE(Language::preferredIn({"zh-TW"}), English);
    }
};

PATCHBAY_TEST(AccessibilityTest)

#include "accessibilitytest.moc"
