#include "app/signin/browserlauncher.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The status line that these bytes get.
QString answerTo(const QByteArray &request, const QString &host, int port)
{
    QTcpSocket socket;
    socket.connectToHost(host, port);
    socket.write(request);
    return socket.waitForReadyRead(waitLimit) ? socket.readLine().trimmed() : socket.errorString();
}

} // namespace

/// The browser half, from a terminal.
class LoginTest : public QObject
{
    Q_OBJECT

private slots:
    void waitsForTheRightCallback()
    {
        OAuthServer site({}, "oauth: {redirect_host: localhost}");
        site.box.variables.remove("BROWSER");
        Cli login(site.box, {"login", "a"});
        login.process.closeWriteChannel();
        AWAIT_HAS(login.outputSoFar(), "Waiting for 300 s");
        const QString callback = redirectOf(linkIn(login.outputSoFar()));
        const int port = QUrl(callback).port();

        QTcpSocket idle;
        idle.connectToHost("127.0.0.1", port);
        QVERIFY(idle.waitForConnected(waitLimit));
        QCOMPARE(answerTo("GET /favicon.ico HTTP/1.1\r\n\r\n", "127.0.0.1", port), "HTTP/1.1 404 Not Found");
        QCOMPARE(answerTo("GET /callback?code=old&state=old HTTP/1.1\r\n\r\n", "127.0.0.1", port),
                 "HTTP/1.1 400 Bad Request");
        QCOMPARE(answerTo("GET /callback?error=access_denied HTTP/1.1\r\n\r\n", "127.0.0.1", port),
                 "HTTP/1.1 400 Bad Request");
        QCOMPARE(answerTo("\x16\x03\x01 no HTTP\r\n\r\n", "127.0.0.1", port), "HTTP/1.1 400 Bad Request");
        QCOMPARE(answerTo("GET /?" + QByteArray(70'000, 'x'), "127.0.0.1", port), "HTTP/1.1 413 Payload Too Large");
        if (QTcpServer().listen(QHostAddress::LocalHostIPv6))
            QCOMPARE(answerTo("GET / HTTP/1.1\r\n\r\n", "::1", port), "HTTP/1.1 404 Not Found");

        VERIFY_HAS(visit(site.box, callback), "Signed in to a");
        QCOMPARE(login.code(), 0);
    }

    void escapesItsPage()
    {
        const OAuthServer site({R"(--callback={"error": "x", "error_description": "<script>%1</script>"})"});
        VERIFY_HAS(site.run("login a"), "exit 1");
        AWAIT_HAS(site.box.read("page"), "&lt;script&gt;%1&lt;/script&gt;");
        VERIFY_LACKS(site.box.read("page"), "<script");
    }

    void printsTheForwardOverSshAndTakesAPaste()
    {
        OAuthServer site;
        site.box.variables.remove("BROWSER");
        site.box.variables.insert(
            {{"DISPLAY", ":0"}, {"USER", "me"}, {"SSH_CONNECTION", "192.0.2.1 50000 192.0.2.7 2222"}});
        Cli login(site.box, {"login", "a"});
        AWAIT_HAS(login.outputSoFar(), "Waiting for");
        const QString link = linkIn(login.outputSoFar());
        const QString callback = redirectOf(link);
        VERIFY_HAS(login.outputSoFar(),
                   QString("ssh -L %1:127.0.0.1:%1 -N -p 2222 me@192.0.2.7").arg(QUrl(callback).port()));

        login.process.write((link + "\ncode=a&state=b\n\n  \"" + callback + "#_=_\"\r\n").toUtf8());
        QCOMPARE(login.code(), 0);
        VERIFY_HAS(login.err(), "That is not the sign-in’s callback URL");
        VERIFY_HAS(login.err(), "belongs to another sign-in");
    }

    void pastesBehindAReverseProxy()
    {
        const OAuthServer site({}, "oauth: {redirect_uri: 'https://proxy.example/oauth'}");
        Cli silent(site.box, {"login", "a", "--flow", "paste"});
        silent.process.closeWriteChannel();
        QCOMPARE(silent.code(), 1);
        VERIFY_HAS(silent.err(), "The input ended");

        Cli login(site.box, {"login", "a", "--flow", "paste"});
        AWAIT_HAS(login.outputSoFar(), "Waiting for");
        login.process.write(redirectOf(linkIn(login.outputSoFar())).toUtf8());
        login.process.closeWriteChannel();
        QCOMPARE(login.code(), 0);
        QCOMPARE(site.sent("token", "redirect_uri"), "https://proxy.example/oauth");
        QVERIFY(!QFile::exists(site.box.path("opened")));
    }

    void keepsTheOldSignInWhenInterrupted()
    {
        const OAuthServer site({"--consent"});
        site.signInAsHermes();
        const QByteArray before = site.allFiles();
        Cli login(site.box, {"login", "a"});
        AWAIT_HAS(site.box.read("page"), "Example provider");
        login.stop();
        QCOMPARE(login.code(), 1);
        QCOMPARE(site.allFiles(), before);
    }

    void signsInWithADeviceCode()
    {
        OAuthServer site({"--polls=authorization_pending"}, "oauth: {flow: device}");
        VERIFY_HAS(site.run("login a"), "enter the code WDJB-MJHT. It expires in 600 s.");
        VERIFY_HAS(site.sent("register", "grant_types"), "device_code");
        QCOMPARE(site.requests("token").size(), 2);
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        // After slow_down the next poll would come five seconds later, which is past this code's life.
        site.set("polls", ",,slow_down");
        site.set("code-life", "2");
        VERIFY_HAS(site.run("login a"), "The code expired");
        QCOMPARE(site.requests("token").size(), 3);

        site.set("metadata", R"({"device_authorization_endpoint": null})");
        VERIFY_HAS(site.run("login a"), "does not offer sign-in with a device code");
        VERIFY_HAS(site.run("login a --flow browser"), "exit 0");
    }

    void goesOnAfterOneOfAllFails()
    {
        const OAuthServer site;
        const OAuthServer broken({"--no-metadata"});
        site.box.writeServers(urlEntry("broken", broken.server.url(), "auth: oauth") + fixtureEntry("local")
                              + urlEntry("plain", broken.server.url())
                              + urlEntry("off", broken.server.url(), "auth: oauth\nenabled: false")
                              + urlEntry("a", site.server.url()));
        site.signInAsHermes();
        Cli all(site.box, {"reauth", "--all", "--json"});
        QCOMPARE(all.code(), 1);
        Json servers = all.json()["servers"];
        QCOMPARE(servers.size(), 2U);
        QVERIFY(servers[0]["ok"] == false && servers[1]["name"] == "a" && servers[1]["ok"] == true);

        for (const QString command :
             {"reauth", "reauth a --all", "login nobody", "login a --flow mail", "logout nobody"})
            VERIFY_HAS(site.run(command), "exit 2");
        VERIFY_HAS(site.run("login local"), "is a local program");
    }

    void opensOnlyWebLinks()
    {
        TestHome box;
        box.writeProgram("my browser", "note('opened', args.join(' '))");
        box.variables["BROWSER"] =
            QString("missing-browser") + QDir::listSeparator() + u'"' + box.path("my browser") + "\" --url=%s";
        BrowserLauncher launcher(box.variables, nullptr);
        const QSignalSpy refusals(&launcher, &BrowserLauncher::failed);
        for (const QString link :
             {"file:///etc/passwd", "--help", "javascript:alert(1)", "http://127.0.0.1/?a=$(id);b"})
            launcher.open(Browser::System, link);
        AWAIT_EQUAL(box.read("opened"), "--url=http://127.0.0.1/?a=$(id);b\n");
        QCOMPARE(refusals.size(), 3);
    }

    void opensTheBrowserEvenIfTheLauncherGoesAtOnce()
    {
        TestHome box;
        box.writeProgram("browser", "note('opened', args[0])");
        for (const QString &before : QStringList{"", QString("missing-browser") + QDir::listSeparator()}) {
            box.write("opened", "");
            box.variables["BROWSER"] = before + box.path("browser");
            BrowserLauncher(box.variables, nullptr).open(Browser::System, "http://127.0.0.1/");
            AWAIT_EQUAL(box.read("opened"), "http://127.0.0.1/\n");
        }
    }
};

PATCHBAY_TEST(LoginTest)
#include "logintest.moc"
