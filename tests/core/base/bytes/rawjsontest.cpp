#include "core/base/bytes/rawjson.h"

#include "tests/abuse/fuzztargets.h"
#include "tests/support/oddjson.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

class RawJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAnyValidTextAsItIs()
    {
        QRandomGenerator random(15);
        for (int round = 0; round < 2000; ++round) {
            const QByteArray text = oddJson(random);
            QCOMPARE(RawJson::read(text).toByteArray(), text);
            QCOMPARE(RawJson::read("{\"a\": 1, \"b\":" + text + " }")["b"].toByteArray(), text);
        }
    }

    /// Also on damaged text, where the two must refuse alike.
    void agreesWithTheLibrary()
    {
        QRandomGenerator random(16);
        int accepted = 0;
        for (int round = 0; round < 6000; ++round) {
            QByteArray text = oddJson(random, 3);
            if (round % 2 == 1)
                text.replace(random.bounded(text.size()), random.bounded(2),
                             QByteArray("\"\\{}[],:0-.eu \n\x01\xff").mid(random.bounded(18), 1));
            QVERIFY2(fuzzTargets()["json"](text), text);
            accepted += bool(parseJson(text));
        }
        QVERIFY(accepted > 1000 && accepted < 5000);
    }

    void repairsOnlyWhatCannotBePassedOn()
    {
        const RawJson json =
            RawJson::read("\xEF\xBB\xBF {\"a\":\r\n[NaN, -Infinity, 1e400], \"NaN\": \"\\ud83d \\ud83d\\ude00\"}\n");
        QCOMPARE(json.toByteArray(), "{\"a\":  [null, null, 1e400], \"NaN\": \"\\ud83d \\ud83d\\ude00\"}");
        QCOMPARE(json.forStrictReaders().toByteArray(),
                 "{\"a\":[null,null,1.7976931348623157e308],\"NaN\":\"\\ufffd \\ud83d\\ude00\"}");
        QCOMPARE(json["NaN"].toString(), "\uFFFD 😀");
    }

    void namesWhyItRefuses()
    {
        VERIFY_ERROR(RawJson::scan(QByteArray("[1,]")), BadInput, "byte 4");
        VERIFY_ERROR(RawJson::scan(QByteArray("\"\xff\"")), BadInput, "UTF-8");
        VERIFY_OK(RawJson::scan(QByteArray(QByteArray(256, '[') + QByteArray(256, ']'))));
        VERIFY_ERROR(RawJson::scan(QByteArray(100'000, '[')), OverLimit, "256");
    }

    void replacesOneMemberAndItsTwins()
    {
        RawObject object(RawJson::read(R"({"n\u0061me": 1, "big": 20000000000000000001, "name": 2})"));
        QCOMPARE(object["name"].toByteArray(), "2");
        object.set("name", RawJson::string("a\"b"));
        QCOMPARE(object.toRaw().toByteArray(), "{\"n\\u0061me\":\"a\\\"b\",\"big\":20000000000000000001}");
        QCOMPARE(RawJson::read(R"({"\u4e2d":[1e400,{}],"a":1,"a":2})").indented(),
                 "{\n  \"中\": [\n    1e400,\n    {}\n  ],\n  \"a\": 1,\n  \"a\": 2\n}");
    }
};

PATCHBAY_TEST(RawJsonTest)

#include "rawjsontest.moc"
