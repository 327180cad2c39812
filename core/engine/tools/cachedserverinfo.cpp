#include "core/engine/tools/cachedserverinfo.h"

#include "core/base/workerpool.h"

namespace patchbay {

ServerMemory::ServerMemory(QString ownFolder, Clock &clock)
    : m_ownFolder(std::move(ownFolder))
    , m_clock(clock)
{}

void ServerMemory::follow(const ServerEntry &entry, const Redactor &redactor)
{
    m_cache.emplace(m_ownFolder, entry.name, entry.cacheKey, redactor);
    m_book.emplace(m_ownFolder, entry.name, redactor, entry.filter.untrusted);
    if (std::exchange(m_key, entry.cacheKey) == m_key)
        return;
    m_sighting = {};
    m_hasShakenHands = false;
    m_recall = Recall::NotAsked;
    m_unwritten = false;
}

void ServerMemory::recall()
{
    if (m_recall != Recall::NotAsked)
        return;
    m_recall = Recall::UnderWay;
    runInPool(
        this, [cache = *m_cache, book = *m_book] { return cache.read(book); },
        [this, key = m_key](const Sighting &cached) {
            if (key != m_key || m_recall != Recall::UnderWay)
                return;
            m_recall = Recall::Over;
            if (!m_hasShakenHands) {
                m_sighting = cached;
            } else if (!m_sighting.catalog) {
                m_sighting.catalog = cached.catalog;
                m_sighting.time = cached.time;
            }
            emit recalled();
        });
}

void ServerMemory::noteHandshake(const Dialect &dialect, const ServerIdentity &identity)
{
    m_hasShakenHands = true;
    m_sighting.dialect = dialect;
    m_sighting.identity = identity;
}

void ServerMemory::noteTools(ToolCatalogPtr catalog)
{
    m_sighting.catalog = std::move(catalog);
    m_sighting.time = m_clock.wallTime();
    m_recall = Recall::Over;
    m_unwritten = true;
    write();
}

/// One write at a time, so that the latest list is the one that stays.
void ServerMemory::write()
{
    if (m_writing || !std::exchange(m_unwritten, false))
        return;
    m_writing = true;
    runInPool(
        this, [cache = *m_cache, sighting = m_sighting] { return cache.write(sighting); },
        [this](const Status &written) {
            m_writing = false;
            if (!written)
                emit writeFailed(written.error());
            write();
        });
}

} // namespace patchbay
