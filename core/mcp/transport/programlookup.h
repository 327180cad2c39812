#pragma once

#include "core/base/result.h"
#include "core/config/entry/serverentry.h"

namespace patchbay {

/// The file that the entry's `command` means: searched on the child's PATH, which QProcess would not do, or relative to
/// the child's working directory. The error says where it looked. Blocks on the file system.
Result<QString> findProgram(const ConnectionSettings &settings);

/// The entry's environment, with the program's folder leading the PATH unless it is on it: a script such as `npx`
/// needs the interpreter that lies beside it.
QMap<QString, QString> environmentFor(const QString &program, const ConnectionSettings &settings);

} // namespace patchbay
