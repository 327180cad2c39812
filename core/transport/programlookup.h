#pragma once

#include "core/base/result.h"
#include "core/config/serverentry.h"

namespace patchbay {

/// The file that the entry's `command` means: searched on the child's PATH, which QProcess would not do, or relative to
/// the child's working directory. The error says where it looked. Blocks on the file system.
Result<QString> findProgram(const ConnectionSettings &settings);

} // namespace patchbay
