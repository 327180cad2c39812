#include "core/protocol/revisions.h"

#include <nlohmann/json.hpp>

namespace patchbay::rpc {

Json error(int code, const QString &message)
{
    return {{"code", code}, {"message", message}};
}

} // namespace patchbay::rpc
