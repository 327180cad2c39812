#pragma once

#include "core/base/result.h"
#include "core/config/env/environment.h"

namespace patchbay {

/// Runs the config's `secrets.command`, and reads the variables that it prints. It blocks for a few seconds at most.
/// No error quotes its output.
Result<Variables> runSecretsCommand(const Environment &environment);

} // namespace patchbay
