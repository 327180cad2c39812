#pragma once

#include "core/base/bytes/rawjson.h"

/// The extensions of MCP that Patchbay relays. It announces no other, to either side.
namespace patchbay::mcp {

inline constexpr auto tasksExtension = "io.modelcontextprotocol/tasks";
inline constexpr auto appsExtension = "io.modelcontextprotocol/ui";

/// A key of `_meta`, in revision 2025-11-25, where tasks are part of the protocol itself.
inline constexpr auto relatedTaskKey = "io.modelcontextprotocol/related-task";

inline bool hasExtension(const RawJson &capabilities, const char *extension)
{
    return capabilities["extensions"][extension].isObject();
}

} // namespace patchbay::mcp
