#pragma once

#include "core/base/result.h"
#include "core/platform/childprocess.h"

namespace patchbay {

/// cmd.exe, from the system's own folder.
QString commandInterpreter();

/// Runs a batch file, such as `npx.cmd`, through cmd.exe so that each argument stays text. Any other program is left as
/// it is. Fails for an argument that cmd.exe cannot pass on.
Result<ProcessSpec> withBatchInterpreter(ProcessSpec spec);

} // namespace patchbay
