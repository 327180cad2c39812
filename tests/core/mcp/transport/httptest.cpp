#include "core/mcp/transport/streamablehttptransport.h"
#include "core/net/client/httpclient.h"
#include "tests/support/hostdriver.h"
#include "tests/support/manualclock.h"
#include "tests/support/testservers.h"

#include <QSignalSpy>

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;
using namespace std::chrono_literals;

namespace {

/// The HTTP fixture with these options, as the one server "a".
struct Hosted
{
    explicit Hosted(const QStringList &options, const QString &path = "/mcp", const QString &moreKeys = {})
        : server(httpFixture(), options + QStringList{box.journalOption()})
    {
        box.writeServers(urlEntry("a", server.url(path), moreKeys));
        driver.emplace(box);
    }

    qsizetype received(const char *method) const { return box.journal("method", method).size(); }

    TestHome box;
    NodeServer server;
    std::optional<HostDriver> driver;
};

} // namespace

/// What goes wrong with hosted servers.
class HttpTest : public QObject
{
    Q_OBJECT

private slots:
    void sendsItsHeadersAndEndsItsSession()
    {
        Hosted hosted({"--json"}, "/mcp", "headers: {X-Team: blue}");
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
        hosted.driver.reset();

        QCOMPARE(hosted.box.journal("http", "DELETE").size(), 1);
        for (Json request : hosted.box.journal("http")) {
            QCOMPARE(textOf(request["headers"]["x-team"]), "blue");
            VERIFY_HAS(textOf(request["headers"]["user-agent"]), "Patchbay/");
        }
        QCOMPARE(textOf(hosted.box.journal("method", "tools/call")[0]["headers"]["mcp-protocol-version"]),
                 "2025-11-25");
    }

    void worksWhateverBecomesOfOptionalRequests_data()
    {
        QTest::addColumn<QString>("option");
        for (const char *option : {"--listen=400", "--listen=404", "--listen=405", "--listen=html", "--listen=idle",
                                   "--listen=close", "--acknowledge=200", "--acknowledge=204"})
            QTest::newRow(option) << option;
    }

    void worksWhateverBecomesOfOptionalRequests()
    {
        QFETCH(const QString, option);
        Hosted hosted({option});
        AWAIT(!hosted.box.journal("http", "GET").isEmpty());
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
        QCOMPARE(hosted.received("initialize"), 1);
    }

    void backsOffFromAListeningStreamThatClosesAtOnce()
    {
        const NodeServer server(httpFixture(), {"--listen=close", "--stateless"});
        HttpClient client;
        ManualClock clock;
        StreamableHttpTransport transport({{.url = QUrl(server.url())}, client, {}, nullptr}, clock);
        transport.beginSession({});
        for (const Duration expected : {1s, 2s, 4s, 8s}) {
            AWAIT_EQUAL(clock.untilNextTimer(), std::optional(expected));
            clock.advance(expected);
        }
    }

    void resumesABrokenReplyThatHadAnEventId()
    {
        Hosted hosted({"--break-on=tools/call", "--break=with-id"});
        QCOMPARE(hosted.driver->call("a", "echo", R"({"n":1})"), R"({"n":1})");
        QCOMPARE(hosted.received("tools/call"), 1);
        QCOMPARE(textOf(hosted.box.journal("http", "GET").last()["headers"]["last-event-id"]), "e1");
    }

    void asksAgainForAListWhoseReplyWasLost()
    {
        Hosted hosted({"--break-on=tools/list", "--break=silently"});
        QCOMPARE(hosted.driver->exposedTools("a").size(), 7);
        QCOMPARE(hosted.received("tools/list"), 2);
    }

