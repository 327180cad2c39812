#include "core/base/limits.h"
#include "core/host/control/rpcengineconnection.h"
#include "core/host/hosts.h"
#include "core/host/local/homelock.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QBuffer>
#include <QLocalSocket>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// A script that speaks the control protocol by hand, as docs/development/control-protocol.md has it.
class Script
{
public:
    explicit Script(const TestHome &box) { m_socket.connectToServer(publishedSocket(box.home())); }

    void send(const QByteArray &line)
    {
        m_socket.write(line + '\n');
        m_socket.flush();
    }

    /// Acknowledges updates until the response comes.
    Json ask(const QByteArray &request)
    {
        send(request);
        const Json id = parseJson(request)->at("id");
        while (m_socket.canReadLine() || m_socket.waitForReadyRead(waitLimit)) {
            if (!m_socket.canReadLine())
                continue;
            Json message = *parseJson(m_socket.readLine());
            if (member(message, "id") == id)
                return message;
            if (member(message, "method") == "update") {
                for (const Json &server : message["params"]["servers"])
                    servers[textOf(server["name"])] = server;
                send(R"({"method": "acknowledge"})");
            }
        }
        return "no response";
    }

    QMap<QString, Json> servers;

private:
    QLocalSocket m_socket;
};

constexpr auto hello = R"({"id": 0, "method": "hello", "params": {"protocol": 1, "caller": "script"}})";

/// The members of `expected` that `actual` lacks or has otherwise, as a JSON patch. More members are no difference.
QByteArray missingFrom(const Json &actual, const QByteArray &expected)
{
    Json differences = Json::array();
    for (const Json &difference : Json::diff(actual, *parseJson(expected))) {
        if (difference["op"] != "remove")
            differences.push_back(difference);
    }
    return differences.empty() ? QByteArray() : dumpJson(differences) + " in " + dumpJson(actual);
}

} // namespace

/// The control protocol as text. Released scripts rely on these lines: add to them, and change none.
class ControlTest : public QObject
{
    Q_OBJECT

private slots:
    void sendsAClientOfOneServerOnlyTheNamesOfTheOthers()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b"));
        const Daemon daemon(box);
        HostDriver driver(makeLocalHost({box.home(), box.variables}, Caller{.name = "test", .soleServer = "a"}));
        for (const char *server : {"a", "b"})
            QCOMPARE(driver.call(server, "echo"), "{}");
        AWAIT_HAS(driver.status("a").tools.knownTools().names.join(u' '), "echo");
        QVERIFY(driver.status("b") == ServerStatus{"b"});
    }

    void answersVersionOne()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Daemon daemon(box);
        Script script(box);
        const QList<std::pair<QByteArray, QByteArray>> exchanges{
            {R"({"id": 1, "method": "Reload"})", R"({"error": {"code": -32600}})"},
            {hello, R"({"jsonrpc": "2.0", "result": {"protocol": 1, "program": "patchbay-cli daemon"}})"},
            {R"({"id": 2, "method": "AwaitServers", "params": {"servers": ["a"], "ofALaterRelease": 1}})",
             R"({"result": {}})"},
            {R"({"id": 3, "method": "ChangeFilter", "params": {"server": "a", "changes": [{"action": "Hide", "operands": ["say"]}]}})",
             R"({"result": {"changed": true, "summary": ["Hid %1", "say"], "filterChanged": true}})"},
            {R"({"id": 4, "method": "CallTool", "params": {"server": "a", "tool": "echo", "arguments": "{}"}})",
             dumpJson({{"result", {{"json", R"({"content":[{"type":"text","text":"{}"}]})"}, {"isError", false}}}})},
            {R"({"id": 5, "method": "CallTool", "params": {"server": "a", "tool": "say"}})",
             R"({"error": {"code": -32000, "data": {"kind": "ToolHidden", "detail": ""}}})"},
            {R"({"id": 6, "method": "ProbeServer", "params": {"server": "a"}})",
             R"({"result": {"steps": [{"stage": "Config", "ok": true}], "failure": null}})"},
            {R"({"id": 7, "method": "ReadLog", "params": {"server": "a"}})",
             R"({"result": [{"number": 1, "level": "Info", "source": "Lifecycle", "count": 1}]})"},
            {R"({"id": 8, "method": "SwitchServer", "params": 7})", R"({"error": {"data": {"kind": "UnknownName"}}})"},
            {R"({"id": 9, "method": "OfALaterRelease"})", R"({"error": {"code": -32601}})"}};
        script.send("no JSON\n[]\n{}");
        for (const auto &[request, response] : exchanges)
            QCOMPARE(missingFrom(script.ask(request), response), "");
        QCOMPARE(missingFrom(script.servers["a"],
                             R"({"enabled": true, "transport": "Stdio", "state": "Connected", "error": null})"),
                 "");
        QCOMPARE(missingFrom(script.servers["a"],
                             R"({"filter": {"include": null, "exclude": ["say"]}, "identity": {"name": "fixture"}})"),
                 "");
    }

    void namesItselfToAClientOfAnotherVersionAndDoesNothingForIt()
    {
        const TestHome box;
        const Daemon daemon(box);
        Script script(box);
        QCOMPARE(missingFrom(script.ask(R"({"id": 0, "method": "hello", "params": {"protocol": 2}})"),
                             dumpJson({{"result", {{"protocol", 1}, {"version", PATCHBAY_VERSION}}}})),
                 "");
        QCOMPARE(missingFrom(script.ask(R"({"id": 1, "method": "Reload"})"), R"({"error": {"code": -32600}})"), "");
    }

    void ignoresItsDeviceOnceItIsGone()
    {
        QBuffer device;
        device.open(QIODevice::ReadWrite);
        auto connection = std::make_unique<RpcEngineConnection>(device, Caller{"test"}, systemClock());
        connection.reset();
        QVERIFY(!device.disconnect(SIGNAL(readyRead())));
    }

    void goesOnBesideAClientThatReadsNothing()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("big", {"--tools=3300", "--flood=20000"}) + fixtureEntry("a"));
        const Daemon daemon(box);
        HostDriver other(box, HostDriver::Kind::AsTheWindowDoes);
        QCOMPARE(other.outcome("big"), "connected");

        // Its snapshot alone is more than the socket holds.
        Script slow(box);
        slow.send(hello);
        for (int toggle = 1; toggle <= 11; ++toggle) {
            VERIFY_OK(other.ask(SwitchServer{"a", toggle % 2 == 0}));
            QCOMPARE(other.call("big", "get_zones_dns_records"), "{}");
        }
        QVERIFY(slow.ask(R"({"id": 1, "method": "AwaitConfig"})").contains("result"));
        QCOMPARE(textOf(slow.servers["a"]["state"]), "Off");
    }

    void refusesOneCommandTooManyAndKeepsTheRest()
    {
        const TestHome box;
        const Daemon daemon(box);
        Script script(box);
        script.ask(hello);
        for (int id = 1; id <= limits::pendingRequests; ++id)
            script.send(dumpJson({{"id", id}, {"method", "AttendQuestions"}}));
        QCOMPARE(missingFrom(script.ask(R"({"id": 5000, "method": "Reload"})"),
                             R"({"error": {"data": {"kind": "OverLimit"}}})"),
                 "");
        QVERIFY(script.ask(R"({"id": 5001, "method": "ping"})").contains("result"));
    }
};

PATCHBAY_TEST(ControlTest)
#include "controltest.moc"
