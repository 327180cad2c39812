#include "core/platform/openfilelimit.h"

// A process may have millions of handles.
namespace patchbay {

void raiseOpenFileLimit() {}

Status checkRoomForFiles(qsizetype)
{
    return Done{};
}

} // namespace patchbay
