#pragma once

#include "core/base/result.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

/// Reads whatever a README gives or another agent keeps: JSON, perhaps with comments; YAML; TOML; a command line; a
/// URL; or an install link. The result is the document, or an entry, or a map of one name to its entry.
Result<YamlValue> parseSnippet(const QString &text);

} // namespace patchbay
