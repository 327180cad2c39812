#pragma once

#include "core/base/json.h"

namespace patchbay {

/// Verbatim text is a string, and anything else a list of its id and its arguments.
Json messageToJson(const Message &message);
/// Empty if it would be too long in words, as a few nested patterns can be.
Message messageFromJson(const Json &json);

} // namespace patchbay
