#include "core/base/limits.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <QDirIterator>

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

/// What goes wrong with local servers.
class StdioTest : public QObject
{
    Q_OBJECT

private slots:
    void usesTheLoginShellsPathForLookupAndChild()
    {
        SKIP_ON_WINDOWS("a login shell");
        const TestHome box;
        box.writeScript("managed/launcher", "exec node " + stdioFixture().toUtf8());
        box.write("profile", "echo Welcome; PATH=$PATH:$HOME/managed; export FROM_SHELL=seen\n");
        box.writeServers(commandEntry("a", {"launcher"}, "env: {PASSED: '${FROM_SHELL}'}"));
        HostDriver driver(box);

        QCOMPARE(driver.outcome("a"), "connected");
        Json environment = driver.process("a")["env"];
        QVERIFY(textOf(environment["PATH"]).endsWith(box.path("managed")));
        QCOMPARE(textOf(environment["PASSED"]), "seen");
    }

    void goesOnWithoutALoginShellThatHangs()
    {
        SKIP_ON_WINDOWS("a login shell");
        const TestHome box;
        box.write("profile", "sleep 600\n");
        box.writeServers(fixtureEntry("a"));
        QCOMPARE(HostDriver(box).outcome("a"), "connected");
    }

    void explainsWhyAProgramCannotStart_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QString("command: nonesuch, env: {PATH: '/one%1/two'}").arg(QDir::listSeparator())
                                 << "Looked in: /one, /two";
        QTest::newRow("whole line") << "command: npx -y thing" << "not split at spaces";
        QTest::newRow("no such path") << "command: ./gone" << "/gone. Correct the command";
        QTest::newRow("not executable") << "command: ~/plain" << (isWindows() ? "Name its interpreter" : "chmod +x");
        if (!isWindows())
            QTest::newRow("bad interpreter") << "command: ~/orphan" << "check its first line";
        QTest::newRow("no such cwd") << "command: node, cwd: ~/gone" << "/gone does not exist";
    }

    void explainsWhyAProgramCannotStart()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, cause);
        const TestHome box;
        box.write("plain", "text");
        box.writeScript("orphan", "");
        box.write("orphan", "#!/no/such/interpreter\n");
        box.writeServers("  a: {" + keys + "}\n");
        HostDriver driver(box);

        VERIFY_HAS(driver.outcome("a"), cause);
        QCOMPARE(driver.status("a").remedy(), Remedy::Edit);
    }

    void givesTheChildOnlyAShortListOfVariables()
    {
        TestHome box;
        box.variables.insert({{"AWS_SECRET", "x"}, {"XDG_DATA_HOME", "/data"}, {"https_proxy", "http://proxy.test"}});
        box.write(".hermes/.env", "OTHER_KEY=y\n");
        box.write("work/file", "");
        box.writeServers(fixtureEntry("a", {"$HOME; *", "${workspaceFolderBasename}"}, "cwd: ~/work\nenv: {ZIP: 007}")
                         + fixtureEntry("b"));
        HostDriver driver(box);

        Json process = driver.process("a");
        QCOMPARE(textOf(process["cwd"]), box.path("work"));
        QCOMPARE(dumpJson(process["argv"]), R"(["$HOME; *","work"])");
        QCOMPARE(textOf(process["env"]["ZIP"]), "007");
        QCOMPARE(textOf(process["env"]["XDG_DATA_HOME"]), "/data");
        QCOMPARE(textOf(process["env"]["https_proxy"]), "http://proxy.test");
        QVERIFY(!process["env"].contains("AWS_SECRET") && !process["env"].contains("OTHER_KEY"));
        QCOMPARE(textOf(driver.process("b")["cwd"]), box.path());
    }

    void showsTheOutputOfASlowStart()
    {
        const TestHome box;
        box.writeProgram("slow", "console.error('Downloading 3 of 9'); await until('go'); serve()");
        box.writeServers(commandEntry("a", {"~/slow"}));
        HostDriver driver(box);

        AWAIT_EQUAL(driver.status("a").startupOutput, "Downloading 3 of 9");
        QCOMPARE(driver.state("a"), "starting");
        box.write("go", "");
        QCOMPARE(driver.outcome("a"), "connected");
    }

    void logsNoiseOnStdoutAndStaysConnected()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {"--noisy"}));
        HostDriver driver(box);

        QCOMPARE(driver.exposedTools("a").size(), 7);
        QCOMPARE(driver.call("a", "echo", R"({"bytes": 5000000})").size(), 5'000'002);
        VERIFY_HAS(driver.log("a"), "stdout   Welcome \uFFFD\uFFFD banner");
        QCOMPARE(driver.outcome("a"), "connected");
    }

    void boundsAFloodOnStderr()
    {
        const TestHome box;
        box.writeProgram(
            "flood",
            "const numbers = Array.from({ length: 22000 }, (_, i) => String(i).padStart(700, 0)).join('\\n');"
            "const flood = `${'same\\n'.repeat(5000)}${numbers}\\n${'0'.repeat(40000)}\\n${'again\\n'.repeat(3000)}`;"
            "process.stderr.write(flood, serve)");
        box.writeServers(commandEntry("a", {"~/flood"}));
        HostDriver driver(box);

        QCOMPARE(driver.outcome("a"), "connected");
        AWAIT_HAS(driver.log("a").right(1000), "again (×3000)");
        const QList<LogLine> lines = *driver.ask(ReadLog{"a"});
        qsizetype characters = 0;
        for (const LogLine &line : lines)
            characters += line.text.text().size();
        QVERIFY(characters <= limits::logCharacters && characters + 700 > limits::logCharacters);
        const auto bytesOf = [](const LogLine &line) { return line.text.toString().toUtf8().size(); };
        QCOMPARE(bytesOf(std::ranges::max(lines, {}, bytesOf)), limits::logLineBytes);

        VERIFY_HAS(driver.ask(ReadStoredLog{"a"})->right(1000), "again");
        qint64 onDisk = 0;
        for (QDirIterator files(box.path(".hermes/patchbay/logs"), QDir::Files); files.hasNext();)
            onDisk += files.nextFileInfo().size();
        QVERIFY(onDisk > limits::logFileBytes / 4 && onDisk <= limits::logFileBytes);
    }

    void saysHowItExited_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("code and line") << "process.stderr.write('starting\\nError: no database'); process.exitCode = 3"
                                       << "failed: Exited with code 3: “Error: no database”.";
        QTest::newRow("silently") << "0" << "Exited with code 0 and wrote nothing";
        if (isWindows())
            QTest::newRow("crash") << "process.exit(0xC0000005 | 0)" << "Crashed with code 0xC0000005";
        else
            QTest::newRow("signal") << "process.kill(process.pid, 'SIGKILL')" << "signal 9";
        QTest::newRow("taken lock") << "console.error('database is locked'); process.exitCode = 1"
                                    << "such as Hermes, probably runs";
    }

    void saysHowItExited()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, cause);
        const TestHome box;
        box.writeServers(nodeEntry("a", script));
        HostDriver driver(box);

        VERIFY_HAS(driver.outcome("a"), cause);
        QCOMPARE(driver.status("a").remedy(), Remedy::Retry);
    }

    void namesASecondCopyThatHoldsThePort()
    {
        const TestHome box;
        const NodeServer firstCopy(httpFixture());
        const QString script =
            QString("require('net').createServer().listen(%1, '127.0.0.1')").arg(QUrl(firstCopy.url()).port());
        box.writeServers(commandEntry("a", {"node", "-e", script}));
        HostDriver driver(box);

        VERIFY_HAS(driver.outcome("a"), "EADDRINUSE");
        VERIFY_ERROR(driver.connection("a"), Exited, "Hermes");
    }

    void stopsAGrandchildThatIgnoresTermination()
    {
        const TestHome box;
        box.writeProgram(
            "wrapper",
            "note('grandchild', await leaveStubborn()); process.on('exit', () => note('left-in-order')); serve()");
        box.writeServers(commandEntry("a", {"~/wrapper"}));
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "connected");
        const qint64 grandchild = box.read("grandchild").trimmed().toLongLong();
        QVERIFY(isRunning(grandchild));

        VERIFY_OK(driver.ask(SwitchServer{"a", false}));
        QCOMPARE(driver.outcome("a"), "off");
        AWAIT(!isRunning(grandchild));
        QVERIFY(QFile::exists(box.path("left-in-order")));
    }

    void givesUpOnAServerThatNeverAnswers()
    {
        const TestHome box;
        box.writeServers(nodeEntry("a", "fs.writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 600000)",
                                   "connect_timeout: 1.5"));
        HostDriver driver(box);

        VERIFY_ERROR(driver.connection("a"), Timeout, "1.5 s");
        AWAIT(!isRunning(box.read("pid").trimmed().toLongLong()));
    }

    void findsTheInterpreterBesideTheCommand()
    {
        SKIP_ON_WINDOWS("a shell");
        const TestHome box;
        box.writeScript("nvm/bin/interpreter", "exec node " + stdioFixture().toUtf8());
        box.writeScript("nvm/bin/npx", "exec interpreter");
        box.writeServers(commandEntry("a", {"~/nvm/bin/npx"}));
        QCOMPARE(HostDriver(box).outcome("a"), "connected");
    }

    void quotesWhatASilentServerWroteFirst()
    {
        const TestHome box;
        box.writeServers(nodeEntry("a", "console.error('getaddrinfo EAI_AGAIN'); setTimeout(() => {}, 60000)",
                                   "connect_timeout: 2"));
        VERIFY_ERROR(HostDriver(box).connection("a"), Timeout, "“getaddrinfo EAI_AGAIN”");
    }

    void finishesACallThatHoldsUpAReload()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a", {box.journalOption(), "--hold=" + box.path("held")}, "connect_timeout: 5"));
        HostDriver driver(box);
        QCOMPARE(driver.outcome("a"), "connected");
        box.write("held", "");
        QString outcome;
        driver.host.send(CallTool{"a", "echo"}, this,
                         [&](const Result<CallResult> &result) { outcome = result ? "done" : errorText(result); });
        AWAIT_EQUAL(box.journal("method", "tools/call").size(), 1);
        VERIFY_OK(driver.ask(Reload{}));
        AWAIT_EQUAL(driver.status("a").degradations.size(), 1);
        box.remove("held");
        AWAIT_EQUAL(outcome, "done");
        QCOMPARE(box.journal("started").size(), 1);
    }
};

PATCHBAY_TEST(StdioTest)
#include "stdiotest.moc"
