#pragma once

#include "core/engine/diagnostics/checks.h"

namespace patchbay {

/// What is wrong with the tools that a model is sent: text that the user cannot see, and more tokens than fit.
QList<Finding> checkEnabledTools(const HomeSnapshot &snapshot);

} // namespace patchbay
