#include "core/platform/systemenvironment.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <clocale>

namespace patchbay {

Variables processVariables()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Variables variables;
    for (const QString &name : environment.keys())
        variables.insert(name, environment.value(name));
    return variables;
}

QString userHomeIn(const Variables &variables)
{
    return variables.value("HOME").isEmpty() ? QDir::homePath() : variables.value("HOME");
}

QString defaultHermesHome()
{
    return "~/.hermes";
}

std::pair<const char *, QString> settingsFolder(const QString &userHome)
{
    return {"XDG_CONFIG_HOME", userHome + "/.config"};
}

void unsetEmptySettingsFolder()
{
    if (qEnvironmentVariableIsEmpty("XDG_CONFIG_HOME"))
        qunsetenv("XDG_CONFIG_HOME");
}

void useUtf8Locale()
{
    std::ignore = std::setlocale(LC_ALL, "C.UTF-8");
}

bool isInheritedVariable(const QString &name)
{
    static const QRegularExpression passedOn(
        "^(HOME|USER|LOGNAME|LANG|LC_ALL|TERM|SHELL|TMPDIR|XDG_.*|(?i:(HTTPS?|ALL|NO)_PROXY)"
        "|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS|(WAYLAND_)?DISPLAY|XAUTHORITY)$");
    return passedOn.match(name).hasMatch();
}

QStringList displayNames(const Variables &variables)
{
    return {variables.value("DISPLAY"), variables.value("WAYLAND_DISPLAY")};
}

const char *activationTokenVariable()
{
    return "XDG_ACTIVATION_TOKEN";
}

QString defaultBrowserCommand()
{
    return "xdg-open";
}

QString siblingProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

bool isPath(const QString &command)
{
    return command.contains(u'/');
}

bool isWithin(const QString &path, const QString &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || folder == u'/' || path[folder.size()] == u'/');
}

QStringList searchPathIn(const Variables &variables)
{
    return variables.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

QStringList nodeFolders(const QString &hermesHome, const QString &userHome)
{
    return {hermesHome + "/node/bin", userHome + "/.local/bin", "/usr/local/bin"};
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
    else if (isPath(command))
        cause = Message::tr("There is no program at %1. Correct the command.")
                    .arg(QDir::cleanPath(base.absoluteFilePath(command)));
    else
        cause = Message::tr("“%1” was not found. Install it, or give its full path. Looked in: %2")
                    .arg(command)
                    .arg(folders.join(", "));
    return Error{ErrorKind::CannotStart, cause};
}

void skipOpenSslCleanUp()
{
    constexpr quint64 noAtExit = 0x80000; // OPENSSL_INIT_NO_ATEXIT
    static const QFunctionPointer init = QLibrary::resolve("crypto", 3, "OPENSSL_init_crypto");
    if (init)
        reinterpret_cast<int (*)(quint64, const void *)>(init)(noAtExit, nullptr);
}

} // namespace patchbay
