#pragma once

#include "core/base/result.h"
#include "core/platform/variables.h"

#include <QStringList>

/// What the operating system calls its variables, and where it keeps folders. Every path has `/` between its parts.
namespace patchbay {

QString userHomeIn(const Variables &variables);
/// Where Hermes keeps its files unless it is told otherwise. It may start with `~`.
QString defaultHermesHome(const Variables &variables);
/// Where Hermes also looks for Node's programs.
QStringList nodeFolders(const QString &hermesHome, const QString &userHome);
/// Whether every server's process gets this variable from ours.
bool isInheritedVariable(const QString &name);

/// Makes QSettings keep a file in the user's folder of programs' settings. It comes before their first use.
void prepareSettings();
/// Makes a command-line program read and write UTF-8, whatever its terminal is set to.
void useUtf8Locale();

/// Qt's wait for a thread ends before OpenSSL has freed what it keeps for that thread, and OpenSSL's clean-up at exit
/// would run beside that. This turns the clean-up off, if it comes before Qt's first use of TLS.
void skipOpenSslCleanUp();

} // namespace patchbay
