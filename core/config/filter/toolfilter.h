#pragma once

#include <QHash>
#include <QString>
#include <QStringList>

#include <optional>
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

/// An entry's `tools` key.
struct ToolFilter
{
    std::optional<QStringList> include{}; ///< If present, even empty, it alone decides.
    QStringList exclude{};
    bool resources = true;
    bool prompts = true;
    bool untrusted =
        false; ///< Its `trust` is not `full`: new and changed tools are withheld, and writes need approval.

    const QStringList &activeRules() const { return include ? *include : exclude; }
    QStringList &activeRules() { return include ? *include : exclude; }

    /// Exposes nothing: what a filter that cannot be read counts as.
    static ToolFilter closed() { return {QStringList(), {}, false, false}; }

    bool operator==(const ToolFilter &) const = default;
    void serialize(auto &wire)
    {
        wire("include", include, "exclude", exclude, "resources", resources, "prompts", prompts, "untrusted",
             untrusted);
    }
};

/// Whether the rule has `*`, `?` or `[`.
bool isPattern(const QString &rule);
/// The rule that matches this name and no other.
QString ruleForName(const QString &name);
/// Whether the rule can match only one name, as those of ruleForName() do.
bool namesOneTool(const QString &rule);

/// A list of rules, prepared for matching many names. Plain names cost one look-up, however many there are.
class RuleSet
{
public:
    explicit RuleSet(const QStringList &rules);

    /// The index of a rule that matches, or -1. A rule that is the name itself comes before any pattern.
    qsizetype firstMatch(const QString &name) const;
    /// For each rule, how many of the names it matches.
    QList<qsizetype> countMatches(const QStringList &names) const;

private:
    QStringList m_rules;
    QHash<QString, qsizetype> m_indexOfRule;
    std::vector<std::pair<qsizetype, Glob>> m_patterns;
};

} // namespace patchbay
