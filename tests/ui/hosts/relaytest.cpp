#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "tests/support/sshd.h"

#include <QDir>
#include <QTcpServer>

#include <unistd.h>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The options with which `unshare` gives a process a network of its own.
QStringList isolation()
{
    return ::geteuid() == 0 ? QStringList{"--net"} : QStringList{"--net", "--map-current-user", "--keep-caps"};
}

/// A machine without patchbay-cli, in a network namespace of its own, where a program waits for its callback. Its sshd
/// is the only way in.
struct IsolatedMachine
{
    explicit IsolatedMachine(const QStringList &options = {}, const QByteArray &sshdSettings = {},
                             const QStringList &providerOptions = {})
        : provider(providerOptions)
        , sshd(provider.box, there, sshdSettings)
    {
        sshd.stop();
        there.remove("programs/patchbay-cli");
        program.start("unshare",
                      isolation()
                          + QStringList{"sh", "-c", "PATH=$PATH:/usr/sbin; ip link set lo up && exec node \"$@\"", "sh",
                                        testFile("fixtures/waiting.mjs"), "--port=" + port,
                                        "--provider=" + provider.server.url("/auth/authorize")}
                          + options);
        if (!program.waitForReadyRead(waitLimit))
            qFatal("The program did not start: %s", program.readAllStandardError().constData());
        link = linkIn(program.readAll());
        const QByteArray asUser = ::geteuid() == 0 ? "" : "--user --preserve-credentials ";
        sshd.setClientSettings("ProxyCommand nsenter --net " + asUser + "--target "
                               + QByteArray::number(program.processId()) + ' ' + sshd.inetdCommand());
    }
    ~IsolatedMachine()
    {
        program.kill();
        program.waitForFinished(waitLimit);
    }
    Q_DISABLE_COPY_MOVE(IsolatedMachine)

    const TestHome &here() const { return provider.box; }
    QString requests() { return received += program.readAll(); }
    QString relay(const QString &text) const
    {
        Cli cli(here(), {"relay", "far", text});
        return QString("exit %1\n").arg(cli.code()) + cli.out() + cli.err();
    }

    const QString port = freePort();
    OAuthServer provider;
    TestHome there;
    Sshd sshd;
    QProcess program;
    QString link;
    QString received;
};

} // namespace

/// Relaying the sign-in of another program, from the CLI and from the window.
class RelayTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QProcess::execute("unshare", isolation() + QStringList{"true"}) != 0)
            skipAsForbidden("this user may not make a network namespace.");
    }

    void carriesTheRightCallbackAndNothingElse()
    {
        IsolatedMachine machine;
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, machine.port.toUShort()));
        machine.provider.box.variables.remove("BROWSER");
        const QString wrapped = "Open this link: \"" + QString(machine.link).insert(40, "\r\n  ") + u'"';
        Cli relay(machine.here(), {"relay", "far", wrapped, "--json"});
        AWAIT_HAS(relay.outputSoFar(), "Waiting at");
        VERIFY_HAS(visit(machine.here(), "http://127.0.0.1:" + machine.port + "/callback?code=old&state=old"),
                   "out of date");
        VERIFY_HAS(visit(machine.here(), "http://127.0.0.1:" + machine.port + "/favicon.ico"), "Nothing to see here");

        const QString page = visit(machine.here(), linkIn(relay.outputSoFar()));
        VERIFY_HAS(page, "Forwarded to far");
        VERIFY_LACKS(page, "a page of its own");
        QCOMPARE(dumpJson(relay.json()), R"({"ok":true,"error":null})");
        AWAIT_HAS(machine.requests(), "GET /callback?code=code-planted-1&state=a%2Bb&iss=http");
        QCOMPARE(machine.requests().count(u'\n'), 1);
        VERIFY_LACKS(machine.requests(), "user-agent");
        VERIFY_LACKS(relay.err(), "planted");
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, machine.port.toUShort()));
        QCOMPARE(QDir(machine.here().path("patchbay")).entryList({"relay-*"}, QDir::System), QStringList());
    }

    void followsTheProgramToItsLastPage()
    {
        IsolatedMachine machine({"--redirect"});
        VERIFY_HAS(machine.relay(machine.link), "exit 0\nThe program on far has taken the callback");
        AWAIT_HAS(machine.requests(), "GET /done");
    }

    void saysWhatWentWrong()
    {
        const IsolatedMachine unhappy({"--status=400"});
        VERIFY_HAS(unhappy.relay(unhappy.link), "answered the callback with HTTP 400");
        VERIFY_HAS(unhappy.relay(QString(unhappy.link).replace(unhappy.port, freePort())),
                   "The program may have stopped waiting");
        AWAIT_HAS(unhappy.here().read("page"), "The program may have stopped waiting");

        const IsolatedMachine closed({}, "AllowTcpForwarding no");
        VERIFY_HAS(closed.relay(closed.link), "The sshd of far forwards no connections");
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, closed.port.toUShort()));
        VERIFY_HAS(closed.relay(closed.link), "exit 1\npatchbay-cli: Cannot listen on port " + closed.port);

        IsolatedMachine refused({}, {}, {R"(--callback={"code": null, "error": "access_denied"})"});
        VERIFY_HAS(refused.relay(refused.link), "The provider refused the sign-in: “access_denied”");
        AWAIT_HAS(refused.requests(), "error=access_denied");
    }

    void refusesALinkThatItCannotRelay_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("file:///etc/passwd") << "no http(s) link";
        QTest::newRow("https://a.example/authorize?client_id=cut") << "has no “redirect_uri”";
        QTest::newRow("https://a.example/?redirect_uri=https://b.example/back") << "It needs no forwarding";
        QTest::newRow("https://a.example/?redirect_uri=http://0.0.0.0:8000") << "not an http address on localhost";
        QTest::newRow("https://a.example/?redirect_uri=http://localhost/back") << "names no port";
    }

    void refusesALinkThatItCannotRelay()
    {
        QFETCH(const QString, cause);
        TestHome box;
        box.variables["PATH"] = box.path("empty");
        Cli relay(box, {"relay", "far", QTest::currentDataTag()});
        QCOMPARE(relay.code(), 2);
        VERIFY_HAS(relay.err(), cause);
    }

    void relaysFromTheWindowWithOnePassword()
    {
        IsolatedMachine machine({}, "PasswordAuthentication yes\nPubkeyAuthentication no");
        const Panel panel(machine.here());
        panel.choose("hostCard", "Forward OAuth callback…");
        panel.type("relayDestination", "far");
        panel.type("relayLink", machine.link);
        panel.click("relayStart");
        panel.type("sshAnswer", Sshd::password);
        QCOMPARE(machine.here().read("opened"), "");
        panel.click("sshContinue");
        AWAIT_HAS(panel.text("relayState"), "The program on far has taken the callback");
        AWAIT_HAS(machine.requests(), "GET /callback?code=");
    }
};

PATCHBAY_TEST(RelayTest)
#include "relaytest.moc"
