#include "core/host/ssh/sshcommand.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/sshd.h"

#include <QDir>

using namespace patchbay;
using namespace patchbay::test;

namespace {

struct TwoMachines
{
    /// The exit code and all the output of patchbay-cli, run here with `--host far`.
    QString run(const QStringList &arguments) const
    {
        Cli cli(here, QStringList{"--host", "far"} + arguments);
        return QString("exit %1\n").arg(cli.code()) + cli.out() + cli.err();
    }

    TestHome here;
    TestHome there;
    Sshd sshd{here, there};
};

} // namespace

/// `--host`, through a real sshd.
class HostOptionTest : public QObject
{
    Q_OBJECT

private slots:
    void worksOnTheOtherMachineAloneBehindABanner()
    {
        const TwoMachines machines;
        machines.there.write("rc",
                             "echo Welcome; echo '{\"id\": \"hello\"}'; echo 'No mail' >&2; printf 'no line break'");
        machines.there.writeServers(fixtureEntry("a", {machines.there.journalOption()}));
        VERIFY_HAS(machines.run({"list"}), "exit 0\nSERVER");
        QCOMPARE(machines.there.read("journal"), "");
        VERIFY_HAS(machines.run({"call", "a", "get_process"}), "\"cwd\":\"" + machines.there.path());
        QVERIFY(!isRunning(machines.there.journal("started")[0]["started"].get<qint64>()));
        QCOMPARE(machines.run({"disable", "a"}), "exit 0\nDisabled a, on far.\n");
        VERIFY_HAS(machines.run({"add", "b", "--", "./run", "./data"}), "exit 0");
        VERIFY_HAS(machines.run({"list"}), machines.there.path("run") + " ./data\n");
        VERIFY_HAS(machines.run({"status", "nobody"}), "exit 2");
        QVERIFY(!QFile::exists(machines.here.home().folder));
    }

    void attachesToTheEngineThatRunsThere()
    {
        const TwoMachines machines;
        machines.there.writeServers(fixtureEntry("a", {machines.there.journalOption()}));
        VERIFY_HAS(machines.run({"reload"}), "No engine is running");
        {
            const LaterEngine later(machines.there);
            VERIFY_HAS(machines.run({"status"}), "version 99.0");
            VERIFY_HAS(machines.run({"list", "--restart-engine"}), "exit 0");
        }
        const Daemon daemon(machines.there);
        VERIFY_HAS(machines.run({"status"}), "connected");
        VERIFY_HAS(machines.run({"reload"}), "has reloaded the config");
        QCOMPARE(machines.there.journal("started").size(), 1);
    }

    void servesAnAgentWithoutItsVariablesOrItsFolder_data()
    {
        QTest::addColumn<QByteArray>("flag");
        QTest::newRow("this release") << QByteArray("true");
        QTest::newRow("an engine that hosts no sessions") << QByteArray("false");
    }

    void servesAnAgentWithoutItsVariablesOrItsFolder()
    {
        QFETCH(const QByteArray, flag);
        TwoMachines machines;
        machines.there.writeServers(fixtureEntry("a", {"--capabilities=tools,prompts", "--folder=${workspaceFolder}"},
                                                 "tools: {exclude: [say]}")
                                    + fixtureEntry("keyed", {}, "env: {A: '${MY_KEY}'}"));
        const QByteArray setFlag = "sed -u 's/Sessions\":true/Sessions\":" + flag + "/'";
        machines.there.writeScript("cli", "tee ~/sent | " + setFlag + " | patchbay-cli \"$@\" | " + setFlag);
        machines.here.variables["MY_KEY"] = "stays-here";
        machines.here.write("project/file", "");
        machines.here.workingFolder = "project";

        Agent agent(machines.here, {{"--host", "far", "--host-program", "~/cli"}});
        QCOMPARE(agent.introduction["capabilities"].contains("tasks"), flag == "true");
        const QStringList tools = agent.list();
        QVERIFY(tools.contains("a__echo") && !tools.contains("a__say"));
        QCOMPARE(agent.list("prompts"), (QStringList{"a__greet", "a__part"}));
        VERIFY_HAS(agent.call("a__get_process"), "--folder=" + machines.there.path() + u'"');
        VERIFY_HAS(agent.call("keyed__echo"), "MY_KEY is not set");
        VERIFY_HAS(machines.there.read("sent"), "get_process");
        VERIFY_LACKS(machines.there.read("sent"), "stays-here");
    }

    void keepsPathsAsText()
    {
        const TwoMachines machines;
        const QString odd = R"(it's $(touch hacked) `touch hacked`; "é" \' !! *)";
        machines.there.write(odd + "/profiles/-x y/config.yaml", "mcp_servers: {found: {}}");
        machines.there.writeScript(odd + "/cli", "exec patchbay-cli \"$@\"");
        VERIFY_HAS(
            machines.run({"list", "--home", "~/" + odd, "--profile=-x y", "--host-program", "~/" + odd + "/cli"}),
            "found");
        QVERIFY(!QFile::exists(machines.there.path("hacked")));
    }

