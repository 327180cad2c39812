#pragma once

#include "core/base/bytes/rawjson.h"
#include "core/mcp/protocol/lists.h"

/// Agents check a whole list against the specification's schema, so one odd item would cost them the items of every
/// other server. These functions take out what they would refuse, and leave the rest byte for byte.
namespace patchbay {

/// Each gives the paths of the fields that it removed or replaced, such as `annotations.title`.
QStringList repairTool(RawObject &tool);
/// For a resource, a template or a prompt.
QStringList repairItem(RawObject &item, const ListKind &kind);

} // namespace patchbay
