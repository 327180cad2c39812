#include "tests/support/system.h"

#include "core/platform/filesystem.h"
#include "core/platform/windows/win32.h"

#include <QStandardPaths>

namespace patchbay::test {

/// With the settings where Linux has them, so that one test serves both.
Variables homeVariables(const QString &home)
{
    return {{"HOME", home},
            {"USERPROFILE", QDir::toNativeSeparators(home)},
            {"APPDATA", QDir::toNativeSeparators(home + "/.config")},
            {"HERMES_HOME", QDir::toNativeSeparators(home + "/.hermes")}};
}

Variables systemVariables()
{
    Variables variables{{"SSH_TTY", "none"}}; // So that no browser is opened unless a test names one.
    for (const char *name : {"Path", "PATHEXT", "SystemRoot", "ComSpec", "TEMP"})
        variables.insert(name, qEnvironmentVariable(name));
    return variables;
}

void surviveBrokenPipes() {}

bool isRunning(qint64 pid)
{
    const Handle process = ownHandle(::OpenProcess(SYNCHRONIZE, FALSE, DWORD(pid)));
    return process && ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

bool isPrivate(const QString &path)
{
    return QFile::exists(path) && !isTooOpen(path, OthersMay::Nothing);
}

/// As npm makes its commands.
void writeNodeProgram(const QString &path, const QByteArray &source)
{
    const QByteArray node = QDir::toNativeSeparators(QStandardPaths::findExecutable("node")).toUtf8();
    QFile script(path + ".cjs");
    QFile command(path + ".cmd");
    if (!script.open(QIODevice::WriteOnly) || script.write(source) < 0 || !command.open(QIODevice::WriteOnly)
        || command.write("@\"" + node + "\" \"%~dpn0.cjs\" %*\r\n") < 0)
        qFatal("Cannot write %s", qPrintable(path));
}

QString socketAddress(const QString &path)
{
    return R"(\\.\pipe\)" + path;
}

} // namespace patchbay::test
