#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <memory>

namespace patchbay {

struct SearchDocument
{
    QString server;
    QString name;          ///< Without any server prefix.
    QString exposedName;   ///< As an agent calls it, such as `github__create_issue`.
    QByteArray definition; ///< An MCP tool as JSON. Its own "name" is ignored.
};

struct SearchHit
{
    qsizetype document = 0; ///< An index into the list that the SearchIndex was made from.
    /// Every word of the query that is not a stop word matched, itself or by a stand-in.
    bool matchesAllWords = false;
};

/// Ranks tools for a query, as docs/development/search-ranking.md describes. It never changes, so any threads may
/// search at once, and copies share their data. It keeps no definitions.
class SearchIndex
{
public:
    using Filter = std::function<bool(qsizetype document)>;

    explicit SearchIndex(const QList<SearchDocument> &documents);

    /// Best first, and equally good ones in the documents' order. A query without words finds nothing. Documents that
    /// `accepts` refuses are never hits, but still count towards how rare a word is.
    QList<SearchHit> search(const QString &query, qsizetype limit, const Filter &accepts = {}) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace patchbay
