#include "tests/support/testhome.h"

#include "tests/support/testservers.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>

#include <nlohmann/json.hpp>

namespace patchbay::test {

TestHome::TestHome()
{
    // A login shell that reads none of this machine's start-up files.
    writeScript("shell", "[ -f ~/profile ] && . ~/profile\neval \"$4\"");
    variables = homeVariables(path());
    variables.insert(systemVariables());
    variables.insert("SHELL", path("shell"));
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
    // Windows refuses while the engine is reading it.
    const QDeadlineTimer deadline(2000);
    while (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        if (deadline.hasExpired())
            qFatal("Cannot replace %s", qPrintable(file.fileName()));
    }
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

void TestHome::writeProgram(const QString &relative, const QByteArray &body) const
{
    const QByteArray prelude = "const { serve, note, until, idle, leaveStubborn, args, fs } = require('"
                               + testFile("fixtures/program.cjs").toUtf8() + "');\n";
    QDir().mkpath(QFileInfo(path(relative)).path());
    writeNodeProgram(path(relative), prelude + "(async () => {\n" + body + "\n})();\n");
}

void TestHome::useBrowser(const QByteArray &body)
{
    writeProgram("browser", body);
    // Wine's cmd.exe would lose each % of a link.
    variables["BROWSER"] = isWindows() ? "node \"" + path("browser.cjs") + u'"' : path("browser");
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

} // namespace patchbay::test
