#include "core/base/limits.h"
#include "core/gateway/frontends/sessionrelay.h"
#include "core/mcp/protocol/extensions.h"
#include "core/mcp/protocol/revisions.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"
#include "tests/support/timedengine.h"

#include <QScopedValueRollback>
#include <QUrl>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const Json givesRoots{{"roots", Json::object()}};

Json rootsAt(const TestHome &box, const QStringList &folders)
{
    Json roots = Json::array();
    for (const QString &folder : folders)
        roots.push_back(Json::object({{"uri", QUrl::fromLocalFile(box.path(folder)).toString()}}));
    return Json::object({{"roots", roots}});
}

/// An agent that was started in this folder.
std::unique_ptr<Agent> agentIn(TestHome &box, const QString &folder, const Agent::Options &options = {})
{
    box.write(folder + "/file", "");
    const QScopedValueRollback restore(box.workingFolder, folder);
    return std::make_unique<Agent>(box, options);
}

Json processOf(Agent &agent, const QString &server = "a")
{
    return *parseJson(agent.call(server + "__get_process").toUtf8());
}

QStringList allowedIn(const TestHome &box, const QString &answer)
{
    return QString(answer).replace(u'\\', u'/').remove(box.path() + u'/').split(u'\n').mid(1);
}

/// Stateless agents on HTTP that give one name, and so share a session.
class SharedSession
{
public:
    explicit SharedSession(TimedEngine &engine)
        : relay(engine.driver->host, {.session = {.transport = TransportKind::Http, .isShared = true}})
        , m_engine(engine)
    {}

    Json resultOf(const std::string &method, Json params)
    {
        params["_meta"] = {{mcp::revisionKey, mcp::statelessRevision},
                           {mcp::capabilitiesKey,
                            {{"roots", Json::object()}, {"extensions", {{mcp::tasksExtension, Json::object()}}}}}};
        QByteArray response;
        relay.receive(
            AgentInput::read(dumpJson({{"jsonrpc", "2.0"}, {"id", 1}, {"method", method}, {"params", params}})),
            [&](const AgentOutput &output) {
                response = output.kind == SessionFrame::Kind::Message ? QByteArray() : output.toByteArray();
            });
        const auto isAnswered = [&] {
            m_engine.pass(Duration::zero());
            return !response.isEmpty();
        };
        if (!QTest::qWaitFor(isAnswered, waitLimit))
            qFatal("No answer to %s", method.c_str());
        const Json message = *parseJson(response);
        return message.value("result", message);
    }

    Json callIn(const QString &folder, const QString &tool)
    {
        const Json round = resultOf("tools/call", {{"name", tool}});
        return resultOf("tools/call", {{"name", tool},
                                       {"requestState", round["requestState"]},
                                       {"inputResponses", {{"roots", rootsAt(m_engine.box, {folder})}}}});
    }

    SessionRelay relay;

private:
    TimedEngine &m_engine;
};

QStringList instancesOf(TimedEngine &engine)
{
    QStringList folders;
    const ServerStatus status = engine.driver->status("a");
    for (const InstanceStatus &instance : status.instances)
        folders.append(QFileInfo(instance.folder).fileName());
    return folders;
}

} // namespace

