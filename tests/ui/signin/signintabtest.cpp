#include "tests/support/oauthserver.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString copiedLink(const Panel &panel)
{
    panel.click("signInCopyLink");
    return QApplication::clipboard()->text();
}

} // namespace

class SignInTabTest : public QObject
{
    Q_OBJECT

private slots:
    void signsInWithOneClickAndOutAgain()
    {
        const OAuthServer site({"--challenge=scope=read"});
        const Panel panel(site.box);
        AWAIT_EQUAL(panel.serverCell("a", ServerTableModel::CostColumn), "Sign in");
        panel.clickCell("serverTable", "a", ServerTableModel::CostColumn);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        AWAIT(panel.shows("toolsTable"));

        panel.openTab("Overview");
        for (const QString &fact :
             {site.server.url("/auth"), QString("read"), QString("Token expires"), QString("Automatic")})
            VERIFY_HAS(panel.text("signInFacts"), fact);
        panel.click("signOutButton");
        VERIFY_HAS(panel.text("question"), "Every agent that uses this sign-in");
        panel.click("confirmSignOut");
        AWAIT_EQUAL(panel.statusOf("a"), "Sign-in needed");
        AWAIT_EQUAL(site.requests("revoke").size(), 2);
    }

    void needsNoBrowserForClientCredentials()
    {
        OAuthServer site({}, "oauth: {flow: client_credentials, client_id: mine, client_secret: my+planted secret}");
        const Panel panel(site.box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        panel.openTab("Overview");
        for (const char *fact : {"Client credentials", "Automatic", "Get a new token"})
            AWAIT_HAS(panel.text("signInFacts"), fact);

        site.set("refuse", R"({"token": [401, {"error": "invalid_client"}]})");
        panel.press(Qt::Key_L, Qt::ControlModifier);
        AWAIT_HAS(panel.text("signInProblem"), "oauth.client_secret");
        VERIFY_HAS(panel.text("signInSteps"), "Not needed");
        QCOMPARE(panel.statusOf("a"), "Connected");
        site.set("refuse", "{}");
        panel.click("signInRetry");
        AWAIT_HAS(panel.text("toast"), "Signed in to a");
        QVERIFY(!QFile::exists(site.box.path("opened")));
    }

    void takesAPasteWhenThereIsNoBrowser()
    {
        OAuthServer site;
        site.box.variables["BROWSER"] = "missing-browser";
        Panel panel(site.box);
        panel.click("remedy");
        AWAIT_HAS(panel.text("signInProblem"), "No browser could be started");
        VERIFY_HAS(panel.text("signInSteps"), "Registered as “Patchbay”");
        VERIFY_HAS(site.run("login a"), "already under way");

        const QString callback = redirectOf(copiedLink(panel));
        panel.type("signInPaste", QString(callback).replace("state=", "state=x"));
        panel.click("signInSubmit");
        AWAIT_HAS(panel.text("signInProblem"), "belongs to another sign-in");
        panel.type("signInPaste", callback);
        QCOMPARE(panel.find<QLineEdit>("signInPaste")->echoMode(), QLineEdit::Normal);
        QCOMPARE(panel.text("signInPaste"), callback);
        panel.press(Qt::Key_Return);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
    }

    void reregistersWhileItWaits()
    {
        OAuthServer site;
        VERIFY_HAS(site.run("login a"), "exit 0");
        site.set("forget-clients", "2");
        const Panel panel(site.box);
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        panel.press(Qt::Key_L, Qt::ControlModifier);
        AWAIT_HAS(site.box.read("page"), "Unknown client");
        QVERIFY(!panel.shows("fixReregister"));
        panel.click("signInTrouble");
        panel.click("fixReregister");
        AWAIT_HAS(panel.text("toast"), "Signed in to a");
        QCOMPARE(site.requests("register").size(), 2);
    }

    void usesLocalhostAtAClick()
    {
        const OAuthServer site({"--needs-localhost"});
        const Panel panel(site.box);
        panel.click("remedy");
        AWAIT_HAS(panel.text("signInProblem"),
                  "The sign-in stopped at “Register client”. The provider says “Only localhost will do”");
        QCOMPARE(panel.statusOf("a"), "Sign-in needed");
        panel.click("fixUseLocalhost");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        VERIFY_HAS(site.box.config(), "redirect_host: localhost");
    }

    void takesAClientAndKeepsItsSecretInDotEnv()
    {
        const OAuthServer site({R"(--metadata={"registration_endpoint": null})"});
        const Panel panel(site.box);
        panel.click("remedy");
        panel.click("fixEnterClient");
        const QString callback = panel.text("clientCallback");
        panel.click("clientSave");
        VERIFY_HAS(panel.text("clientForm"), "Enter the client ID.");
        panel.type("clientId", "mine");
        panel.type("clientSecret", "my+planted secret");
        VERIFY_LACKS(panel.text("signInTab"), "planted");
        panel.click("clientSave");

        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        QCOMPARE(site.sent("authorize", "redirect_uri"), callback);
        VERIFY_HAS(site.box.config(), "client_secret: ${MCP_A_CLIENT_SECRET}");
        VERIFY_HAS(site.box.read(".hermes/.env"), "my+planted secret");
    }

    void asksForAMissingScopeAndStaysConnectedMeanwhile()
    {
        const OAuthServer site({"--open=all", "--challenge=scope=read", "--call-scope=write"});
        Panel panel(site.box);
        AWAIT_HAS(panel.text("serverBanner"), "The server lists its tools, but you are not signed in.");
        panel.click("remedy");
        AWAIT_HAS(panel.text("toast"), "Signed in");

        VERIFY_ERROR(panel.driver.ask(CallTool{"a", "echo"}), ScopeMissing, "“write”");
        QCOMPARE(panel.statusOf("a"), "Connected");
        QCOMPARE(panel.text("remedy"), "Request missing scope");
        panel.click("remedy");
        AWAIT(!panel.shows("signInTab"));
        QCOMPARE(panel.driver.call("a", "echo"), "{}");
    }

    void showsADeviceCodeWithItsCountdown()
    {
        const OAuthServer site({"--consent"});
        const Panel panel(site.box);
        panel.choose("otherWays", "Sign in with a device code");
        AWAIT_EQUAL(panel.text("signInCode"), "WDJB-MJHT");
        AWAIT_HAS(panel.text("signInTimeLeft"), "9:5");
        QCOMPARE(copiedLink(panel), site.server.url("/auth/approve"));
        QVERIFY(!QFile::exists(site.box.path("opened")));
        QCOMPARE(panel.statusOf("a"), "Signing in");
        VERIFY_HAS(panel.cell("serverTable", "a", ServerTableModel::ServerColumn)
                       .data(ServerTableModel::SecondLineRole)
                       .toString(),
                   "Signing in");
        panel.click("signInCancel");
        QCOMPARE(panel.statusOf("a"), "Sign-in needed");
        QVERIFY(!panel.shows("signInTab") && panel.shows("serverBanner"));
    }

    void walksThroughAllThatNeedIt()
    {
        const OAuthServer site;
        const OAuthServer broken({"--no-metadata"});
        site.box.writeServers(urlEntry("a", site.server.url()) + urlEntry("b", broken.server.url())
                              + urlEntry("c", site.server.url()));
        const Panel panel(site.box);
        AWAIT_EQUAL(panel.column("serverTable", ServerTableModel::StatusColumn), QStringList(3, "Sign-in needed"));
        panel.click("signInToAllButton");
        AWAIT_HAS(panel.text("signInProblem"), "publishes no metadata");
        QCOMPARE(panel.text("detailName"), "b");
        panel.click("signInSkip");
        AWAIT_EQUAL(panel.column("serverTable", ServerTableModel::StatusColumn),
                    (QStringList{"Connected", "Sign-in needed", "Connected"}));
    }

    void saysThatTheBrowserFailed()
    {
        SKIP_ON_WINDOWS("the exit code of a browser");
        const OAuthServer site;
        site.box.writeScript("browser", "exit 4");
        const Panel panel(site.box);
        panel.click("remedy");
        AWAIT_HAS(panel.text("signInProblem"), "ended with code 4");
    }

    void assumesPkceAfterAWarningAndDropsARefusedScope()
    {
        const OAuthServer site(
            {R"(--metadata={"code_challenge_methods_supported": null, "scopes_supported": ["offline_access"]})",
             "--refuse-scope=offline_access"},
            "oauth: {scope: read}");
        const Panel panel(site.box);
        panel.click("remedy");
        panel.click("fixAssumePkce");
        VERIFY_HAS(panel.text("question"), "could take over the sign-in");
        panel.click("assumePkce");
        AWAIT_EQUAL(panel.statusOf("a"), "Connected");
        VERIFY_HAS(site.box.config(), "assume_pkce: true");
    }
};

PATCHBAY_TEST(SignInTabTest)
#include "signintabtest.moc"
