#include "core/import/sources/toolrules.h"

#include "core/config/filter/toolfilter.h"

#include <QRegularExpression>

#include <set>

namespace patchbay {

namespace {

/// Whether `wide` surely matches every name that `narrow` does.
bool covers(const QString &wide, const QString &narrow)
{
    if (wide == narrow || wide == "*")
        return true;
    const bool isComparable =
        !isPattern(narrow) || !(wide.contains(u'?') || wide.contains(u'[') || narrow.contains(u'['));
    return isPattern(wide) && isComparable && Glob(wide).matches(narrow);
}

bool isCovered(const QString &narrow, const QStringList &patterns)
{
    return std::ranges::any_of(patterns, [&](const QString &wide) { return covers(wide, narrow); });
}

/// False only if no name can match both.
bool mayOverlap(const QString &one, const QString &other)
{
    if (!isPattern(one) || !isPattern(other))
        return covers(one, other) || covers(other, one);
    static const QRegularExpression wildcard(R"([*?\[\]])");
    const QStringList a = one.split(wildcard);
    const QStringList b = other.split(wildcard);
    return (a.first().startsWith(b.first()) || b.first().startsWith(a.first()))
           && (a.last().endsWith(b.last()) || b.last().endsWith(a.last()));
}

bool mayOverlapAny(const QString &pattern, const QStringList &others)
{
    return std::ranges::any_of(others, [&](const QString &other) { return mayOverlap(pattern, other); });
}

} // namespace

void ToolRules::allowOnly(const QStringList &patterns)
{
    QStringList both = patterns;
    if (m_allowed) {
        both += *m_allowed;
        both.removeIf(
            [&](const QString &pattern) { return !isCovered(pattern, *m_allowed) || !isCovered(pattern, patterns); });
    }
    m_allowed = both.contains("*") ? std::nullopt : std::optional(both);
}

void ToolRules::narrowBy(const ToolRules &other)
{
    if (other.m_allowed)
        allowOnly(*other.m_allowed);
    block(other.m_blocked);
    ask(other.m_asks);
    m_isExact &= other.m_isExact;
}

void ToolRules::decide(const QStringList &patterns, Decision decision)
{
    for (const QString &pattern : patterns) {
        if (pattern == "*")
            *this = {};
        m_asks.removeIf([&](const QString &asked) { return covers(pattern, asked); });
        if (decision != Decision::Deny)
            allow(pattern);
        else if (pattern == "*")
            m_allowed = QStringList();
        else
            m_blocked.append(pattern);
        if (decision == Decision::Ask)
            m_asks.append(pattern);
    }
}

void ToolRules::allow(const QString &pattern)
{
    m_blocked.removeIf([&](const QString &blocked) { return covers(pattern, blocked); });
    m_isExact &= !mayOverlapAny(pattern, m_blocked);
    if (m_allowed)
        m_allowed->append(pattern);
}

ToolRules::Filter ToolRules::toFilter() const
{
    Filter filter{.asks = m_asks, .isExact = m_isExact};
    filter.asks.removeDuplicates();
    if (!m_allowed && !m_blocked.contains("*")) {
        filter.exclude = m_blocked;
        filter.exclude.removeDuplicates();
        return filter;
    }
    // A filter ignores `exclude` beside `include`.
    filter.include.emplace();
    const RuleSet blocked(m_blocked);
    for (const QString &pattern : m_allowed.value_or(QStringList())) {
        if (isPattern(pattern) ? !mayOverlapAny(pattern, m_blocked) : blocked.firstMatch(pattern) < 0)
            filter.include->append(pattern);
        else if (isPattern(pattern) && !isCovered(pattern, m_blocked))
            filter.isExact = false;
    }
    filter.include->removeDuplicates();
    return filter;
}

QStringList patternsForNames(const QStringList &names)
{
    QStringList patterns;
    for (const QString &name : names)
        patterns.append(ruleForName(name));
    return patterns;
}

QStringList patternsAfterPrefix(const QString &rule, const QString &prefix)
{
    const QString pattern = QString(rule).replace(QRegularExpression(R"(\*+)"), "*");
    // The places in the pattern that the prefix so far can have led to.
    std::set<qsizetype> places{0};
    for (const QChar character : prefix) {
        std::set<qsizetype> next;
        for (qsizetype at : places) {
            if (at < pattern.size() && pattern[at] == u'*')
                next.insert(at++);
            if (at < pattern.size() && (pattern[at] == character || pattern[at] == u'?'))
                next.insert(at + 1);
        }
        places = next;
    }
    QStringList patterns;
    for (const qsizetype at : places) {
        if (at < pattern.size())
            patterns.append(pattern.sliced(at).replace("[", "[[]"));
    }
    return patterns.contains("*") ? QStringList{"*"} : patterns;
}

QString nameForModels(QString name)
{
    return name.replace(QRegularExpression("[^A-Za-z0-9_-]"), "_");
}

} // namespace patchbay
