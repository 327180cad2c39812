#pragma once

#include "core/agents/tooloverride.h"
#include "core/base/bytes/rawjson.h"

/// What an override does to a tool's definition and to its calls.
namespace patchbay {

/// With the override's description, and without its pinned arguments. The name stays the server's own.
QByteArray withOverride(const QByteArray &definition, const ToolOverride &override);

/// With the pinned values, and without any key that a server might read as a pinned one. Fails if there are pins and
/// the arguments are no object.
Result<RawJson> withPins(const RawJson &arguments, const NamedValues &pins);

} // namespace patchbay
