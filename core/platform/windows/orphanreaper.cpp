#include "core/platform/orphanreaper.h"

namespace patchbay {

/// ChildProcess gives it nothing to watch: the jobs that it makes end with this process.
OrphanReaper::~OrphanReaper() = default;

} // namespace patchbay
