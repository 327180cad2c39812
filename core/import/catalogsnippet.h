#pragma once

#include "core/import/importedentry.h"

/// What an import leaves to the catalog.
namespace patchbay {

/// Nothing unless the document is a registry's server.json.
std::optional<Result<QList<ImportedEntry>>> importServerJson(const YamlValue &document);

/// Nothing unless the text is just the name of a built-in server, which is no command to run.
std::optional<Error> catalogAdviceFor(const QString &text);

} // namespace patchbay
