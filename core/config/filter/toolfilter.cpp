#include "core/config/filter/toolfilter.h"

#include <QRegularExpression>

namespace patchbay {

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

} // namespace patchbay
