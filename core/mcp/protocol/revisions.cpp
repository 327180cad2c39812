#include "core/mcp/protocol/revisions.h"

#include <nlohmann/json.hpp>

namespace patchbay::mcp {

Json ownInfo()
{
    return {{"name", "Patchbay"}, {"version", PATCHBAY_VERSION}};
}

} // namespace patchbay::mcp
