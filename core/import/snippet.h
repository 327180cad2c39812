#pragma once

#include "core/import/sources/document.h"

namespace patchbay {

struct Snippet
{
    YamlValue document{};
    DocumentSyntax syntax = DocumentSyntax::Json;
    QString agent{};         ///< Whose installer or link it was.
    bool isOneEntry = false; ///< The document is an entry, perhaps with its `name`.
};

/// Reads whatever a README gives or another agent keeps: JSON, perhaps with comments; YAML; TOML; a command line; a
/// URL; or an install link. `expected` is what a file's name suggests.
Result<Snippet> parseSnippet(const QString &text, std::optional<DocumentSyntax> expected = {});

} // namespace patchbay
