#pragma once

#include "core/base/json.h"
#include "core/base/result.h"

namespace patchbay {

/// The words of one simple command, as a shell would split them, with `$NAME` as `${NAME}`. Nothing is run, so pipes,
/// redirections and substitutions are refused.
Result<QStringList> shellWords(const QString &text);

/// The entry for a program with its leading variables, or for a URL. For `claude mcp add` and `codex mcp add`, it is a
/// map of the name to the entry.
Result<Json> entryForCommand(QStringList words);

} // namespace patchbay
