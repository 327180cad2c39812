#pragma once

#include "core/api/commands/importcommands.h"
#include "core/base/text.h"
#include "core/import/agentservers.h"

namespace patchbay {

/// The entries that the last search of agents' configs found. Clients know them by ids, so no secret crosses the Host,
/// and what is added is what the user saw.
class FoundEntries
{
public:
    FoundServers replaceWith(const AgentServers &found);
    /// The edit that the item stands for.
    Result<DraftEdit> resolve(const ImportItem &item) const;

private:
    QString m_salt = randomToken(); ///< An id stays the same while its entry does, and tells nothing of it.
    QHash<QString, DraftEdit> m_edits;
};

} // namespace patchbay
