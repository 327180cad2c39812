#include "core/config/edit/toplevelkeys.h"

#include "tests/support/hostdriver.h"
#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

class TopLevelKeysTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyItsKeyAndUndoesToTheByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char *name, const QByteArray &before, const QString &key, const QString &typed,
                            const QByteArray &after) { QTest::newRow(name) << before << key << typed << after; };
        const QString concurrency = topLevelKey::discoveryConcurrency;
        add("new section", "model: x # mine\n", concurrency, "010",
            "model: x # mine\nmcp:\n  discovery_concurrency: 10\n");
        add("beside another key", "timeouts:\n    llm: 007\nmodel: x\n", topLevelKey::callTimeout, " 2.50 ",
            "timeouts:\n    llm: 007\n    mcp:\n        tool_call: 2.5\nmodel: x\n");
        add("BOM and CRLF", "\xEF\xBB\xBFmcp:\r\n  discovery_concurrency: 4 # few\r\nmodel: x", concurrency, "0",
            "\xEF\xBB\xBFmcp:\r\n  discovery_concurrency: 0 # few\r\nmodel: x");
        add("null section", "mcp:\nmodel: x\n", concurrency, "1", "mcp:\n  discovery_concurrency: 1\nmodel: x\n");
        add("reset", "mcp: {discovery_concurrency: 9, other: yes}\n", concurrency, "", "mcp: {other: yes}\n");
        add("reset of the last key", "timeouts:\n  mcp:\n    tool_call: 5\nmodel: x\n", topLevelKey::callTimeout, "",
            "model: x\n");
        add("empty file", "", topLevelKey::secretsEnabled, "true", "secrets:\n  command:\n    enabled: true\n");
    }

    void changesOnlyItsKeyAndUndoesToTheByte()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QString, key);
        QFETCH(const QString, typed);
        QFETCH(const QByteArray, after);
        const TestHome box;
        box.writeConfig(before);
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ChangeTopLevelKey{key, typed}));
        QCOMPARE(box.config(), after);
        QVERIFY(!driver.ask(ChangeTopLevelKey{key, typed})->changed);
        QCOMPARE(driver.ask(ReadPastEdits{})->first().state, PastEdit::State::Applied);
        VERIFY_OK(driver.ask(UndoEdit{}));
        QCOMPARE(box.config(), before);
        VERIFY_OK(driver.ask(RedoEdit{}));
        QCOMPARE(box.config(), after);
    }

    void refusesWhatItCannotWrite()
    {
        const TestHome box;
        const QByteArray config = "model: x\ntimeouts: 30\n";
        box.writeConfig(config);
        HostDriver driver(box);
        for (const char *text : {"-1", "1.5", "four", "1e3", "1234567"})
            VERIFY_ERROR(driver.ask(ChangeTopLevelKey{topLevelKey::discoveryConcurrency, text}), BadInput,
                         "whole number");
        VERIFY_ERROR(driver.ask(ChangeTopLevelKey{topLevelKey::callTimeout, "2 min"}), BadInput, "seconds");
        VERIFY_ERROR(driver.ask(ChangeTopLevelKey{topLevelKey::callTimeout, "5"}), EditRefused, "line 2");
        VERIFY_ERROR(driver.ask(ChangeTopLevelKey{topLevelKey::secretsCommand, "vault --token=•••••"}), BadInput,
                     "Reveal");
        VERIFY_ERROR(driver.ask(ChangeTopLevelKey{"model", "y"}), UnknownName, "“model”");
        QCOMPARE(box.config(), config);
    }

    void masksTheCommandInTheHistory()
    {
        const TestHome box;
        HostDriver driver(box);
        VERIFY_OK(driver.ask(ChangeTopLevelKey{topLevelKey::secretsCommand, "vault --token=planted-1234"}));
        const QString diff = driver.ask(ReadPastEdits{})->first().diff.join(u'\n');
        VERIFY_HAS(diff, "vault --token=");
        VERIFY_LACKS(diff, "planted");
    }
};

PATCHBAY_TEST(TopLevelKeysTest)

#include "toplevelkeystest.moc"
