#pragma once

#include "core/api/host.h"

#include <QPointer>

namespace patchbay {

/// Decides which tools a search lists, and in what order. The engine ranks them, so no key waits for an index. Until it
/// has, and with an engine of the first release, only the tools that hold the search's words are listed.
class ToolRanking : public QObject
{
    Q_OBJECT

public:
    struct Match
    {
        int index = 0; ///< The caller's.
        bool holdsWords = false;
        bool matchesAllWords = false; ///< Perhaps in another form.
        int position = std::numeric_limits<int>::max();
    };
    using Matches = std::vector<Match>;

    explicit ToolRanking(Host &host);

    /// Forgets the last ranking at once. An empty `server` means all.
    void request(const QString &query, const QString &server = {});
    bool isPending() const { return m_isPending; }

    /// Adds the tool, if it holds the words or has a rank.
    void consider(Matches &matches, int index, const QString &server, const QString &tool, bool holdsWords) const;
    /// Puts the best first. Bulk actions work on what is listed, so of the tools without the words only a few stay.
    static void keepBest(Matches &matches);

signals:
    void arrived();

private:
    Host &m_host;
    QPointer<Request> m_request;
    bool m_isPending = false;
    QHash<QString, QHash<QString, Match>> m_ranks; ///< By server and tool.
};

} // namespace patchbay
