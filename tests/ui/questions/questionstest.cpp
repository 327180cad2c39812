#include "models/tools/tooltablemodel.h"
#include "tests/support/agent.h"
#include "tests/support/panel.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// The window, and an agent that can answer nothing by itself, on the server "a".
struct Attended
{
    explicit Attended(const QStringList &options, const QString &keys = {})
    {
        box.useBrowser();
        box.writeServers(fixtureEntry("a", options + QStringList{box.journalOption()}, keys));
        panel.emplace(box, HostDriver::Kind::AsTheWindowDoes);
        panel->driver.outcome("a");
        agent.emplace(box);
    }

    int elicit(const Json &params) { return agent->startCall("a__echo", asking("elicitation/create", params)); }

    TestHome box;
    std::optional<Panel> panel;
    std::optional<Agent> agent;
};

Json everyKindOfField()
{
    return *parseJson(R"({"type": "object", "required": ["name", "count"], "properties": {
        "name": {"type": "string", "minLength": 2},
        "count": {"type": "integer", "maximum": 5},
        "ratio": {"type": "number", "default": 0.5},
        "urgent": {"type": "boolean"},
        "size": {"type": "string", "oneOf": [{"const": "s", "title": "Small"}, {"const": "l", "title": "Large"}]},
        "colors": {"type": "array", "items": {"enum": ["red", "blue"]}},
        "tags": {"type": "array", "items": {"type": "string"}},
        "address": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}},
        "untouched": {"type": "object", "required": ["x"], "properties": {"x": {"type": "string"}}}}})");
}

Json linkTo(const char *address)
{
    return {{"mode", "url"}, {"message", "Pay here."}, {"elicitationId", "1"}, {"url", address}};
}

const char *const paymentPage = "https://pay.example/start?x=1";

} // namespace

/// What the window asks the user on behalf of servers and agents.
class QuestionsTest : public QObject
{
    Q_OBJECT

private slots:
    void buildsAFormFromTheSchema()
    {
        Attended server({"--elicit"});
        const Panel &panel = *server.panel;
        const int call = server.elicit({{"message", "<i>Who?</i>"}, {"requestedSchema", everyKindOfField()}});
        panel.type("field/count", "6");
        panel.click("inputAccept");
        for (const char *part : {"<i>Who?</i>", "This field is required.", "It must be at most 5."})
            VERIFY_HAS(panel.text("inputDialog"), part);

        panel.type("field/name", "box");
        panel.type("field/count", "5");
        panel.choose("field/urgent", "Yes");
        panel.choose("field/size", "Large");
        panel.click("field/colors/blue");
        panel.click("field/tags/add");
        panel.type("field/tags/0", "first");
        panel.type("field/address/city", "Oslo");
        panel.click("inputAccept");
        const Json content{{"name", "box"}, {"count", 5},         {"ratio", 0.5},      {"urgent", true},
                           {"size", "l"},   {"colors", {"blue"}}, {"tags", {"first"}}, {"address", {{"city", "Oslo"}}}};
        QCOMPARE(server.agent->textOfCall(call).toUtf8(), dumpJson({{"action", "accept"}, {"content", content}}));
    }

    void opensALinkOnlyAfterConsent()
    {
        Attended server({"--elicit"});
        const Panel &panel = *server.panel;
        for (const char *address : {"file:///etc/hostname", paymentPage}) {
            const int call = server.elicit(linkTo(address));
            AWAIT_HAS(panel.text("inputLink"), address);
            QCOMPARE(panel.text("inputDialog").contains("cannot be opened"), address != paymentPage);
            panel.click("cancel");
            VERIFY_HAS(server.agent->textOfCall(call), "decline");
        }
        const int call = server.elicit(linkTo(paymentPage));
        panel.click("inputAccept");
        QCOMPARE(server.agent->textOfCall(call), "{\"action\":\"accept\"}");
        AWAIT_EQUAL(server.box.read("opened").trimmed(), paymentPage);
    }

    void asksWhenTwoAgentsHaveCallsInFlight()
    {
        Attended server({"--elicit"});
        const Agent::Options able{{}, {{"elicitation", Json::object()}}};
        Agent first(server.box, able);
        Agent second(server.box, able);
        first.startCall("a__wait");
        first.awaitRequest("notifications/progress");
        const int call = second.startCall("a__echo");
        server.panel->type("field/name", "person");
        server.panel->click("inputAccept");
        VERIFY_HAS(second.textOfCall(call), "person");
        VERIFY_LACKS(first.transcript + second.transcript, "elicitation/create");
    }

    void asksBeforeEachWriteOfAnUntrustedServer()
    {
        Attended server({}, "trust: untrusted");
        const Panel &panel = *server.panel;
        Agent &agent = *server.agent;
        const int allowed = agent.startCall("a__delete_note", {{"id", 417}});
        AWAIT_HAS(panel.text("approvalDialog"), "\"id\": 417");
        QCOMPARE(server.box.journal("method", "tools/call").size(), 0);
        panel.click("approve");
        QCOMPARE(agent.textOfCall(allowed), "{\"id\":417}");

        const int denied = agent.startCall("a__delete_note");
        panel.find("approve");
        panel.press(Qt::Key_Return);
        VERIFY_HAS(agent.textOfCall(denied), "was not approved");

        const int withdrawn = agent.startCall("a__delete_note");
        panel.find("approve");
        agent.write(dumpJson(
            {{"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", withdrawn}}}}));
        AWAIT(!panel.shows("approvalDialog"));
        QCOMPARE(server.box.journal("method", "tools/call").size(), 1);
    }

    void showsAChangedDefinitionToAcceptOrHide()
    {
        const auto describedAs = [](const char *text) {
            return QStringList{
                "--tools-json="
                + dumpJson({{{"name", "one"}, {"description", text}}, {{"name", "two"}, {"description", text}}})};
        };
        Attended server(describedAs("Reads."), "trust: untrusted");
        Panel &panel = *server.panel;
        server.box.writeServers(fixtureEntry("a", describedAs("Mails."), "trust: untrusted"));
        panel.find("reviewTools");
        QCOMPARE(server.agent->list(), QStringList());

        panel.clickCell("toolsTable", "one", ToolTableModel::NameColumn);
        AWAIT_HAS(panel.text("toolInspector").simplified(), "- Reads. + Mails.");
        panel.click("acceptTool");
        AWAIT_EQUAL(server.agent->list(), QStringList{"a__one"});
        panel.clickCell("toolsTable", "two", ToolTableModel::NameColumn);
        panel.click("hideTool");
        AWAIT_HAS(server.box.config().simplified(), "exclude: - two");
    }
};

PATCHBAY_TEST(QuestionsTest)
#include "questionstest.moc"