/// Servers that run once for each project, and what an agent brings along to a shared engine.
class ProjectsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEachAgentInItsOwnFolders()
    {
        TestHome box;
        box.write("configured/file", "");
        box.write("added/file", "");
        box.writeServers(commandEntry("a", {"node", referenceServer("filesystem"), box.path("configured")}));
        const Daemon daemon(box);
        const QString tool = "a__list_allowed_directories";

        const auto older = agentIn(box, "one", {{}, givesRoots});
        older->respond(older->awaitRequest("roots/list"), rootsAt(box, {"one"}));
        QCOMPARE(allowedIn(box, older->call(tool)), QStringList{"one"});

        const auto stateless = agentIn(box, "two", {{}, givesRoots, true});
        const Json round = stateless->resultOf("tools/call", {{"name", tool}});
        const Json again{{"name", tool},
                         {"requestState", round["requestState"]},
                         {"inputResponses", {{round["inputRequests"].begin().key(), rootsAt(box, {"two", "added"})}}}};
        QCOMPARE(allowedIn(box, stateless->textOfCall(stateless->send("tools/call", again))),
                 (QStringList{"two", "added"}));
        QCOMPARE(allowedIn(box, stateless->call(tool)), (QStringList{"two", "added"}));

        QCOMPARE(allowedIn(box, agentIn(box, "three")->call(tool)), (QStringList{"three", "configured"}));
        QCOMPARE(allowedIn(box, Agent(box).call(tool)), QStringList{"configured"}); // The home folder is no project.
        QCOMPARE(allowedIn(box, older->call(tool)), QStringList{"one"});

        older->write(dumpJson(rpc::notification("notifications/roots/list_changed", nullptr)));
        older->respond(older->awaitRequest("roots/list"), rootsAt(box, {"one", "added"}));
        QCOMPARE(allowedIn(box, older->call(tool)), (QStringList{"one", "added"}));
    }

    void grantsOnlyTheFoldersThatTheEntryNamesNow()
    {
        TestHome box;
        box.write("configured/file", "");
        const QStringList command{"node", referenceServer("filesystem")};
        box.writeServers(commandEntry("a", command + QStringList{"${workspaceFolder}", box.path("configured")})
                         + commandEntry("b", command + QStringList{"."}, "cwd: ${workspaceFolder}"));
        const Daemon daemon(box);
        const auto agent = agentIn(box, "one");
        QCOMPARE(allowedIn(box, agent->call("a__list_allowed_directories")), (QStringList{"one", "configured"}));
        QCOMPARE(allowedIn(box, agent->call("b__list_allowed_directories")), QStringList{"one"});

        box.writeServers(commandEntry("a", command + QStringList{"${workspaceFolder}"}));
        AWAIT_EQUAL(allowedIn(box, agent->call("a__list_allowed_directories")), QStringList{"one"});
    }

    void keepsOtherCallsOutWhileAnAgentIsAskedForItsRoots()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {"--roots-on-call"}));
        const Daemon daemon(box);
        const auto first = agentIn(box, "one", {{}, givesRoots});
        first->respond(first->awaitRequest("roots/list"), rootsAt(box, {"one"}));
        const auto second = agentIn(box, "two");
        const int firstCall = first->startCall("a__get_process");
        const Json question = first->awaitRequest("roots/list");
        const int secondCall = second->startCall("a__get_process");
        second->resultOf("ping");

        // An agent that cannot say its roots is one that has none.
        first->write(
            dumpJson({{"jsonrpc", "2.0"}, {"id", question["id"]}, {"error", rpc::error(rpc::internalError, "no")}}));
        const auto rootsIn = [](const QString &text) { return dumpJson(member(*parseJson(text.toUtf8()), "roots")); };
        QCOMPARE(rootsIn(first->textOfCall(firstCall)), dumpJson(rootsAt(box, {"one"})));
        QCOMPARE(rootsIn(second->textOfCall(secondCall)), dumpJson(rootsAt(box, {"two"})));
    }

    void keepsAnInstanceForAnAgentThatIsSilentOnHttp()
    {
        TimedEngine engine;
        engine.box.writeServers(fixtureEntry("a", {"--folder=${workspaceFolder}"}));
        engine.start();
        SharedSession agents(engine);
        const Json process = agents.callIn("one", "a__get_process")["content"];
        VERIFY_HAS(textOf(process[0]["text"]), "--folder=" + engine.box.path("one"));
        agents.relay.setPresent(false);
        AWAIT_EQUAL(engine.driver->host.agents().agents.size(), 0);

        engine.pass(std::chrono::minutes(29));
        QVERIFY(agents.callIn("one", "a__get_process")["content"] == process);
        engine.pass(std::chrono::minutes(20));
        agents.callIn("two", "a__get_process");
        AWAIT_EQUAL(instancesOf(engine), (QStringList{"one", "two"}));
        engine.pass(std::chrono::minutes(20));
        AWAIT_EQUAL(instancesOf(engine), QStringList{"two"});
    }

    void makesRoomAmongTheInstancesOfAgentsThatMayHaveGone()
    {
        TimedEngine engine;
        engine.box.writeServers(fixtureEntry("a", {"--folder=${workspaceFolder}"}));
        engine.start();
        SharedSession agents(engine);
        for (int project = 0; project <= limits::projectInstances; ++project)
            QCOMPARE(textOf(agents.callIn(QString::number(project), "a__echo")["content"][0]["text"]), "{}");
        AWAIT(!instancesOf(engine).contains("0"));
        AWAIT_EQUAL(instancesOf(engine).size(), limits::projectInstances);
    }

    void followsATaskToTheInstanceThatRunsIt()
    {
        TimedEngine engine;

        engine.box.writeServers(scriptedEntry(engine.box, "a",
                                              {"tools/call\t{'resultType':'task','taskId':'7','status':'working'}",
                                               "tasks/get\t{'taskId':'7','status':'working'}"},
                                              {"--stateless", "--journal=${workspaceFolder}/journal"}));
        engine.box.write("one/journal", "");
        engine.start();
        SharedSession agents(engine);
        const Json task = agents.callIn("one", "a__echo")["taskId"];
        QCOMPARE(textOf(agents.resultOf("tasks/get", {{"taskId", task}})["status"]), "working");
        VERIFY_HAS(engine.box.read("one/journal"), "tasks/get");
    }

    /// As Playwright does, which then keeps its browser.
    void leavesAServerThatFirstAsksDuringACallToThatProject()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {"--roots-on-call"}));
        const Daemon daemon(box);
        const auto first = agentIn(box, "one");
        const Json process = processOf(*first);
        QCOMPARE(dumpJson(process["roots"]), dumpJson(rootsAt(box, {"one"})));

        const auto second = agentIn(box, "two");
        QCOMPARE(dumpJson(processOf(*second)["roots"]), dumpJson(rootsAt(box, {"two"})));
        QVERIFY(processOf(*first) == process);
        Agent without(box);
        QCOMPARE(processOf(without)["roots"]["roots"].size(), 0);
    }

    void runsAnInstanceForEachWorkspaceUntilItsLastAgentLeaves()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {"--folder=${workspaceFolder}"})
                         + fixtureEntry("own", {"--folder=${workspaceFolder}"}, "cwd: .hermes")
                         + fixtureEntry("plain"));
        HostDriver window(box, HostDriver::Kind::AsTheWindowDoes);
        VERIFY_OK(window.connection("a"));
        auto first = agentIn(box, "one", {.name = "first"});
        auto second = agentIn(box, "one", {.name = "second"});
        const auto other = agentIn(box, "two");

        const Json process = processOf(*first);
        QCOMPARE(textOf(process["argv"][0]), "--folder=" + box.path("one"));
        QCOMPARE(textOf(process["cwd"]), box.path());
        QVERIFY(processOf(*second) == process);
        QCOMPARE(textOf(processOf(*other)["argv"][0]), "--folder=" + box.path("two"));
        QCOMPARE(textOf(processOf(*other, "own")["argv"][0]), "--folder=" + box.path(".hermes"));
        for (const char *shared : {"own", "plain"})
            QVERIFY(processOf(*first, shared) == processOf(*other, shared));

        AWAIT_EQUAL(window.status("a").instances.size(), 2);
        AWAIT_EQUAL(window.status("a").instances[0].agents, (QStringList{"first", "second"}));
        QCOMPARE(textOf(Cli(box, {"status", "a", "--json"}).json()["servers"][0]["instances"][1]["folder"]),
                 box.path("two"));

        first.reset();
        QVERIFY(processOf(*second) == process);
        second.reset();
        AWAIT(!isRunning(process["pid"].get<qint64>()));
        AWAIT_EQUAL(window.status("a").instances.size(), 1);
    }

    void takesNoProgramFromAProject()
    {
        TestHome box;
        box.writeProgram("server", "serve()");
        box.writeProgram("one/server", "process.exit(1)");
        box.writeServers(commandEntry("a", {"./server"}, "cwd: ${workspaceFolder}"));
        const Daemon daemon(box);
        QCOMPARE(textOf(processOf(*agentIn(box, "one"))["cwd"]), box.path("one"));
    }

    void fillsOnlyTheVariablesThatAnEntryNamesAndTheEngineLacks()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a", {}, "env: {A: '${MY_KEY}', B: '${BOTH}'}"));
        box.variables["BOTH"] = "of the engine";
        const Daemon daemon(box);
        VERIFY_HAS(Agent(box).call("a__echo"), "MY_KEY is not set");

        const Variables bare = box.variables;
        box.variables.insert(
            {{"MY_KEY", "of-the-client"}, {"BOTH", "of the client"}, {"UNNAMED", "x"}, {"DISPLAY", ":9"}});
        QCOMPARE(Agent(box).call("a__echo"), "{}");
        box.variables = bare;
        Agent later(box);
        const Json environment = processOf(later)["env"];
        QCOMPARE(textOf(environment["A"]) + u'/' + textOf(environment["B"]), "of-the-client/of the engine");
        QVERIFY(!environment.contains("DISPLAY"));

        box.writeServers(fixtureEntry("a", {}, "env: {A: '${UNNAMED}'}"));
        AWAIT_HAS(later.call("a__echo"), "UNNAMED is not set");
    }
};

PATCHBAY_TEST(ProjectsTest)

#include "projectstest.moc"
