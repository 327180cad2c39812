#include "core/platform/filesystem.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testing.h"
#include "tests/support/timedaccount.h"

#include <QDirIterator>
#include <QSignalSpy>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const Json expired{{"expires_at", 1}};

} // namespace

/// Staying signed in, beside Hermes.
class TokenTest : public QObject
{
    Q_OBJECT

private slots:
    void refreshesWhenItShould_data()
    {
        QTest::addColumn<QByteArray>("tokens");
        QTest::addColumn<int>("refreshes");
        QTest::newRow("valid") << QByteArray("{}") << 0;
        QTest::newRow("no times at all") << QByteArray(R"({"expires_at": null, "expires_in": null})") << 0;
        QTest::newRow("valid by the file's time") << QByteArray(R"({"expires_at": null})") << 0;
        QTest::newRow("expired by the file's time") << QByteArray(R"({"expires_at": null, "expires_in": 0})") << 1;
        QTest::newRow("expired") << dumpJson(expired) << 1;
        QTest::newRow("about to expire") << dumpJson({{"expires_at", QDateTime::currentSecsSinceEpoch() + 55}}) << 1;
        QTest::newRow("refused") << QByteArray(R"({"access_token": "void"})") << 1;
    }
    void refreshesWhenItShould()
    {
        QFETCH(const QByteArray, tokens);
        const OAuthServer site({}, {});
        site.signInAsHermes(*parseJson(tokens));
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QTEST(int(site.refreshes()), "refreshes");
        QCOMPARE(site.file()["of_a_later_hermes"].get<int>(), 7);
    }

    void renewsAheadOfTimeWithoutARequest()
    {
        const OAuthServer site;
        site.signInAsHermes();
        TimedAccount timed(site);
        ManualClock &clock = timed.clock;
        Account &account = timed.account;
        AWAIT(account.isCurrent());
        account.setInUse(true);
        clock.advance(std::chrono::minutes(58));
        QVERIFY(clock.untilNextTimer() > std::chrono::seconds(45));
        clock.advance(*clock.untilNextTimer());
        AWAIT_EQUAL(account.token(), "at-planted-1");
    }

    void keepsARefreshTokenThatTheReplyOmits()
    {
        const OAuthServer site({R"(--tokens={"refresh_token": null})"});
        site.signInAsHermes(expired);
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(textOf(site.file()["refresh_token"]), "rt-planted-0");

        VERIFY_HAS(site.run("login a"), "gave no refresh token, so the sign-in expires at 20");
        QVERIFY(!site.file().contains("refresh_token"));
    }

    void keepsTheCredentialsWhenARefreshFails_data()
    {
        QTest::addColumn<QString>("outcome");
        QTest::newRow(R"([503, {"error": "invalid_grant"}])")
            << "exit 1\npatchbay-cli: The sign-in could not be renewed just now";
        QTest::newRow("[429, {}]") << "exit 1\npatchbay-cli: The sign-in could not be renewed just now";
        QTest::newRow(R"([400, {"error": "invalid_grant"}])")
            << "exit 3\npatchbay-cli: The sign-in could not be renewed. The provider says “invalid_grant”";
    }
    void keepsTheCredentialsWhenARefreshFails()
    {
        QFETCH(const QString, outcome);
        OAuthServer site({"--valid-from=1", QString(R"(--refuse={"token": %1})").arg(QTest::currentDataTag())});
        site.signInAsHermes(expired);
        const QByteArray before = site.allFiles();
        VERIFY_HAS(site.run("call a echo"), outcome);
        QCOMPARE(site.refreshes(), 1);
        QCOMPARE(site.allFiles(), before);
        QVERIFY(!QFile::exists(site.box.path("opened")));

        site.set("refuse", "{}");
        VERIFY_HAS(site.run("call a echo"), "exit 0");
    }

    void eightProcessesCauseOneRefresh_data()
    {
        QTest::addColumn<QByteArray>("tokens");
        QTest::newRow("expired") << dumpJson(expired);
        QTest::newRow("refused") << QByteArray("{}");
    }
    void eightProcessesCauseOneRefresh()
    {
        QFETCH(const QByteArray, tokens);
        const OAuthServer site({"--valid-from=1", "--slow=300"});
        site.signInAsHermes(*parseJson(tokens));

        // Holding the lock until all eight have looked up the provider makes sure that they do meet at it.
        std::optional lock = FileLock::acquire(site.box.path(".hermes/mcp-tokens/a.json.refresh.lock"), {});
        std::list<Cli> processes;
        for (int process = 0; process < 8; ++process)
            processes.emplace_back(site.box, QStringList{"call", "a", "echo"});
        AWAIT_EQUAL(site.box.journal("wellKnown", "/.well-known/oauth-authorization-server/auth").size(), 8);
        QCOMPARE(site.refreshes(), 0);
        lock.reset();

        for (Cli &process : processes)
            QVERIFY2(process.code() == 0, qPrintable(process.err()));
        QCOMPARE(site.refreshes(), 1);
    }

