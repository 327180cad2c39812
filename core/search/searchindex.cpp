#include "core/search/searchindex.h"

#include "core/search/queryparser.h"
#include "core/search/synonyms.h"
#include "core/search/termindex.h"

#include <algorithm>
#include <tuple>

namespace patchbay {

namespace {

constexpr float prefixWeight = 0.7F;
constexpr float typoWeight = 0.5F;
constexpr float synonymWeight = 0.4F;
constexpr float nameBonus = 1;

constexpr qsizetype maxNameLength = 256;
constexpr qsizetype minMistypedNameLength = 4;

/// How the whole query compares with a tool's names. It outranks any score.
enum class NameMatch : quint8 { None, Typo, Name, ExposedName };

/// A term that a word of the query matches.
struct TermMatch
{
    int term = 0;
    float weight = 0;
    float idf = 0;
};

struct DocumentScore
{
    quint64 matchedBits = 0;
    float sum = 0;
    float nameCoverage = 0;
    float bestOfWord = 0; ///< What `word` has added to the sum so far.
    qint16 word = -1;
    NameMatch nameMatch = NameMatch::None;
};

QString foldedName(const QString &name)
{
    return name.left(maxNameLength).trimmed().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// The word's own term and its stand-ins.
QList<TermMatch> matchesOf(const QueryWord &word, const TermIndex &index)
{
    const Vocabulary &vocabulary = index.vocabulary();
    const std::optional<int> own = vocabulary.find(word.stem);
    QList<TermMatch> matches;
    const auto add = [&](int term, float weight) {
        // A rare stand-in for a common word must not count for more than the word.
        const float idf = std::min(index.idf(term), index.idf(own.value_or(term)));
        matches.append({.term = term, .weight = weight * word.weight, .idf = idf});
    };

    if (own)
        add(*own, 1);
    if (word.kind != Word::Plain || word.isStopWord)
        return matches;
    for (const int term : vocabulary.byPrefix(word.stem))
        add(term, prefixWeight);
    for (const int term : own ? QList<int>() : vocabulary.byTypo(word.text))
        add(term, typoWeight);
    for (const QString &synonym : synonymsOf(word.stem)) {
        if (const std::optional<int> term = vocabulary.find(synonym))
            add(*term, synonymWeight);
    }
    return matches;
}

/// Each word adds the best of its matches to a document, and each term of a name is covered once.
std::vector<DocumentScore> scoreWords(const QList<QueryWord> &words, const TermIndex &index)
{
    std::vector<DocumentScore> scores(index.documentCount());
    QHash<int, float> coveredTerms;
    for (qint16 word = 0; word < words.size(); ++word) {
        const quint64 bits = words[word].bits;
        for (const TermMatch &match : matchesOf(words[word], index)) {
            float &covered = coveredTerms[match.term];
            const float newlyCovered = std::max(0.0F, match.weight - covered);
            covered += newlyCovered;
            const float factor = match.weight * match.idf;
            for (const TermIndex::Posting &posting : index.postings(match.term)) {
                DocumentScore &score = scores[posting.document];
                const float before = score.word == word ? score.bestOfWord : 0;
                score.word = word;
                score.bestOfWord = std::max(before, factor * posting.relevance);
                score.sum += score.bestOfWord - before;
                score.nameCoverage += newlyCovered * posting.nameShare;
                score.matchedBits |= bits;
            }
        }
    }
    return scores;
}

/// `allBits` has the bit of every word. A document that has only stop words of the query is no hit, unless the query
/// has nothing else.
QList<SearchHit> bestHits(const std::vector<DocumentScore> &scores, quint64 allBits, qsizetype limit,
                          const SearchIndex::Filter &accepts)
{
    struct Candidate
    {
        NameMatch nameMatch;
        float score;
        int document;
    };
    const auto isBetter = [](const Candidate &one, const Candidate &other) {
        return std::tie(one.nameMatch, one.score, other.document)
               > std::tie(other.nameMatch, other.score, one.document);
    };

    std::vector<Candidate> best; // A heap, with the worst on top.
    for (int document = 0; document < std::ssize(scores); ++document) {
        const DocumentScore &score = scores[document];
        const bool matchesWords = allBits == 0 ? score.sum > 0 : score.matchedBits != 0;
        if (!matchesWords && score.nameMatch == NameMatch::None)
            continue;
        const Candidate candidate{.nameMatch = score.nameMatch,
                                  .score = score.sum * (1 + nameBonus * score.nameCoverage),
                                  .document = document};
        const bool isFull = std::ssize(best) == limit;
        if ((isFull && !isBetter(candidate, best.front())) || (accepts && !accepts(document)))
            continue;
        if (isFull) {
            std::ranges::pop_heap(best, isBetter);
            best.pop_back();
        }
        best.push_back(candidate);
        std::ranges::push_heap(best, isBetter);
    }
    std::ranges::sort_heap(best, isBetter);

    QList<SearchHit> hits;
    for (const Candidate &candidate : best) {
        const bool hasAll = candidate.nameMatch != NameMatch::None || scores[candidate.document].matchedBits == allBits;
        hits.append({.document = candidate.document, .matchesAllWords = hasAll});
    }
    return hits;
}

} // namespace

struct SearchIndex::Data
{
    explicit Data(const QList<SearchDocument> &documents)
        : terms(documents)
    {
        for (int document = 0; document < documents.size(); ++document) {
            names.add(foldedName(documents[document].name), document);
            exposedNames.add(foldedName(documents[document].exposedName), document);
        }
    }

    TermIndex terms;
    SpellingTable names;
    SpellingTable exposedNames;
};

SearchIndex::SearchIndex(const QList<SearchDocument> &documents)
    : m_data(std::make_shared<const Data>(documents))
{}

QList<SearchHit> SearchIndex::search(const QString &query, qsizetype limit, const Filter &accepts) const
{
    const QString name = foldedName(query);
    if (limit <= 0 || name.isEmpty())
        return {};

    const QList<QueryWord> words = parseQuery(query);
    std::vector<DocumentScore> scores = scoreWords(words, m_data->terms);

    // `get_user` consists of known words, so it is no typo for `set_user`.
    const auto isUnknown = [this](const QueryWord &word) {
        return word.kind == Word::Plain && !word.isStopWord && !m_data->terms.vocabulary().find(word.stem);
    };
    const bool mayBeTypo = name.size() >= minMistypedNameLength && std::ranges::any_of(words, isUnknown);
    const auto markNames = [&](const SpellingTable &table, NameMatch ifExact) {
        for (const auto &[document, isExact] : table.find(name)) {
            NameMatch &nameMatch = scores[document].nameMatch;
            if (isExact || mayBeTypo)
                nameMatch = std::max(nameMatch, isExact ? ifExact : NameMatch::Typo);
        }
    };
    markNames(m_data->names, NameMatch::Name);
    markNames(m_data->exposedNames, NameMatch::ExposedName);

    quint64 allBits = 0;
    for (const QueryWord &word : words)
        allBits |= word.bits;
    return bestHits(scores, allBits, limit, accepts);
}

} // namespace patchbay
