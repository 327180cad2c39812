#pragma once

#include "core/api/host.h"
#include "core/import/importedentry.h"

/// What the window and the CLI share of an import.
namespace patchbay {

/// A server that the user may choose to add.
struct ImportCandidate
{
    ImportItem item{};
    QStringList agents{}; ///< The names of those that have it.
    QList<Placeholder> placeholders{};
    QList<Message> notes{};
    bool holdsSecret = false;

    static ImportCandidate of(const ImportedEntry &entry, const QStringList &agents = {});
    static ImportCandidate of(const FoundServer &server);

    /// The item under this name, with the values of `placeholders` filled in.
    ImportItem named(const QString &name) const;
};

template<typename Source>
QList<ImportCandidate> candidatesOf(const QList<Source> &sources)
{
    QList<ImportCandidate> candidates;
    for (const Source &source : sources)
        candidates.append(ImportCandidate::of(source));
    return candidates;
}

/// Sends ImportServers. An engine of the first release lacks that, and adds the items one by one.
void addImported(Host &host, QList<ImportItem> items, QObject *context, const Callback<EditReceipt> &done);

} // namespace patchbay