    void neverSendsAToolCallTwice_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("no event id") << QStringList{"--break=silently"};
        QTest::newRow("2026-07-28 cannot resume") << QStringList{"--break=with-id", "--stateless"};
    }

    void neverSendsAToolCallTwice()
    {
        QFETCH(const QStringList, options);
        Hosted hosted(options + QStringList{"--break-on=tools/call"});
        QCOMPARE(errorKind(hosted.driver->ask(CallTool{"a", "delete_zone"})), ErrorKind::OutcomeUnknown);
        QCOMPARE(hosted.received("tools/call"), 1);
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
    }

    void renewsAForgottenSession_data()
    {
        QTest::addColumn<QString>("option");
        QTest::newRow("404") << "--forget=404";
        QTest::newRow("400") << "--forget=400";
    }

    void renewsAForgottenSession()
    {
        QFETCH(const QString, option);
        Hosted hosted({option});
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
        QCOMPARE(hosted.received("initialize"), 2);
        QCOMPARE(hosted.received("tools/call"), 1);
        AWAIT_EQUAL(hosted.received("tools/list"), 2);
    }

    void fallsBackToSseWithARelativeEndpoint()
    {
        Hosted hosted({}, "/legacy/sse");
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
        QCOMPARE(hosted.driver->status("a").transport, TransportKind::Sse);
    }

    void reportsTheFirstErrorWhenTheFallbackFailsToo()
    {
        Hosted hosted({}, "/wrong");
        VERIFY_ERROR(hosted.driver->connection("a"), WrongAddress, "Cannot POST /wrong");
        QCOMPARE(hosted.box.journal("http", "GET").size(), 1);
    }

    void followsOnlyRedirectsThatKeepTheRequest_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("307") << "/redirect/307?to=/mcp" << "connected";
        QTest::newRow("308") << "/redirect/308?to=/mcp" << "connected";
        QTest::newRow("302") << "/redirect/302?to=/mcp" << "which would drop the request";
        QTest::newRow("loop") << "/redirect/307" << "redirected more than 5 times";
    }

    void followsOnlyRedirectsThatKeepTheRequest()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, outcome);
        VERIFY_HAS(Hosted({}, path).driver->outcome("a"), outcome);
    }

    void carriesNothingToAnotherOrigin()
    {
        const TestHome elsewhere;
        const NodeServer other(httpFixture(), {elsewhere.journalOption()});
        VERIFY_ERROR(Hosted({}, "/redirect/307?to=" + other.url()).driver->connection("a"), WrongAddress,
                     "another site");
        VERIFY_HAS(Hosted({"--endpoint=" + other.url()}, "/legacy/sse", "transport: sse").driver->outcome("a"),
                   "at another site");
        QCOMPARE(elsewhere.read("journal"), "");
    }

    void showsAShortExcerptOfAFirewallsPage()
    {
        const QString outcome = Hosted({}, "/status/403").driver->outcome("a");
        VERIFY_HAS(outcome, "HTTP 403 Forbidden: “Blocked by policy Ask your");
        QVERIFY(outcome.size() < 250);
    }

    void tellsAMissingSignInFromARefusedKey()
    {
        VERIFY_HAS(Hosted({"--key=Bearer right"}).driver->outcome("a"), "needs-sign-in");
        QCOMPARE(Hosted({"--key=Bearer right"}, "/mcp", "headers: {Authorization: Bearer right}").driver->outcome("a"),
                 "connected");

        const QString refused =
            Hosted({"--key=Bearer right"}, "/mcp", "headers: {Authorization: Bearer wrongkey}").driver->outcome("a");
        VERIFY_HAS(refused, "failed: The server refused the API key");
        VERIFY_LACKS(refused, "wrongkey");
    }

    void noticesThatTheServerIsGone()
    {
        Hosted hosted({});
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
        hosted.server.stop();
        VERIFY_OK(hosted.driver->ask(Reload{}));
        AWAIT_EQUAL(errorKind(hosted.driver->connection("a")), ErrorKind::Network);
    }

    void letsManyCallsRunAtOnce()
    {
        Hosted hosted({"--listen=idle"});
        for (int call = 0; call < 15; ++call)
            hosted.driver->host.send(CallTool{"a", "wait"}, &hosted.driver->host, [](const Result<CallResult> &) {});
        AWAIT_EQUAL(hosted.received("tools/call"), 15);
        QCOMPARE(hosted.driver->call("a", "echo"), "{}");
    }

    void cancelsAStatelessCallByClosingItsStream()
    {
        Hosted hosted({"--stateless"}, "/mcp", "timeout: 0.5");
        QCOMPARE(errorKind(hosted.driver->ask(CallTool{"a", "wait"})), ErrorKind::Timeout);
        AWAIT_EQUAL(hosted.box.journal("abandoned").size(), 1);
        QCOMPARE(hosted.received("notifications/cancelled"), 0);
    }

    void mirrorsAnnotatedArgumentsAndWithholdsInvalidOnes()
    {
        const auto tool = [](const char *name, const char *type) {
            const Json region{{"type", type}, {"x-mcp-header", "Region"}};
            return Json{{"name", name},
                        {"description", "x"},
                        {"inputSchema", {{"type", "object"}, {"properties", {{"region", region}}}}}};
        };
        Hosted hosted(
            {"--stateless", "--tools-json=" + dumpJson(Json::array({tool("good", "string"), tool("bad", "number")}))});

        QCOMPARE(hosted.driver->exposedTools("a"), QStringList{"good"});
        VERIFY_HAS(hosted.driver->call("a", "bad"), "x-mcp-header");
        hosted.driver->call("a", "good", "{\"region\": \"東京\\r\\nX: y\"}");
        Json headers = hosted.box.journal("method", "tools/call").value(0)["headers"];
        QCOMPARE(textOf(headers["mcp-param-region"]), "=?base64?5p2x5LqsDQpYOiB5?=");
        QCOMPARE(textOf(headers["mcp-name"]), "good");
    }

    void stillDeliversANotificationThatIsSlowToGetOut()
    {
        const TestHome box;
        const NodeServer server(httpFixture(), {"--stateless", box.journalOption()});
        HttpClient client;
        ManualClock clock;
        StreamableHttpTransport transport({{.url = QUrl(server.url())}, client, {}, nullptr}, clock);
        const QSignalSpy acknowledged(&transport, &Transport::acknowledged);
        transport.send({R"({"jsonrpc":"2.0","method":"slow"})"});
        clock.advance(10s);
        QCOMPARE(acknowledged.size(), 1);
        AWAIT_EQUAL(box.journal("method", "slow").size(), 1);
    }

    void keepsTheUrlsCredentialsWithinTheOrigin()
    {
        const TestHome box;
        const NodeServer server(httpFixture(), {"--key=Basic " + QByteArray("me:p@ss").toBase64()});
        box.writeServers(
            urlEntry("a", server.url("/redirect/307?to=" + server.url()).replace(0, 7, "http://me:p%40ss@")));
        QCOMPARE(HostDriver(box).outcome("a"), "connected");
    }
};

PATCHBAY_TEST(HttpTest)
#include "httptest.moc"
