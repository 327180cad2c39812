#pragma once

#include <QStringList>

#include <optional>

namespace patchbay {

/// What another agent says about one server's tools, as a filter's patterns. Where a filter cannot say the same, fewer
/// tools are exposed.
class ToolRules
{
public:
    enum class Decision { Allow, Ask, Deny };

    /// These two only ever narrow.
    void allowOnly(const QStringList &patterns);
    void block(const QStringList &patterns) { m_blocked += patterns; }
    void ask(const QStringList &patterns) { m_asks += patterns; }
    void narrowBy(const ToolRules &other);

    /// For agents whose last matching rule wins.
    void decide(const QStringList &patterns, Decision decision);

    struct Filter
    {
        std::optional<QStringList> include{};
        QStringList exclude{};
        QStringList asks{};
        bool isExact = true;

        bool hidesAll() const { return include && include->isEmpty(); }
        bool operator==(const Filter &) const = default;
    };
    Filter toFilter() const;

private:
    void allow(const QString &pattern);

    std::optional<QStringList> m_allowed;
    QStringList m_blocked;
    QStringList m_asks;
    bool m_isExact = true;
};

/// Patterns that match exactly these names.
QStringList patternsForNames(const QStringList &names);

/// An agent knows a tool as `prefix` and the tool's own name. This gives the patterns for the own names that `rule`
/// matches, in which `*` and `?` are wildcards.
QStringList patternsAfterPrefix(const QString &rule, const QString &prefix);

/// With `_` for each character that models do not take in a tool's name.
QString nameForModels(QString name);

} // namespace patchbay
