#pragma once

#include "core/import/importedentry.h"

namespace patchbay {

/// Puts another agent's entry into Hermes' keys. The draft has no name yet.
ImportedEntry translateEntry(const YamlValue &foreign);

} // namespace patchbay
