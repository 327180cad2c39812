#include "core/platform/processexit.h"

#include <cstdlib>

namespace patchbay {

void exitProcess(int code)
{
    std::exit(code);
}

} // namespace patchbay
