#include "core/base/messagejson.h"
#include "core/base/rewordings.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

class MessageTest : public QObject
{
    Q_OBJECT

private slots:
    void storesARewordedMessageUnderItsFirstId()
    {
        const Message current = Message::tr("Fix the filter first. %1").arg(QString("x"));
        const Json released = Json::array({"Mend the filter first. %1", "x"});
        QCOMPARE(dumpJson(messageToJson(current)), dumpJson(released));
        QVERIFY(messageFromJson(released) == current);
    }

    void readsEachIdAsItsCurrentText()
    {
        for (const Rewording &row : rewordings)
            QCOMPARE(messageFromJson(Json::array({row.id})).toEnglish(), QString(row.text));
    }

    void showsAMessageOfALaterVersionInEnglish()
    {
        QCOMPARE(messageFromJson(Json::array({"Unheard of: %1", "x"})).toString(), "Unheard of: x");
    }
};

PATCHBAY_TEST(MessageTest)
#include "messagetest.moc"
