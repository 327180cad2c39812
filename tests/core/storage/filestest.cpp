#include "core/storage/files.h"

#include "tests/support/testing.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>

using namespace patchbay;
using namespace patchbay::test;

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheCauseOfAWriteThatStopsHalfWay()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("config.yaml");
        VERIFY_OK(replaceFile(path, "old"));

        const Status replaced = withRoomFor(100, [&] { return replaceFile(path, QByteArray(200, 'x')); });

        VERIFY_ERROR(replaced, File, qt_error_string(EFBIG));
        QCOMPARE(*readFile(path, 1000), FileContent("old"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"config.yaml"});
    }

private:
    static Status withRoomFor(rlim_t bytes, const std::function<Status()> &write)
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{bytes, usual.rlim_max};
        const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([&] {
            setrlimit(RLIMIT_FSIZE, &usual);
            std::ignore = std::signal(SIGXFSZ, usualHandler);
        });
        setrlimit(RLIMIT_FSIZE, &tight);
        return write();
    }
};

PATCHBAY_TEST(FilesTest)
#include "filestest.moc"
