#include "core/config/filter/filterchange.h"

#include <QSet>

namespace patchbay {
namespace {

using Action = FilterChange::Action;

/// Whether the change takes names out of the active rules, rather than adding them.
bool unmatches(const ToolFilter &filter, const FilterChange &change)
{
    return change.action == (filter.include ? Action::Hide : Action::Expose);
}

void matchNames(QStringList &rules, const QStringList &names)
{
    const RuleSet existing(rules);
    for (const QString &name : names) {
        if (existing.firstMatch(name) < 0)
            rules.append(ruleForName(name));
    }
    rules.removeDuplicates();
}

QStringList withoutMatchesOf(const QStringList &rules, const QStringList &names)
{
    const QList<qsizetype> counts = RuleSet(rules).countMatches(names);
    QStringList remaining;
    for (qsizetype i = 0; i < rules.size(); ++i) {
        if (counts[i] == 0)
            remaining.append(rules[i]);
    }
    return remaining;
}

QStringList namesThatAre(bool exposed, const ToolFilter &filter, QStringList names)
{
    const RuleSet rules(filter.activeRules());
    names.removeIf(
        [&](const QString &name) { return ((rules.firstMatch(name) >= 0) == filter.include.has_value()) != exposed; });
    return names;
}

Result<ToolFilter> tick(ToolFilter filter, const FilterChange &change, const KnownTools &tools)
{
    QStringList &rules = filter.activeRules();
    if (!unmatches(filter, change)) {
        matchNames(rules, change.operands);
        return filter;
    }

    const QStringList patterns = blockingPatterns(filter, change);
    if (!patterns.isEmpty() && change.onPattern == FilterChange::OnPattern::Refuse) {
        const Message conflict =
            filter.include
                ? Message::tr(
                      "The pattern “%1” enables that tool. Remove the pattern, or replace it with the names to keep.")
                : Message::tr(
                      "The pattern “%1” disables that tool. Remove the pattern, or replace it with the names to disable.");
        return Error{ErrorKind::RuleConflict, conflict.arg(patterns.first())};
    }
    rules = withoutMatchesOf(rules, change.operands);
    if (!patterns.isEmpty() && change.onPattern == FilterChange::OnPattern::SpellOut) {
        if (!tools.complete)
            return incompleteToolListError();
        const RuleSet dropped(patterns);
        const QSet<QString> released(change.operands.begin(), change.operands.end());
        QStringList others = tools.names;
        others.removeIf([&](const QString &name) { return released.contains(name) || dropped.firstMatch(name) < 0; });
        matchNames(rules, others);
    }
    return filter;
}

Status addRules(QStringList &rules, const QStringList &added)
{
    if (added.contains(QString()))
        return Error{ErrorKind::BadInput, Message::tr("A rule cannot be empty. Give a tool’s name or a pattern.")};
    rules += added;
    rules.removeDuplicates();
    return Done{};
}

Error noSuchRule(const QString &rule)
{
    return {ErrorKind::EditRefused, Message::tr("The filter has no rule “%1”.").arg(rule)};
}

Status dropRules(QStringList &rules, const QStringList &dropped)
{
    const QSet<QString> present(rules.cbegin(), rules.cend());
    for (const QString &rule : dropped) {
        if (!present.contains(rule))
            return noSuchRule(rule);
    }
    const QSet<QString> gone(dropped.begin(), dropped.end());
    rules.removeIf([&](const QString &rule) { return gone.contains(rule); });
    return Done{};
}

Status replaceRule(QStringList &rules, const QString &rule, const QString &replacement)
{
    const qsizetype index = rules.indexOf(rule);
    if (index < 0)
        return noSuchRule(rule);
    rules[index] = replacement;
    return addRules(rules, {replacement});
}

/// An `exclude` stays in the file, idle, so that switching back finds its patterns again.
ToolFilter includingOnly(ToolFilter filter, const QStringList &candidates)
{
    QStringList rules;
    matchNames(rules, namesThatAre(true, filter, candidates));
    filter.include = rules;
    return filter;
}

ToolFilter excludingTheHidden(ToolFilter filter, const QStringList &names)
{
    filter.exclude = withoutMatchesOf(filter.exclude, namesThatAre(true, filter, names));
    matchNames(filter.exclude, namesThatAre(false, filter, names));
    filter.include.reset();
    return filter;
}

} // namespace

Error incompleteToolListError()
{
    return {ErrorKind::EditRefused,
            Message::tr("This change needs the server’s whole list of tools. Connect the server first.")};
}

Result<ToolFilter> applyChange(ToolFilter filter, const FilterChange &change, const KnownTools &tools)
{
    Status status = Done{};
    QStringList include = filter.include.value_or(QStringList());
    switch (change.action) {
    case Action::Hide:
    case Action::Expose:
        if (change.operands.contains(QString()))
            return Error{ErrorKind::BadInput, Message::tr("A tool’s name cannot be empty.")};
        return tick(filter, change, tools);
    case Action::AddInclude:
        status = addRules(include, change.operands);
        filter.include = include;
        break;
    case Action::AddExclude:
        status = addRules(filter.exclude, change.operands);
        break;
    case Action::DropInclude:
        status = dropRules(include, change.operands);
        filter.include = include;
        break;
    case Action::DropExclude:
        status = dropRules(filter.exclude, change.operands);
        break;
    case Action::ReplaceRule:
        status = replaceRule(filter.activeRules(), change.operands.value(0), change.operands.value(1));
        break;
    case Action::UseOnlyThese:
        if (!tools.complete)
            return incompleteToolListError();
        return filter.include ? filter : includingOnly(filter, tools.names);
    case Action::UseAllExcept:
        if (!tools.complete)
            return incompleteToolListError();
        return filter.include ? excludingTheHidden(filter, tools.names) : filter;
    case Action::KeepReadOnly:
        if (!tools.complete)
            return incompleteToolListError();
        return includingOnly(filter, tools.readOnly);
    case Action::ExposeAll:
        filter.include.reset();
        break;
    case Action::SetResources:
        filter.resources = change.on;
        break;
    case Action::SetPrompts:
        filter.prompts = change.on;
        break;
    }
    if (!status)
        return status.error();
    return filter;
}

QStringList blockingPatterns(const ToolFilter &filter, const FilterChange &change)
{
    if (!unmatches(filter, change))
        return {};
    QStringList patterns = filter.activeRules();
    patterns.removeIf(namesOneTool);
    const QStringList harmless = withoutMatchesOf(patterns, change.operands);
    patterns.removeIf([&](const QString &pattern) { return harmless.contains(pattern); });
    return patterns;
}

} // namespace patchbay
