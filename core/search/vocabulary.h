#pragma once

#include "core/search/spellingtable.h"

#include <QHash>

#include <optional>

namespace patchbay {

/// Numbers the stems of the indexed words from zero, and finds those that are spelt alike. A numbered stem is a term.
class Vocabulary
{
public:
    int add(const QString &stem);
    /// Makes the term a candidate for byPrefix() and byTypo(), which a compound or a bigram should not be.
    void addSpelling(const QString &word, const QString &stem);
    /// After the last addition.
    void finish();

    qsizetype size() const { return m_terms.size(); }
    std::optional<int> find(const QString &stem) const;
    /// The terms that `stem` starts with, and the shortest of those that start with it.
    QList<int> byPrefix(const QString &stem) const;
    /// The terms of the words that are one typo away from `word`.
    QList<int> byTypo(const QString &word) const;

private:
    QHash<QString, int> m_terms;
    QStringList m_sortedStems;
    SpellingTable m_spellings;
};

} // namespace patchbay
