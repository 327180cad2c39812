#include "core/config/toolfilter.h"

#include <QRegularExpression>
#include <QSet>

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
    const QSet<QString> known(names.begin(), names.end());
    QList<qsizetype> counts;
    for (const QString &rule : m_rules)
        counts.append(known.contains(rule) ? 1 : 0);
    for (const auto &[index, glob] : m_patterns) {
        for (const QString &name : names)
            counts[index] += glob.matches(name) && name != m_rules[index];
    }
    return counts;
}

} // namespace patchbay
