#include "core/api/importing.h"

namespace patchbay {

ImportCandidate ImportCandidate::of(const ImportedEntry &entry, const QStringList &agents)
{
    const EntryDraft &draft = entry.edit.draft;
    return {{entry.edit}, agents, placeholdersIn(draft), entry.notes, maskedDraft(draft) != draft};
}

ImportCandidate ImportCandidate::of(const FoundServer &server)
{
    return {{.edit = {.draft = {server.name}}, .found = server.id},
            server.agents,
            server.placeholders,
            server.notes,
            server.holdsSecret};
}

ImportItem ImportCandidate::named(const QString &name) const
{
    ImportItem filled = item;
    filled.edit.draft = withPlaceholdersFilled(item.edit.draft, placeholders);
    filled.edit.draft.name = name;
    if (!item.found.isEmpty())
        filled.values = placeholders;
    return filled;
}

void addImported(Host &host, QList<ImportItem> items, QObject *context, const Callback<EditReceipt> &done)
{
    if (!host.link().accessError() || items.isEmpty()) {
        host.send(ImportServers{items}, context, done);
        return;
    }
    const SaveServer first{items.takeFirst().edit};
    host.send(first, context, [&host, items, context, done](const Result<EditReceipt> &receipt) {
        if (receipt && !items.isEmpty())
            addImported(host, items, context, done);
        else
            done(receipt);
    });
}

} // namespace patchbay
