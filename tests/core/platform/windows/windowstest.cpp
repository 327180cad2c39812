#include "core/platform/childprocess.h"
#include "core/platform/filesystem.h"
#include "core/platform/programsearch.h"
#include "core/platform/windows/commandline.h"
#include "core/platform/windows/win32.h"
#include "core/storage/files.h"
#include "tests/support/hostdriver.h"
#include "tests/support/testservers.h"

#include <io.h>
#include <sys/locking.h>

using namespace patchbay;
using namespace patchbay::test;

/// What only Windows does. All else is in the tests that every system runs.
class WindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsArgumentsAsTextThroughABatchFile_data()
    {
        QTest::addColumn<QString>("argument");
        for (const char *argument :
             {"plain", "two words", "", "a&echo x>planted", "a|b<c>d^e(f)", "!PATH!", "say \"hi\"",
              "\"&echo x>planted&\"", "\\\"&echo x>planted", "C:\\a b\\", "{\"a\": \"b\\\\\"}", "a;b,c=d", "中文 路径"})
            QTest::addRow("[%s]", argument) << QString(argument);
    }

    void keepsArgumentsAsTextThroughABatchFile()
    {
        QFETCH(const QString, argument);
        const TestHome box;
        box.writeProgram("my tools/server", "serve()");
        box.writeServers(commandEntry("a", {"~/my tools/server", argument, "end"}));

        const Json arguments = HostDriver(box).process("a")["argv"];
        QCOMPARE(dumpJson(arguments), dumpJson(Json::array({argument, "end"})));
        QVERIFY(!QFile::exists(box.path("planted")));
    }

    /// Wine's cmd.exe expands a line again and again, and Windows' only once. So this cannot be run here.
    void leavesNoPercentSignToExpand()
    {
        const ProcessSpec spec = *withBatchInterpreter({"C:/a b/pnpm.CMD", {"%PATH%"}});
        VERIFY_HAS(spec.nativeArguments, "/c \"\"C:\\a b\\pnpm.CMD\" \"%PATCHBAY_PERCENT%PATH%PATCHBAY_PERCENT%\"\"");
        QCOMPARE(spec.environment["PATCHBAY_PERCENT"], "%");
    }

    void refusesALineBreakForABatchFile()
    {
        const TestHome box;
        box.writeProgram("server", "serve()");
        box.writeServers(commandEntry("a", {"~/server", "a\necho x>planted"}));
        VERIFY_ERROR(HostDriver(box).connection("a"), CannotStart, "line break");
        QVERIFY(!QFile::exists(box.path("planted")));
    }

    void refusesANetworkFolderForABatchFile()
    {
        VERIFY_ERROR(withBatchInterpreter({"C:/a.cmd", {}, {}, "\\\\host\\share"}), CannotStart, "drive letter");
    }

    void findsAProgramAsWindowsDoes()
    {
        const TestHome box;
        for (const char *file : {"bin/npx", "bin/npx.cmd", "bin/both.cmd", "bin/both.exe", "bin/tool.js", "here.exe"})
            box.write(file, "");
        const QStringList folders = searchPathIn({{"Path", "C:\\none;\"" + box.path("bin") + u'"'}});
        const auto find = [&](const QString &command) { return findProgram(command, box.path(), folders); };

        QCOMPARE(*find("npx"), box.path("bin/npx.cmd"));
        QCOMPARE(*find("both"), box.path("bin/both.exe"));
        QCOMPARE(*find("both.cmd"), box.path("bin/both.cmd"));
        QCOMPARE(*find(".\\bin\\npx"), box.path("bin/npx.cmd"));
        VERIFY_ERROR(find("tool.js"), CannotStart, "Name its interpreter");
        VERIFY_ERROR(find("tool"), CannotStart, "was not found");
        VERIFY_ERROR(find("here"), CannotStart, "was not found");
    }

    void takesVariablesWithoutRegardToCase()
    {
        TestHome box;
        box.variables.insert({{"Of_Process", "1"}, {"ProgramFiles(x86)", "2"}});
        box.write(".hermes/.env", "of_file=3\r\nOF_PROCESS=4\r\n");
        box.writeServers(fixtureEntry("a", {"${OF_FILE}${of_process}"}, "env: {temp: mine}"));

        Json process = HostDriver(box).process("a");
        QCOMPARE(textOf(process["argv"][0]), "34");
        QCOMPARE(textOf(process["env"]["ProgramFiles(x86)"]), "2");
        QCOMPARE(textOf(process["env"]["TEMP"]), "mine");
        QVERIFY(!process["env"].contains("temp"));
    }

    void findsHermesHomeAndOneEngineForEachSpelling()
    {
        TestHome box;
        box.variables.remove("HERMES_HOME");
        box.variables["LocalAppData"] = QDir::toNativeSeparators(box.path("本地 Data"));
        const QByteArray config = "mcp_servers:\r\n" + fixtureEntry("a").toUtf8().replace('\n', "\r\n");
        box.write("本地 Data/hermes/config.yaml", config);
        const Daemon daemon(box);

        QVERIFY(Cli(box, {"reload", "--json", "--home", "~\\本地 DATA\\Hermes"}).json()["reloaded"] == true);
        QCOMPARE(Cli(box, {"disable", "a"}).code(), 0);
        QCOMPARE(box.read("本地 Data/hermes/config.yaml"), config + "    enabled: false\r\n");
    }

    /// Python's msvcrt.locking() is the C library's _locking().
    void locksAsHermesDoes_data()
    {
        QTest::addColumn<int>("offset");
        QTest::newRow("secrets and tokens") << 0;
        QTest::newRow("gateway") << 1024 * 1024;
    }

    void locksAsHermesDoes()
    {
        QFETCH(const int, offset);
        const TestHome box;
        const QString path = box.path("lock");
        std::optional<Result<FileLock>> ours = FileLock::acquire(path, {});
        VERIFY_OK(*ours);
        QCOMPARE(QFileInfo(path).size(), 1);
        QFile theirs(path);
        QVERIFY(theirs.open(QIODevice::ReadWrite));
        const auto lockTheirs = [&] {
            return ::_lseek(theirs.handle(), offset, SEEK_SET) == offset
                   && ::_locking(theirs.handle(), _LK_NBLCK, 1) == 0;
        };

        QVERIFY(!lockTheirs());
        ours.reset();
        QVERIFY(lockTheirs());
        VERIFY_ERROR(FileLock::acquire(path, Duration(20)), Timeout, path);
    }

    void waitsForAReaderBeforeItReplacesAFile()
    {
        const TestHome box;
        box.write("file", "old");
        QFile reader(box.path("file"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        VERIFY_ERROR(replaceFile(box.path("file"), "new"), File, "unchanged");
        QCOMPARE(box.read("file"), "old");

        int attempts = 0;
        VERIFY_OK(replaceFileIf(box.path("file"), "new", [&] {
            if (++attempts == 3)
                reader.close();
            return true;
        }));
        QCOMPARE(box.read("file"), "new");
        QCOMPARE(QDir(box.path()).entryList({"file*"}), QStringList{"file"});
    }

    void keepsWhoMayOpenAFile()
    {
        const TestHome box;
        box.write("shared", "");
        QVERIFY(isTooOpen(box.path("shared"), OthersMay::Nothing) && !isTooOpen(box.path("shared"), OthersMay::Read));
        VERIFY_OK(replaceFile(box.path("shared"), "text"));
        QVERIFY(!isPrivate(box.path("shared")));
        VERIFY_OK(restrictAccess(box.path("shared"), OthersMay::Nothing));
        VERIFY_OK(replaceFile(box.path("shared"), "more"));
        QVERIFY(isPrivate(box.path("shared")));

        VERIFY_OK(makePrivateFolder(box.path("a/b")));
        VERIFY_OK(replaceFile(box.path("new"), "text"));
        QVERIFY(isPrivate(box.path("a")) && isPrivate(box.path("a/b")) && isPrivate(box.path("new")));
    }

    void saysThatADriveIsMissing()
    {
        VERIFY_ERROR(makePrivateFolder("Q:/none/hermes"), File, "Q:/");
        QCOMPARE(Cli(TestHome(), {"status", "--home", "Q:\\none"}).code(), 0);
    }

    void refusesASandboxedEntry()
    {
        const TestHome box;
        box.writeServers(
            commandEntry("a", {"patchbay-cli", "sandbox-exec", "--", "node", stdioFixture(), box.journalOption()})
            + fixtureEntry("b"));
        HostDriver driver(box);
        VERIFY_HAS(driver.outcome("a"), "no sandbox on Windows");
        VERIFY_ERROR(driver.ask(ChangeSandbox{"b", {}}), CannotStart, "no sandbox on Windows");
        QCOMPARE(box.journal("started").size(), 0);
    }
};

PATCHBAY_TEST(WindowsTest)
#include "windowstest.moc"
