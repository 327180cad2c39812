#pragma once

#include "core/net/httptypes.h"

namespace patchbay {

/// The head of the HTTP response that these bytes start with. Nothing while it is incomplete, or if they are no HTTP.
std::optional<HttpHead> parseResponseHead(const QByteArray &bytes);

} // namespace patchbay
