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
            m_ranks[hit.tool.server].insert(hit.tool.name,
                                            {.matchesAllWords = hit.matchesAllWords, .position = position++});
        m_isPending = false;
        emit arrived();
    });
}

void ToolRanking::consider(Matches &matches, int index, const QString &server, const QString &tool,
                           bool holdsWords) const
{
    const auto ofServer = m_ranks.constFind(server);
    Match match = ofServer == m_ranks.cend() ? Match() : ofServer->value(tool);
    match.index = index;
    match.holdsWords = holdsWords;
    if (holdsWords || match.position != Match().position)
        matches.push_back(match);
}

void ToolRanking::keepBest(Matches &matches)
{
    constexpr size_t best = 10;
    const auto unranked =
        std::ranges::stable_partition(matches, [](const Match &match) { return match.position != Match().position; });
    std::ranges::sort(matches.begin(), unranked.begin(), {}, &Match::position);
    const auto isFull = [](const Match &match) { return match.holdsWords || match.matchesAllWords; };
    if (std::ranges::any_of(matches, isFull))
        std::erase_if(matches, std::not_fn(isFull));
    const auto rest = matches.begin() + qsizetype(std::min(best, matches.size()));
    matches.erase(std::remove_if(rest, matches.end(), std::not_fn(&Match::holdsWords)), matches.end());
}

} // namespace patchbay
