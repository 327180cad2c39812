#include "core/search/termindex.h"

#include "core/search/analyzer.h"
#include "core/search/toolfields.h"

#include <algorithm>
#include <cmath>

namespace patchbay {

namespace {

struct FieldWeight
{
    float weight;
    float lengthPenalty; ///< BM25's b.
};

/// In the order of ToolFields::Field.
constexpr std::array<FieldWeight, ToolFields::FieldCount> fieldWeights{{
    {.weight = 3, .lengthPenalty = 0.5F},
    {.weight = 3, .lengthPenalty = 0},
    {.weight = 1.5F, .lengthPenalty = 0.3F},
    {.weight = 1, .lengthPenalty = 0.75F},
    {.weight = 1, .lengthPenalty = 0.75F},
    {.weight = 0.3F, .lengthPenalty = 0.75F},
}};
constexpr float saturation = 1.2F; ///< BM25's k1.

struct AnalyzedField
{
    std::vector<int> terms;
    int length = 0; ///< Without compounds and bigrams, which repeat their parts.
};

struct AnalyzedTool
{
    std::array<AnalyzedField, ToolFields::FieldCount> fields;
    std::vector<int> nameTerms; ///< What a query must have to cover the name; each once.
};

/// Turns tools into terms, and stems each distinct word once.
class ToolAnalyzer
{
public:
    explicit ToolAnalyzer(Vocabulary &vocabulary)
        : m_vocabulary(vocabulary)
    {}

    AnalyzedTool analyze(const ToolFields &source)
    {
        AnalyzedTool tool;
        for (int field = 0; field < ToolFields::FieldCount; ++field)
            forEachWord(source.texts[field], [&](const Word &word) { add(tool, field, word); });
        return tool;
    }

private:
    struct Entry
    {
        int term = 0;
        bool isStopWord = false;
    };

    void add(AnalyzedTool &tool, int field, const Word &word)
    {
        const Entry entry = entryFor(word);
        // In a name, a stop word can be all that tells two tools apart: `sign_in` and `sign_up`.
        if (entry.isStopWord && field != ToolFields::Name)
            return;
        tool.fields[field].terms.push_back(entry.term);
        if (entry.isStopWord || word.parts > 1)
            return;
        ++tool.fields[field].length;
        if (field == ToolFields::Name && std::ranges::count(tool.nameTerms, entry.term) == 0)
            tool.nameTerms.push_back(entry.term);
    }

    Entry entryFor(const Word &word)
    {
        QHash<QString, Entry> &entries = word.kind == Word::Plain ? m_plainWords : m_otherWords;
        if (const auto known = entries.constFind(word.text); known != entries.cend())
            return *known;

        const QString stem = m_stemmer.stem(word.text);
        const Entry entry{.term = m_vocabulary.add(stem), .isStopWord = isStopWord(word.text)};
        if (word.kind == Word::Plain && !entry.isStopWord && !word.text.front().isDigit())
            m_vocabulary.addSpelling(word.text, stem);
        return *entries.insert(word.text, entry);
    }

    Vocabulary &m_vocabulary;
    Stemmer m_stemmer;
    QHash<QString, Entry> m_plainWords;
    QHash<QString, Entry> m_otherWords;
};

/// Over the tools that have the field. Otherwise one with parameters would seem long beside many without.
float averageLength(const std::vector<AnalyzedTool> &tools, int field)
{
    double total = 0;
    int count = 0;
    for (const AnalyzedTool &tool : tools) {
        total += tool.fields[field].length;
        count += tool.fields[field].length > 0;
    }
    return count > 0 ? float(total / count) : 1;
}

} // namespace

TermIndex::TermIndex(const QList<SearchDocument> &documents)
    : m_documentCount(documents.size())
{
    ToolAnalyzer analyzer(m_vocabulary);
    std::vector<AnalyzedTool> tools;
    tools.reserve(documents.size());
    for (const SearchDocument &document : documents)
        tools.push_back(analyzer.analyze(ToolFields::of(document)));
    m_vocabulary.finish();

    std::array<float, ToolFields::FieldCount> averages{};
    for (int field = 0; field < ToolFields::FieldCount; ++field)
        averages[field] = averageLength(tools, field);

    m_postings.resize(m_vocabulary.size());
    for (int document = 0; document < m_documentCount; ++document) {
        for (int field = 0; field < ToolFields::FieldCount; ++field) {
            const auto &[terms, length] = tools[document].fields[field];
            const auto [weight, penalty] = fieldWeights[field];
            const float frequency = weight / (1 - penalty + penalty * float(length) / averages[field]);
            for (const int term : terms) {
                if (m_postings[term].empty() || m_postings[term].back().document != document)
                    m_postings[term].push_back({.document = document});
                m_postings[term].back().relevance += frequency;
            }
        }
    }
    for (std::vector<Posting> &postings : m_postings) {
        postings.shrink_to_fit();
        for (Posting &posting : postings)
            posting.relevance /= posting.relevance + saturation;
    }

    for (int document = 0; document < m_documentCount; ++document) {
        float total = 0;
        for (const int term : tools[document].nameTerms)
            total += idf(term);
        for (const int term : tools[document].nameTerms)
            std::ranges::lower_bound(m_postings[term], document, {}, &Posting::document)->nameShare = idf(term) / total;
    }
}

float TermIndex::idf(int term) const
{
    const auto holders = float(m_postings[term].size());
    return std::log1p((float(m_documentCount) - holders + 0.5F) / (holders + 0.5F));
}

} // namespace patchbay
