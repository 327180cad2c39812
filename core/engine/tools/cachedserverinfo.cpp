#include "core/engine/tools/cachedserverinfo.h"

#include "core/base/workerpool.h"

namespace patchbay {

CachedServerInfo::CachedServerInfo(QString ownFolder, Clock &clock)
    : m_ownFolder(std::move(ownFolder))
    , m_clock(clock)
{}

void CachedServerInfo::follow(const ServerEntry &entry, const Redactor &redactor)
{
    m_cache.emplace(m_ownFolder, entry.name, entry.cacheKey, redactor);
    m_approved.emplace(m_ownFolder, entry.name, redactor, entry.filter.untrusted);
    if (std::exchange(m_key, entry.cacheKey) == m_key)
        return;
    m_snapshot = {};
    m_isInitialized = false;
    m_cacheState = CacheState::NotAsked;
    m_unwritten = false;
}

void CachedServerInfo::loadCache()
{
    if (m_cacheState != CacheState::NotAsked)
        return;
    m_cacheState = CacheState::UnderWay;
    runInPool(
        this, [cache = *m_cache, approved = *m_approved] { return cache.read(approved); },
        [this, key = m_key](const ServerSnapshot &cached) {
            if (key != m_key || m_cacheState != CacheState::UnderWay)
                return;
            m_cacheState = CacheState::Over;
            if (!m_isInitialized) {
                m_snapshot = cached;
            } else if (!m_snapshot.catalog) {
                m_snapshot.catalog = cached.catalog;
                m_snapshot.time = cached.time;
            }
            emit cacheLoaded();
        });
}

void CachedServerInfo::recordHandshake(const Dialect &dialect, const ServerIdentity &identity)
{
    m_isInitialized = true;
    m_snapshot.dialect = dialect;
    m_snapshot.identity = identity;
}

void CachedServerInfo::recordTools(ToolCatalogPtr catalog)
{
    m_snapshot.catalog = std::move(catalog);
    m_snapshot.time = m_clock.wallTime();
    m_cacheState = CacheState::Over;
    m_unwritten = true;
    write();
}

/// One write at a time, so that the latest list is the one that stays.
void CachedServerInfo::write()
{
    if (m_writing || !std::exchange(m_unwritten, false))
        return;
    m_writing = true;
    runInPool(
        this, [cache = *m_cache, snapshot = m_snapshot] { return cache.write(snapshot); },
        [this](const Status &written) {
            m_writing = false;
            if (!written)
                emit writeFailed(written.error());
            write();
        });
}

} // namespace patchbay
