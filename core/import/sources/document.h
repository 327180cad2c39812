#pragma once

#include "core/base/json.h"
#include "core/base/result.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

enum class DocumentSyntax { Json, Toml, Yaml };

/// JSON may have comments and trailing commas, and may lack its outer braces. Blank text is no error.
Result<YamlValue> parseDocument(const QString &text, DocumentSyntax syntax);
/// Nothing if the file's extension does not tell.
std::optional<DocumentSyntax> syntaxOfFile(const QString &path);
/// Null if there is no such file. Blocks.
Result<YamlValue> readDocument(const QString &path);

YamlValue yamlOfJson(const Json &json);
/// The texts of a list, or the one text of a scalar. Empty ones are dropped.
QStringList textsIn(const YamlValue &value);
YamlValue listOfTexts(const QStringList &texts);

} // namespace patchbay
