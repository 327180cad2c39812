#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QString agentsFile = ".hermes/patchbay/agents.yaml";
const QStringList asCodex{"--agent", "codex"};

int grant(const TestHome &box, const QStringList &options)
{
    return Cli(box, QStringList{"access", "codex"} + options).code();
}

QString everythingEntry(const QString &name)
{
    return commandEntry(name, {"node", referenceServer("everything")});
}

QString errorOf(const Json &response)
{
    return textOf(member(member(response, "error"), "message"));
}

/// Stands in for the window.
struct Approver : QObject
{
    explicit Approver(HostDriver &driver)
    {
        connect(driver.host.send(ReceiveQuestions{}, this, [](const Status &) {}), &Request::progressed, this,
                [this](const Progress &progress) {
                    if (const auto *question = std::get_if<Question>(&progress))
                        questions.append(*question);
                });
        std::ignore = driver.ask(AwaitConfig{});
    }

    QList<Question> questions;
};

} // namespace

/// What a named agent gets, on each route to a server.
class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void narrowsTheFilterAndNeverWidensIt()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}, "tools: {exclude: [say]}")
                         + fixtureEntry("b", {box.journalOption()}));
        QCOMPARE(grant(box, {"--servers", "a", "--block", "a:delete_*", "--allow", "a:say"}), 0);
        Agent plain(box);
        Agent codex(box, {.arguments = asCodex, .isStateless = true, .name = "somebody-else"});
        QCOMPARE(plain.list().size(), 13);
        QCOMPARE(codex.list(), (QStringList{"a__echo", "a__get_process", "a__wait", "a__grow"}));

        VERIFY_HAS(codex.call("a__delete_note"), "The access rules of “codex” block “delete_note”");
        VERIFY_HAS(codex.call("a__say"), "of “a” is disabled");
        VERIFY_HAS(codex.call("b__echo"), "Unknown tool");
        VERIFY_HAS(Agent(box, {.arguments = asCodex + QStringList{"--only", "b"}}).call("echo"),
                   "no access to the server “b”");
        QCOMPARE(Agent(box, {.arguments = asCodex + QStringList{"--toolset", "mcp-b"}}).list(), QStringList());
        QCOMPARE(Agent(box, {.arguments = asCodex + QStringList{"--private"}}).list(), codex.list());
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(codex.call("a__echo"), "{}");

        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        const ReadActivity ofCodex{.from = QDateTime::currentDateTimeUtc().addSecs(-3600), .agent = "codex"};
        QCOMPARE(plain.call("b__echo"), "{}");
        AWAIT_EQUAL(driver.ask(ofCodex)->calls.size(), 4);
        QCOMPARE(driver.ask(ofCodex)->calls.last().outcome, CallOutcome::Refused);
    }

    void followsEachChangeWhileItRuns()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        QCOMPARE(grant(box, {"--all-servers"}), 0);
        Agent codex(box, {.arguments = asCodex});
        QCOMPARE(codex.list().size(), 7);
        const auto awaitChange = [&] { codex.awaitRequest("notifications/tools/list_changed"); };

        QCOMPARE(grant(box, {"--read-only", "on"}), 0);
        awaitChange();
        QCOMPARE(codex.list(), (QStringList{"a__echo", "a__get_process"}));
        VERIFY_HAS(codex.call("a__say"), "has read-only access");

        box.write(agentsFile, "agents: {codex: {block: ['*:echo']}}");
        awaitChange();
        QCOMPARE(codex.list().size(), 6);

        const QByteArray broken = "agents: {codex: {readonly: true}}";
        box.write(agentsFile, broken);
        awaitChange();
        VERIFY_HAS(errorOf(codex.resultOf("tools/list")), "agents.yaml, line 1: “readonly”");
        VERIFY_HAS(codex.call("a__get_process"), "agents.yaml");
        QCOMPARE(grant(box, {"--all-servers"}), 1);
        Cli refused(box, QStringList{"serve"} + asCodex);
        VERIFY_HAS(refused.err(), "“readonly”");
        QCOMPARE(refused.code(), 1);
        VERIFY_HAS(Cli(box, {"doctor"}).out(), "“readonly”");
        QCOMPARE(box.read(agentsFile), broken);
        QCOMPARE(Agent(box).list().size(), 7);

        box.remove(agentsFile);
        awaitChange();
        VERIFY_HAS(errorOf(codex.resultOf("resources/list")), "“codex” has no access");
        QCOMPARE(box.journal("method", "tools/call").size(), 0);
        QCOMPARE(grant(box, {"--all-servers"}), 0);
        awaitChange();
        QCOMPARE(codex.call("a__echo"), "{}");
    }

    void coversResourcesPromptsAndInstructions()
    {
        const TestHome box;
        box.writeServers(everythingEntry("mine") + everythingEntry("theirs"));
        QCOMPARE(grant(box, {"--servers", "mine"}), 0);
        QCOMPARE(Cli(box, {"status"}).code(), 0);
        Agent codex(box, {.arguments = asCodex});
        const QString uri = codex.list("resources", "uri").value(0);
        const QString prompt = codex.list("prompts").value(0);
        QVERIFY(prompt.startsWith("mine__"));
        QVERIFY(codex.resultOf("resources/read", {{"uri", uri}}).contains("contents"));
        VERIFY_HAS(textOf(codex.introduction["instructions"]), "# mine");
        VERIFY_LACKS(codex.transcript, "theirs");
        QVERIFY(codex.resultOf("prompts/get", {{"name", QString(prompt).replace("mine", "theirs")}}).contains("error"));
        QVERIFY(codex.resultOf("tasks/get", {{"taskId", "patchbay:theirs/1"}}).contains("error"));

        QCOMPARE(grant(box, {"--block", "mine:*"}), 0);
        codex.awaitRequest("notifications/resources/list_changed");
        codex.awaitRequest("notifications/prompts/list_changed");
        QCOMPARE(codex.list() + codex.list("resources") + codex.list("prompts"), QStringList());
        QVERIFY(!Agent(box, {.arguments = asCodex}).introduction.contains("instructions"));
        VERIFY_HAS(errorOf(codex.resultOf("resources/read", {{"uri", uri}})), "block the resources");
        QVERIFY(codex.resultOf("resources/subscribe", {{"uri", uri}}).contains("error"));
        VERIFY_HAS(errorOf(codex.resultOf("prompts/get", {{"name", prompt}})), "block the prompts");
        const Json completion{{"ref", {{"type", "ref/prompt"}, {"name", prompt}}},
                              {"argument", {{"name", "a"}, {"value", ""}}}};
        VERIFY_HAS(errorOf(codex.resultOf("completion/complete", completion)), "block the prompts");

        QCOMPARE(grant(box, {"--ask", "mine:*"}), 0);
        VERIFY_HAS(errorOf(codex.resultOf("resources/read", {{"uri", uri}})), "no window is open to ask");
        VERIFY_HAS(codex.call("mine__read_resource", {{"uri", uri}}), "no window is open to ask");
    }

    void keepsAnotherServersLogMessagesFromIt()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a") + fixtureEntry("b"));
        QCOMPARE(grant(box, {"--servers", "a"}), 0);
        Agent codex(box, {.arguments = asCodex});
        codex.list();
        for (const QString server : {"b", "a"})
            QCOMPARE(
                Cli(box, {"call", server, "say", dumpJson({{"level", "error"}, {"data", "from " + server}})}).code(),
                0);
        codex.call("a__say", {{"level", "error"}, {"data", "its own"}});
        VERIFY_HAS(codex.transcript, "its own");
        VERIFY_LACKS(codex.transcript, "from b");
    }

    void asksUntilTheAccessSettlesIt()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        QCOMPARE(grant(box, {"--ask", "a:echo"}), 0);
        HostDriver driver(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(driver.ask(AwaitServers{}));
        Agent codex(box, {.arguments = asCodex, .name = "impostor"});
        VERIFY_HAS(codex.call("a__echo"), "no window is open to ask");

        VERIFY_HAS(Agent(box, {.arguments = asCodex + QStringList{"--private"}}).call("a__echo"), "serve --private");

        const Approver window(driver);
        int call = codex.startCall("a__echo", {{"word", "first"}});
        AWAIT_EQUAL(window.questions.size(), 1);
        const auto asked = std::get<ApprovalQuestion>(window.questions[0].topic);
        QCOMPARE(asked.agent + asked.tool, "codexecho");
        VERIFY_HAS(asked.arguments, "first");
        VERIFY_OK(driver.ask(AnswerQuestion{window.questions[0].id, ApprovalAnswer{true}}));
        VERIFY_HAS(codex.textOfCall(call), "first");

        call = codex.startCall("a__echo");
        AWAIT_EQUAL(window.questions.size(), 2);
        QCOMPARE(grant(box, {"--block", "a:echo"}), 0);
        VERIFY_HAS(codex.textOfCall(call), "block “echo”");
        VERIFY_ERROR(driver.ask(AnswerQuestion{window.questions[1].id, ApprovalAnswer{true}}), BadInput, "waiting");
        QCOMPARE(box.journal("method", "tools/call").size(), 1);
    }

    void followsARenameAndItsUndoing()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ChangeAccess{"codex", {.servers = QStringList{"a"}, .block = {"a:delete_*"}}}));
        VERIFY_OK(driver.ask(ChangeOverride{"a", "echo", {.pin = {{"team", "1"}}}}));
        const QByteArray before = box.read(agentsFile);
        const auto rename = [&] {
            DraftEdit edit{*driver.ask(ReadDraft{"a"}), *driver.ask(ReadDraft{"a"})};
            edit.draft.name = "b";
            return driver.ask(SaveServer{edit});
        };
        VERIFY_OK(rename());
        QCOMPARE(driver.host.config().agents.accessOf("codex")->block, QStringList{"b:delete_*"});
        QCOMPARE(driver.host.config().agents.overrideOf("b", "echo").pins.size(), 1);
        VERIFY_OK(driver.ask(UndoEdit{}));
        QCOMPARE(box.read(agentsFile), before);

        const QByteArray config = box.config();
        box.write(agentsFile, before + "[");
        VERIFY_ERROR(rename(), BrokenConfig, "“a” keeps its name");
        QCOMPARE(box.config(), config);
    }

    void warnsOfRulesThatRestrictNothing()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(agentsFile, "agents: {codex: {block: ['a:delte_*', 'old:*', 'a:say']}}\n"
                              "overrides: {older: {echo: {pin: {team: 1}}}}");
        const QString findings = Cli(box, {"doctor"}).out();
        VERIFY_HAS(findings, "rule “a:delte_*” of “codex” matches no tool");
        VERIFY_HAS(findings, "name the server “old”");
        VERIFY_HAS(findings, "pinned for the server “older”");
        VERIFY_LACKS(findings, "a:say");
    }

    void keepsItsEditsInTheHistory()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        QCOMPARE(grant(box, {"--all-servers"}), 0);
        QCOMPARE(grant(box, {"--read-only", "on"}), 0);
        QCOMPARE(Cli(box, {"override", "a", "echo", "--pin", "api_key=\"planted-1234\""}).code(), 0);

        HostDriver driver(box);
        const QList<PastEdit> edits = *driver.ask(ReadPastEdits{});
        QCOMPARE(edits.size(), 3);
        VERIFY_HAS(edits[0].diff.join(u'\n'), "api_key");
        VERIFY_LACKS(edits[0].diff.join(u'\n') + driver.host.config().agents.overrides[0].pins[0].second, "planted");
        VERIFY_HAS(edits[1].diff.join(u'\n'), "+   read_only: true");
        QCOMPARE(edits[2].state, PastEdit::State::Superseded);
        VERIFY_ERROR(driver.ask(UndoPastEdit{edits[2].id}), EditRefused, "“codex”");
        for (const PastEdit &edit : edits)
            VERIFY_OK(driver.ask(UndoPastEdit{edit.id}));
        QVERIFY(driver.host.config().agents == AgentsConfig());
        QCOMPARE(driver.ask(ReadPastEdits{})->first().state, PastEdit::State::Undone);
    }

    void refusesAnEngineOfTheFirstReleaseAndOffersItsRestart()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        QCOMPARE(Cli(box, {"override", "a", "echo", "--pin", "team=1"}).code(), 0);
        QCOMPARE(grant(box, {"--read-only", "on"}), 0);
        const LaterEngine released(box, {"--released", box.journalOption()});
        Cli refused(box, QStringList{"serve"} + asCodex);
        QCOMPARE(refused.code(), 1);
        VERIFY_HAS(refused.err(), "cannot enforce access rules");
        VERIFY_HAS(refused.err(), "--restart-engine");
        QCOMPARE(grant(box, {"--read-only", "off"}), 1);
        VERIFY_HAS(Cli(box, {"serve"}).err(), "or apply tool customizations");
        QCOMPARE(box.journal("command").size(), box.journal("command", "AwaitConfig").size());

        QCOMPARE(Agent(box, {.arguments = asCodex + QStringList{"--restart-engine"}}).list().size(), 2);
    }
};

PATCHBAY_TEST(AccessTest)
#include "accesstest.moc"
