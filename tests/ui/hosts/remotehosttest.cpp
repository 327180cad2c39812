#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "tests/support/sshd.h"

#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTcpServer>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// A machine with the server "near", and one with the server "a".
struct TwoMachines
{
    explicit TwoMachines(const QByteArray &sshdSettings = {})
        : sshd(here, there, sshdSettings)
    {
        here.writeServers(fixtureEntry("near"));
        there.writeServers(fixtureEntry("a"));
        here.useBrowser();
    }

    /// Makes the remote patchbay-cli one that answers a sign-in with this progress.
    void makeHostile(const Json &progress) const
    {
        there.write("progress", dumpJson(progress));
        there.writeScript("programs/patchbay-cli", "exec node " + testFile("fixtures/hostilebridge.mjs").toUtf8()
                                                       + " --progress=$HOME/progress "
                                                       + there.journalOption().toUtf8());
    }

    TestHome here;
    TestHome there;
    Sshd sshd;
};

Json question(const char *topic, const Json &fields)
{
    return {{"Question", {{"id", 1}, {"patience", 60000}, {"topic", {{topic, fields}}}}}};
}

bool isFree(const QString &port)
{
    return QTcpServer().listen(QHostAddress::LocalHost, port.toUShort());
}

} // namespace

/// The window on other profiles, and on other machines through a real sshd.
class RemoteHostTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void editsTheMachineThatItShows()
    {
        const TwoMachines machines;
        const QByteArray localConfig = machines.here.config();
        {
            const Panel panel(machines.here);
            panel.choose("hostCard", "Add a remote host…");
            panel.type("hostDestination", "-oProxyCommand=id");
            panel.click("hostSave");
            VERIFY_HAS(panel.text("hostFault"), "Give the SSH destination as");
            panel.type("hostDestination", "ssh far");
            panel.click("hostSave");
            AWAIT_EQUAL(panel.statusOf("a"), "Connected");
            QCOMPARE(panel.window.windowTitle(), "far – Patchbay");
            VERIFY_HAS(panel.text("hostCard"), "far\nProfile: default");

            panel.clickCell("toolsTable", "delete_zone", 0);
            AWAIT_HAS(panel.text("toast"), "Disabled the tool delete_zone on far.");
            panel.clickCell("serverTable", "a", ServerTableModel::SwitchColumn);
            AWAIT_EQUAL(panel.statusOf("a"), "Off");
            VERIFY_HAS(machines.there.config(), "- delete_zone\n    enabled: false");
            QCOMPARE(machines.here.config(), localConfig);

            panel.choose("hostCard", "This computer");
            QCOMPARE(panel.column("serverTable", 1), QStringList{"near"});
        }
        const Panel next(machines.here);
        next.choose("hostCard", "far");
        AWAIT_EQUAL(next.statusOf("a"), "Off");
        next.choose("hostCard", "Remove this host…");
        next.click("confirmRemoval");
        QCOMPARE(next.column("serverTable", 1), QStringList{"near"});
        QCOMPARE(QSettings().value("hosts/size").toInt(), 0);
        AWAIT(!isRunning(machines.here.read("ssh.pid").trimmed().toLongLong()));
    }

    void switchesBetweenProfilesOnEitherMachine()
    {
        const TwoMachines machines;
        machines.here.write(".hermes/profiles/work/config.yaml",
                            "mcp_servers:\n" + fixtureEntry("office", {machines.here.journalOption()}).toUtf8());
        machines.there.write(".hermes/profiles/night/config.yaml", "mcp_servers: {batch: {}}");
        const Panel panel(machines.here);
        panel.choose("hostCard", "This computer · work");
        AWAIT_EQUAL(panel.statusOf("office"), "Connected");
        panel.choose("hostCard", "Close this profile");
        QCOMPARE(panel.column("serverTable", 1), QStringList{"near"});
        AWAIT(!isRunning(machines.here.journal("started")[0]["started"].get<qint64>()));

        panel.addHost("far");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        panel.choose("hostCard", "far · night");
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"batch"});
        panel.choose("hostCard", "far · default");
        QCOMPARE(panel.statusOf("a"), "Connected");
    }

    void greysACutLinkAndRecovers()
    {
        TwoMachines machines;
        const Panel panel(machines.here);
        panel.addHost("far");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        const QByteArray config = machines.there.config();

        machines.sshd.stop();
        machines.sshd.signalClient("KILL");
        AWAIT_HAS(
            panel.text("engineBanner"),
            "Nothing accepts SSH connections at far. Check that sshd runs there, and the port.\nLast response: just now. Retrying in");
        QVERIFY(panel.shows("disabledOverlay"));
        QCOMPARE(panel.statusOf("a"), "Connected");
        panel.clickCell("toolsTable", "say", 0);
        AWAIT_HAS(panel.text("toast"), "Nothing was changed.");
        QCOMPARE(machines.there.config(), config);

        machines.there.writeServers(fixtureEntry("b"));
        machines.sshd.start();
        AWAIT_EQUAL(panel.statusOf("b"), "Connected");
        QVERIFY(!panel.shows("engineBanner") && !panel.shows("disabledOverlay"));
    }

    void reportsAnEditThatWasNotConfirmed()
    {
        const TwoMachines machines;
        HostDriver driver(SshOptions{{"far"}, machines.here.variables});
        QCOMPARE(driver.outcome("a"), "connected");
        machines.sshd.signalClient("STOP");
        QString outcome;
        driver.host.send(SwitchServer{"a", false}, this,
                         [&](const Result<EditReceipt> &receipt) { outcome = errorText(receipt); });
        VERIFY_OK(driver.ask(Reconnect{})); // This is answered on our side, behind the edit.
        machines.sshd.signalClient("KILL");
        AWAIT_HAS(outcome, "before the change was confirmed");
    }

    void asksAboutAHostKeyAndForAPassword()
    {
        const TwoMachines machines("PasswordAuthentication yes\nPubkeyAuthentication no");
        machines.here.write("ssh/known_hosts", "");
        const Panel panel(machines.here);
        panel.addHost("far");
        AWAIT_HAS(panel.text("sshQuestion"), "ED25519 key fingerprint is SHA256:");
        panel.press(Qt::Key_Return);
        AWAIT_HAS(panel.text("engineBanner"), "The connection to far was cancelled.");
        QCOMPARE(machines.here.read("ssh/known_hosts"), "");

        panel.click("reconnect");
        panel.click("sshContinue");
        panel.find("sshAnswer");
        VERIFY_HAS(panel.text("sshQuestion"), "tester@127.0.0.1's password:");
        panel.press(Qt::Key_Escape);
        panel.click("reconnect");
        panel.type("sshAnswer", Sshd::password);
        VERIFY_LACKS(panel.text("sshQuestion"), Sshd::password);
        panel.click("sshContinue");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        VERIFY_LACKS(machines.there.read("sshd/log"), "Failed");
    }

    void asksForAPassphrase()
    {
        const TwoMachines machines;
        QCOMPARE(QProcess::execute("ssh-keygen", {"-q", "-p", "-N", "a phrase", "-f", machines.here.path("ssh/key")}),
                 0);
        const Panel panel(machines.here);
        panel.addHost("far");
        panel.type("sshAnswer", "a phrase");
        VERIFY_HAS(panel.text("sshQuestion"), "Enter passphrase for key");
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
    }

    void fixesAWrongPathFromItsBanner()
    {
        const TwoMachines machines;

        machines.there.writeScript("programs/patchbay-cli", "exit 127");
        machines.there.writeScript("cli", "exec " PATCHBAY_PROGRAMS_FOLDER "/patchbay-cli \"$@\"");
        const Panel panel(machines.here);
        panel.addHost("far");
        AWAIT_HAS(panel.text("engineBanner"), "patchbay-cli cannot be run on far");
        panel.click("editHostButton");
        panel.type("hostProgram", "~/cli");
        panel.click("hostSave");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(QSettings().value("hosts/size").toInt(), 1);
    }

    void copiesTheCliToAHostThatLacksIt()
    {
        const TwoMachines machines;
        const QString copy = machines.there.path(".local/share/patchbay");
        machines.there.remove("programs/patchbay-cli");
        const Panel panel(machines.here);
        panel.addHost("far");

        machines.there.writeScript("programs/uname", "echo Linux riscv128");
        panel.click("copyCliButton");
        AWAIT_HAS(panel.text("cliCopyState"), "far runs Linux riscv128, and this patchbay-cli is for Linux");
        machines.there.remove("programs/uname");
        panel.click("cancel");
        machines.there.writeScript("programs/getconf", "echo glibc 2.17");
        panel.click("copyCliButton");
        AWAIT_HAS(panel.text("cliCopyState"), "needs glibc");
        machines.there.remove("programs/getconf");

        QCOMPARE(panel.text("cliCopyStart"), "Retry");
        panel.click("cliCopyStart");
        AWAIT_HAS(panel.text("cliCopyState"), "can run it");
        QVERIFY(!QFile::exists(copy));
        panel.click("cliCopyStart");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(QSettings().value("hosts/1/program").toString(), copiedCliProgram);
        QCOMPARE(QDir(copy).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"cli"});

        // The bridge that runs there has loaded none of this machine's Qt.
        const qint64 bridge =
            HostDriver(machines.there, HostDriver::Kind::AsTheWindowDoes).process("a")["parent"].get<qint64>();
        const QString loaded = machines.there.read(QString("/proc/%1/maps").arg(bridge));
        VERIFY_HAS(loaded, copy + "/cli/lib/patchbay/libQt6Core");
        VERIFY_LACKS(loaded, QLibraryInfo::path(QLibraryInfo::LibrariesPath) + "/libQt6");
    }

    void givesARemoteOnePortAndOneLinkForOneClick()
    {
        const TwoMachines machines;
        const QString first = freePort();
        const QString second = freePort();
        machines.makeHostile(Json::array({question("PortQuestion", {{"host", "127.0.0.1"}, {"port", first.toInt()}}),
                                          question("PortQuestion", {{"host", "127.0.0.1"}, {"port", second.toInt()}}),
                                          question("CallbackQuestion", {{"link", "http://127.0.0.1/one"}}),
                                          question("CallbackQuestion", {{"link", "http://127.0.0.1/two"}}),
                                          {{"DeviceCode", {{"link", "http://127.0.0.1/three"}}}}}));
        const Panel panel(machines.here);
        panel.addHost("far");
        AWAIT_EQUAL(panel.column("serverTable", 1), QStringList{"a"});
        VERIFY_HAS(panel.text("hostCard"), "far");
        panel.openTab("Logs");
        AWAIT_EQUAL(panel.column("logTable", 0).size(), 2);
        QCOMPARE(machines.here.read("opened"), "");

        panel.click("remedy");
        AWAIT_EQUAL(machines.here.read("opened"), "http://127.0.0.1/one\n");
        panel.click("signInOpen");
        AWAIT_EQUAL(machines.here.read("opened"), "http://127.0.0.1/one\nhttp://127.0.0.1/one\n");
        QVERIFY(!isFree(first) && isFree(second));
        panel.click("signInCancel");
        AWAIT(isFree(first));
    }

    void givesARemoteNoOtherAddressAndNoOtherKindOfLink()
    {
        const TwoMachines machines;
        machines.makeHostile(Json::array({question("PortQuestion", {{"host", "0.0.0.0"}})}));
        const Panel panel(machines.here);
        panel.addHost("far");
        panel.click("remedy");
        AWAIT_HAS(machines.there.read("journal"), "listens on loopback only");
        panel.click("signInCancel");

        machines.makeHostile(Json::array({question("CallbackQuestion", {{"link", "file:///etc/passwd"}})}));
        panel.click("remedy");
        AWAIT_HAS(panel.text("signInProblem"), "no http(s) address");
        QCOMPARE(machines.here.read("opened"), "");
    }

    void reportsARefusedKeyThoughSshIsQuiet()
    {
        const TwoMachines machines("PubkeyAuthentication no");
        machines.sshd.setClientSettings("LogLevel QUIET\nPreferredAuthentications publickey");
        const Panel panel(machines.here);
        panel.addHost("far");
        AWAIT_HAS(panel.text("engineBanner"), "far accepted no key");
        QVERIFY(!panel.text("reconnect").contains("now"));
    }
};

PATCHBAY_TEST(RemoteHostTest)
#include "remotehosttest.moc"
