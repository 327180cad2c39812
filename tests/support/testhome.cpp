#include "tests/support/testhome.h"

#include <QDir>
#include <QSaveFile>

#include <nlohmann/json.hpp>

namespace patchbay::test {

TestHome::TestHome()
{
    // A login shell that reads none of this machine's start-up files.
    writeScript("shell", "[ -f ~/profile ] && . ~/profile\neval \"$4\"");
    variables = {{"HOME", path()},
                 {"SHELL", path("shell")},
                 {"PATH", qEnvironmentVariable("PATH")},
                 {"LANG", "C.UTF-8"},
                 {"XDG_RUNTIME_DIR", path()}};
}

QString TestHome::path(const QString &relative) const
{
    return QDir::cleanPath(QDir(m_folder.path()).absoluteFilePath(relative));
}

QByteArray TestHome::read(const QString &relative) const
{
    QFile file(path(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void TestHome::write(const QString &relative, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(relative)).path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

void TestHome::replace(const QString &relative, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(relative)).path());
    QSaveFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        qFatal("Cannot replace %s", qPrintable(file.fileName()));
}

void TestHome::remove(const QString &relative) const
{
    if (!QFile::remove(path(relative)))
        qFatal("Cannot remove %s", qPrintable(relative));
}

void TestHome::writeScript(const QString &relative, const QByteArray &body) const
{
    write(relative, "#!/bin/sh\n" + body + '\n');
    QFile::setPermissions(path(relative), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QList<Json> TestHome::journal(std::string_view key, const Json &value) const
{
    QList<Json> notes;
    for (const QByteArray &line : read("journal").split('\n')) {
        const Result<Json> note = parseJson(line);
        if (note && note->contains(key) && (value.is_null() || member(*note, key) == value))
            notes.emplaceBack(*note);
    }
    return notes;
}

bool isRunning(qint64 pid)
{
    QFile file(QString("/proc/%1/stat").arg(pid));
    const QByteArray stat = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return !stat.isEmpty() && stat.mid(stat.lastIndexOf(')') + 2, 1) != "Z";
}

} // namespace patchbay::test
