#include "core/config/env/dotenv.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

/// What Patchbay says and does about Hermes. tests/hermes checks the same against the real program.
class HermesTest : public QObject
{
    Q_OBJECT

private slots:
    void fillsInDotEnvAsPythonDoes()
    {
        Environment outside;
        outside.process = {{"PATH", "/bin"}};
        const Result<Variables> variables =
            parseDotEnv(
                "BASE=abc\nKEY=${BASE}-def\nPATH=/x:${PATH}\nA='${BASE}'\nB=${NONE:-d}\nC=$BASE${LATER}\nLATER=1\n")
                .interpolated(outside);
        const Variables expected{{"BASE", "abc"}, {"KEY", "abc-def"}, {"PATH", "/x:/bin"}, {"A", "abc"},
                                 {"B", "d"},      {"C", "$BASE"},     {"LATER", "1"}};
        QCOMPARE(*variables, expected);
        QCOMPARE(errorKind(parseDotEnv("A=xx\n" + QByteArray("A=${A}${A}\n").repeated(40)).interpolated(outside)),
                 ErrorKind::OverLimit);
    }

    void warnsAndFixes_data()
    {
        QTest::addColumn<QString>("fixed");
        QTest::newRow("url: https://a.example, oauth: {client_id: 123}") << "client_id: \"123\"";
        QTest::newRow("url: https://a.example, oauth: {scope: [x, y]}") << "x y";
        QTest::newRow("url: https://a.example, keepalive_interval: 0") << "keepalive_interval: 86400";
        QTest::newRow("command: x, args: [~/notes]") << "${HOME}/notes";
        QTest::newRow("command: x, args: null") << "{enabled: false, command: x}";
        QTest::newRow("command: x, sampling: null") << "{enabled: false, command: x}";
        QTest::newRow("command: x, url: ''") << "{enabled: false, command: x}";
        QTest::newRow("command: x, tools: {include: []}") << "include: [\"\"]";
    }
    void warnsAndFixes()
    {
        QFETCH(const QString, fixed);
        const TestHome box;
        box.writeServers(QString("  a: {enabled: false, %1}\n").arg(QTest::currentDataTag()));
        HostDriver driver(box);
        const auto fixable = [&] {
            return std::ranges::count(driver.status("a").problems, Problem::Fix::Rewrite, &Problem::fix);
        };
        AWAIT_EQUAL(fixable(), 1);
        VERIFY_OK(driver.ask(FixEntry{"a"}));
        VERIFY_HAS(box.config().replace('\'', '"'), fixed);
        QCOMPARE(fixable(), 0);
    }

    void warnsOfAShellThatHermesRefuses()
    {
        const TestHome box;
        box.writeServers(commandEntry("a", {"bash", "-c", "echo curl"}));
        VERIFY_HAS(Cli(box, {"list"}).out() + Cli(box, {"list"}).err(),
                   "Hermes refuses to start a shell whose script has “curl”");
    }

    void acceptsEachNameOfAProtocol()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--stateless"}, "protocol: modern")
                         + fixtureEntry("b", {}, "protocol: handshake")
                         + fixtureEntry("c", {"--stateless"}, "protocol: 2026-07-28"));
        QCOMPARE(Cli(box, {"status"}).out().count("connected"), 3);
    }

    void sendsTheIdentityHeaderAndKeepsTheSharedTimeout()
    {
        const TestHome box;
        const NodeServer server(httpFixture(), {box.journalOption()});
        box.writeConfig("timeouts: {mcp: {tool_call: 2}}\nmcp_servers:\n"
                        + urlEntry("a", server.url(), "identity_header: {name: X-Who, value_from: profile}").toUtf8());
        VERIFY_HAS(HostDriver(box).call("a", "wait"),
                   QRegularExpression("within 2 s.*Its last progress was “1/2 halfway”"));
        QCOMPARE(textOf(box.journal("method", "tools/call").at(0)["headers"]["x-who"]), "default");
    }

    void runsTheSecretsCommandOnlyWithConsent()
    {
        const TestHome box;
        const auto write = [&](const QByteArray &value) {
            box.writeConfig("secrets: {command: {enabled: true, command: 'node vault.cjs " + value
                            + "'}}\nmcp_servers:\n" + fixtureEntry("a", {}, "env: {GIVEN: '${KEY}'}").toUtf8());
        };
        box.write("vault.cjs", "require('fs').appendFileSync('ran', '\\n'); console.log('KEY=' + process.argv[2])");
        write("first");
        HostDriver driver(box);
        VERIFY_ERROR(driver.connection("a"), InvalidEntry, "secrets-command allow");
        QCOMPARE(box.read("ran"), "");
        VERIFY_OK(driver.ask(
            ChangeSettings{Settings().with("allowed_secrets_command", driver.host.config().secretsCommandDigest)}));
        QCOMPARE(textOf(driver.process("a")["env"]["GIVEN"]), "first");

        write("second");
        AWAIT_EQUAL(driver.state("a"), "invalid");
        QCOMPARE(box.read("ran"), "\n");
        QCOMPARE(Cli(box, {"secrets-command", "allow"}).code(), 0);
        AWAIT_EQUAL(driver.state("a"), "connected");
        QCOMPARE(Cli(box, {"secrets-command", "forbid"}).code(), 0);
        AWAIT_EQUAL(driver.state("a"), "invalid");
    }

    void namesAVaultThatItDoesNotRead()
    {
        const TestHome box;
        box.writeConfig("secrets: {bitwarden: {enabled: true}}\nmcp_servers:\n"
                        + fixtureEntry("a", {"${KEY}"}).toUtf8());
        VERIFY_ERROR(HostDriver(box).connection("a"), InvalidEntry, "secrets.bitwarden");
    }

    void passesOnTheDisplayAndDockersSettings()
    {
        SKIP_ON_WINDOWS("a display");
        TestHome box;
        box.variables.insert({{"DISPLAY", ":77"}, {"DOCKER_HOST", "unix:///none"}});
        box.writeScript("tools/docker", "exec node " + stdioFixture().toUtf8());
        box.writeServers(fixtureEntry("a") + commandEntry("b", {box.path("tools/docker")}));
        HostDriver driver(box);
        QCOMPARE(textOf(driver.process("a")["env"]["DISPLAY"]), ":77");
        QVERIFY(!driver.process("a")["env"].contains("DOCKER_HOST"));
        QCOMPARE(textOf(driver.process("b")["env"]["DOCKER_HOST"]), "unix:///none");
    }
};

PATCHBAY_TEST(HermesTest)
#include "hermestest.moc"
