#include "core/search/tokens.h"

#include "tests/support/testing.h"

using namespace patchbay;

class TokensTest : public QObject
{
    Q_OBJECT

private slots:
    /// The counts are those of gpt-tokenizer's o200k_base.
    void isCloseToTheTokenizer_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("tokens");
        const RawJson schema = RawJson::read(R"({"type":"object","properties":{"path":{"type":"string",)"
                                             R"("description":"The file to read"},)"
                                             R"("max_lines":{"type":"integer","default":2000}},"required":["path"]})");
        QTest::newRow("empty") << QByteArray() << 0;
        QTest::newRow("English") << QByteArray("Reads a file from the disk, and returns its text. "
                                               "Large files come in pages of 2,000 lines each.")
                                 << 25;
        QTest::newRow("Chinese") << QByteArray("查询指定城市未来三天的天气预报，包括温度、湿度和风力。"
                                               "如果没有提供城市，则使用当前位置。")
                                 << 27;
        QTest::newRow("JSON") << schema.toByteArray() << 39;
        QTest::newRow("indented JSON") << schema.indented() << 74;
        QTest::newRow("numbers") << QByteArray("2031-04-05T06:07:08Z 1234567890 3.14159") << 23;
    }

    void isCloseToTheTokenizer()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const int, tokens);
        const qsizetype estimate = estimateTokens(text);
        QVERIFY2(std::abs(estimate - tokens) <= tokens * 0.2, QByteArray::number(estimate));
    }

    void takesAnyBytes()
    {
        for (int byte = 0; byte < 256; ++byte) {
            for (const qsizetype length : {1, 2, 1000}) {
                const qsizetype estimate = estimateTokens(QByteArray(length, char(byte)));
                QVERIFY(estimate >= 0 && estimate <= 2 * length);
            }
        }
    }

    void countsWhatAModelIsSent()
    {
        const QByteArray sent = R"({"name":"f","description":"天气 é 😀\n","inputSchema":{"required":["a b"]}})";
        const RawJson listed =
            RawJson::read(R"({"inputSchema": { "required": [ "a b" ] }, "name": "f",)"
                          R"("description": "\u5929\u6c14 \u00e9 \ud83d\ude00\n", "outputSchema": {"type": "object"},)"
                          R"("annotations": {"readOnlyHint": true}, "_meta": {"a": 1}})");
        QCOMPARE(toolTokens(RawObject(listed)), estimateTokens(sent));
        QCOMPARE(toolTokens(RawObject(RawJson::read(R"({"name":"f"})"))), estimateTokens(R"({"name":"f"})"));
    }
};

PATCHBAY_TEST(TokensTest)

#include "tokenstest.moc"
