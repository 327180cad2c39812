#pragma once

#include "core/config/entry/entrydraft.h"

namespace patchbay {

/// A name for the server, from its site, or its package, image or script. Empty if those give none.
QString suggestedName(const EntryDraft &draft);

} // namespace patchbay
