#include "tests/support/testing.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    patchbay::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return patchbay::test::runRegisteredTest(QCoreApplication::arguments());
}
