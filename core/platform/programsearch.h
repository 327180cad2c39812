#pragma once

#include "core/base/result.h"
#include "core/platform/variables.h"

#include <QStringList>

/// Finds the file that a command means.
namespace patchbay {

/// The path that another of Patchbay's programs has beside this one.
QString siblingProgram(const QString &name);
/// Fails if our folder has been moved or deleted since we started, so that siblingProgram() leads nowhere.
Status checkNotMoved();
/// Whether `path` is that folder, or lies under it. Both are clean and absolute, and no link is followed.
bool isWithin(const QString &path, const QString &folder);
/// The folders of the PATH.
QStringList searchPathIn(const Variables &variables);
/// The file that `command` means: in one of `folders`, or relative to `workingDirectory`. The error says where it
/// looked. Blocks on the file system.
Result<QString> findProgram(const QString &command, const QString &workingDirectory, QStringList folders);

} // namespace patchbay
