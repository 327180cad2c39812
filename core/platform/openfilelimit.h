#pragma once

#include "core/base/result.h"

namespace patchbay {

/// Raises this process's limit on open files as far as it may go. The usual 1,024 is less than our own limits need.
void raiseOpenFileLimit();

/// For a child, between fork and exec: programs that use select() break under the raised limit.
void restoreOpenFileLimit();

/// Fails unless this many more files can be opened, with some to spare: Qt aborts if a new thread gets none.
Status checkRoomForFiles(qsizetype count);

} // namespace patchbay
