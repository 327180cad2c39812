#pragma once

#include <QString>

#include <vector>

namespace patchbay {

/// A pattern as Python's fnmatchcase reads it: the whole name, case-sensitive, `[!x]` negates, and there is no escape
/// character. Matching takes at most the product of the two lengths, whatever the pattern.
class Glob
{
public:
    explicit Glob(QStringView pattern);

    bool matches(QStringView name) const;

private:
    /// A star, or one character out of a set.
    struct Token
    {
        bool star = false;
        bool negated = false;
        std::vector<std::pair<char32_t, char32_t>> ranges{};

        bool accepts(char32_t character) const;
    };

    std::vector<Token> m_tokens;
    QString m_literal; ///< Its longest stretch of plain characters. A name without that is turned away at once.
};

} // namespace patchbay
