#pragma once

#include "core/config/edit/entrychange.h"

namespace patchbay {

/// A server that was found in a snippet or in another agent's config, in Hermes' terms.
struct ImportedEntry
{
    DraftEdit edit{};
    QList<Message> notes{}; ///< What was left out, or needs a look.
};

/// Fails if there is none.
Result<QList<ImportedEntry>> readImport(const QString &text);
/// Blocks. The file is only read.
Result<QList<ImportedEntry>> readImportFile(const QString &path);

struct AgentConfig
{
    QString agent;
    QString path;
};

/// Other agents' configs that exist in their usual places. Blocks.
QList<AgentConfig> findAgentConfigs(const Environment &environment);

} // namespace patchbay
