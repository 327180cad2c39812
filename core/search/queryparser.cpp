#include "core/search/queryparser.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace patchbay {

namespace {

constexpr qsizetype maxQueryLength = 1000;
constexpr int maxQueryWords = std::numeric_limits<quint64>::digits;

constexpr float valueWeight = 0.2F;
constexpr float stopWordWeight = 0.1F;
constexpr float characterWeight = 0.3F;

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
                add({.text = previous + word.text, .kind = Word::Compound, .parts = 2}, weight);
            if (word.kind != Word::Compound)
                previous = word.kind == Word::Plain ? word.text : QString();
        });
    }

    /// A word that the query implies. It adds to a score, but need not match.
    void addHint(const QString &text) { entryFor({.text = text}, 1); }

    const QList<QueryWord> &words() const { return m_words; }

private:
    QueryWord &entryFor(const Word &word, float weight)
    {
        const QString stem = m_stemmer.stem(word.text);
        const bool isStop = isStopWord(word.text);
        const auto known = std::ranges::find_if(
            m_words, [&](const QueryWord &each) { return each.stem == stem && each.isStopWord == isStop; });
        QueryWord &entry =
            known != m_words.end()
                ? *known
                : m_words.emplace_back(
                      QueryWord{.text = word.text, .stem = stem, .kind = word.kind, .isStopWord = isStop, .weight = 0});
        entry.weight = std::max(entry.weight, weight * weightOf(word, isStop));
        return entry;
    }

    void add(const Word &word, float weight)
    {
        if (m_usedBits == maxQueryWords)
            return;

        QueryWord &entry = entryFor(word, weight);
        if (word.parts > 1) {
            for (const quint64 bits : m_partBits.last(word.parts))
                entry.bits |= bits;
            return;
        }
        entry.kind = word.kind;
        if (!entry.isStopWord && entry.bits == 0)
            entry.bits = quint64(1) << m_usedBits++;
        m_partBits.append(entry.bits);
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
    static const QRegularExpression value(R"("[^"]*"|“[^”]*”|「[^」]*」|(?<!\w)'[^']*'(?!\w))"
                                          R"(|(?<url>\b[a-z]+://[!-~]+))"
                                          R"(|(?<path>(?<!\S)(?:~|\.\.?)?/[!-~]+|\b[A-Z]:\\[!-~]+))");
    static const QRegularExpression extension(R"(\w\.([a-z]{2,4})\W*\z)");

    const QString text = query.left(maxQueryLength);
    QueryBuilder builder;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : value.globalMatch(text)) {
        builder.addText(text.sliced(position, match.capturedStart() - position), 1);
        builder.addText(match.captured(), valueWeight);
        position = match.capturedEnd();

        // What kind of value it is does say something about the tool.
        if (match.hasCaptured(u"url"))
            builder.addHint("url");
        if (const QRegularExpressionMatch file = extension.match(match.captured(u"path")); file.hasMatch()) {
            builder.addHint("file");
            builder.addHint(file.captured(1));
        }
    }
    builder.addText(text.sliced(position), 1);
    return builder.words();
}

} // namespace patchbay
