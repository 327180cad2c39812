#include "core/base/text.h"

#include "core/base/bytes/maskedjson.h"
#include "core/base/json.h"
#include "core/base/redactor.h"
#include "core/base/secrets.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

/// Text from outside: masked, kept as text, and passed on unchanged.
class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void masksSecretsInValues_data()
    {
        QTest::addColumn<QString>("masked");
        QTest::newRow("https://a.example/mcp?apiKey=abc&mode=fast") << "https://a.example/mcp?apiKey=••••••&mode=fast";
        QTest::newRow("https://a.example/s/Zk81jQ02mXp7Lr55TbVw/mcp") << "https://a.example/s/••••••/mcp";
        QTest::newRow("postgres://app:hunter2@db/main") << "postgres://app:••••••@db/main";
        QTest::newRow("--token|abc|--port|8080") << "--token|••••••|--port|8080";
        QTest::newRow("--api-key=abc") << "--api-key=••••••";
        QTest::newRow("--header|Authorization: Bearer abc") << "--header|Authorization: Bearer ••••••";
        QTest::newRow("-e|DB_PASSWORD=abc") << "-e|DB_PASSWORD=••••••";
        QTest::newRow("-uroot|-phunter2|-p8080:80") << "-uroot|-p••••••|-p8080:80";
        QTest::newRow("--authentication|envvar") << "--authentication|envvar";
        QTest::newRow("--token|${TOKEN}") << "--token|${TOKEN}";
        QTest::newRow("-y|@scope/server-thing@1.2.3|/srv/notes") << "-y|@scope/server-thing@1.2.3|/srv/notes";
    }

    void masksSecretsInValues()
    {
        QTEST(maskArguments(QString(QTest::currentDataTag()).split(u'|')).join(u'|'), "masked");
    }

    void redactsSecretsThatComeBack()
    {
        Redactor redactor;
        redactor.add("p@ss \"word");
        QCOMPARE(redactor.redact(QString("p@ss \"word, p%40ss%20%22word, p@ss \\\"word")), "••••••, ••••••, ••••••");
        QCOMPARE(redactor.redact(QString("sent Bearer abc123def456 and token=unheard-of")),
                 "sent Bearer •••••• and token=••••••");
        QCOMPARE(redactor.redact(QString("?apiKey=${SEARCH_KEY}")), "?apiKey=${SEARCH_KEY}");
    }

    void keepsArgumentsOfAMessageAsText()
    {
        QCOMPARE(Message::tr("%1 then %2").arg(QString("%2")).arg(QString("b")).toString(), "%2 then b");
    }

    void removesTerminalControls() { QCOMPARE(withoutControls("\x1b[31mred\x1b[0m\x1b]0;title\x07\r"), "red"); }

    void passesJsonOnUnchanged()
    {
        const QByteArray text = R"({"z":18446744073709551615,"a":[-9223372036854775808,"é",null]})";
        QCOMPARE(dumpJson(*parseJson(text)), text);
        QCOMPARE(errorKind(parseJson("1e999")), ErrorKind::BadInput);
        QCOMPARE(errorKind(parseJson(QByteArray(100'000, '['))), ErrorKind::OverLimit);
    }

    void masksJsonWhereASecretAlsoMatchesANumber()
    {
        Redactor redactor;
        redactor.add("1234");
        redactor.add("hunter2");
        QCOMPARE(maskedJson(R"({"count":912345,"hunter2":["pin 1234",null,{"a":"hunter2"}]})", redactor),
                 R"({"count":912345,"••••••":["pin ••••••",null,{"a":"••••••"}]})");
    }

    void redactsASecretHoweverItIsEscaped()
    {
        Redactor redactor;
        for (const QString secret : {"päss", "aa/b", "aa&b"})
            redactor.add(secret);
        for (const QString echo : {"p\\u00e4ss", "p\\\\u00E4ss", "p%c3%a4ss", "aa\\/b", "aa\\u0026b"})
            QCOMPARE(redactor.redact(echo), "••••••");
    }

    /// At this length, anything slower than linear would not end.
    void redactsALongRunOfBackslashes()
    {
        Redactor redactor;
        redactor.add("päss");
        QCOMPARE(redactor.redact("token=" + QString(4'000'000, u'\\') + " end"), "token=•••••• end");
    }
};

PATCHBAY_TEST(TextTest)
#include "texttest.moc"
