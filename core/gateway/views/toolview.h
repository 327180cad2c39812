#pragma once

#include "core/gateway/backend/backend.h"
#include "core/gateway/views/exposednames.h"

#include <QHash>

namespace patchbay {

/// One session's tools under the names that its agent sees. It never changes: a change makes another, so a list can be
/// written from it on any thread. Its tools come from listings, and a listing need not be a server's.
class ToolView
{
public:
    struct Entry
    {
        QString name;
        ItemRef origin;
        QByteArray definition{}; ///< Under its own name. Empty unless it is exposed.
        QString page{};
        bool isForModel = true;
        bool isForPages = true;
    };

    /// The names are chosen over all of `listings`, so that no switch, filter or toolset renames a tool. Those that are
    /// not `covered` have no entries.
    ToolView(const QList<ServerListing> &listings, const std::function<bool(const QString &server)> &covered,
             bool usesOwnNames);

    /// In a stable order. Also hidden tools, and those of a server that is off: the engine says why they cannot be
    /// called.
    const QList<Entry> &entries() const { return m_entries; }
    /// Null if there is none.
    const Entry *find(const QString &name) const;

    /// The entry's definition for an agent, which knows the tool's page by this URI.
    static QByteArray definitionOf(const Entry &entry, const QString &page, bool isStateless);

private:
    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_indexOfName;
};

} // namespace patchbay
