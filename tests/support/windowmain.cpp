#include "core/platform/processexit.h"
#include "tests/support/testing.h"

#include <QApplication>

namespace {

int runProgram(int argc, char **argv)
{
    patchbay::test::isolateFromUser();
    // Never the desktop's own platform, unless `-platform` asks for it: stray input would upset the tests.
    // Wine has a desktop of its own.
    if (!patchbay::test::isWindows())
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" PATCHBAY_TESTS_FOLDER "/support/screen.json");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("patchbay");
    return patchbay::test::runRegisteredTest(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char *argv[])
{
    patchbay::exitProcess(runProgram(argc, argv));
}
