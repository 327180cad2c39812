#include "core/host/local/homelock.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QFileInfo>

using namespace patchbay;
using namespace patchbay::test;

namespace {

constexpr auto asTheWindowDoes = HostDriver::Kind::AsTheWindowDoes;

} // namespace

/// One engine for each home, whoever runs it.
class SharedEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void servesEveryVerbFromTheRunningEngine()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        Daemon daemon(box);
        QVERIFY(isWindows() || QFile::link(box.home().folder, box.path("alias")));
        VERIFY_HAS(Cli(box, {"status", "--home", isWindows() ? ".HERMES" : "alias"}).out(), "connected");

        Cli follower(box, {"logs", "a", "--follow"});
        AWAIT_HAS(follower.outputSoFar(), "Connected: fixture");
        QCOMPARE(Cli(box, {"call", "a", "say", R"({"level": "info", "data": "for the follower"})"}).code(), 0);
        AWAIT_HAS(follower.outputSoFar(), "for the follower");
        QCOMPARE(follower.outputSoFar().count("Connected: fixture"), 1);

        QVERIFY(Cli(box, {"reload", "--json"}).json()["reloaded"] == true);
        AWAIT_EQUAL(box.journal("method", "tools/list").size(), 2);
        QCOMPARE(box.journal("started").size(), 1);

        Cli second(box, {"daemon"});
        QCOMPARE(second.code(), 1);
        VERIFY_HAS(second.err(), QString("in patchbay-cli daemon (process %1)").arg(daemon.process.processId()));

        follower.stop();
        QCOMPARE(follower.code(), 0);
        daemon.stop();
        QCOMPARE(daemon.code(), 0);
        QVERIFY(!isRunning(box.journal("started")[0]["started"].get<qint64>()));
    }

    void listensForItsOwnerAloneAndKeepsHomesApart()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        HostDriver window(box, asTheWindowDoes);
        const qint64 pid = window.pid("a");
        QCOMPARE(window.host.link().kind, EngineLink::Kind::Hosting);
        VERIFY_HAS(Cli(box, {"call", "a", "get_process"}).out(), QString("\"pid\":%1,").arg(pid));

        const QFileInfo socket(publishedSocket(box.home()));
        QCOMPARE(socket.path(), box.path(isWindows() ? "AppData/Local/patchbay/run" : "patchbay"));
        QVERIFY(isPrivate(socket.path()) && (isWindows() || isPrivate(socket.filePath())));

        for (const QString file : {"config.yaml", "patchbay/engine.json"})
            box.write("copy/" + file, box.read(".hermes/" + file));
        QVERIFY(Cli(box, {"reload", "--json", "--home", "copy"}).json()["reloaded"] == false);
    }

    void carriesOnWhenTheEngineIsKilledAndLeavesNothingBehind()
    {
        const TestHome box;
        box.writeProgram("wrapper",
                         "note('stubborn', `${await leaveStubborn()} ${process.pid}`); serve(); await until('ended')");
        box.writeServers(commandEntry("a", {"~/wrapper"}));
        Daemon daemon(box);
        HostDriver window(box, asTheWindowDoes);
        QCOMPARE(window.outcome("a"), "connected");
        QCOMPARE(window.host.link().kind, EngineLink::Kind::Attached);
        const QByteArrayList stubborn = box.read("stubborn").simplified().split(' ');

        std::optional<ErrorKind> outcome;
        bool isUnderWay = false;
        const Request *call = window.host.send(CallTool{"a", "wait"}, this,
                                               [&](const Result<CallResult> &result) { outcome = errorKind(result); });
        connect(call, &Request::progressed, this, [&] { isUnderWay = true; });
        AWAIT(isUnderWay);
        daemon.process.kill();
        AWAIT_EQUAL(outcome, ErrorKind::OutcomeUnknown);

        QCOMPARE(window.call("a", "echo"), "{}");
        QCOMPARE(window.host.link().kind, EngineLink::Kind::Hosting);
        QCOMPARE(stubborn.size(), 2);
        for (const QByteArray &pid : stubborn)
            AWAIT(!isRunning(pid.toLongLong()));
        box.write("ended", "");
    }

    void listensAgainWhenItsRuntimeFolderIsRemoved()
    {
        SKIP_ON_WINDOWS("a socket that is a file");
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Daemon daemon(box);
        QVERIFY(QDir(box.path("patchbay")).removeRecursively());
        AWAIT(QFileInfo::exists(publishedSocket(box.home())));
        QVERIFY(Cli(box, {"reload", "--json"}).json()["reloaded"] == true);
    }

    void startsOneEngineWhenSeveralRace()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        std::list<HostDriver> windows;
        for (int window = 0; window < 5; ++window)
            windows.emplace_back(box, asTheWindowDoes);
        for (HostDriver &window : windows)
            QCOMPARE(window.outcome("a"), "connected");
        QCOMPARE(box.journal("started").size(), 1);
    }

    void namesAnIncompatibleEngineAndReplacesItOnlyIfAsked()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const LaterEngine later(box);
        Cli refused(box, {"disable", "a"});
        QCOMPARE(refused.code(), 1);
        VERIFY_HAS(refused.err(), QString("version 99.0 (patchbay-cli daemon, process %1)").arg(later.pid()));
        VERIFY_HAS(refused.err(), "add --restart-engine");
        QVERIFY(isRunning(later.pid()));

        const qint64 pid = later.pid();
        VERIFY_HAS(Cli(box, {"status", "--restart-engine"}).out(), "connected");
        QVERIFY(!isRunning(pid));
    }

    void namesAnEngineThatHangs()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const LaterEngine hung(box, {"--silent"});
        HostDriver window(box, asTheWindowDoes);
        VERIFY_ERROR(window.connection("a"), Timeout, QString::number(hung.pid()));
        VERIFY_OK(window.ask(ReplaceEngine{}));
        QCOMPARE(window.outcome("a"), "connected");
    }
};

PATCHBAY_TEST(SharedEngineTest)
#include "sharedenginetest.moc"
