#include "core/mcp/transport/programlookup.h"

#include <QDir>

namespace patchbay {

Result<QString> findProgram(const ConnectionSettings &settings)
{
    const QString &command = settings.command;
    const QDir base(settings.workingDirectory);
    if (!base.exists()) {
        return Error{
            ErrorKind::CannotStart,
            Message::tr("The working directory %1 does not exist. Create it, or change “cwd”.").arg(base.path())};
    }

    const bool isPath = command.contains(u'/');
    const QStringList folders =
        isPath ? QStringList{"."}
               : settings.environment.value("PATH").split(u':', Qt::SkipEmptyParts) + settings.fallbackFolders;
    QString notExecutable;
    for (const QString &folder : folders) {
        const QFileInfo file(QDir::cleanPath(QDir(base.absoluteFilePath(folder)).absoluteFilePath(command)));
        if (file.isFile() && file.isExecutable())
            return file.filePath();
        if (file.isFile() && notExecutable.isEmpty())
            notExecutable = file.filePath();
    }

    Message cause;
    if (!notExecutable.isEmpty())
        cause = Message::tr("%1 is not executable. Run chmod +x on it, or name its interpreter as the command.")
                    .arg(notExecutable);
    else if (command.contains(u' '))
        cause = Message::tr(
                    "There is no program named “%1”. A command is not split at spaces: put its arguments in “args”.")
                    .arg(command);
    else if (isPath)
        cause = Message::tr("There is no program at %1. Correct the command.")
                    .arg(QDir::cleanPath(base.absoluteFilePath(command)));
    else
        cause = Message::tr("“%1” was not found. Install it, or give its full path. Looked in: %2")
                    .arg(command)
                    .arg(folders.join(", "));
    return Error{ErrorKind::CannotStart, cause};
}

QMap<QString, QString> environmentFor(const QString &program, const ConnectionSettings &settings)
{
    QMap<QString, QString> environment = settings.environment;
    QStringList path = environment.value("PATH").split(u':', Qt::SkipEmptyParts);
    if (const QString folder = QFileInfo(program).path(); !path.contains(folder))
        path.prepend(folder);
    environment.insert("PATH", path.join(u':'));
    return environment;
}

} // namespace patchbay
