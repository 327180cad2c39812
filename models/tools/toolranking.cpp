#include "models/tools/toolranking.h"

#include "core/base/logging.h"

namespace patchbay {

ToolRanking::ToolRanking(Host &host)
    : m_host(host)
{}

void ToolRanking::request(const QString &query, const QString &server)
{
    constexpr qsizetype maxRanked = 300;
    delete m_request;
    m_ranks.clear();
    m_isPending = !query.trimmed().isEmpty() && m_host.link().enforcesAccess && !m_host.link().blockingError();
    if (!m_isPending)
        return;
    const SearchTools command{.query = query, .limit = maxRanked, .includesHidden = true, .server = server};
    m_request = m_host.send(command, this, [this](const Result<QList<ToolHit>> &hits) {
        logFailure(lcHost(), "rank the tools", hits); // The table still has every substring match.
        for (int position = 0; const ToolHit &hit : hits ? *hits : QList<ToolHit>())
            m_ranks[hit.tool.server].insert(hit.tool.name, {position++, hit.matchesAllWords});
        m_isPending = false;
        emit arrived();
    });
}

} // namespace patchbay
