#pragma once

#include <QString>

#include <functional>
#include <memory>

struct sb_stemmer;

namespace patchbay {

struct Word
{
    enum Kind {
        Plain,
        Character, ///< One character of a script that has no spaces, such as Chinese.
        Bigram,    ///< The last two characters.
        Compound,  ///< The last `parts` plain words as one: `createissue` for `createIssue` or `create_issue`.
    };

    QString text; ///< In NFKC, and case-folded.
    Kind kind = Plain;
    int parts = 1;
};

/// Splits at camelCase, between letters and digits, and at all other characters. A bigram or a compound follows its
/// parts. Words of more than 64 characters are left out.
void forEachWord(const QString &text, const std::function<void(const Word &)> &visit);

/// For a case-folded word.
bool isStopWord(const QString &word);

/// Snowball's English stemmer. For one thread at a time.
class Stemmer
{
public:
    Stemmer();

    QString stem(const QString &word);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer *)> m_stemmer;
};

} // namespace patchbay
