#pragma once

#include "core/config/yaml/yamldocument.h"

/// Edits YAML text in place. Each function splices the fewest bytes it can, in the style of their surroundings, parses
/// the result and compares it with what was meant. If anything else would change, the edit is refused.
namespace patchbay {

/// The document with `wanted` as its value.
Result<YamlDocument> editYaml(const YamlDocument &document, const YamlValue &wanted);

/// The document with the last key of `path` renamed.
Result<YamlDocument> renameYamlKey(const YamlDocument &document, const QStringList &path, const QString &newKey);

} // namespace patchbay
