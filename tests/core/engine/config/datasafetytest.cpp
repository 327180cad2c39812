#include "core/engine/records/calldatabase.h"
#include "tests/support/agent.h"
#include "tests/support/hostdriver.h"
#include "tests/support/oauthserver.h"
#include "tests/support/testservers.h"

#include <QDir>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <csignal>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const QString historyFile = ".hermes/patchbay/history.sqlite";
const QString settingsFile = ".hermes/patchbay/settings.json";

} // namespace

/// What a typo, a full disk, a wrong clock or another program must not destroy.
class DataSafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsPayloadsWhileTheSettingsAreDamaged()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ChangeSettings{Settings().with("keep_payloads", true)}));
        driver.call("a", "echo", R"({"note": "first"})");
        AWAIT(box.read(historyFile).contains("first"));

        box.replace(settingsFile, R"({"format": 1, "keep_payloads": true,})");
        AWAIT_EQUAL(driver.host.config().problems.size(), 1);
        driver.call("a", "echo", R"({"note": "afterwards"})");
        AWAIT(box.read(historyFile).contains("afterwards"));
        QVERIFY(box.read(historyFile).contains("first"));
        VERIFY_ERROR(driver.ask(ChangeSettings{Settings().with("endpoint", true)}), File, "settings.json");
    }

    void findsEachDamagedFile()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        VERIFY_LACKS(Cli(box, {"doctor", "--json"}).out(), "damaged-file");
        const QString approvals = QDir(box.path(".hermes/patchbay/approved")).entryInfoList({"*.tsv"}).at(0).filePath();
        box.write(approvals, box.read(approvals) + "\"torn\"\t{\"na\n");
        box.write(settingsFile, "{,}");
        box.write(historyFile, QByteArray(4096, 'x'));
        const QString report = Cli(box, {"doctor", "--json"}).out();
        QCOMPARE(report.count("damaged-file"), 3);
        for (const QString &file : {approvals, settingsFile, historyFile})
            VERIFY_HAS(report, file);
    }

    void stopsStoringPayloadsInAPrivateEngineToo()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(settingsFile, R"({"format": 1, "keep_payloads": true})");
        Agent agent(box, {.arguments = {"--private"}});
        agent.call("a__echo", {{"note", "first"}});
        AWAIT(box.read(historyFile).contains("first"));
        box.replace(settingsFile, R"({"format": 1, "keep_payloads": false})");
        AWAIT(!box.read(historyFile).contains("first"));
        agent.call("a__delete_zone", {{"note", "afterwards"}});
        AWAIT(box.read(historyFile).contains("delete_zone"));
        QVERIFY(!box.read(historyFile).contains("afterwards"));
    }

    void keepsARenewedTokenThatCannotBeSaved()
    {
        SKIP_ON_WINDOWS("a limit on the size of files");
        OAuthServer site({"--slow=3000"});
        site.signInAsHermes();
        constexpr int fileTooLarge = 25; // SIGXFSZ
        std::ignore =
            std::signal(fileTooLarge, SIG_IGN); // The daemon inherits this, so its writes fail as on a full disk.
        const Daemon daemon(site.box);
        const auto limitFiles = [&](const QString &bytes) {
            const QString process = QString::number(daemon.process.processId());
            return QProcess::execute("prlimit", {"--pid", process, "--fsize=" + bytes + ":unlimited"}) == 0;
        };
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        site.set("valid-from", "1");
        Cli call(site.box, {"call", "a", "echo"});
        AWAIT_EQUAL(site.refreshes(), 1);
        QVERIFY(limitFiles("0"));
        QCOMPARE(call.code(), 0);
        VERIFY_HAS(site.run("call a echo"), "exit 0");
        QCOMPARE(textOf(site.file()["refresh_token"]), "rt-planted-0");

        QVERIFY(limitFiles("unlimited"));
        AWAIT_EQUAL(textOf(site.file()["refresh_token"]), "rt-planted-1");
        QCOMPARE(site.refreshes(), 1);
    }

    void keepsTheHistoryUnderAWrongClock()
    {
        const TestHome box;
        const CallDatabase file(box.path());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (const QDateTime &time : {now.addDays(-1), now, now.addYears(1), now.addYears(1).addSecs(60)})
            VERIFY_OK(file.append({{{0, time, "agent", "a", "echo"}, {}}}, time));
        QCOMPARE(file.countCalls(now)->at(0).calls, 4);
    }

    void keepsNewBackupsAfterAWrongClock()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        for (int second = 10; second < 30; ++second)
            box.write(QString(".hermes/patchbay/backups/config-20990101T0000%1.000Z.yaml").arg(second), "old");
        const QByteArray first = box.config();
        QCOMPARE(Cli(box, {"disable", "a"}).code(), 0);
        QCOMPARE(Cli(box, {"remove", "a"}).code(), 0);
        const QFileInfoList backups = QDir(box.path(".hermes/patchbay/backups")).entryInfoList(QDir::Files, QDir::Name);
        QCOMPARE(backups.size(), 20);
        QCOMPARE(box.read(backups[18].filePath()), first);
    }

    void storesTheCallsOnceAReaderLetsGo()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        HostDriver driver(box);
        const auto stored = [&] {
            return driver.ask(ReadActivity{QDateTime::currentDateTime().addSecs(-3600)})->calls.size();
        };
        driver.call("a", "echo");
        AWAIT_EQUAL(stored(), 1);
        {
            QSqlDatabase reader = QSqlDatabase::addDatabase("QSQLITE", "reader");
            reader.setDatabaseName(box.path(historyFile));
            QVERIFY(reader.open() && reader.transaction() && QSqlQuery("SELECT * FROM calls", reader).next());
            driver.call("a", "echo");
            AWAIT_HAS(driver.host.agents().historyProblem.toString(), "Another program holds");
            driver.call("a", "echo");
        }
        QSqlDatabase::removeDatabase("reader");
        AWAIT(driver.host.agents().historyProblem.isEmpty());
        AWAIT_EQUAL(stored(), 3);
    }

    void staysTheOnlyEngineWhenItsFolderIsDeleted()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        const Daemon daemon(box);
        QCOMPARE(Cli(box, {"call", "a", "echo"}).code(), 0);
        QDir(box.path(".hermes/patchbay")).removeRecursively();
        QCOMPARE(Cli(box, {"daemon"}).code(), 1);
        QCOMPARE(Cli(box, {"call", "a", "echo"}).code(), 0);
        QCOMPARE(box.journal("started").size(), 1);
    }
};

PATCHBAY_TEST(DataSafetyTest)
#include "datasafetytest.moc"
