#include "core/platform/processexit.h"
#include "tests/support/testing.h"

#include <QCoreApplication>

namespace {

int runProgram(int argc, char **argv)
{
    patchbay::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return patchbay::test::runRegisteredTest(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char *argv[])
{
    patchbay::exitProcess(runProgram(argc, argv));
}
