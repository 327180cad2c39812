#include "core/api/commands/diagnosticscommands.h"

#include <array>

namespace patchbay {

QString checkName(Check check)
{
    constexpr std::array names{"config",     "missing-program", "unset-variable", "literal-secret",
                               "loose-mode", "dead-rule",       "name-collision", "unfiltered-destructive",
                               "sign-in",    "connection",      "damaged-file"};
    return names.at(size_t(check));
}

} // namespace patchbay