    void storesARefreshThatIsUnderWayWhenItIsStopped()
    {
        const OAuthServer site({"--slow=1000"});
        site.signInAsHermes(expired);
        Cli run(site.box, {"status"});
        AWAIT_EQUAL(site.refreshes(), 1);
        run.stop();
        run.code();
        QCOMPARE(textOf(site.file()["refresh_token"]), "rt-planted-1");
    }

    void followsHermesInAndOut()
    {
        const OAuthServer site;
        HostDriver driver(site.box);
        VERIFY_HAS(driver.outcome("a"), "needs-sign-in");
        site.signInAsHermes();
        AWAIT_EQUAL(driver.state("a"), "connected");
        QCOMPARE(driver.status("a").signIn.issuer, site.server.url("/auth"));

        QVERIFY(QFile::remove(site.box.path(".hermes/mcp-tokens/a.json")));
        AWAIT_EQUAL(driver.state("a"), "needs-sign-in");
    }

    void refreshesOnALater401AndRestsIfThatIsRefusedToo()
    {
        OAuthServer site;
        site.signInAsHermes();
        HostDriver driver(site.box);
        QCOMPARE(driver.outcome("a"), "connected");
        site.set("valid-from", "1");
        QCOMPARE(driver.call("a", "echo"), "{}");
        QCOMPARE(site.box.journal("method", "tools/call").size(), 1);

        site.set("valid-from", "99");
        VERIFY_ERROR(driver.ask(CallTool{"a", "echo"}), SignInNeeded, "accepts");
        QCOMPARE(driver.state("a"), "needs-sign-in");
        QCOMPARE(site.refreshes(), 2);
        QVERIFY(!QFile::exists(site.box.path("opened")));
    }

    void sendsNothingToANewIssuer()
    {
        const OAuthServer site({"--issuer=/new", "--valid-from=1"}, "oauth: {client_id: hermes}");
        site.signInAsHermes();
        VERIFY_HAS(site.run("call a echo"), "exit 1\npatchbay-cli: The server now names");
        VERIFY_HAS(site.run("login a"), "the configured client belongs to");

        site.box.writeServers(urlEntry("a", site.server.url()));
        VERIFY_HAS(site.run("call a echo"), "exit 3\npatchbay-cli: The server has moved its sign-in");
        QVERIFY(!site.file().contains("refresh_token") && site.file(".client.json").is_null());
        QVERIFY(site.box.journal("endpoint").isEmpty());
        VERIFY_HAS(site.run("login a"), "exit 0");
    }

    void findsWhereToRefresh_data()
    {
        QTest::addColumn<QByteArray>("metadata");
        QTest::addColumn<QString>("option");
        QTest::newRow("the endpoint moved") << QByteArray("/gone") << "--open=none";
        QTest::newRow("only the challenge says") << QByteArray() << "--pointer=/elsewhere";
    }
    void findsWhereToRefresh()
    {
        QFETCH(const QByteArray, metadata);
        QFETCH(const QString, option);
        const OAuthServer site({option, "--valid-from=1"});
        site.signInAsHermes(expired);
        const QString file = ".hermes/mcp-tokens/a.meta.json";
        site.box.replace(file, metadata.isEmpty() ? metadata : site.box.read(file).replace("/token", metadata));
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(site.sent("token", "issuer"), site.server.url("/auth"));
        QCOMPARE(site.refreshes(), 1);
    }

    void claimsATokenOnlyByUsingIt()
    {
        const OAuthServer site;
        const OAuthServer other;
        site.signInAsHermes();
        site.box.writeServers(urlEntry("a", other.server.url()));
        VERIFY_HAS(site.run("list"), "exit 0");
        site.box.writeServers(urlEntry("a", site.server.url()));
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        QVERIFY(QFile::remove(site.box.path(".hermes/mcp-tokens/a.json")));
        site.box.writeServers(urlEntry("a", other.server.url()));
        VERIFY_HAS(site.run("call a echo"), "exit 3");
        site.signInAsHermes();
        VERIFY_HAS(site.run("call a echo"), "exit 0");
    }

    void keepsATokenFromAnotherOrigin()
    {
        const OAuthServer site;
        const OAuthServer other;
        site.signInAsHermes();
        VERIFY_HAS(site.run("call a echo"), "exit 0");

        site.box.writeServers(urlEntry("a", other.server.url()));
        VERIFY_HAS(site.run("call a echo"),
                   "exit 3\npatchbay-cli: The saved sign-in belongs to " + site.server.url({}));
        site.signInAsHermes({{"access_token", "renewed-planted"}});
        VERIFY_HAS(site.run("call a echo"), "The saved sign-in belongs to");
        VERIFY_LACKS(other.box.read("journal"), "planted");

        site.signInAsHermes({{"hermes_issuer", other.server.url("/auth")}});
        VERIFY_HAS(site.run("call a echo"), "exit 0");
    }

