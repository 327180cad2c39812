#include "core/platform/eventdispatcher.h"

namespace patchbay {

/// Here Qt's own waits for pipes in the system's thread pool, so a turn costs nothing for an idle server.
QAbstractEventDispatcher *makeEventDispatcher()
{
    return nullptr;
}

} // namespace patchbay
