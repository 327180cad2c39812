#include "core/base/workerpool.h"
#include "core/engine/engine.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDirIterator>

using namespace patchbay;
using namespace patchbay::test;

namespace {

/// Leaves a new engine with the job waiting for the config. What is submitted next arrives just after the config does.
Job *submitDuringFirstRead(Engine &engine, Command command)
{
    Job *job = engine.submit(std::move(command), {});
    QCoreApplication::sendPostedEvents(job);
    drainPool();
    return job;
}

} // namespace

/// The engine follows the files, whoever changes them.
class ReconcileTest : public QObject
{
    Q_OBJECT

private slots:
    void createsNoConfigOnAFirstRunAndNoticesTheFirstConfig()
    {
        const TestHome box;
        HostDriver driver(box);
        VERIFY_OK(driver.ask(AwaitConfig{}));
        QVERIFY(!driver.host.config().exists);
        QVERIFY(!QFile::exists(box.home().configFile()));

        box.writeServers(fixtureEntry("a") + "  wrong: {args: 3}\n");
        AWAIT_EQUAL(driver.state("a"), "connected");
        VERIFY_ERROR(driver.connection("wrong"), InvalidEntry, "Line 5");
    }

    void restartsOnlyServersWhoseConnectionChanged()
    {
        const TestHome box;
        box.write(".hermes/.env", "MODE=one\n");
        box.writeServers(fixtureEntry("steady") + fixtureEntry("edited", {"--old"})
                         + fixtureEntry("varied", {}, "env: {MODE: '${MODE}'}"));
        HostDriver driver(box);
        const qint64 steady = driver.pid("steady");
        const qint64 edited = driver.pid("edited");
        const qint64 varied = driver.pid("varied");

        VERIFY_OK(driver.ask(ChangeFilter{"steady", {{FilterChange::Action::Hide, {"say"}}}}));
        box.writeConfig("# moved down\n" + box.config().replace("--old", "--new"));
        AWAIT(!isRunning(edited));
        QCOMPARE(textOf(driver.process("edited")["argv"][0]), "--new");
        QCOMPARE(driver.pid("varied"), varied);

        box.write(".hermes/.env", "MODE=two\n");
        AWAIT(!isRunning(varied));
        QCOMPARE(textOf(driver.process("varied")["env"]["MODE"]), "two");
        QCOMPARE(driver.pid("steady"), steady);

        box.writeServers("  other: {command: x, enabled: false}\n");
        AWAIT(!isRunning(steady));
    }

