#include "tests/support/panel.h"
#include "tests/support/testservers.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QSettings>

using namespace patchbay;
using namespace patchbay::test;

namespace {

void enterHomeSetting(const Panel &panel, const QString &field, const QString &text)
{
    panel.type(field, text);
    QTest::keyClick(panel.find(field), Qt::Key_Return);
}

QStringList profileFoldersIn(const TestHome &box)
{
    return QDir(box.path(".hermes/profiles")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

void renameProfileIn(const Panel &panel, const QString &name, const QString &newName)
{
    panel.click("renameProfile/" + name);
    panel.type("profileName", newName);
    panel.click("profileSave");
}

} // namespace

class SettingsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void changesTheHomesSettings()
    {
        const TestHome box;
        box.writeConfig("model: x # mine\n");
        const Panel panel(box);
        panel.press(Qt::Key_Comma, Qt::ControlModifier);
        enterHomeSetting(panel, "discoveryConcurrency", "many");
        AWAIT_HAS(panel.text("discoveryConcurrencyProblem"), "whole number");
        panel.click("keepCallPayloads");
        AWAIT(panel.driver.host.settings().get<bool>("keep_payloads"));
        QCOMPARE(panel.text("discoveryConcurrency"), "many");

        enterHomeSetting(panel, "discoveryConcurrency", "8");
        AWAIT_EQUAL(box.config(), "model: x # mine\nmcp:\n  discovery_concurrency: 8\n");
        AWAIT(!panel.shows("discoveryConcurrencyProblem"));
        panel.click("undoButton");
        AWAIT_EQUAL(panel.text("discoveryConcurrency"), "");
        QCOMPARE(box.config(), "model: x # mine\n");

        enterHomeSetting(panel, "httpPort", "70000");
        VERIFY_HAS(panel.text("httpPortProblem"), "65535");
        enterHomeSetting(panel, "httpPort", "7555");
        AWAIT_EQUAL(panel.driver.host.settings().get<quint16>("endpoint_port"), 7555);
        box.writeConfig("timeouts: {mcp: {tool_call: 45}}\n");
        AWAIT_EQUAL(panel.text("defaultCallTimeout"), "45");
    }

    void runsTheSecretsCommandOnlyWithConsent()
    {
        const TestHome box;
        const Panel panel(box);
        panel.click("settingsPageButton");
        enterHomeSetting(panel, "secretsCommand", "echo --token=planted-1234 > \"" + box.path("ran") + u'"');
        panel.find("revealSecretsCommand");
        panel.click("secretsCommandEnabled");
        panel.click("runSecretsCommand");
        VERIFY_LACKS(panel.text("secretsCommand") + panel.text("question"), "planted");
        QVERIFY(!QFileInfo::exists(box.path("ran")));
        panel.click("allowSecretsCommand");
        AWAIT(panel.find<QAbstractButton>("runSecretsCommand")->isChecked());
        QVERIFY(QFileInfo::exists(box.path("ran")));

        panel.click("revealSecretsCommand");
        AWAIT_HAS(panel.text("secretsCommand"), "planted-1234");
        panel.click("serversPageButton");
        panel.click("settingsPageButton");
        VERIFY_LACKS(panel.text("secretsCommand"), "planted");
        enterHomeSetting(panel, "secretsCommand", "touch ~/other");
        AWAIT(!panel.find<QAbstractButton>("runSecretsCommand")->isChecked());
        QVERIFY(!QFileInfo::exists(box.path("other")));
    }

    void staysOpenWhenTheLanguageChanges()
    {
        const TestHome box;
        const Panel panel(box);
        panel.click("settingsPageButton");
        panel.choose("theme", "Dark");
        QCOMPARE(panel.theme.choice(), Theme::Choice::Dark);
        panel.find("language")->setFocus();
        const QPointer<QWidget> former = panel.find("language");
        panel.choose("language", "English");
        AWAIT(!former);
        QCOMPARE(panel.language.choice(), Language::Choice::English);
        QCOMPARE(panel.window.focusWidget(), panel.find("language"));
        QCOMPARE(panel.find("theme")->property("currentText").toString(), "Dark");
    }

    void opensTheConfigAndSaysIfNothingCan()
    {
        SKIP_ON_WINDOWS("xdg-open");
        TestHome box;
        box.writeConfig("model: x\n");
        box.writeScript("bin/xdg-open", "echo \"$1\" >> ~/opened; test -f \"$1\"");
        box.variables["PATH"].prepend(box.path("bin") + u':');
        const Panel panel(box, HostDriver::Kind::AsTheWindowDoes);
        panel.click("settingsPageButton");
        panel.click("openConfig");
        AWAIT_EQUAL(box.read("opened"), box.home().configFile().toUtf8() + '\n');
        panel.click("openConfigFolder");
        VERIFY_HAS(panel.text("openConfigProblem"), "could not open " + box.home().folder + '.');
        panel.click("copyConfigPath");
        QCOMPARE(QApplication::clipboard()->text(), box.home().configFile());
    }

    void listsTheShortcutsThatExist()
    {
        const TestHome box;
        Panel panel(box);
        panel.window.addAction("Frobnicate", Qt::CTRL | Qt::Key_J);
        panel.press(Qt::Key_F1);
        const QString help = panel.text("helpDialog");
        for (const char *line : {"Frobnicate\nCtrl+J", "Redo\nCtrl+Shift+Z / Ctrl+Y", "Settings\nCtrl+,",
                                 "Quit\nCtrl+Q", "Switch host or profile\nCtrl+H"})
            VERIFY_HAS(help, line);
    }

    void createsRenamesAndDeletesTheProfileThatItShows()
    {
        SKIP_ON_WINDOWS("the Recycle Bin");
        const TestHome box;
        const Panel panel(box);
        panel.choose("hostCard", "Manage profiles");
        AWAIT(!panel.find("newProfile")->visibleRegion().isEmpty());
        panel.click("newProfile");
        panel.type("profileName", "my work");
        panel.click("profileSave");
        VERIFY_HAS(panel.text("profileProblem"), "lowercase");
        panel.type("profileName", "Work");
        panel.click("profileSave");
        panel.find("switchProfile/work");
        box.write(".hermes/profiles/work/config.yaml", "mcp_servers:\n" + fixtureEntry("office").toUtf8());
        panel.click("switchProfile/work");
        AWAIT_EQUAL(panel.statusOf("office"), "Connected");

        renameProfileIn(panel, "work", "play");
        AWAIT_HAS(panel.text("hostCard"), "Profile: play");
        AWAIT_EQUAL(panel.statusOf("office"), "Connected");
        QCOMPARE(profileFoldersIn(box), QStringList{"play"});

        panel.click("deleteProfile/play");
        VERIFY_HAS(panel.text("question"), "memories");
        panel.click("confirmDeleteProfile");
        AWAIT_HAS(panel.text("hostCard"), "Profile: default");
        AWAIT(!panel.shows("deleteProfile/play"));
        QCOMPARE(profileFoldersIn(box), QStringList());
    }

    void followsTheProfileThatTheWindowStartedWith()
    {
        SKIP_ON_WINDOWS("the Recycle Bin");
        const TestHome box;
        box.write(".hermes/profiles/work/config.yaml", "model: x\n");
        AppHostManager manager(box.home().sibling("work"), box.variables);
        HostStore hosts(manager);
        const Host *shown = nullptr;
        connect(&hosts, &HostStore::shown, this, [&](const Host &host) { shown = &host; });
        hosts.show({});
        for (const auto &[name, newName] :
             {std::pair("work", std::optional<QString>("play")), {"play", std::nullopt}}) {
            AWAIT_EQUAL(shown->config().profile, name);
            std::optional<Status> moved;
            hosts.moveProfile(name, newName, [&](const Status &outcome) { moved = outcome; });
            AWAIT(moved);
            VERIFY_OK(*moved);
            hosts.show({});
            QVERIFY(hosts.isAtOwnHome());
        }
        AWAIT_EQUAL(shown->config().profile, "default");
        QCOMPARE(profileFoldersIn(box), QStringList());
    }

    void managesTheProfilesOfARemoteHost()
    {
        SKIP_ON_WINDOWS("sshd");
        TestHome here;
        const TestHome there;
        const Sshd sshd(here, there);
        there.write(".hermes/profiles/night/config.yaml", "model: x\n");
        const Panel panel(here);
        panel.choose("hostCard", "Add a remote host…");
        panel.type("hostDestination", "far");
        panel.type("hostProfile", "night");
        panel.click("hostSave");
        AWAIT_HAS(panel.text("hostCard"), "Profile: night");
        panel.click("settingsPageButton");
        VERIFY_HAS(panel.text("configNote"), "on far");
        QVERIFY(!panel.shows("openConfig"));

        renameProfileIn(panel, "night", "day");
        AWAIT_HAS(panel.text("hostCard"), "far\nProfile: day");
        QCOMPARE(QSettings().value("hosts/1/profile").toString(), "day");
        panel.click("deleteProfile/day");
        panel.click("confirmDeleteProfile");
        AWAIT_EQUAL(QSettings().value("hosts/1/profile").toString(), "default");
        QCOMPARE(there.read(".local/share/Trash/files/day/config.yaml"), "model: x\n");
        QCOMPARE(profileFoldersIn(there), QStringList());
    }
};

PATCHBAY_TEST(SettingsPageTest)

#include "settingspagetest.moc"
