#include "core/platform/portablecli.h"

namespace patchbay {

std::optional<PortableCli> portableCli(const Variables &)
{
    return std::nullopt;
}

} // namespace patchbay
