#pragma once

#include "core/import/snippet.h"

namespace patchbay {

/// The entry for a program with its leading variables, for a URL, or for the server that an agent's own command adds,
/// such as `claude mcp add`. Any other installer is refused.
Result<Snippet> readCommand(QStringList words);

} // namespace patchbay
