#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

/// The habits of real providers.
class ProvidersTest : public QObject
{
    Q_OBJECT

private slots:
    void provesTheClientWhereProvidersLook_data()
    {
        QTest::addColumn<bool>("usesBasic");
        QTest::newRow(R"(["client_secret_basic", "client_secret_post"])") << false;
        QTest::newRow(R"(["client_secret_basic"])") << true;
    }
    void provesTheClientWhereProvidersLook()
    {
        const OAuthServer site(
            {QString(R"(--metadata={"token_endpoint_auth_methods_supported": %1})").arg(QTest::currentDataTag())},
            "oauth: {client_id: mine, client_secret: my+planted secret, user_agent: Example/2}");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QTEST(site.sent("token", "proof").startsWith("Basic "), "usesBasic");
        QCOMPARE(site.sent("token", "client_id"), "mine");
        QCOMPARE(site.sent("token", "agent"), "Example/2");
    }

    void dropsOfflineAccessIfItIsRefused()
    {
        const OAuthServer site(
            {R"(--metadata={"scopes_supported": ["read", "offline_access"]})", "--refuse-scope=offline_access"},
            "oauth: {scope: read}");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.requests("authorize").size(), 2);
        QCOMPARE(site.sent("authorize", "scope"), "read");
    }

    void assumesPkceOnlyIfToldAndNoMethodIsListed()
    {
        const QString unlisted = R"(--metadata={"code_challenge_methods_supported": null})";
        VERIFY_HAS(OAuthServer({unlisted}).run("login a"), "set oauth.assume_pkce to true");
        OAuthServer site({unlisted}, "oauth: {assume_pkce: true}");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(site.sent("authorize", "code_challenge_method"), "S256");
        site.set("metadata", R"({"code_challenge_methods_supported": ["plain"]})");
        VERIFY_HAS(site.run("login a"), "without PKCE");
    }

    void findsSlacksNestedToken()
    {
        const OAuthServer site({"--nest=authed_user", R"(--tokens={"token_type": "user"})"});
        VERIFY_HAS(site.run("login a"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
    }

    void refusesADpopTokenByName()
    {
        const OAuthServer site({R"(--tokens={"token_type": "DPoP"})"});
        VERIFY_HAS(site.run("login a"), "of the type “DPoP”");
        QVERIFY(site.file().is_null());
    }

    void namesARedirectOfTheMetadata()
    {
        const TestHome elsewhere;
        const NodeServer other(httpFixture(), {elsewhere.journalOption()});
        VERIFY_HAS(OAuthServer({"--moved=" + other.url("/metadata")}).run("login a"),
                   "redirects to " + other.url("/metadata"));
        QCOMPARE(elsewhere.read("journal"), "");
    }

    void keepsTheQueryWhenItLooksForMetadata()
    {
        const OAuthServer site;
        site.box.writeServers(urlEntry("a", site.server.url("/mcp?tenant=7")));
        VERIFY_HAS(site.run("login a"), "exit 0");
        QCOMPARE(textOf(site.box.journal("wellKnown").at(0)["search"]), "?tenant=7");
    }
};

PATCHBAY_TEST(ProvidersTest)
#include "providerstest.moc"
