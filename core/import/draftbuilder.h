#pragma once

#include "core/import/importedentry.h"
#include "core/import/sources/source.h"

namespace patchbay {

/// An entry as its source has it.
struct ForeignEntry
{
    QString name;
    QStringList path;
    YamlValue value;
    QString project{};
};

/// Nothing if it is no MCP server. Blocks if the file is an agent's own. A variable that `environment` lacks is
/// pointed out, if that is given.
std::optional<ImportedEntry> importEntry(const ForeignEntry &foreign, const Source &source, const SourceFile &file,
                                         const Environment *environment);

} // namespace patchbay
