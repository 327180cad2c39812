#include "core/search/queryparser.h"

#include <QRegularExpression>

#include <limits>

namespace patchbay {

namespace {

constexpr qsizetype maxQueryLength = 1000;
constexpr int maxQueryWords = std::numeric_limits<quint64>::digits;

constexpr float valueWeight = 0.2F;
constexpr float stopWordWeight = 0.1F;
constexpr float characterWeight = 0.3F;
constexpr float joinedWeight = 1.0F;

class QueryBuilder
{
public:
    void addText(const QString &text, float weight)
    {
        QString previous;
        forEachWord(text, [&](const Word &word) {
            add(word, weight);
            // Tools write `filesystem` and `logIn` where a person writes two words.
            if (word.kind == Word::Plain && !previous.isEmpty())
                add({.text = previous + word.text, .kind = Word::Compound, .parts = 2}, weight * joinedWeight);
            if (word.kind != Word::Compound)
                previous = word.kind == Word::Plain ? word.text : QString();
        });
    }

    const QList<QueryWord> &words() const { return m_words; }

private:
    void add(const Word &word, float weight)
    {
        if (m_usedBits == maxQueryWords)
            return;

        const QString stem = m_stemmer.stem(word.text);
        const bool isStop = isStopWord(word.text);
        auto known = std::ranges::find_if(
            m_words, [&](const QueryWord &each) { return each.stem == stem && each.isStopWord == isStop; });
        if (known == m_words.end()) {
            m_words.append({.text = word.text, .stem = stem, .kind = word.kind, .isStopWord = isStop, .weight = 0});
            known = m_words.end() - 1;
        }
        known->weight = std::max(known->weight, weight * weightOf(word, isStop));

        if (word.parts > 1) {
            for (const quint64 bits : m_partBits.last(word.parts))
                known->bits |= bits;
            return;
        }
        known->kind = word.kind;
        if (!isStop && known->bits == 0)
            known->bits = quint64(1) << m_usedBits++;
        m_partBits.append(known->bits);
    }

    static float weightOf(const Word &word, bool isStop)
    {
        if (isStop)
            return stopWordWeight;
        if (word.kind == Word::Character)
            return characterWeight;
        return word.kind == Word::Plain && word.text.front().isDigit() ? valueWeight : 1;
    }

    Stemmer m_stemmer;
    QList<QueryWord> m_words;
    QList<quint64> m_partBits; ///< Of each single word so far, in order.
    int m_usedBits = 0;
};

} // namespace

QList<QueryWord> parseQuery(const QString &query)
{
    // These are more likely a tool's arguments than its description.
    static const QRegularExpression value(R"("[^"]*"|“[^”]*”|「[^」]*」|(?<!\w)'[^']*'(?!\w))" // quoted
                                          R"(|\b[a-z]+://[!-~]+)"                              // a URL
                                          R"(|(?<!\S)(?:~|\.\.?)?/[!-~]+|\b[A-Z]:\\[!-~]+)");  // a path

    const QString text = query.left(maxQueryLength);
    QueryBuilder builder;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : value.globalMatch(text)) {
        builder.addText(text.sliced(position, match.capturedStart() - position), 1);
        builder.addText(match.captured(), valueWeight);
        position = match.capturedEnd();
    }
    builder.addText(text.sliced(position), 1);
    return builder.words();
}

} // namespace patchbay
