#include "tests/support/system.h"

#include <QFile>
#include <QStandardPaths>

#include <csignal>

namespace patchbay::test {

Variables homeVariables(const QString &home)
{
    return {{"HOME", home}, {"XDG_RUNTIME_DIR", home}};
}

Variables systemVariables()
{
    return {{"PATH", qEnvironmentVariable("PATH")}, {"LANG", "C.UTF-8"}};
}

void surviveBrokenPipes()
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
}

bool isRunning(qint64 pid)
{
    QFile file(QString("/proc/%1/stat").arg(pid));
    const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return !stat.isEmpty() && stat.mid(stat.lastIndexOf(')') + 2, 1) != "Z";
}

bool isPrivate(const QString &path)
{
    return QFile::exists(path) && (QFile::permissions(path).toInt() & 0x77) == 0;
}

void writeNodeProgram(const QString &path, const QByteArray &source)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly)
        || file.write("#!" + QStandardPaths::findExecutable("node").toUtf8() + '\n' + source) < 0
        || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        qFatal("Cannot write %s", qPrintable(path));
}

QString socketAddress(const QString &path)
{
    return path;
}

} // namespace patchbay::test
