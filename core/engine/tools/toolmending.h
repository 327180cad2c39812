#pragma once

#include "core/base/json.h"

#include <optional>

namespace patchbay {

/// Agents check a whole list against the specification's schema, so one odd tool would cost them all the others. This
/// gives the definition without what is of the wrong type, or nothing if it is fine as it is.
std::optional<Json> mendedTool(const Json &definition);

} // namespace patchbay
