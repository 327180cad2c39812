#pragma once

#include "core/platform/confinement.h"

namespace patchbay {

/// What the program needs to run, beyond the system: itself, its interpreter, their libraries, and the script that it
/// is given. Runtimes often lie in the user's home, as with nvm, pyenv, uv and Hermes' own Node.
///
/// `writable` are the granted folders that the program may have changed, without links. Nothing that it could have
/// planted there brings more into view than another interpreter.
QStringList runtimeFilesOf(const Confinement &confinement, const QStringList &writable);

} // namespace patchbay
