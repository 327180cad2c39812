#include "core/engine/tools/invisibletext.h"

#include "tests/support/testing.h"

using namespace patchbay;
using namespace patchbay::test;

namespace {

QString spelledInTags(const QString &text)
{
    std::u32string tags;
    for (const QChar letter : text)
        tags += char32_t(0xE0000 + letter.unicode());
    return QString::fromStdU32String(tags);
}

} // namespace

class InvisibleTextTest : public QObject
{
    Q_OBJECT

private slots:
    void findsWhatHidesText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("found");
        const QString blackFlag = "\U0001F3F4";
        QTest::newRow("plain") << "Reads a file.\r\n\t读取文件。\u00A0" << "";
        QTest::newRow("zero width") << "a\u200Bb\u200Cc\u200Dd\u2060" << "U+200B, U+200C, U+200D, U+2060";
        QTest::newRow("override") << "a\u202Eb\u202C" << "U+202C, U+202E";
        QTest::newRow("escape") << "a\x1b[8m" << "U+001B";
        QTest::newRow("tags") << "Adds." + spelledInTags("abcde") << "U+E0061, U+E0062, U+E0063, U+E0064, …";
        QTest::newRow("tags as a flag") << blackFlag + spelledInTags("rm\x7f") << "U+E006D, U+E0072, U+E007F";
        QTest::newRow("selector run") << "\U0001F600\uFE0F\uFE0F\U000E0150" << "U+FE0F, U+E0150";
        QTest::newRow("selector on a letter") << "a\uFE0F" << "U+FE0F";
        QTest::newRow("joiner run in Persian") << "\u06CC\u200C\u200C\u062E" << "U+200C";
        QTest::newRow("mark in English") << "a\u200Eb" << "U+200E";

        QTest::newRow("Scotland") << blackFlag + spelledInTags("gbsct\x7f") << "";
        QTest::newRow("warning sign, keycap") << "\u26A0\uFE0F 1\uFE0F\u20E3 \u2139\uFE0F" << "";
        QTest::newRow("technologist") << "\U0001F469\U0001F3FD\u200D\U0001F4BB" << "";
        QTest::newRow("heart on fire") << "\u2764\uFE0F\u200D\U0001F525" << "";
        QTest::newRow("Persian") << "\u0645\u06CC\u200C\u062E\u0648\u0627\u0646\u062F" << "";
        QTest::newRow("Hindi") << "\u0915\u094D\u200D\u0937" << "";
        QTest::newRow("Thai") << "\u0E44\u0E17\u0E22\u200B\u0E44\u0E17\u0E22" << "";
        QTest::newRow("mark in Hebrew") << "\u05D0\u05D1 C++\u200E" << "";
        QTest::newRow("kanji variant") << "\u845B\U000E0100" << "";
        QTest::newRow("soft hyphen") << "Daten\u00ADbank" << "";
    }

    void findsWhatHidesText()
    {
        QFETCH(const QString, text);
        QTEST(codePointNames(findInvisibleCharacters(text)), "found");
    }

    void looksAtEveryTextOfATool()
    {
        const QByteArray tool = R"({"name": "a", "title": "\u2061", "description": "\ufeffa",
            "annotations": {"title": "\u2062"},
            "inputSchema": {"properties": {"list": {"items": {"anyOf": [{"description": "\udb40\udc41"}]}}}}})";
        QCOMPARE(codePointNames(findInvisibleCharacters(RawObject(*RawJson::scan(tool)))),
                 "U+2061, U+2062, U+FEFF, U+E0041");
    }
};

PATCHBAY_TEST(InvisibleTextTest)
#include "invisibletexttest.moc"
