#pragma once

#include "core/base/bytes/rawjson.h"

/// Many JSON readers take `Name` or `n_ame` for `name`; Go's standard one ignores case. They also differ in which of
/// two equal keys counts. So a key beside one that Patchbay checked could mean something else to the server.
namespace patchbay {

/// An object with these members of `object` alone, each once and plainly spelt.
RawObject onlyMembers(const RawObject &object, std::initializer_list<std::string_view> keys);

/// Whether some reader might take the one key for the other. It errs towards yes.
bool mayBeSameKey(std::string_view one, std::string_view other);

/// Fails if a key on the way to the argument at `path` has a lookalike or a twin.
Status refuseLookalikes(const RawJson &arguments, const std::vector<std::string> &path);

} // namespace patchbay
