#include "core/search/vocabulary.h"

#include <algorithm>

namespace patchbay {

namespace {

// Shorter words resemble too many others.
constexpr qsizetype minPrefixLength = 4;
constexpr qsizetype minTypoLength = 4;

constexpr qsizetype maxCompletions = 16;

} // namespace

int Vocabulary::add(const QString &stem)
{
    const int term = m_terms.value(stem, int(m_terms.size()));
    m_terms.insert(stem, term);
    return term;
}

void Vocabulary::addSpelling(const QString &word, const QString &stem)
{
    m_spellings.add(word, add(stem));
    m_sortedStems.append(stem);
}

void Vocabulary::finish()
{
    m_sortedStems.sort();
    m_sortedStems.erase(std::unique(m_sortedStems.begin(), m_sortedStems.end()), m_sortedStems.end());
    m_sortedStems.squeeze();
}

std::optional<int> Vocabulary::find(const QString &stem) const
{
    const auto found = m_terms.constFind(stem);
    return found == m_terms.cend() ? std::nullopt : std::optional(*found);
}

QList<int> Vocabulary::byPrefix(const QString &stem) const
{
    if (stem.size() < minPrefixLength)
        return {};

    const auto first = std::ranges::upper_bound(m_sortedStems, stem);
    const auto last = std::partition_point(first, m_sortedStems.end(),
                                           [&stem](const QString &each) { return each.startsWith(stem); });
    QStringList related(std::min<qsizetype>(last - first, maxCompletions));
    std::partial_sort_copy(first, last, related.begin(), related.end(), [](const QString &one, const QString &other) {
        return one.size() != other.size() ? one.size() < other.size() : one < other;
    });
    for (qsizetype length = minPrefixLength; length < stem.size(); ++length) {
        if (const QString prefix = stem.first(length); std::ranges::binary_search(m_sortedStems, prefix))
            related.append(prefix);
    }

    QList<int> terms;
    for (const QString &each : std::as_const(related))
        terms.append(m_terms.value(each));
    return terms;
}

QList<int> Vocabulary::byTypo(const QString &word) const
{
    QList<int> terms;
    if (word.size() >= minTypoLength) {
        for (const SpellingTable::Match &match : m_spellings.find(word))
            terms.append(match.id);
    }
    return terms;
}

} // namespace patchbay
