#include "core/config/filter/toolfilter.h"

#include <QList>
#include <QRegularExpression>

#include <algorithm>

namespace patchbay {

namespace {

char32_t takeCodePoint(QStringView text, qsizetype &position)
{
    const QChar first = text[position++];
    if (first.isHighSurrogate() && position < text.size() && text[position].isLowSurrogate())
        return QChar::surrogateToUcs4(first, text[position++]);
    return first.unicode();
}

/// Where the set that opens at `open` closes, or -1. A "]" that comes first in a set is a member.
qsizetype endOfSet(const QList<uint> &pattern, qsizetype open)
{
    const qsizetype first = open + (pattern.value(open + 1) == u'!' ? 2 : 1);
    return pattern.indexOf(uint(u']'), first + 1);
}

} // namespace

bool isPattern(const QString &rule)
{
    return rule.contains(u'*') || rule.contains(u'?') || rule.contains(u'[');
}

QString ruleForName(const QString &name)
{
    // "${" would be expanded as a variable.
    static const QRegularExpression special(R"(([*?\[]|\$(?=\{)))");
    return QString(name).replace(special, "[\\1]");
}

bool namesOneTool(const QString &rule)
{
    static const QRegularExpression escaped(R"(\[[*?\[$]\])");
    return !isPattern(rule) || !isPattern(QString(rule).remove(escaped));
}

RuleSet::RuleSet(const QStringList &rules)
    : m_rules(rules)
{
    for (qsizetype i = 0; i < rules.size(); ++i) {
        if (!m_indexOfRule.contains(rules[i]))
            m_indexOfRule.insert(rules[i], i);
        if (isPattern(rules[i]))
            m_patterns.emplace_back(i, Glob(rules[i]));
    }
}

qsizetype RuleSet::firstMatch(const QString &name) const
{
    if (const qsizetype exact = m_indexOfRule.value(name, -1); exact >= 0)
        return exact;
    for (const auto &[index, glob] : m_patterns) {
        if (glob.matches(name))
            return index;
    }
    return -1;
}

QList<qsizetype> RuleSet::countMatches(const QStringList &names) const
{
    QList<qsizetype> counts(m_rules.size());
    for (const QString &name : names) {
        const qsizetype exact = m_indexOfRule.value(name, -1);
        if (exact >= 0)
            ++counts[exact];
        for (const auto &[index, glob] : m_patterns)
            counts[index] += index != exact && glob.matches(name);
    }
    // A rule that is there twice has its matches twice.
    for (qsizetype i = 0; i < m_rules.size(); ++i)
        counts[i] = counts[m_indexOfRule[m_rules[i]]];
    return counts;
}

Glob::Glob(QStringView pattern)
{
    const QList<uint> characters = pattern.toUcs4();
    QString stretch;
    for (qsizetype i = 0; i < characters.size(); ++i) {
        const char32_t character = characters[i];
        const qsizetype end = character == u'[' ? endOfSet(characters, i) : -1;
        Token token{.star = character == u'*', .negated = character == u'?'};
        if (end >= 0) {
            token.negated = characters[i + 1] == u'!';
            for (i += token.negated ? 2 : 1; i < end; ++i) {
                const char32_t low = characters[i];
                if (i + 2 < end && characters[i + 1] == u'-')
                    i += 2;
                token.ranges.emplace_back(low, characters[i]);
            }
        } else if (!token.star && !token.negated) {
            token.ranges.emplace_back(character, character);
        }
        if (end >= 0 || token.star || token.negated || character >= 128)
            stretch.clear();
        else if (stretch.append(QChar(character)).size() > m_literal.size())
            m_literal = stretch;
        m_tokens.push_back(std::move(token));
    }
}

bool Glob::Token::accepts(char32_t character) const
{
    for (const auto &[low, high] : ranges) {
        if (low <= character && character <= high)
            return !negated;
    }
    return negated;
}

bool Glob::matches(QStringView name) const
{
    if (!name.contains(m_literal))
        return false;

    // On a mismatch only the latest star needs to take one more character.
    size_t token = 0;
    size_t afterStar = 0;
    qsizetype position = 0;
    qsizetype starEnd = -1;
    while (position < name.size()) {
        if (token < m_tokens.size() && m_tokens[token].star) {
            afterStar = ++token;
            starEnd = position;
        } else if (token < m_tokens.size() && m_tokens[token].accepts(takeCodePoint(name, position))) {
            ++token;
        } else if (starEnd >= 0) {
            takeCodePoint(name, starEnd);
            position = starEnd;
            token = afterStar;
        } else {
            return false;
        }
    }
    return std::all_of(m_tokens.begin() + qsizetype(token), m_tokens.end(), std::mem_fn(&Token::star));
}

} // namespace patchbay
