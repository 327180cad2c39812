#pragma once

#include "core/engine/tools/servercache.h"

#include <QObject>

namespace patchbay {

/// What is known of a server under its present connection settings: from the cache until a connection knows better.
class CachedServerInfo : public QObject
{
    Q_OBJECT
public:
    CachedServerInfo(QString ownFolder, Clock &clock);
    ~CachedServerInfo() override;

    /// Forgets everything if the entry's settings are not those from before.
    void follow(const ServerEntry &entry, const Redactor &redactor, const QString &project);
    /// In place of the cache: what another connection under these settings has found.
    void inherit(const ServerSnapshot &snapshot);
    const ApprovedToolStore &approved() const { return *m_approved; }
    /// Reads the cache, once for these settings. Later emits cacheLoaded().
    void loadCache();
    bool isLoadingCache() const { return m_cacheState == CacheState::UnderWay; }

    const ServerSnapshot &snapshot() const { return m_snapshot; }
    /// What a connection of this run has shown to work. The server may have been updated since the cache was written.
    std::optional<Dialect> confirmedDialect() const { return m_isInitialized ? m_snapshot.dialect : std::nullopt; }
    void recordHandshake(const Dialect &dialect, const ServerIdentity &identity, const QString &instructions);
    /// These two give whether it is news.
    bool recordList(const ListKind &kind, const QList<ListItem> &items);
    bool recordAsksForRoots();
    /// Rewrites the cache.
    void recordTools(ToolCatalogPtr catalog);
    /// The same definitions, reviewed anew.
    void recordReview(ToolCatalogPtr catalog) { m_snapshot.catalog = std::move(catalog); }
    /// The tools were right until now.
    void recordDisconnect() { m_snapshot.time = m_clock.wallTime(); }

signals:
    void cacheLoaded();
    void writeFailed(const patchbay::Error &error);

private:
    enum class CacheState { NotAsked, UnderWay, Over };

    void adopt(const ServerSnapshot &cached);
    void write();

    QString m_ownFolder;
    Clock &m_clock;
    QString m_key;
    std::optional<ServerCache> m_cache;
    std::optional<ApprovedToolStore> m_approved;
    ServerSnapshot m_snapshot;
    ServerExtras m_storedExtras;
    CacheState m_cacheState = CacheState::NotAsked;
    bool m_isInitialized = false;
    bool m_writing = false;
    bool m_unwritten = false;
};

} // namespace patchbay
