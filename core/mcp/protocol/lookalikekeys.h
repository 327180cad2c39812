#pragma once

#include "core/base/json.h"

#include <string>
#include <vector>

/// Many JSON readers take `Name` or `n_ame` for `name`; Go's standard one ignores case. A request with such a lookalike
/// beside a member that Patchbay checked could mean something else to the server.
namespace patchbay {

/// Removes the lookalikes of the members that say what a request is for.
void dropLookalikes(Json &params);

/// Fails if a key on the way to the argument at `path` has a lookalike.
Status refuseLookalikes(const Json &arguments, const std::vector<std::string> &path);

} // namespace patchbay
