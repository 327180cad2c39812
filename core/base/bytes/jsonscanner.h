#pragma once

#include "core/base/bytes/sharedbytes.h"
#include "core/base/result.h"

namespace patchbay {

enum class JsonRepair {
    /// `NaN` and the infinities become `null`, and a line break between tokens becomes a space.
    Minimal,
    /// Also what is valid JSON, but which strict readers refuse: half a surrogate pair becomes U+FFFD, and a number
    /// beyond a double becomes the largest one. All space between tokens goes.
    Strict,
};

/// Checks that `text` is one JSON value in UTF-8, within the depth limit, without building a tree. Gives that value on
/// one line. Unless there was something to repair, those are the very same bytes.
Result<SharedBytes> scanJson(const SharedBytes &text, JsonRepair repair = JsonRepair::Minimal);

/// Just past the value that starts at `start`. For text that scanJson() has accepted.
const char *endOfJsonValue(const char *start, const char *end);

inline bool isJsonSpace(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

} // namespace patchbay
