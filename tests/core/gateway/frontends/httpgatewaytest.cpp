#include "core/config/store/settingsfile.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/revisions.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The response, with its head. Empty if nothing listens.
QString responseFor(const QString &port, const QStringList &headers, const Json &request)
{
    const QByteArray body = dumpJson(request);
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", port.toUShort());
    socket.write(QString("POST /mcp HTTP/1.1\r\n%1\r\nContent-Length: %2\r\n\r\n")
                     .arg(headers.join("\r\n"))
                     .arg(body.size())
                     .toUtf8()
                 + body);
    QByteArray response;
    const auto isOver = [&] {
        response += socket.readAll();
        return response.endsWith('}') || socket.state() == QTcpSocket::UnconnectedState;
    };
    return QTest::qWaitFor(isOver, waitLimit) ? QString::fromUtf8(response) : "HTTP/1.1 -1";
}

Json initializeRequest()
{
    return rpc::request(1, "initialize", {{"protocolVersion", "2025-11-25"}, {"clientInfo", {{"name", "open"}}}});
}

/// The status that an `initialize` gets. Zero if nothing listens.
int statusFor(const QString &port, const QStringList &headers)
{
    return responseFor(port, headers, initializeRequest()).mid(9, 3).toInt();
}

const QString loopback = "Host: 127.0.0.1";

} // namespace

/// Who may use the HTTP endpoint. What it serves is in the pairings and the conformance sets.
class HttpGatewayTest : public QObject
{
    Q_OBJECT

private slots:
    void wantsTheTokenAndLoopbackNames()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QString port = freePort();
        Cli endpoint(box, {"serve", "--private", "--http", port});
        AWAIT_HAS(endpoint.outputSoFar(), "Serving at");
        const QString token = Cli(box, {"token"}).out().trimmed();
        const QString bearer = "Authorization: Bearer " + token;
        QVERIFY(token.size() >= 32);
        QVERIFY(isPrivate(box.path(".hermes/patchbay/endpoint-token.json")));

        QCOMPARE(statusFor(port, {loopback, bearer}), 200);
        QCOMPARE(statusFor(port, {"Host: localhost:" + port, bearer, "Origin: http://localhost:3000"}), 200);
        QCOMPARE(statusFor(port, {loopback}), 401);
        QCOMPARE(statusFor(port, {loopback, bearer.chopped(1)}), 401);
        for (const QString host : {"other.example", "127.0.0.1.other.example", "localhost@other.example", ""})
            QCOMPARE(statusFor(port, {"Host: " + host, bearer}), 403);
        for (const QString origin : {"https://other.example", "null"})
            QCOMPARE(statusFor(port, {loopback, bearer, "Origin: " + origin}), 403);
        VERIFY_LACKS(endpoint.outputSoFar(), token);

