#include "core/base/logging.h"

#include "core/base/limits.h"
#include "core/base/secrets.h"
#include "tests/support/cli.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

using namespace patchbay;
using namespace patchbay::test;

class LoggingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { installLogHandler(false); }

    void masksKnownAndLabelledSecrets()
    {
        Redactor redactor;
        redactor.add("k\"nown-hush");
        redactLogWith(this, redactor);
        qCWarning(lcAuth) << QString("k\"nown-hush") << "https://example.com/?token=other-hush" << "\x1b[31mred\nline";
        const QString line = recentLogLines().last();
        VERIFY_HAS(line, "warning patchbay.auth: \"" + secretMask.toString());
        VERIFY_LACKS(line, "hush");
        QVERIFY(line.endsWith("red line"));
    }

    void masksASecretThatHoldsAnother()
    {
        std::array<QObject, 8> owners;
        for (size_t i = 0; i < owners.size(); ++i) {
            Redactor redactor;
            redactor.add(i == 4 ? "outer-shared-hush" : "shared");
            redactLogWith(&owners[i], redactor);
        }
        qCWarning(lcAuth) << "outer-shared-hush";
        QVERIFY(recentLogLines().last().endsWith(": " + secretMask.toString()));
    }

    void keepsOnlyTheLatestLines()
    {
        for (int number = 1; number <= 300; ++number)
            qCInfo(lcEngine) << number;
        QCOMPARE(recentLogLines().size(), limits::ownLogLines);
        QVERIFY(recentLogLines().last().endsWith(": 300"));
        for (int repeat = 0; repeat < 300; ++repeat)
            qCInfo(lcEngine) << "again";
        QVERIFY(recentLogLines().first().endsWith(": 102"));
    }

    void printsOnlyWhatWasAskedFor()
    {
        TestHome box;
        box.writeServers(fixtureEntry("a"));
        QCOMPARE(Cli(box, {"status"}).err(), "");
        const QString verbose = Cli(box, {"status", "--verbose"}).err();
        VERIFY_HAS(verbose, "info patchbay.host:");
        VERIFY_HAS(verbose, "debug patchbay.process:");

        box.variables["QT_LOGGING_RULES"] = "patchbay.process=true";
        const QString chosen = Cli(box, {"status"}).err();
        VERIFY_HAS(chosen, "patchbay.process:");
        VERIFY_LACKS(chosen, "patchbay.host:");
    }

    void putsTheEnginesLinesInTheDiagnostics()
    {
        const TestHome box;
        box.writeServers(fixtureEntry("a"));
        box.write(".hermes/patchbay/edits", "A file where a folder belongs.");
        const Daemon daemon(box);
        QCOMPARE(Cli(box, {"filter", "a", "--hide", "say"}).code(), 0);
        const QString report = Cli(box, {"doctor", "--diagnostics"}).out();
        for (const char *part :
             {"info patchbay.lock:", "info patchbay.control:", "warning patchbay.storage:", "Client log:"})
            VERIFY_HAS(report, part);
        VERIFY_LACKS(report, box.path());
    }
};

PATCHBAY_TEST(LoggingTest)
#include "loggingtest.moc"
