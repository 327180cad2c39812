#include "core/engine/tools/cachedserverinfo.h"

#include "core/base/workerpool.h"

namespace patchbay {

CachedServerInfo::CachedServerInfo(QString ownFolder, Clock &clock)
    : m_ownFolder(std::move(ownFolder))
    , m_clock(clock)
{}

/// A command that has its answer does not wait for the write before.
CachedServerInfo::~CachedServerInfo()
{
    m_writing = false;
    write();
}

void CachedServerInfo::follow(const ServerEntry &entry, const Redactor &redactor, const QString &project)
{
    m_cache.emplace(m_ownFolder, entry.name, project, entry.cacheKey, redactor);
    m_approved.emplace(m_ownFolder, entry.name, redactor, entry.filter.untrusted);
    if (std::exchange(m_key, entry.cacheKey) == m_key)
        return;
    m_snapshot = {};
    m_storedExtras = {};
    m_isInitialized = false;
    m_cacheState = CacheState::NotAsked;
    m_unwritten = false;
}

void CachedServerInfo::inherit(const ServerSnapshot &snapshot)
{
    m_cacheState = CacheState::Over;
    m_snapshot = snapshot;
    write();
}

void CachedServerInfo::loadCache()
{
    if (m_cacheState != CacheState::NotAsked)
        return;
    m_cacheState = CacheState::UnderWay;
    runInPool(
        this, [cache = *m_cache, approved = *m_approved] { return cache.read(approved); },
        [this, key = m_key](const ServerSnapshot &cached) {
            if (key == m_key)
                adopt(cached);
        });
}

/// A connection may have been quicker, and what it has found wins.
void CachedServerInfo::adopt(const ServerSnapshot &cached)
{
    m_cacheState = CacheState::Over;
    m_storedExtras = cached.extras;
    const ServerSnapshot live = std::exchange(m_snapshot, cached);
    if (m_isInitialized) {
        m_snapshot.dialect = live.dialect;
        m_snapshot.identity = live.identity;
        m_snapshot.extras.instructions = live.extras.instructions;
    }
    if (live.catalog) {
        m_snapshot.catalog = live.catalog;
        m_snapshot.time = live.time;
    }
    for (const auto &[kind, items] : live.extras.lists)
        m_snapshot.extras.lists[kind] = items;
    m_snapshot.extras.asksForRoots |= live.extras.asksForRoots;
    write();
    emit cacheLoaded();
}

void CachedServerInfo::recordHandshake(const Dialect &dialect, const ServerIdentity &identity,
                                       const QString &instructions)
{
    m_isInitialized = true;
    m_snapshot.dialect = dialect;
    m_snapshot.identity = identity;
    m_snapshot.extras.instructions = instructions;
}

bool CachedServerInfo::recordList(const ListKind &kind, const QList<ListItem> &items)
{
    const auto [known, isNew] = m_snapshot.extras.lists.try_emplace(kind, items);
    if (!isNew && known->second == items)
        return false;
    known->second = items;
    write();
    return true;
}

bool CachedServerInfo::recordAsksForRoots()
{
    if (std::exchange(m_snapshot.extras.asksForRoots, true))
        return false;
    write();
    return true;
}

void CachedServerInfo::recordTools(ToolCatalogPtr catalog)
{
    m_snapshot.catalog = std::move(catalog);
    m_snapshot.time = m_clock.wallTime();
    m_unwritten = true;
    write();
}

/// One write at a time, so that the latest list is the one that stays.
void CachedServerInfo::write()
{
    if (m_writing || (!m_unwritten && m_storedExtras == m_snapshot.extras))
        return;
    m_writing = true;
    const auto work = [cache = *m_cache, snapshot = m_snapshot, hasNewTools = std::exchange(m_unwritten, false),
                       hasNewExtras = std::exchange(m_storedExtras, m_snapshot.extras) != m_snapshot.extras] {
        const Status written = hasNewTools ? cache.writeTools(snapshot) : Done{};
        return written && hasNewExtras ? cache.writeExtras(snapshot.extras) : written;
    };
    runInPool(this, work, [this](const Status &written) {
        m_writing = false;
        if (!written)
            emit writeFailed(written.error());
        write();
    });
}

} // namespace patchbay