    void keepsADestinationFromBecomingAnOption()
    {
        const TwoMachines machines;
        for (const QString destination :
             {"-oProxyCommand=false", "me@-x", "far;id", "far -p 1", "$(id)", "far\n", ""}) {
            Cli cli(machines.here, {"list", "--host=" + destination});
            QCOMPARE(cli.code(), 2);
            VERIFY_HAS(cli.err(), "Give the SSH destination as");
        }
        VERIFY_HAS(machines.run({"daemon"}), "does not take --host");
        QVERIFY(!QFile::exists(machines.here.path("ssh.pid")));
        for (const QString destination : {"me@example.com", "ssh://me@[::1]:2222", "büro_1"})
            VERIFY_OK(checkDestination(destination));
    }

    void givesEachFailureItsOwnSentence()
    {
        TwoMachines machines;
        const TestHome &here = machines.here;
        VERIFY_HAS(
            machines.run({"list", "--profile", "nobody"}),
            "exit 2\npatchbay-cli: On far, the command ended with code 2: patchbay-cli: There is no profile “nobody”");
        VERIFY_HAS(machines.run({"list", "--host-program", "gone"}),
                   "patchbay-cli cannot be run on far. Install it there");

        machines.there.writeScript("later",
                                   "exec node " + testFile("fixtures/hostilebridge.mjs").toUtf8() + " --protocol=99");
        VERIFY_HAS(machines.run({"list", "--host-program", "~/later"}), "far has version 99.0 of patchbay-cli");

        machines.there.write("sshd/authorized_keys", "");
        machines.sshd.setClientSettings("BatchMode yes");
        VERIFY_HAS(machines.run({"list"}), "exit 1\npatchbay-cli: far accepted no key or password");
        here.write("ssh/known_hosts", here.read("ssh/known_hosts").split(' ').first() + ' ' + here.read("ssh/key.pub"));
        VERIFY_HAS(machines.run({"list"}), "The host key of far has changed");
        here.write("ssh/known_hosts", "");
        VERIFY_HAS(machines.run({"list"}), "The host key of far is not trusted yet");

        machines.sshd.stop();
        VERIFY_HAS(machines.run({"list"}), "Nothing accepts SSH connections at far");
        machines.sshd.setClientSettings("NoSuchOption yes");
        VERIFY_HAS(machines.run({"list"}), "ssh rejects its configuration");
        machines.here.variables["PATH"] = here.path("empty");
        VERIFY_HAS(machines.run({"list"}), "There is no “ssh” on the PATH");

        // These two would take a network that is not ours.
        VERIFY_HAS(diagnoseSsh("far", 255, "ssh: Could not resolve hostname far: Name or service not known")
                       .message.toString(),
                   "No host is known as far");
        VERIFY_HAS(diagnoseSsh("far", 255, "ssh: connect to host far port 22: Connection timed out").message.toString(),
                   "far cannot be reached");
    }

    void signsInHereAndKeepsTheTokensThere()
    {
        const QString port = freePort();
        OAuthServer site({}, "oauth: {redirect_port: " + port + u'}');
        TestHome here;
        const Sshd sshd(here, site.box);
        VERIFY_HAS(Cli(here, {"call", "a", "echo", "--host", "far"}).err(),
                   "To sign in: patchbay-cli login a --host far");
        Cli login(here, {"login", "a", "--host", "far"});
        AWAIT_HAS(login.outputSoFar(), "Waiting for");
        VERIFY_HAS(visit(here, linkIn(login.outputSoFar())), "Signed in to a");
        QCOMPARE(login.code(), 0);
        QCOMPARE(site.sent("token", "redirect_uri"), "http://127.0.0.1:" + port + "/callback");
        VERIFY_HAS(textOf(site.file()["access_token"]), "planted");
        QVERIFY(!QFile::exists(here.home().folder) && !QFile::exists(site.box.path("opened")));
    }

    void listensOnTheEnginesMachineBehindAReverseProxy()
    {
        const QString port = freePort();
        OAuthServer site({}, "oauth: {redirect_uri: 'https://proxy.example/oauth', redirect_port: " + port + u'}');
        TestHome here;
        const Sshd sshd(here, site.box);
        HostDriver driver(SshOptions{{"far"}, here.variables});
        QList<Topic> questions;
        std::optional<bool> succeeded;
        const Request *request = driver.host.send(
            SignIn{"a"}, this, [&](const Result<SignInReport> &report) { succeeded = report && !report->failure; });
        connect(request, &Request::progressed, this, [&](const Progress &progress) {
            if (const auto *question = std::get_if<Question>(&progress))
                questions.append(question->topic);
        });
        AWAIT_EQUAL(questions.size(), 1);
        QVERIFY(std::holds_alternative<CallbackQuestion>(questions[0]));

        const QString forwarded = "http://127.0.0.1:" + port;
        VERIFY_HAS(visit(here, forwarded + "/?code=old&state=old"), "out of date");
        VERIFY_HAS(visit(here, redirectOf(std::get<CallbackQuestion>(questions[0]).link)
                                   .replace("https://proxy.example", forwarded)),
                   "Signed in to a");
        AWAIT_EQUAL(succeeded, true);
    }
};

PATCHBAY_TEST(HostOptionTest)
#include "hostoptiontest.moc"
