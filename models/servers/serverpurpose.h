#pragma once

#include "core/api/values/status.h"

namespace patchbay {

/// What a server is for: the catalog's description of its package or URL, or else its own. Empty if neither is known.
QString purposeOf(const ServerStatus &status);

} // namespace patchbay
