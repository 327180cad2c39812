#include "core/platform/programsearch.h"
#include "tests/support/cli.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString sandboxFindings(const TestHome &box)
{
    QStringList texts;
    const Json report = Cli(box, {"doctor", "--json"}).json();
    for (const Json &finding : report["findings"]) {
        if (finding["check"] == "sandbox")
            texts.append(QString::fromStdString(finding["problem"]));
    }
    return texts.join(u'\n');
}

} // namespace

class SandboxVerbTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { requireSandbox(); }

    void turnsItOnAndOff()
    {
        TestHome box;
        box.workingFolder = box.path();
        box.write("notes/a.txt", "a note");
        box.writeServers(proberEntry("a"));
        const QByteArray original = box.config();
        VERIFY_HAS(Cli(box, {"sandbox", "a"}).out(), "It sees none of your files. It has no network.");
        const QStringList grant{"sandbox", "a", "--read", "~/notes", "--allow", "a.com", "--json"};
        const Json granted = Cli(box, grant).json();
        QVERIFY(granted["changed"] == true && granted["sandbox"]["read"] == Json::array({box.path("notes")}));
        QVERIFY(Cli(box, grant).json()["changed"] == false);
        const Json listed = Cli(box, {"list", "--json"}).json()["servers"][0];
        QVERIFY(listed["sandboxed"] == true && QString::fromStdString(listed["target"]).startsWith("node "));

        const QByteArray wrapped = box.config();
        for (const QStringList &wrong : {QStringList{"--read", "~/absent"},
                                         {"--read", "~/.hermes"},
                                         {"--read", ""},
                                         {"--allow", ""},
                                         {"--off", "--any-host"},
                                         {"--reinstall"}})
            QCOMPARE(Cli(box, QStringList{"sandbox", "a"} + wrong).code(), 2);
        QCOMPARE(Cli(box, {"sandbox", "b"}).code(), 2);
        QCOMPARE(box.config(), wrapped);
        QVERIFY(Cli(box, {"sandbox", "a", "--drop", "notes", "--json"}).json()["sandbox"]["read"].empty());
        QVERIFY(Cli(box, {"sandbox", "a", "--off", "--json"}).json()["changed"] == true);
        QCOMPARE(box.config(), original);
    }

    void refusesToTurnOnWhatCouldNotHold()
    {
        TestHome box;
        box.writeServers(commandEntry("a", {"/bin/true"}) + commandEntry("b", {"docker", "run", "notes"}));
        const QByteArray original = box.config();
        Cli docker(box, {"sandbox", "b"});
        QCOMPARE(docker.code(), 1);
        VERIFY_HAS(docker.err(), "cannot confine docker");
        box.variables["PATH"] = box.path();
        VERIFY_HAS(Cli(box, {"sandbox", "a"}).err(), "apt install bubblewrap");
        QCOMPARE(box.config(), original);
    }

    void saysWhyASandboxedServerDoesNotStart_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("cause");
        const QStringList wrapper{siblingProgram("patchbay-cli"), "sandbox-exec"};
        QTest::newRow("no bubblewrap") << wrapper + QStringList{"--", "/bin/true"} << "The sandbox needs bubblewrap";
        QTest::newRow("docker") << wrapper + QStringList{"--", "docker"} << "The sandbox cannot confine docker";
        QTest::newRow("folder") << wrapper + QStringList{"--read", "/no/such", "--", "/bin/true"}
                                << "There is no folder /no/such";
        QTest::newRow("program") << wrapper + QStringList{"--", "nonesuch"} << "“nonesuch” was not found";
        QTest::newRow("wrapper") << QStringList{"/moved/patchbay-cli", "sandbox-exec", "--", "/bin/true"}
                                 << "Its sandbox is started by /moved/patchbay-cli";
    }

    void saysWhyASandboxedServerDoesNotStart()
    {
        QFETCH(const QStringList, words);
        QFETCH(const QString, cause);
        TestHome box;
        box.variables["PATH"] = box.path();
        box.writeServers(commandEntry("a", words));
        const QString error = QString::fromStdString(Cli(box, {"status", "--json"}).json()["servers"][0]["error"]);
        QVERIFY2(error.startsWith(cause), shown(error));
        QCOMPARE(sandboxFindings(box), error);
    }

    void hidesAConfigFolderThatTheWrapperDoesNotName()
    {
        const TestHome box;
        box.write("other/.env", "KEY=hush\n");
        box.write("other/config.yaml",
                  "mcp_servers:\n"
                      + commandEntry("a", {siblingProgram("patchbay-cli"), "sandbox-exec", "--read", box.path(), "--",
                                           "node", testFile("fixtures/prober.mjs")})
                            .toUtf8());
        const QString arguments = dumpJson({{"target", box.path("other/.env")}});
        QCOMPARE(Cli(box, {"--home", box.path("other"), "call", "a", "read", arguments}).out(), "failed: ENOENT\n");
    }

    void installsFromTheCatalogWithItsSandbox()
    {
        TestHome box;
        box.write("notes/a.txt", "a note");
        const QStringList install{"install", "filesystem", "--set", "folder=~/notes", "--json"};
        QVERIFY(Cli(box, install).json()["sandboxed"] == true);
        VERIFY_HAS(Cli(box, {"sandbox", "filesystem"}).out(), "It can read and write " + box.path("notes"));
        QVERIFY(Cli(box, install).json()["changed"] == false);
        QCOMPARE(Cli(box, {"install", "git", "--set", "folder=~/.hermes"}).code(), 2);
        QVERIFY(Cli(box, {"install", "time", "--no-sandbox", "--json"}).json()["sandboxed"] == false);
        box.variables["PATH"] = box.path();
        VERIFY_HAS(Cli(box, {"install", "fetch"}).out(), "It is added without a sandbox. The sandbox needs bubblewrap");
        QCOMPARE(box.config().count("sandbox-exec"), 1);
    }

    void saysThatAnInstallFailed()
    {
        const TestHome box;
        box.writeScript("bin/npx", "echo 'npm error: of little use'; exit 1");
        QCOMPARE(Cli(box, {"add", "a", "--sandbox", "--", box.path("bin/npx"), "notes"}).code(), 0);
        VERIFY_HAS(Cli(box, {"status"}).out(),
                   "It could not start in its sandbox. The server’s packages could not be installed.");
        QCOMPARE(Cli(box, {"add", "b", "--sandbox", "--url", "https://a.com"}).code(), 2);
    }

    void installsPackagesOnceUntilToldOtherwise()
    {
        const TestHome box;
        box.writeScript("bin/npx", "case $* in *--call*) exit ;; esac\n" + box.read(testFile("fixtures/tiny.sh")));
        box.writeServers(commandEntry("a", {box.path("bin/npx"), "-y", "notes"}));
        QCOMPARE(Cli(box, {"sandbox", "a"}).code(), 0);
        const auto installsSoFar = [&box] {
            return Cli(box, {"status"}).code() == 0 ? Cli(box, {"logs", "a"}).out().count("Installing") : -1;
        };
        QCOMPARE(installsSoFar(), 1);
        QCOMPARE(installsSoFar(), 1);
        QCOMPARE(Cli(box, {"sandbox", "a", "--reinstall"}).code(), 0);
        QCOMPARE(installsSoFar(), 2);
    }
};

PATCHBAY_TEST(SandboxVerbTest)
#include "sandboxverbtest.moc"
