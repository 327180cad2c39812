#pragma once

#include <QStringList>

#include <algorithm>
#include <vector>

namespace patchbay {

/// The words of a search, each of which is looked for as a substring in any case.
class SearchWords
{
public:
    explicit SearchWords(const QString &search)
        : SearchWords(search.split(u' ', Qt::SkipEmptyParts))
    {}
    explicit SearchWords(const QStringList &words)
    {
        for (const QString &word : words)
            m_words.push_back(
                {word.toLower(), std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 128; })});
    }

    /// Whether each word is in at least one of the texts.
    bool areAllIn(std::initializer_list<QStringView> texts) const
    {
        return std::ranges::all_of(m_words, [&](const Word &word) {
            return std::ranges::any_of(texts, [&](QStringView text) { return word.isIn(text); });
        });
    }

private:
    struct Word
    {
        QString lowered;
        bool isAscii = false;

        /// Qt folds each character by a table, which takes most of a frame at 33,000 tools, so a word in ASCII is
        /// compared without that.
        bool isIn(QStringView text) const
        {
            const auto isSame = [](QChar given, QChar wanted) {
                return (given >= u'A' && given <= u'Z' ? given.unicode() | 0x20 : given.unicode()) == wanted.unicode();
            };
            return isAscii ? std::search(text.begin(), text.end(), lowered.begin(), lowered.end(), isSame) != text.end()
                           : text.contains(lowered, Qt::CaseInsensitive);
        }
    };

    std::vector<Word> m_words;
};

} // namespace patchbay
