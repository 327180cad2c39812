#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"
#include "tests/support/timedaccount.h"

#include <QDirIterator>

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

const QString clientKeys = "client_id: mine, client_secret: my+planted secret";
const OAuthSettings clientSettings{
    .clientId = "mine", .clientSecret = "my+planted secret", .usesClientCredentials = true};

QString unattended(const QString &keys = clientKeys)
{
    return "oauth: {flow: client_credentials, " + keys + u'}';
}

qsizetype tokenRequests(const OAuthServer &site)
{
    return site.requests("token").size();
}

void changeConfig(const OAuthServer &site, const QString &old, const QString &replacement)
{
    site.box.writeConfig(site.box.config().replace(old.toUtf8(), replacement.toUtf8()));
}

/// What the account makes of a 401 for its token.
Status afterRefusal(Account &account, bool wasRetry = false)
{
    std::optional<Status> outcome;
    QObject context;
    HttpHead head;
    head.status = 401;
    account.recover({head, account.token(), wasRetry}, &context, [&](const Status &done) { outcome = done; });
    return QTest::qWaitFor([&] { return outcome.has_value(); }, waitLimit) ? *outcome : Error{ErrorKind::Timeout};
}

} // namespace

/// Tokens for a host where nobody signs in.
class ClientCredentialsTest : public QObject
{
    Q_OBJECT

private slots:
    void getsATokenOnceAndAgainWhenItIsRefused()
    {
        OAuthServer site({"--challenge=scope=read", R"(--metadata={"scopes_supported": ["offline_access"]})"},
                         unattended());
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(tokenRequests(site), 1);
        QCOMPARE(site.sent("token", "grant_type"), "client_credentials");
        QCOMPARE(site.sent("token", "scope"), "read");
        QCOMPARE(site.sent("token", "resource"), site.server.url());
        VERIFY_HAS(site.sent("token", "proof"), "Basic ");

        site.set("valid-from", "2");
        site.set("metadata", R"({"token_endpoint_auth_methods_supported": ["client_secret_post"]})");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(tokenRequests(site), 2);
        QCOMPARE(site.sent("token", "grant_type"), "client_credentials");
        QCOMPARE(site.sent("token", "client_secret"), "my+planted secret");
    }

    void renewsAheadOfTime()
    {
        const OAuthServer site;
        TimedAccount timed(site, clientSettings);
        VERIFY_OK(afterRefusal(timed.account));
        AWAIT(timed.account.isCurrent());
        timed.account.setInUse(true);
        timed.clock.advance(59min + 1s);
        AWAIT_EQUAL(timed.account.token(), "at-planted-2");
    }

    void asksLessAndLessOftenWithAWrongSecret()
    {
        OAuthServer site({R"(--refuse={"token": [401, {"error": "invalid_client"}]})"});
        TimedAccount timed(site, clientSettings);
        qsizetype requests = 0;
        for (const Duration pause : {15s, 30s, 60s, 120s, 240s, 300s, 300s}) {
            VERIFY_ERROR(afterRefusal(timed.account), CredentialsRefused, "oauth.client_secret");
            timed.clock.advance(pause - 1s);
            VERIFY_ERROR(afterRefusal(timed.account), CredentialsRefused, "oauth.client_secret");
            QCOMPARE(tokenRequests(site), ++requests);
            timed.clock.advance(1s);
        }
        site.set("refuse", "{}");
        VERIFY_OK(afterRefusal(timed.account));
    }

    void pausesWhenTheServerRefusesAFreshToken()
    {
        const OAuthServer site;
        TimedAccount timed(site, clientSettings);
        VERIFY_OK(afterRefusal(timed.account));
        VERIFY_ERROR(afterRefusal(timed.account, true), CredentialsRefused, "just issued");
        VERIFY_ERROR(afterRefusal(timed.account), CredentialsRefused, "just issued");
        QCOMPARE(tokenRequests(site), 1);
        timed.clock.advance(15s);
        VERIFY_OK(afterRefusal(timed.account));
    }

    void followsTheEntry()
    {
        const OAuthServer site({"--call-scope=write"},
                               unattended("client_id: mine, client_secret: a planted typo, scope: read"));
        HostDriver driver(site.box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_ERROR(driver.connection("a"), CredentialsRefused, "invalid_client");
        QCOMPARE(driver.status("a").remedy(), Remedy::Edit);

        changeConfig(site, "a planted typo", "my+planted secret");
        AWAIT_EQUAL(driver.state("a"), "connected");
        VERIFY_HAS(driver.call("a", "echo"), "“write”. Add it to “oauth.scope”");
        changeConfig(site, "scope: read", "scope: read write");
        AWAIT_EQUAL(driver.call("a", "echo"), "{}");
        QCOMPARE(tokenRequests(site), 3);
    }

    void namesTheCauseAndTheNextStep_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("advice");
        QTest::addColumn<int>("requests");
        const auto refusal = [](int status, const char *code) {
            return QStringList{QString(R"(--refuse={"token": [%1, {"error": "%2"}]})").arg(status).arg(code)};
        };
        QTest::newRow("grant") << refusal(400, "unauthorized_client") << "allow this client" << 1;
        QTest::newRow("scope") << refusal(400, "invalid_scope") << "Set “oauth.scope”" << 1;
        QTest::newRow("resource") << refusal(400, "invalid_target") << "Set “oauth.resource”" << 1;
        QTest::newRow("outage") << refusal(503, "busy") << "just now" << 1;
        QTest::newRow("useless token") << QStringList{"--valid-from=99"} << "just issued" << 1;
        QTest::newRow("no token") << QStringList{R"(--tokens={"access_token": null})"} << "access_token" << 1;
        QTest::newRow("keys only")
            << QStringList{R"(--metadata={"token_endpoint_auth_methods_supported": ["private_key_jwt"]})"}
            << "private_key_jwt" << 0;
        QTest::newRow("no metadata") << QStringList{"--resource=none", "--no-metadata"} << "guessed address" << 0;
        QTest::newRow("false issuer") << QStringList{R"(--metadata={"issuer": "urn:other"})"} << "names another issuer"
                                      << 0;
    }
    void namesTheCauseAndTheNextStep()
    {
        QFETCH(const QStringList, options);
        QFETCH(const QString, advice);
        const OAuthServer site(options, unattended());
        const QString output = site.run("call a echo");
        VERIFY_HAS(output, "exit 1");
        VERIFY_HAS(output, advice);
        QTEST(int(tokenRequests(site)), "requests");
    }

