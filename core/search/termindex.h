#pragma once

#include "core/search/searchindex.h"
#include "core/search/vocabulary.h"

#include <vector>

namespace patchbay {

/// The inverted index: for each term, the documents that have it. Whatever part of a score does not depend on the
/// query is computed here.
class TermIndex
{
public:
    struct Posting
    {
        int document = 0;
        float relevance = 0; ///< BM25F's saturated term frequency, from 0 to 1.
        float nameShare = 0; ///< The term's share of the IDF of the document's name.
    };

    explicit TermIndex(const QList<SearchDocument> &documents);

    qsizetype documentCount() const { return m_documentCount; }
    const Vocabulary &vocabulary() const { return m_vocabulary; }
    const std::vector<Posting> &postings(int term) const { return m_postings[term]; }
    float idf(int term) const;

private:
    qsizetype m_documentCount;
    Vocabulary m_vocabulary;
    std::vector<std::vector<Posting>> m_postings;
};

} // namespace patchbay
