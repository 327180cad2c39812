#include "tests/abuse/fuzztargets.h"
#include "tests/support/testing.h"
#include "tests/support/testservers.h"

#include <QDir>

using namespace patchbay::test;

/// The fuzzers' seeds, and every input with which one has found a fault.
class CorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsForEachInput_data()
    {
        QTest::addColumn<QString>("target");
        for (const QString &target : fuzzTargets().keys()) {
            const QStringList files = QDir(testFile("abuse/corpus/" + target)).entryList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QString &file : files)
                QTest::addRow("%s/%s", qPrintable(target), qPrintable(file)) << target;
        }
    }

    void holdsForEachInput()
    {
        QFETCH(const QString, target);
        QFile input(testFile("abuse/corpus/") + QTest::currentDataTag());
        QVERIFY(input.open(QIODevice::ReadOnly));
        QVERIFY(fuzzTargets()[target](input.readAll()));
    }
};

PATCHBAY_TEST(CorpusTest)

#include "corpustest.moc"
