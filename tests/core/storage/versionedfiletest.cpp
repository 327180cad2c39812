#include "core/storage/versionedfile.h"

#include "tests/support/testhome.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

using namespace patchbay;
using namespace patchbay::test;

class VersionedFileTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesANewerFormatAlone()
    {
        const TestHome box;
        for (const VersionedFile::Layout layout : {VersionedFile::Layout::Object, VersionedFile::Layout::HeaderLine}) {
            box.write("file", "{\"format\": 2}\n");
            const VersionedFile file(box.path("file"), 1, 1000, layout);
            QVERIFY(file.read()->isNewer);
            VERIFY_ERROR(file.write(Json::object()), EditRefused, box.path("file"));
            QCOMPARE(box.read("file"), "{\"format\": 2}\n");
        }
    }

    void writesAPrivateFileThatReadsBack()
    {
        const TestHome box;
        const VersionedFile file(box.path("new/file"), 1, 1000, VersionedFile::Layout::HeaderLine);
        QVERIFY(!file.read()->exists);
        VERIFY_OK(file.write({{"key", "a\nb"}}, "one\ntwo\n"));
        const VersionedFile::Contents contents = *file.read();
        QVERIFY(contents.isCurrent);
        QCOMPARE(textOf(contents.header["key"]), "a\nb");
        QCOMPARE(contents.body, "one\ntwo\n");
        QVERIFY(!isTooOpen(file.path(), OthersMay::Nothing) && !isTooOpen(box.path("new"), OthersMay::Nothing));
    }

    void keepsTheWholeBodyWhenTheHeaderIsGone()
    {
        const TestHome box;
        box.write("file", "one\ntwo\n");
        const VersionedFile::Contents contents =
            *VersionedFile(box.path("file"), 1, 1000, VersionedFile::Layout::HeaderLine).read();
        QVERIFY(contents.header.is_null());
        QCOMPARE(contents.body, "one\ntwo\n");
    }
};

PATCHBAY_TEST(VersionedFileTest)
#include "versionedfiletest.moc"
