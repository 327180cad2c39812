#include "core/search/analyzer.h"

#include "core/search/spellingtable.h"
#include "tests/support/testing.h"

using namespace patchbay;

class AnalyzerTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("a sentence") << "Reads a file, twice." << "reads a file twice";
        QTest::newRow("snake case") << "list_dns-records" << "list dns records listdnsrecords";
        QTest::newRow("camel case") << "getHTTPServer" << "get http server gethttpserver";
        QTest::newRow("a plural acronym") << "URLs" << "urls";
        QTest::newRow("digits") << "s3" << "s 3 s3";
        QTest::newRow("full width") << "ＰＤＦ" << "pdf";
        QTest::newRow("a combining accent") << "CAFE\u0301 Файл" << "caf\u00e9 файл";
        QTest::newRow("Chinese") << "查天气，雨" << "查 天 查天 气 天气 雨";
        QTest::newRow("mixed scripts") << "读PDF文" << "读 pdf 文";
        QTest::newRow("outside the basic plane") << "𠮷田😀" << "𠮷 田 𠮷田";
        QTest::newRow("half a surrogate pair") << "one" + QString(QChar(0xd83d)) << "one";
        QTest::newRow("too long") << "a " + QString(65, u'x') + "_b" << "a b";
        QTest::newRow("no letters") << " _-!" << "";
    }

    void splitsWords()
    {
        QFETCH(const QString, text);
        QStringList words;
        forEachWord(text, [&words](const Word &word) { words.append(word.text); });
        QTEST(words.join(u' '), "words");
    }

    void findsSpellingsWithinOneTypo()
    {
        SpellingTable table;
        table.add(u"branch", 7);
        for (const QStringView typed : {u"brach", u"ranch", u"branchs", u"brunch", u"rbanch", u"branhc"}) {
            const QList<SpellingTable::Match> matches = table.find(typed);
            QCOMPARE(matches.size(), 1);
            QCOMPARE(matches.first().id, 7);
            QVERIFY(!matches.first().isExact);
        }
        QVERIFY(table.find(u"branch").value(0).isExact);
        for (const QStringView typed : {u"", u"bran", u"brunck", u"bnarch", u"brxych", u"branches"})
            QVERIFY(table.find(typed).isEmpty());
    }
};

PATCHBAY_TEST(AnalyzerTest)

#include "analyzertest.moc"
