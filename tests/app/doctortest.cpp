#include "core/platform/filesystem.h"
#include "tests/support/cli.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// "check server" for each finding, sorted.
QStringList findingsOf(const TestHome &box)
{
    const Json report = Cli(box, {"doctor", "--json"}).json();
    QStringList findings;
    for (const Json &finding : report["findings"])
        findings.append((textOf(finding["check"]) + u' ' + textOf(finding["server"])).trimmed());
    findings.sort();
    return findings;
}

const QString filtered = "tools: {exclude: [delete_note, delete_zone]}";

} // namespace

class DoctorTest : public QObject
{
    Q_OBJECT

private slots:
    void findsNothingInASoundHome()
    {
        const TestHome box;
        box.replace(".hermes/.env", "KEY=planted-1234\n");
        makePrivate(box.path(".hermes/.env"));
        box.writeServers(fixtureEntry("a", {}, filtered + "\nenv: {API_KEY: '${KEY}'}")
                         + commandEntry("off", {"no-such-program"}, "enabled: false"));
        Cli doctor(box, {"doctor"});
        QCOMPARE(doctor.out(), "No problems found.\n");
        QCOMPARE(doctor.code(), 0);
    }

    void namesEachProblemWithItsFix()
    {
        const TestHome box;
        box.writeServers(
            commandEntry("missing", {"no-such-program"}) + fixtureEntry("unset", {}, "env: {A: '${NOT_SET}'}")
            + fixtureEntry("literal", {}, filtered + "\nenv: {API_KEY: planted-1234}")
            + fixtureEntry("dead", {}, "tools: {exclude: [Delete_note]}") + fixtureEntry("open")
            + fixtureEntry("my-twin", {"--bare=3"}) + fixtureEntry("my_twin", {"--bare=3"})
            + nodeEntry("dying",
                        "console.error('fatal:', process.env.API_KEY, 'in', process.env.HOME + '/x'); process.exit(1)",
                        "env: {API_KEY: planted-5678}"));
        QFile::setPermissions(box.path(".hermes/config.yaml"), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        QCOMPARE(findingsOf(box),
                 (QStringList{"connection dying", "dead-rule dead", "literal-secret dying", "literal-secret literal",
                              "loose-mode", "missing-program missing", "name-collision my_twin",
                              "unfiltered-destructive dead", "unfiltered-destructive open", "unset-variable unset"}));

        Cli doctor(box, {"doctor"});
        QCOMPARE(doctor.code(), 1);
        for (const char *fix : {"Add the line NOT_SET=", "as MCP_LITERAL_API_KEY",
                                isWindows() ? "Security tab" : "chmod go= ", "Install it"})
            VERIFY_HAS(doctor.out(), fix);
        VERIFY_LACKS(doctor.out(), "planted");

        const QString report = Cli(box, {"doctor", "--diagnostics"}).out();
        VERIFY_HAS(report, "| fatal: •••••• in ~/x");
        VERIFY_LACKS(report, "planted");
        VERIFY_LACKS(report, box.path(".hermes"));
    }

    void warnsOfTooManyTokensAndStillSucceeds()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("small") + fixtureEntry("cloud", {"--tools=1000"}));
        QVERIFY(findingsOf(box).contains("token-cost cloud"));
        QCOMPARE(Cli(box, {"doctor"}).code(), 0);
        box.writeServers(fixtureEntry("small")
                         + fixtureEntry("cloud", {"--tools=1000"}, "tools: {include: ['get_*_dns_*']}"));
        QVERIFY(!findingsOf(box).contains("token-cost cloud"));
    }

    void reportsAConfigThatCannotBeRead()
    {
        const TestHome box;
        box.writeConfig("mcp_servers:\n  a: [\n");
        QCOMPARE(findingsOf(box), QStringList{"config"});
    }

    void warnsOfASignInThatCannotRenewAndEndsSoon()
    {
        const OAuthServer guarded({}, "auth: oauth\n" + filtered);
        VERIFY_HAS(Cli(guarded.box, {"doctor"}).out(), "patchbay-cli login a");
        guarded.signInAsHermes();
        QVERIFY(!findingsOf(guarded.box).contains("sign-in a"));
        guarded.signInAsHermes({{"refresh_token", nullptr}});
        Cli doctor(guarded.box, {"doctor"});
        VERIFY_HAS(doctor.out(), "cannot renew itself");
        QCOMPARE(doctor.code(), 0);
    }
};

PATCHBAY_TEST(DoctorTest)

#include "doctortest.moc"
