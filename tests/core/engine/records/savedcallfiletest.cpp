#include "core/engine/records/savedcallfile.h"

#include "tests/support/testhome.h"
#include "tests/support/testing.h"

#include <QFile>

using namespace patchbay;
using namespace patchbay::test;

namespace {

const char *const savedCallsPath = ".hermes/patchbay/saved-calls.json";

} // namespace

class SavedCallFileTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEachToolsCallsByNameInAPrivateFile()
    {
        const TestHome box;
        const SavedCallFile echo(box.home(), "a", "echo");
        const SavedCallFile otherEcho(box.home(), "b", "echo");
        VERIFY_OK(otherEcho.save({"Two", "{}"}));
        VERIFY_OK(echo.save({"Two", "{\"n\":0}"}));
        VERIFY_OK(echo.save({"one", "{\"n\":1}"}));
        VERIFY_OK(echo.save({" Two ", "{\"n\":2}"}));
        QCOMPARE(*echo.read(), (QList<SavedCall>{{"one", "{\"n\":1}"}, {"Two", "{\"n\":2}"}}));
        QCOMPARE(echo.remove("Two")->size(), 1);
        QCOMPARE(otherEcho.read()->size(), 1);
        QVERIFY(isPrivate(box.path(savedCallsPath)));
    }

    void refusesWhatPassesALimit()
    {
        const TestHome box;
        const SavedCallFile file(box.home(), "a", "echo");
        const auto ofSize = [](qsizetype size) { return QByteArray("{\"a\":\"" + QByteArray(size - 8, 'x') + "\"}"); };
        VERIFY_ERROR(file.save({" ", "{}"}), BadInput, "name");
        VERIFY_ERROR(file.save({QString(81, u'x'), "{}"}), BadInput, "80");
        VERIFY_ERROR(file.save({"list", "[]"}), BadInput, "JSON object");
        VERIFY_ERROR(file.save({"large", ofSize(65'537)}), OverLimit, "64 KiB");
        for (int i = 0; i < 50; ++i)
            VERIFY_OK(file.save({QString::number(i), "{}"}));
        VERIFY_ERROR(file.save({"another", "{}"}), OverLimit, "50");
        VERIFY_OK(file.save({"7", ofSize(65'536)}));

        box.write(savedCallsPath, dumpJson({{"format", 1}, {"calls", {{{"arguments", std::string(4'190'000, 'x')}}}}}));
        VERIFY_ERROR(file.save({"last", ofSize(9000)}), OverLimit, "saved-calls.json");
    }

    void leavesADamagedOrNewerFileAlone()
    {
        const TestHome box;
        const SavedCallFile file(box.home(), "a", "echo");
        for (const QByteArray &text : QByteArrayList{"{\"calls\": [", "{\"calls\": 3}", "{\"format\": 2}"}) {
            box.write(savedCallsPath, text);
            VERIFY_ERROR(file.read(), File, "saved-calls.json");
            VERIFY_ERROR(file.save({"one", "{}"}), File, "saved-calls.json");
            QCOMPARE(box.read(savedCallsPath), text);
        }
    }
};

PATCHBAY_TEST(SavedCallFileTest)
#include "savedcallfiletest.moc"
