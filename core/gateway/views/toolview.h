#pragma once

#include "core/gateway/backend/backend.h"
#include "core/gateway/views/exposednames.h"
#include "core/search/searchindex.h"

#include <QHash>

#include <mutex>

namespace patchbay {

/// One session's tools as its agent sees them, under its access and the overrides. It never changes: a change makes
/// another, so any thread can list or search it.
class ToolView
{
public:
    struct Entry
    {
        QString name;
        ItemRef origin;
        QString shortName{};     ///< Without the server's prefix.
        QByteArray definition{}; ///< Under its own name. Empty unless the agent may call it.
        QString summary{};
        qsizetype tokens = 0;
        bool isReadOnly = false;
        bool asks = false;
        QString page{};
        bool isForModel = true;
        bool isForPages = true;

        bool isCallable() const { return isForModel && !definition.isEmpty(); }
    };

    struct Hit
    {
        const Entry *entry = nullptr;
        bool matchesAllWords = false;
    };

    /// The names are chosen over all of `listings`, so that no switch, filter, toolset or access renames a tool. Those
    /// that are not `covered` have no entries.
    ToolView(const QList<ServerListing> &listings, const std::function<bool(const QString &server)> &covered,
             const AgentScope &scope, bool usesOwnNames);

    /// In a stable order. Also hidden tools, and those of a server that is off: the engine says why they cannot be
    /// called.
    const QList<Entry> &entries() const { return m_entries; }
    /// Those that a model may call.
    const QList<const Entry *> &callable() const { return m_callable; }
    /// What a list of those costs.
    qsizetype tokens() const { return m_tokens; }
    /// Null if there is none.
    const Entry *find(const QString &name) const;

    /// These two know only the callable tools. The first call of either builds the index, so they belong on the worker
    /// pool. An empty `server` means all.
    const SearchIndex &index() const;
    QList<Hit> search(const QString &query, qsizetype limit, const QString &server = {}) const;

    /// The entry's definition for an agent, which knows the tool's page by this URI.
    static QByteArray definitionOf(const Entry &entry, const QString &page, bool isStateless);

private:
    QList<Entry> m_entries;
    QList<const Entry *> m_callable;
    qsizetype m_tokens = 0;
    QHash<QString, qsizetype> m_indexOfName;
    mutable std::once_flag m_indexed;
    mutable std::optional<SearchIndex> m_index;
};

} // namespace patchbay
