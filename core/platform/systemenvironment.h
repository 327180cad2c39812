#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QStringList>

/// What the operating system calls its variables, and where it keeps folders and programs.
namespace patchbay {

using Variables = QHash<QString, QString>;

Variables processVariables();
QString userHomeIn(const Variables &variables);
/// Where Hermes keeps its files unless it is told otherwise. It may start with `~`.
QString defaultHermesHome();
/// The variable that moves the folder of programs' settings, and where that folder is otherwise.
std::pair<const char *, QString> settingsFolder(const QString &userHome);
/// Unsets that variable if it is empty. That means the default, but QSettings would take it for a path.
void unsetEmptySettingsFolder();
/// Qt needs UTF-8, and would switch to it with a warning on every run from cron or ssh.
void useUtf8Locale();
/// Whether every server's process gets this variable from ours.
bool isInheritedVariable(const QString &name);
/// The values that tell one desktop session from another. All are empty where there is none.
QStringList displayNames(const Variables &variables);
/// The variable in which the desktop lets a program that it starts take the focus.
const char *activationTokenVariable();
/// Opens a link in the user's browser.
QString defaultBrowserCommand();

/// The path that another of Patchbay's programs has beside this one.
QString siblingProgram(const QString &name);
/// Whether a command names a file, instead of a program to search for.
bool isPath(const QString &command);
/// Whether `path` is that folder, or lies under it. Both are clean and absolute, and no link is followed.
bool isWithin(const QString &path, const QString &folder);
/// The folders of the PATH.
QStringList searchPathIn(const Variables &variables);
/// Where Hermes also looks for Node's programs.
QStringList nodeFolders(const QString &hermesHome, const QString &userHome);
/// The file that `command` means: in one of `folders`, or relative to `workingDirectory`. The error says where it
/// looked. Blocks on the file system.
Result<QString> findProgram(const QString &command, const QString &workingDirectory, QStringList folders);

/// Qt's wait for a thread ends before OpenSSL has freed what it keeps for that thread, and OpenSSL's clean-up at exit
/// would run beside that. This turns the clean-up off, if it comes before Qt's first use of TLS.
void skipOpenSslCleanUp();

} // namespace patchbay
