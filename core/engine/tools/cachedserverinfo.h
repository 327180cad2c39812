#pragma once

#include "core/engine/tools/toolcache.h"

#include <QObject>

namespace patchbay {

/// What is known of a server under its present connection settings: from the cache until a connection knows better.
class ServerMemory : public QObject
{
    Q_OBJECT
public:
    ServerMemory(QString ownFolder, Clock &clock);

    /// Forgets everything if the entry's settings are not those from before.
    void follow(const ServerEntry &entry, const Redactor &redactor);
    const DefinitionBook &book() const { return *m_book; }
    /// Reads the cache, once for these settings. Leads to recalled().
    void recall();
    bool isRecalling() const { return m_recall == Recall::UnderWay; }

    const Sighting &sighting() const { return m_sighting; }
    /// What a connection of this run has shown to work. The server may have been updated since the cache was written.
    std::optional<Dialect> confirmedDialect() const { return m_hasShakenHands ? m_sighting.dialect : std::nullopt; }
    void noteHandshake(const Dialect &dialect, const ServerIdentity &identity);
    /// Rewrites the cache.
    void noteTools(ToolCatalogPtr catalog);
    /// The same definitions, reviewed anew.
    void noteReview(ToolCatalogPtr catalog) { m_sighting.catalog = std::move(catalog); }
    /// The tools were right until now.
    void noteEnd() { m_sighting.time = m_clock.wallTime(); }

signals:
    void recalled();
    void writeFailed(const patchbay::Error &error);

private:
    enum class Recall { NotAsked, UnderWay, Over };

    void write();

    QString m_ownFolder;
    Clock &m_clock;
    QString m_key;
    std::optional<ToolCache> m_cache;
    std::optional<DefinitionBook> m_book;
    Sighting m_sighting;
    Recall m_recall = Recall::NotAsked;
    bool m_hasShakenHands = false;
    bool m_writing = false;
    bool m_unwritten = false;
};

} // namespace patchbay