    void takesAnEntryWhoseVariablesWereOnlyReordered()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {}, "env: {ONE: '1', TWO: '2'}"));
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "connected");
        box.writeServers(fixtureEntry("a", {}, "env: {TWO: '2', ONE: '1'}\ntools: {include: [echo]}"));
        AWAIT_EQUAL(driver.exposedTools("a"), QStringList{"echo"});
        QCOMPARE(driver.call("a", "echo"), "{}");
    }

    void watchesTheTargetOfALink()
    {
        SKIP_ON_WINDOWS("symbolic links");
        const TestHome box;
        box.write(".hermes/.env", "");
        box.write("dotfiles/hermes.yaml", "{}");
        QVERIFY(QFile::link(box.path("dotfiles/hermes.yaml"), box.home().configFile()));
        HostDriver driver(box);
        VERIFY_OK(driver.ask(AwaitConfig{}));
        for (const QString name : {"first", "second"}) {
            box.replace("dotfiles/hermes.yaml", "mcp_servers: {" + name.toUtf8() + ": {}}");
            AWAIT_EQUAL(driver.host.config().serverNames, QStringList{name});
        }
    }

    void keepsTheLastGoodState_data()
    {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("cause");
        QTest::newRow("broken") << "mcp_servers:\n  a: [\n" << "config.yaml, line 3";
        QTest::newRow("empty for a moment") << "" << "is empty or gone";
        QTest::newRow("duplicate keys") << "x: 1\nx: 2\n" << "line 2";
    }

    void keepsTheLastGoodState()
    {
        QFETCH(const QString, config);
        QFETCH(const QString, cause);
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        const QByteArray good = box.config();
        HostDriver driver(box);
        const qint64 pid = driver.pid("a");

        box.write(".hermes/config.yaml", config.toUtf8());
        AWAIT_HAS(driver.host.config().error.value_or(Error()).message.toString(), cause);
        VERIFY_ERROR(driver.ask(SaveServer{{{}, {.name = "b", .command = "x"}}}), BrokenConfig, cause);
        QCOMPARE(box.config(), config.toUtf8());

        box.writeConfig(good);
        AWAIT(!driver.host.config().error);
        QCOMPARE(driver.pid("a"), pid);
    }

    void endsOnTheLastOfManyFastToggles()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption()}));
        HostDriver driver(box);
        QStringList answers;
        for (int toggle = 1; toggle <= 20; ++toggle)
            driver.host.send(SwitchServer{"a", toggle % 2 == 0}, this, [&](const Result<EditReceipt> &receipt) {
                if (receipt)
                    answers.append(receipt->changed ? "changed" : "unchanged");
                else
                    answers.append(errorText(receipt));
            });
        AWAIT_EQUAL(answers.size(), 20);
        QCOMPARE(answers, QStringList(20, "changed"));

        QCOMPARE(driver.outcome("a"), "connected");
        const auto runs = [](const Json &note) { return isRunning(note["started"].get<qint64>()); };
        QCOMPARE(std::ranges::count_if(box.journal("started"), runs), 1);
    }

    void letsNoEditOvertakeOneThatWaitedForTheFirstRead()
    {
        const TestHome box;
        box.writeServers("  a: {command: x, enabled: false}\n");
        Engine engine({box.home(), box.variables, EngineOptions::Lifetime::OneShot});
        const QPointer first = submitDuringFirstRead(engine, SwitchServer{"a", true});
        const QPointer last = engine.submit(SwitchServer{"a", false}, {});

        AWAIT(!first && !last);
        VERIFY_HAS(box.config(), "enabled: false");
    }

    void savesAnEditThatWaitedForTheFirstReadBeforeItStops()
    {
        const TestHome box;
        box.writeServers("  a: {command: x}\n");
        std::optional<QByteArray> configAtStop;
        Engine engine({box.home(), box.variables, EngineOptions::Lifetime::OneShot});
        connect(&engine, &Engine::stopped, this, [&] { configAtStop = box.config(); }, Qt::SingleShotConnection);
        submitDuringFirstRead(engine, SwitchServer{"a", false});
        engine.stop();

        AWAIT(configAtStop.has_value());
        VERIFY_HAS(*configAtStop, "enabled: false");
    }

    void probesStepByStepAndStopsAtTheFailure()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("good", {"--capabilities=tools,prompts"}, "enabled: false")
                         + fixtureEntry("bad", {"--exit-on=tools/list"}));
        HostDriver driver(box);
        const auto steps = [&](const QString &server) {
            const Result<ProbeReport> report = driver.ask(ProbeServer{server});
            QStringList names;
            for (const ProbeStep &step : report->steps)
                names.append(stageName(step.stage) + (step.ok ? "" : "!"));
            return names.join(u' ');
        };
        QCOMPARE(steps("good"), "config program start handshake tools prompts");
        QCOMPARE(steps("bad"), "config program start handshake tools!");
    }

    void letsNoSecretOut()
    {
        const TestHome box;
        const NodeServer server(httpFixture());
        box.write(".hermes/.env", "KEPT=fromDotEnv-hush\n");
        box.writeProgram(
            "leak",
            "console.error('Error:', args[1], process.env.API_KEY, process.env.OTHER); console.log(args[1]); process.exitCode = 1");
        box.writeServers(
            commandEntry("local", {"~/leak", "--password", "inArgs-hush"},
                         "env: {API_KEY: inEnv-hush, OTHER: '${KEPT}'}")
            + urlEntry("hosted",
                       server.url("/Zk81jQ02mXp7hush55Tb?key=inQuery-hush").replace("://", "://me:inUser-hush@"),
                       "headers: {X-Token: inHeader-hush}"));
        HostDriver driver(box);

        QString everything;
        for (const QString name : {"local", "hosted"}) {
            everything += driver.outcome(name);
            everything += driver.status(name).target + driver.status(name).error.value_or(Error()).detail;
            everything += driver.log(name) + *driver.ask(ReadStoredLog{name});
            const Result<ProbeReport> report = driver.ask(ProbeServer{name});
            for (const ProbeStep &step : report->steps)
                everything += step.detail.toString();
            EntryDraft draft = *driver.ask(ReadDraft{name});
            forEachValue(draft, [&](const QString &, QString &value) { everything += value; });
        }
        for (QDirIterator files(box.path(".hermes/patchbay/logs"), QDir::Files); files.hasNext();)
            everything += box.read(files.next());

        VERIFY_HAS(everything, "Error: •••••• •••••• ••••••");
        VERIFY_HAS(everything, "Cannot POST /••••••");
        VERIFY_LACKS(everything, "hush");
        QCOMPARE(driver.ask(ReadDraft{"local", true})->arguments.last(), "inArgs-hush");
    }
};

PATCHBAY_TEST(ReconcileTest)
#include "reconciletest.moc"
