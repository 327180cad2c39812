#include "core/base/limits.h"
#include "core/engine/records/logfile.h"
#include "core/engine/tools/approvedtoolstore.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QLocalSocket>

#include <list>
#include <sys/resource.h>

using namespace patchbay;
using namespace patchbay::test;

/// The stated limits hold on a usual machine, and passing one is said.
class StayingUpTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        rlimit limit{};
        QCOMPARE(::getrlimit(RLIMIT_NOFILE, &limit), 0);
        limit.rlim_cur = 1024;
        QCOMPARE(::setrlimit(RLIMIT_NOFILE, &limit), 0);
    }

    void holdsAThousandSlowCalls()
    {
        const TestHome box;
        const NodeServer server(testFile("fixtures/balancer.mjs"), {"--hold=" + box.path("held"), box.journalOption()});
        box.writeServers(urlEntry("a", server.url()));
        Agent agent(box, {.arguments = {"--private"}});
        QCOMPARE(agent.call("a__echo"), "{}");
        box.write("held", "");
        QList<int> calls;
        while (calls.size() < 1000)
            calls.append(agent.startCall("a__echo"));
        AWAIT_EQUAL(box.read("journal").count("\"method\":\"tools/call\""), 1001);
        box.remove("held");
        for (const int call : std::as_const(calls))
            QCOMPARE(agent.textOfCall(call), "{}");
    }

    void runsThreeHundredServersWithTheUsersLimit()
    {
        const TestHome box;
        QString entries = commandEntry("a", {"sh", "-c", "ulimit -n > limit; exec sh " + testFile("fixtures/tiny.sh")});
        for (int server = 1; server < 300; ++server)
            entries += commandEntry(QString("s%1").arg(server), {"sh", testFile("fixtures/tiny.sh")});
        box.writeServers(entries);
        QCOMPARE(Cli(box, {"status", "--json"}).out().count("\"connected\""), 300);
        QCOMPARE(box.read("limit"), "1024\n");
    }

    void refusesAClientTooMany()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const Daemon daemon(box);
        std::list<QLocalSocket> clients(limits::engineClients);
        for (QLocalSocket &client : clients) {
            client.connectToServer(textOf((*parseJson(box.read(".hermes/patchbay/engine.json")))["socket"]));
            client.write(R"({"id": 0, "method": "hello", "params": {"protocol": 1}})"
                         "\n");
            QVERIFY(client.waitForReadyRead(waitLimit));
        }
        Cli refused(box, {"list"});
        QCOMPARE(refused.code(), 1);
        VERIFY_HAS(refused.err(), "limit of 256");
        clients.pop_back();
        AWAIT_EQUAL(Cli(box, {"list"}).code(), 0);
    }

    void saysThatAnAgentLeftTooMuchUnread()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--tools=3300"}));
        ShellScript endpoint(box, "mkfifo unread && exec \"$0\" serve --private 1<> unread");
        endpoint.process.write(
            R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25"}})"
            "\n");
        for (int id = 1; id <= 400; ++id)
            endpoint.process.write(dumpJson({{"jsonrpc", "2.0"}, {"id", id}, {"method", "tools/list"}}) + '\n');
        QCOMPARE(endpoint.code(), 1);
        VERIFY_HAS(endpoint.err(), "limit of 256 MiB unread");
    }

    void forgetsTheToolsThatAServerKeepsRenaming()
    {
        const TestHome box;
        const ApprovedToolStore approved(box.path(), "a", {}, false);
        for (int round = 0; round < 10; ++round) {
            QStringList names;
            QByteArrayList definitions;
            for (int tool = 0; tool < 500; ++tool) {
                names.append(QString("t%1_%2").arg(round).arg(tool));
                definitions.append(dumpJson({{"name", names.last()}}));
            }
            QCOMPARE(approved.review(names, definitions).size(), 500);
            const QByteArray pages = box.read(QDir(box.path("approved")).entryInfoList({"*.tsv"}).at(0).filePath());
            QVERIFY(pages.contains(names.last().toUtf8()) && pages.count('\n') <= 1601);
        }
    }

    void keepsFewLongLogLines()
    {
        RecentLines lines;
        const Message text = Message::verbatim(QString(limits::logLineBytes, u'x'));
        for (quint64 number = 1; number <= 1000; ++number)
            lines.add({number, 0, LogLevel::Info, LogSource::Stderr, text});
        QCOMPARE(lines.all().size(), 256U);
        QCOMPARE(lines.all().back().number, 1000U);
    }

    void stopsAProcessThatLeftItsGroup_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("the server is switched off") << false;
        QTest::newRow("the engine is killed") << true;
    }
    void stopsAProcessThatLeftItsGroup()
    {
        QFETCH(const bool, isKilled);
        const TestHome box;
        box.writeScript("server", "(setsid env -i sh -c 'echo $$ > stray; exec sleep 100' &)\nexec node "
                                      + stdioFixture().toUtf8());
        box.writeServers(commandEntry("a", {box.path("server")}));
        Daemon daemon(box);
        QCOMPARE(Cli(box, {"call", "a", "echo"}).code(), 0);
        AWAIT(box.read("stray").endsWith('\n'));
        const qint64 stray = box.read("stray").trimmed().toLongLong();
        QVERIFY(isRunning(stray));
        if (isKilled)
            daemon.process.kill();
        else
            QCOMPARE(Cli(box, {"disable", "a"}).code(), 0);
        AWAIT(!isRunning(stray));
    }
};

PATCHBAY_TEST(StayingUpTest)
#include "stayinguptest.moc"
