#include "tests/support/testing.h"

#include "core/base/task.h"
#include "core/platform/systemenvironment.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <memory>

namespace patchbay::test {

namespace {

QMap<QString, std::function<QObject *()>> &registry()
{
    static QMap<QString, std::function<QObject *()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, const std::function<QObject *()> &make)
{
    registry().insert(QFileInfo(file).baseName(), make);
    return true;
}

void isolateFromUser()
{
    static const QTemporaryDir home;
    for (const char *name : {"HERMES_HOME", "LOCALAPPDATA", "XDG_DATA_HOME"}) // The last holds the trash.
        qunsetenv(name);
    const Variables variables = homeVariables(home.path());
    for (const auto &[name, value] : variables.asKeyValueRange())
        qputenv(qPrintable(name), value.toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("settings").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    prepareSettings();
    surviveBrokenPipes();
}

int runRegisteredTest(QStringList arguments)
{
    if (!registry().contains(arguments.value(1))) {
        qCritical().noquote() << "Name one of:" << registry().keys().join(u' ');
        return 2;
    }

    const QScopeGuard cleanup(finishDeletions);
    const std::unique_ptr<QObject> test(registry()[arguments.takeAt(1)]());
    return QTest::qExec(test.get(), arguments);
}

void skipWholeTest(const char *reason)
{
    if (qEnvironmentVariableIsSet("CI"))
        qFatal("In CI this test must run, but %s", reason);
    skipAsForbidden(reason);
}

void skipAsForbidden(const char *reason)
{
    constexpr int skipped = 77;
    qWarning("Skipped: %s", reason);
    std::exit(skipped);
}

} // namespace patchbay::test
