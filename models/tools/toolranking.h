#pragma once

#include "core/api/host.h"

#include <QPointer>

namespace patchbay {

/// How the engine ranks the tools for what the user is typing. The index is the engine's, so no key waits for it.
class ToolRanking : public QObject
{
    Q_OBJECT

public:
    struct Rank
    {
        int position = 0;
        bool matchesAllWords = false;
    };

    explicit ToolRanking(Host &host);

    /// Forgets the last ranking at once. An empty `server` means all.
    void request(const QString &query, const QString &server);
    bool isPending() const { return m_isPending; }
    /// By the tools' names. Only the best have a rank, and none has with an engine of the first release.
    QHash<QString, Rank> ranksIn(const QString &server) const { return m_ranks.value(server); }

signals:
    void arrived();

private:
    Host &m_host;
    QPointer<Request> m_request;
    bool m_isPending = false;
    QHash<QString, QHash<QString, Rank>> m_ranks;
};

} // namespace patchbay