        Cli second(box, {"serve", "--private", "--http", port});
        QCOMPARE(second.code(), 1);
        VERIFY_HAS(second.err(), "Choose another port");
    }

    void letsTheTokenDecideWhoTheAgentIs_data()
    {
        QTest::addColumn<bool>("isTheEngines");
        QTest::newRow("the engine's") << true;
        QTest::newRow("serve --http") << false;
    }

    void letsTheTokenDecideWhoTheAgentIs()
    {
        QFETCH(const bool, isTheEngines);
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b"));
        const QString port = freePort();
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(ChangeAccess{"narrow", {.servers = QStringList{"a"}}}));
        VERIFY_OK(driver.ask(ChangeAccess{"open"}));
        VERIFY_OK(driver.ask(
            ChangeSettings{Settings().with("endpoint", isTheEngines).with("endpoint_port", port.toUShort())}));
        const auto endpoint = isTheEngines ? nullptr : std::make_unique<Cli>(box, QStringList{"serve", "--http", port});
        awaitPort(port);
        const auto bearerOf = [&](const QStringList &options) {
            return "Authorization: Bearer " + Cli(box, QStringList{"token"} + options).out().trimmed();
        };
        const auto sessionOf = [&](const QString &bearer) {
            return QRegularExpression("Mcp-Session-Id: \\w+")
                .match(responseFor(port, {loopback, bearer}, initializeRequest()))
                .captured();
        };
        const auto toolsOf = [&](const QString &bearer, const QString &session) {
            return responseFor(port, {loopback, bearer, session}, rpc::request(2, "tools/list", Json::object()));
        };
        const auto statelessToolsOf = [&](const QString &bearer) {
            const Json meta{{mcp::revisionKey, mcp::statelessRevision},
                            {mcp::capabilitiesKey, Json::object()},
                            {mcp::clientKey, {{"name", "open"}}}};
            return responseFor(port,
                               {loopback, bearer, "Mcp-Method: tools/list",
                                QString("MCP-Protocol-Version: ") + mcp::statelessRevision},
                               rpc::request(3, "tools/list", {{"_meta", meta}}));
        };
        const QString narrow = bearerOf({"--agent", "narrow"});
        const QString open = bearerOf({"--agent", "open"});
        const QString plain = bearerOf({});
        QCOMPARE(bearerOf({"--agent", "narrow"}), narrow);
        const QString narrowSession = sessionOf(narrow);
        const QString openSession = sessionOf(open);
        VERIFY_HAS(toolsOf(open, openSession), "b__echo");
        VERIFY_HAS(statelessToolsOf(open), "b__echo");
        for (const QString &tools : {toolsOf(narrow, narrowSession), statelessToolsOf(narrow)}) {
            VERIFY_HAS(tools, "a__echo");
            VERIFY_LACKS(tools, "b__echo");
        }
        VERIFY_HAS(toolsOf(narrow, openSession), "HTTP/1.1 404");

        QCOMPARE(Cli(box, {"token", "--agent", "narrow", "--revoke"}).code(), 0);
        AWAIT_HAS(toolsOf(narrow, narrowSession), "HTTP/1.1 401");
        AWAIT_EQUAL(std::ranges::count(driver.host.agents().agents, "narrow", &AgentInfo::access), 0);
        QCOMPARE(statusFor(port, {loopback, plain}), 200);
        QCOMPARE(Cli(box, {"token", "--revoke"}).code(), 0);
        AWAIT_EQUAL(statusFor(port, {loopback, plain}), 401);
        QCOMPARE(statusFor(port, {loopback}), 401);

        VERIFY_OK(driver.ask(RemoveAccess{"open"}));
        VERIFY_HAS(toolsOf(open, openSession), "has no access");
        VERIFY_OK(driver.ask(ChangeAccess{"open"}));
        AWAIT_EQUAL(statusFor(port, {loopback, open}), 401);
    }

    void refusesARevokedTokenWhereNoneIsNeeded()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QString port = freePort();
        QCOMPARE(Cli(box, {"access", "x", "--read-only", "on"}).code(), 0);
        const QString bearer = "Authorization: Bearer " + Cli(box, {"token", "--agent", "x"}).out().trimmed();
        const Cli endpoint(box, {"serve", "--http", port, "--no-token"});
        awaitPort(port);
        QCOMPARE(statusFor(port, {loopback, bearer}), 200);
        QCOMPARE(Cli(box, {"token", "--agent", "x", "--revoke"}).code(), 0);
        AWAIT_EQUAL(statusFor(port, {loopback, bearer}), 401);
        QCOMPARE(statusFor(port, {loopback, "Authorization: Bearer anything"}), 200);
    }

    void followsTheEnginesSwitch()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        std::optional<QTcpServer> squatter(std::in_place);
        QVERIFY(squatter->listen(QHostAddress::LocalHost));
        const QString port = QString::number(squatter->serverPort());
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("endpoint", true).with("endpoint_port", port.toUShort())}));
        AWAIT_HAS(driver.host.agents().endpointProblem.toString(), port);

        squatter.reset();
        QCOMPARE(Cli(box, {"reload"}).code(), 0);
        AWAIT(driver.host.agents().endpointProblem.isEmpty());
        QCOMPARE(statusFor(port, {loopback}), 401);
        QCOMPARE(statusFor(port, {loopback, "Authorization: Bearer " + *driver.ask(ReadEndpointToken{})}), 200);
        AWAIT_EQUAL(driver.host.agents().agents.size(), 1);

        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("endpoint", false)}));
        AWAIT_EQUAL(driver.host.agents().agents.size(), 0);
        QCOMPARE(statusFor(port, {loopback}), 0);
    }

    void skipsItsOwnAddressInTheConfig()
    {
        const TestHome box;
        const QString port = freePort();
        box.writeServers(fixtureEntry("a"));
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        Cli endpoint(box, {"serve", "--http", port, "--no-token"});
        AWAIT_HAS(endpoint.outputSoFar(), "Serving at");
        box.writeServers(fixtureEntry("a") + urlEntry("self", "http://127.0.0.1:" + port + "/mcp"));
        AWAIT(!driver.status("self").name.isEmpty());
        VERIFY_ERROR(driver.connection("self"), OwnEndpoint, "endpoint");
    }

    void keepsAnIdleDaemonUp()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QString port = freePort();
        box.write(".hermes/patchbay/settings.json",
                  dumpJson({{"format", 1}, {"endpoint", true}, {"endpoint_port", port.toInt()}}));
        const QString bearer = "Authorization: Bearer " + Cli(box, {"token"}).out().trimmed();
        Cli daemon(box, {"daemon", "--until-idle"});
        AWAIT_EQUAL(statusFor(port, {loopback, bearer}), 200);
        QVERIFY(!daemon.process.waitForFinished(7000)); // Without the agent, it would leave after 5 s.
    }
};

PATCHBAY_TEST(HttpGatewayTest)
#include "httpgatewaytest.moc"
