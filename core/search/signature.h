#pragma once

#include "core/base/bytes/rawjson.h"

namespace patchbay {

/// A tool in two lines, with no line break at the end:
///
///     github__list_issues(repo: string, state?: "open"|"closed", labels?: string[], …) [read-only]
///       List the issues of a repository
///
/// It has the required parameters, up to 64, and then a few optional ones. `…` marks what was left out. A tool with
/// neither a description nor a title has no second line.
QString hitText(const QString &exposedName, const RawJson &definition, bool isReadOnly);

} // namespace patchbay
