#include "core/search/signature.h"

#include "core/search/sentence.h"
#include "tests/support/testing.h"

using namespace patchbay;

namespace {

/// `@` stands for `#`, which moc misreads inside a raw string.
QString signatureOf(QByteArray schema)
{
    return hitText("f", RawJson::read("{\"inputSchema\":" + schema.replace('@', '#') + '}'), false);
}

} // namespace

class SignatureTest : public QObject
{
    Q_OBJECT

private slots:
    void writesTwoLines()
    {
        const RawJson tool = RawJson::read(
            R"({"name":"other","description":"Lists issues. Newest first.","inputSchema":)"
            R"({"properties":{"page":{"type":"integer"},"repo":{"type":"string"}},"required":["repo"]}})");
        QCOMPARE(hitText("github__issues", tool, true),
                 "github__issues(repo: string, page?: integer) [read-only]\n  Lists issues");
        QCOMPARE(hitText("f", RawJson::read(R"({"title":"Ping","description":" "})"), false), "f()\n  Ping");
        QCOMPARE(hitText("f", {}, false), "f()");
    }

    void writesTypes_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("type");
        const auto row = [](const char *name, const QByteArray &schema, const QString &type) {
            QTest::newRow(name) << schema << type;
        };
        row("none", "true", "any");
        row("unknown", R"({"type":"text\n"})", "any");
        row("several", R"({"type":["null","number"]})", "number|null");
        row("an array", R"({"type":"array","items":{"type":"string"}})", "string[]");
        row("an array of a union", R"({"items":{"enum":[1,2]}})", "(1|2)[]");
        row("a tuple", R"({"type":"array","prefixItems":[{}]})", "[…]");
        row("a free object", R"({"type":"object"})", "object");
        row("an object with properties", R"({"type":"object","properties":{"a":{}}})", "{…}");
        row("a short enum", R"({"type":"string","enum":["a","\u4e2d"]})", "\"a\"|\"中\"");
        row("a long enum", R"({"type":"integer","enum":[1,2,3,4,5,6,7,8,9]})", "integer…");
        row("an enum with a line break", R"({"type":"string","enum":["a\u2028b"]})", "string…");
        row("a constant", R"({"const":false})", "false");
        row("a union", R"({"oneOf":[{"type":"string"},{"type":"string"},{"type":"null"}]})", "string|null");
        row("a reference", R"({"$ref":"@/$defs/a~1b%20c"})", "boolean");
        row("a wrapped reference", R"({"allOf":[{"$ref":"@/$defs/a~1b%20c"}]})", "boolean");
        row("a broken reference", R"({"$ref":"@/$defs/missing"})", "…");
        row("another file", R"({"$ref":"other.json"})", "…");
        row("itself", R"({"$ref":"@/properties/x"})", "…");
        row("arrays without end", R"({"type":"array","items":{"$ref":"@/properties/x"}})", "…[][][][]");
    }

    void writesTypes()
    {
        QFETCH(const QByteArray, schema);
        QFETCH(const QString, type);
        QCOMPARE(
            signatureOf(R"({"$defs":{"a/b c":{"type":"boolean"}},"required":["x"],"properties":{"x":)" + schema + "}}"),
            "f(x: " + type + ')');
    }

    void leavesNullOutOfAnOptionalParameter()
    {
        QCOMPARE(signatureOf(R"({"properties":{"x":{"anyOf":[{"type":"string"},{"type":"null"}]}}})"), "f(x?: string)");
    }

    void showsEveryRequiredParameterAndAFewOthers()
    {
        QCOMPARE(
            signatureOf(R"({"properties":{"a":{},"b":{},"c":{},"d":{},"e":{},"f":{}},"required":["f","g","f",1]})"),
            "f(f: any, g: any, a?: any, b?: any, c?: any, d?: any, …)");
        QCOMPARE(signatureOf(R"({"$ref":"@/$defs/a","$defs":{"a":{"properties":{"x":{}}}}})"), "f(x?: any)");
        QCOMPARE(signatureOf(R"({"oneOf":[{"required":["a"]},{"required":["b"]}]})"), "f(…)");
    }

    void staysShortForAnEndlessSchema()
    {
        QByteArrayList names;
        QByteArrayList properties;
        for (int number = 0; number < 1000; ++number) {
            names.append('"' + QByteArray::number(number) + '"');
            properties.append(names.last() + R"(:{"$ref":"@/$defs/a"})");
        }
        const QString text = signatureOf(
            R"({"$defs":{"a":{"anyOf":[)" + QByteArrayList(8, R"({"$ref":"@/$defs/a"})").join(',')
            + R"(]}},"required":[)" + names.join(',') + R"(],"properties":{)" + properties.join(',') + "}}");
        QVERIFY(text.size() < 1000);
        QVERIFY(text.endsWith(", 63: …, …)"));
    }

    void letsNoControlCharacterThrough()
    {
        const RawJson tool =
            RawJson::read(R"({"description":"One\u001b\u005b31m\r t\u200bwo\u2028\u202ethree\ud83d\u0000",)"
                          R"("inputSchema":{"properties":{"a\nb":{"enum":["x\ny"]},"c, d":{}}}})");
        QCOMPARE(hitText("f\ng", tool, false), "f g(\"a b\"…?: \"x\\ny\", \"c, d\"?: any)\n  One two three\ufffd");
    }

    void findsTheFirstSentence_data()
    {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("a full stop") << "Reads v1.2 of a.txt. Then stops." << "Reads v1.2 of a.txt";
        QTest::newRow("abbreviations") << "A unit, e.g. Kelvin etc. or none. More."
                                       << "A unit, e.g. Kelvin etc. or none";
        QTest::newRow("a docstring") << "\n  Reads a\n  file\n\n  Args:\n  path" << "Reads a file";
        QTest::newRow("a heading") << "Purpose:\nReads. More." << "Purpose: Reads";
        QTest::newRow("Chinese") << "查询天气。支持城市。" << "查询天气";
        QTest::newRow("long") << QString("word ").repeated(100'000) << QString("word ").repeated(24).trimmed() + u'…';
        QTest::newRow("long Chinese") << QString(100, u'天') << QString(40, u'天') + u'…';
        QTest::newRow("empty") << "" << "";
    }

    void findsTheFirstSentence()
    {
        QFETCH(const QString, description);
        QTEST(firstSentence(description), "sentence");
    }
};

PATCHBAY_TEST(SignatureTest)

#include "signaturetest.moc"