    void keepsATokenFromASecondEntryAndFromADraft()
    {
        const OAuthServer site;
        const OAuthServer other;
        site.signInAsHermes();
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        const QByteArray before = site.allFiles();

        site.box.writeServers(urlEntry("a.", other.server.url()) + urlEntry("a", site.server.url()));
        for (const QString command : {"call a. echo", "login a.", "logout a."})
            VERIFY_HAS(site.run(command), "“a” keeps its sign-in in the same file");
        QCOMPARE(site.allFiles(), before);

        HostDriver driver(site.box);
        const EntryDraft base = *driver.ask(ReadDraft{"a"});
        EntryDraft moved = base;
        moved.url = other.server.url();
        QVERIFY(!driver.ask(ProbeDraft{{base, base}})->failure);
        QVERIFY(driver.ask(ProbeDraft{{base, moved}})->failure);
        VERIFY_LACKS(other.box.read("journal"), "planted");
    }

    void namesADamagedFileAndReplacesIt()
    {
        const OAuthServer site;
        site.box.write(".hermes/mcp-tokens/a.json", "{\"access_token\": ");
        VERIFY_HAS(site.run("status"), "a.json holds no usable access token");
        VERIFY_HAS(site.run("login a"), "exit 0");
        QVERIFY(isPrivate(site.box.path(".hermes/mcp-tokens/a.json")));
    }

    void signsOutEvenIfRevocationFails()
    {
        OAuthServer site;
        VERIFY_HAS(site.run("login a"), "exit 0");
        VERIFY_HAS(site.run("logout a --json"), "\"revoked\": true");
        QCOMPARE(site.box.journal("token", "rt-planted-3").size(), 1);
        QCOMPARE(QDir(site.box.path(".hermes/mcp-tokens")).entryList(QDir::Files), QStringList{"a.json.refresh.lock"});
        VERIFY_HAS(site.run("logout a"), "exit 0\na was not signed in.");

        VERIFY_HAS(site.run("login a"), "exit 0");
        site.set("refuse", R"({"revoke": [500, {}]})");
        VERIFY_HAS(site.run("logout a"),
                   "exit 0\nSigned out of a. If you use Hermes, it is signed out too.\nThe provider did not confirm");
        VERIFY_HAS(site.run("call a echo"), "exit 3");
    }

    /// The fixture quotes every token, code, verifier and secret that it refuses.
    void showsNoSecret()
    {
        OAuthServer site({R"(--metadata={"token_endpoint_auth_methods_supported": ["client_secret_post"]})"});
        QString shown = site.run("login a");
        shown += site.run(R"(call a say {"level":"info","data":"at-planted-3/rt-planted-3/secret-planted-0"})");
        site.set("valid-from", "99");
        shown += site.run("probe a");
        site.set("registered", R"({"token_endpoint_auth_method": "client_secret_basic"})");
        site.set("callback", R"({"code": "unknown-planted"})");
        shown += site.run("login a --register-afresh --json");
        AWAIT_HAS(site.box.read("page"), "Nothing for authorization_code");
        site.box.replace(".hermes/mcp-tokens/a.json",
                         dumpJson({{"access_token", "x-planted"}, {"refresh_token", "y-planted"}}));
        shown += site.run("status --json") + site.run("logs a") + site.box.read("page") + site.box.read("opened");
        for (QDirIterator file(site.box.home().ownFolder(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            shown += site.box.read(file.next());

        for (const QString echo : {"••••••/••••••/••••••", "“•••••• is no good”", "Nothing for refresh_token ••••••"})
            VERIFY_HAS(shown, echo);
        VERIFY_LACKS(shown, "planted");
        for (Json exchange : site.box.journal("code_verifier"))
            VERIFY_LACKS(shown, textOf(exchange["code_verifier"]));
    }

    void backsOffWhileTheProviderIsDown()
    {
        const OAuthServer site({R"(--refuse={"token": [503, {}]})"});
        site.signInAsHermes(expired);
        TimedAccount timed(site);
        AWAIT(timed.account.isCurrent());
        timed.account.setInUse(true);
        for (const int seconds : {15, 30, 60, 120, 240, 300, 300}) {
            QSignalSpy ended(&timed.account, &Account::renewalEnded);
            timed.clock.advance(*timed.clock.untilNextTimer());
            AWAIT(!ended.isEmpty() && timed.account.isCurrent());
            AWAIT_EQUAL(timed.clock.untilNextTimer().value_or(Duration()).count(), 1000 * seconds);
        }
    }
};

PATCHBAY_TEST(TokenTest)
#include "tokentest.moc"
