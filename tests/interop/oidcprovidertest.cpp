#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"

#include <QDirIterator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// oidc-provider as the server "a", for a user who fills in whatever the built-in browser shows.
struct RealProvider : OAuthServer
{
    explicit RealProvider(const QStringList &options)
        : OAuthServer(options, "auth: oauth", testFile("interop/oidc.mjs"))
    {
        const QString port = freePort();
        // Chromium's sandbox works neither for root nor in most containers.
        box.variables.insert({{"QT_QPA_PLATFORM", "offscreen"},
                              {"QTWEBENGINE_REMOTE_DEBUGGING", "127.0.0.1:" + port},
                              {"QTWEBENGINE_DISABLE_SANDBOX", "1"},
                              {"QT_QUICK_BACKEND", "software"},
                              {"QTWEBENGINE_CHROMIUM_FLAGS", "--disable-gpu --disable-dev-shm-usage"}});
        user.start("node", {testFile("interop/fillpages.mjs"), port});
    }

    QString pagesSeen()
    {
        seen += user.readAllStandardOutput() + user.readAllStandardError();
        return seen;
    }

    QProcess user;
    QString seen;
};

/// So that a test that fails says why.
QString problemIn(const Panel &panel)
{
    return panel.shows("signInProblem") ? panel.text("signInProblem") : QString();
}

} // namespace

/// The real window and the real patchbay-signin against a real authorization server.
class OidcProviderTest : public QObject
{
    Q_OBJECT

private slots:
    void signsInAndStaysSignedIn()
    {
        SKIP_ON_WINDOWS("the built-in browser");
        RealProvider site({"--lifetime=4"});
        Panel panel(site.box);
        panel.choose("otherWays", "Sign in with the built-in browser");
        AWAIT_HAS(site.pagesSeen() + problemIn(panel), "Sign-in\nAuthorize\n");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        AWAIT_EQUAL(site.user.state(), QProcess::NotRunning);

        const QDateTime firstExpiry = panel.driver.status("a").signIn.expiry.value();
        AWAIT(QDateTime::currentDateTimeUtc() > firstExpiry && panel.driver.status("a").signIn.expiry > firstExpiry);
        QCOMPARE(panel.driver.call("a", "echo"), "{}");
        VERIFY_HAS(panel.driver.log("a"), "The sign-in was renewed.");
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        panel.openTab("Overview");
        VERIFY_HAS(panel.text("scopes"), "notes:read");
        const QString shown = panel.text("overview") + panel.driver.log("a") + site.run("status --json");
        for (Json grant : site.box.journal("granted")) {
            for (const Json &secret : grant["secrets"])
                QVERIFY(secret.is_null() || !shown.contains(textOf(secret)));
        }

        QVERIFY(site.box.journal("revoked").isEmpty());
        QVERIFY(panel.driver.ask(SignOut{"a"})->revoked);
        QVERIFY(!site.box.journal("revoked").isEmpty());
    }

    void signsInForARemoteHostAndLeavesTheTokensThere()
    {
        SKIP_ON_WINDOWS("sshd");
        RealProvider site({});
        TestHome here;
        for (const auto &[name, value] : site.box.variables.asKeyValueRange()) {
            if (name.startsWith("QT"))
                here.variables.insert(name, value);
        }
        const Sshd sshd(here, site.box);
        const Panel panel(here);
        panel.addHost("far");
        panel.choose("otherWays", "Sign in with the built-in browser");
        AWAIT_HAS(site.pagesSeen() + problemIn(panel), "Sign-in\nAuthorize\n");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");

        const QByteArray token = textOf(site.file()["access_token"]).toUtf8();
        QVERIFY(!token.isEmpty());
        QVERIFY(!QFile::exists(here.home().tokenFolder()));
        for (QDirIterator files(here.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY(!here.read(files.next()).contains(token));
    }

    void getsTokensWithClientCredentials_data()
    {
        QTest::addColumn<QString>("method");
        QTest::newRow("basic") << "client_secret_basic";
        QTest::newRow("post") << "client_secret_post";
    }
    void getsTokensWithClientCredentials()
    {
        QFETCH(const QString, method);
        const QString keys =
            "oauth: {flow: client_credentials, client_id: %1, client_secret: a+planted secret, token_endpoint_auth_method: %2}";
        const OAuthServer site({"--lifetime=4"}, keys.arg(QTest::currentDataTag(), method),
                               testFile("interop/oidc.mjs"));
        Panel panel(site.box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        const QDateTime firstExpiry = panel.driver.status("a").signIn.expiry.value();
        AWAIT(QDateTime::currentDateTimeUtc() > firstExpiry && panel.driver.status("a").signIn.expiry > firstExpiry);
        QCOMPARE(panel.driver.call("a", "echo"), "{}");
        QVERIFY(panel.driver.ask(SignOut{"a"})->revoked);
        AWAIT_EQUAL(panel.driver.call("a", "echo"), "{}");

        site.box.writeConfig(site.box.config().replace("a+planted", "wrong"));
        AWAIT_HAS(site.run("login a"), "(invalid_client)");
    }

    void signsInWithADeviceCode()
    {
        SKIP_ON_WINDOWS("the built-in browser");
        RealProvider site({});
        Panel panel(site.box);
        panel.choose("otherWays", "Sign in with a device code");
        panel.click("signInOpenBuiltIn");
        AWAIT_HAS(site.pagesSeen() + problemIn(panel), "Confirm Device\nSign-in\nAuthorize\n");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(panel.driver.call("a", "echo"), "{}");
        QVERIFY(panel.driver.status("a").signIn.renews);
    }
};

PATCHBAY_TEST(OidcProviderTest)
#include "oidcprovidertest.moc"
