#pragma once

#include "core/platform/confinement.h"
#include "core/platform/posix/sandbox/linkchain.h"

namespace patchbay {

/// What the program needs to run, beyond the system: itself, its interpreter, their libraries, and the script that it
/// is given. Runtimes often lie in the user's home, as with nvm, pyenv, uv and Hermes' own Node.
///
/// Nothing that the program could have planted in `writable` brings more into view than another interpreter.
QStringList runtimeFilesOf(const Confinement &confinement, const WritableArea &writable);

} // namespace patchbay
