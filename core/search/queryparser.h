#pragma once

#include "core/search/analyzer.h"

#include <QList>

namespace patchbay {

struct QueryWord
{
    QString text;
    QString stem;
    Word::Kind kind = Word::Plain;
    bool isStopWord = false;
    float weight = 1;
    /// Each distinct word that is no stop word has a bit. A compound or a bigram has those of its parts.
    quint64 bits = 0;
};

/// Each stem once. Only the first 1,000 characters and the first 64 distinct words count.
QList<QueryWord> parseQuery(const QString &query);

} // namespace patchbay
