#include "core/engine/imports/foundentries.h"

#include "core/config/yaml/yamlemitter.h"
#include "core/import/sameserver.h"

namespace patchbay {

FoundServers FoundEntries::replaceWith(const AgentServers &found)
{
    m_edits.clear();
    FoundServers reply{.problems = found.problems};
    for (const auto &[entry, agents] : found.servers) {
        const EntryDraft &draft = entry.edit.draft;
        const QString id = shortHash(m_salt + draft.name + QString::fromUtf8(yamlTextOf(entryOf(entry.edit))), 32);
        m_edits.insert(id, entry.edit);
        reply.servers.append({id, draft.name, agents, placeholdersIn(draft), entry.notes, maskedDraft(draft) != draft});
    }
    return reply;
}

Result<DraftEdit> FoundEntries::resolve(const ImportItem &item) const
{
    if (item.found.isEmpty())
        return item.edit;
    if (!m_edits.contains(item.found))
        return Error{
            ErrorKind::EditRefused,
            Message::tr("“%1” has changed in its agent’s config. Start the import again.").arg(item.edit.draft.name)};
    DraftEdit edit = m_edits[item.found];
    edit.draft = withPlaceholdersFilled(edit.draft, item.values);
    edit.draft.name = item.edit.draft.name;
    edit.moveSecrets = item.edit.moveSecrets;
    edit.switchedOff |= item.edit.switchedOff;
    return edit;
}

} // namespace patchbay
