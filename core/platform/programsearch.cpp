#include "core/platform/programsearch.h"

#include "core/base/text.h"
#include "core/platform/operatingsystem.h"

#include <QCoreApplication>
#include <QDir>

namespace patchbay {

namespace {

bool hasWindowsProgramSuffix(const QString &name)
{
    // PATHEXT lists scripts too, which only Explorer and cmd.exe can start.
    return QStringList{"com", "exe", "bat", "cmd"}.contains(name.section(u'.', -1), Qt::CaseInsensitive)
           && name.contains(u'.');
}

/// The names that its file may have, the likeliest first.
QStringList fileNamesFor(const QString &command)
{
    QStringList names;
    if (currentSystem() == OperatingSystem::Windows && !hasWindowsProgramSuffix(command)) {
        for (const QString &suffix : qEnvironmentVariable("PATHEXT", ".COM;.EXE;.BAT;.CMD").toLower().split(u';'))
            names.append(command + suffix);
        names.removeIf(std::not_fn(hasWindowsProgramSuffix));
    }
    return names << command;
}

bool isProgram(const QFileInfo &file)
{
    return currentSystem() == OperatingSystem::Windows ? hasWindowsProgramSuffix(file.fileName()) : file.isExecutable();
}

Message notAProgram(const QString &path)
{
    const Message cause =
        currentSystem() == OperatingSystem::Windows
            ? Message::tr(
                  "%1 is not a program that Windows can start. Name its interpreter, such as node, as the command.")
            : Message::tr("%1 is not executable. Run chmod +x on it, or name its interpreter as the command.");
    return cause.arg(path);
}

} // namespace

QString siblingProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name
           + (currentSystem() == OperatingSystem::Windows ? ".exe" : "");
}

Status checkNotMoved()
{
    const QString folder = QCoreApplication::applicationDirPath();
    if (QFileInfo::exists(folder))
        return Done{};
    const Message cause = Message::tr(
        "The engine was started from %1, which is no longer there. Quit Patchbay and your agents, and open Patchbay from its new folder.");
    return Error{ErrorKind::CannotStart, cause.arg(folder)};
}

bool isWithin(const QString &path, const QString &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || folder == u'/' || path[folder.size()] == u'/');
}

QStringList searchPathIn(const Variables &variables)
{
    QString path = variables.value("PATH");
    if (currentSystem() == OperatingSystem::Windows) // Some installers quote their folder.
        path.remove(u'"');
    return path.split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

Result<QString> findProgram(const QString &command, const QString &workingDirectory, QStringList folders)
{
    const QDir base(workingDirectory);
    if (!base.exists()) {
        return Error{
            ErrorKind::CannotStart,
            Message::tr("The working directory %1 does not exist. Create it, or change “cwd”.").arg(base.path())};
    }

    if (isPath(command))
        folders = QStringList{"."};
    QString notExecutable;
    const QStringList names = fileNamesFor(command);
    for (const QString &folder : folders) {
        for (const QString &name : names) {
            const QFileInfo file(QDir::cleanPath(QDir(base.absoluteFilePath(folder)).absoluteFilePath(name)));
            if (file.isFile() && isProgram(file))
                return file.filePath();
            if (file.isFile() && notExecutable.isEmpty())
                notExecutable = file.filePath();
        }
    }

    Message cause;
    if (!notExecutable.isEmpty())
        cause = notAProgram(notExecutable);
    else if (command.contains(u' '))
        cause = Message::tr(
                    "There is no program named “%1”. A command is not split at spaces: put its arguments in “args”.")
                    .arg(command);
    else if (isPath(command))
        cause = Message::tr("There is no program at %1. Correct the command.")
                    .arg(QDir::cleanPath(base.absoluteFilePath(command)));
    else
        cause = Message::tr("“%1” was not found. Install it, or give its full path. Looked in: %2")
                    .arg(command)
                    .arg(folders.join(", "));
    return Error{ErrorKind::CannotStart, cause};
}

} // namespace patchbay
