#pragma once

#include "core/base/result.h"
#include "core/platform/childprocess.h"

namespace patchbay {

/// cmd.exe, from the system's own folder.
QString commandInterpreter();

/// Runs a batch file, such as `pnpm.cmd`, through cmd.exe so that each argument stays text. Any other program is left
/// as it is. Node's own `npx.cmd` needs no cmd.exe at all. Fails for an argument that cmd.exe cannot pass on.
Result<ProcessSpec> withBatchInterpreter(ProcessSpec spec);

} // namespace patchbay