    void refusesAnIncompleteEntry()
    {
        for (const QString &keys : {QString("client_id: mine"), QString("client_secret: x"),
                                    clientKeys + ", token_endpoint_auth_method: none"}) {
            const OAuthServer site({}, unattended(keys));
            VERIFY_ERROR(HostDriver(site.box).connection("a"), InvalidEntry, "client_credentials");
        }
    }

    void warnsIfHermesIsMeantToSignIn()
    {
        const OAuthServer site({}, "auth: oauth\n" + unattended());
        VERIFY_HAS(site.run("list --json"), "Hermes 0.19 ignores");
    }

    void keepsTheSecretWithItsIssuer()
    {
        OAuthServer site({}, unattended());
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        site.set("issuer", "/other");
        site.set("valid-from", "2");
        VERIFY_HAS(site.run("call a echo"), "is not sent there");
        VERIFY_HAS(site.run("login a"), "is not sent there");

        const OAuthServer elsewhere;
        changeConfig(site, site.server.url(), elsewhere.server.url());
        VERIFY_HAS(site.run("call a echo"), "is not sent there");
        QCOMPARE(tokenRequests(site) + tokenRequests(elsewhere), 1);
        QVERIFY(elsewhere.box.journal("token").isEmpty());

        VERIFY_HAS(site.run("logout a"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
    }

    void keepsTheSecretWithTheIssuerOfAPersonsSignIn()
    {
        OAuthServer site({}, "oauth: {flow: browser, " + clientKeys + u'}');
        VERIFY_HAS(site.run("login a"), "exit 0");
        changeConfig(site, "browser", "client_credentials");
        site.set("issuer", "/other");
        VERIFY_HAS(site.run("call a echo"), "is not sent there");
        QCOMPARE(tokenRequests(site), 1);
    }

    void leavesAPersonsSignInAlone()
    {
        const OAuthServer site({}, unattended());
        site.signInAsHermes();
        const QByteArray before = site.allFiles() + site.box.config();
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        VERIFY_HAS(site.run("login a"), "Signed in to a. The sign-in renews automatically.");
        VERIFY_HAS(site.run("login a --flow browser"), "uses client credentials");
        VERIFY_HAS(site.run("logout a --json"), "\"revoked\": true");
        QCOMPARE(site.sent("revoke", "token"), "at-planted-2");
        QCOMPARE(site.allFiles() + site.box.config(), before);
        QVERIFY(site.box.journal("token", "at-planted-0").isEmpty());
        QVERIFY(!QFile::exists(site.box.path("opened")));
    }

    void showsAndStoresNoSecret()
    {
        OAuthServer site(
            {}, unattended("client_id: mine, client_secret: '${S}', token_endpoint_auth_method: client_secret_post"));
        site.box.variables["S"] = "a planted typo";
        QString shown = site.run("call a echo") + site.run("login a");
        VERIFY_HAS(shown, "Nothing for client_credentials");
        site.box.variables["S"] = "my+planted secret";
        shown += site.run("login a");
        site.set("valid-from", "99");
        shown += site.run("call a echo") + site.run("status --json");
        VERIFY_LACKS(shown, "planted");

        const QString tokenFile = site.box.path(".hermes/patchbay/client-tokens/a.json");
        QVERIFY(QFile::exists(tokenFile));
        for (QDirIterator files(site.box.home().folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            VERIFY_LACKS(site.box.read(file), file == tokenFile ? "rt-planted" : "planted");
        }
    }

    void processesShareOneToken()
    {
        const OAuthServer site({}, unattended());
        std::list<Cli> processes;
        for (int process = 0; process < 4; ++process)
            processes.emplace_back(site.box, QStringList{"call", "a", "echo"});
        for (Cli &process : processes)
            QVERIFY2(process.code() == 0, qPrintable(process.err()));
        QCOMPARE(tokenRequests(site), 1);
    }

    void keepsItsTokenBesideAProcessWithOtherSettings()
    {
        const OAuthServer site;
        OAuthSettings wider = clientSettings;
        wider.scopes = {"write"};
        TimedAccount one(site, clientSettings);
        TimedAccount other(site, wider);
        VERIFY_OK(afterRefusal(one.account));
        VERIFY_OK(afterRefusal(other.account));
        one.account.reload();
        AWAIT(one.account.isCurrent());
        QCOMPARE(one.account.token(), "at-planted-1");
        QCOMPARE(other.account.token(), "at-planted-2");
    }
};

PATCHBAY_TEST(ClientCredentialsTest)
#include "clientcredentialstest.moc"
