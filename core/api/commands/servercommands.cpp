#include "core/api/commands/servercommands.h"

namespace patchbay {

QString stageName(Stage stage)
{
    constexpr std::array names{"config",    "program", "start",     "route",  "reach",
                               "handshake", "tools",   "resources", "prompts"};
    return names.at(size_t(stage));
}

} // namespace patchbay
