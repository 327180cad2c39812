#include "core/config/filter/bulkchange.h"

#include "core/config/filter/rulesynthesis.h"

#include <QSet>

namespace patchbay {
namespace {

QStringList listWithout(QStringList list, const QStringList &removed)
{
    const QSet<QString> gone(removed.begin(), removed.end());
    list.removeIf([&](const QString &item) { return gone.contains(item); });
    return list;
}

QStringList namesUnmatchedBy(const QStringList &rules, QStringList names)
{
    const RuleSet matcher(rules);
    names.removeIf([&](const QString &name) { return matcher.firstMatch(name) >= 0; });
    return names;
}

struct ToolSelection
{
    QStringList enabled;
    QStringList disabled;
};

ToolSelection selectionAfter(const ToolFilter &filter, BulkAction action, const QStringList &operands,
                             QStringList names)
{
    if (action != BulkAction::ReplacePatterns)
        names += operands;
    names.removeDuplicates();
    const QStringList unmatched = namesUnmatchedBy(filter.activeRules(), names);
    QStringList disabled = filter.include ? unmatched : listWithout(names, unmatched);
    if (action == BulkAction::EnableOnly)
        disabled = listWithout(names, operands);
    else if (action == BulkAction::Enable)
        disabled = listWithout(disabled, operands);
    else if (action == BulkAction::Disable)
        disabled += operands;
    const QStringList enabled = listWithout(names, disabled);
    return {enabled, listWithout(names, enabled)};
}

/// Those of `existing` that match nothing unwanted, and new rules for the wanted names that they leave.
QStringList updatedRules(const QStringList &existing, const QStringList &wanted, const QStringList &unwanted,
                         RuleStyle style)
{
    const QList<qsizetype> wrongMatches = RuleSet(existing).countMatches(unwanted);
    QStringList kept;
    for (qsizetype i = 0; i < existing.size(); ++i) {
        if (wrongMatches[i] == 0)
            kept.append(existing[i]);
    }
    const QStringList missing = namesUnmatchedBy(kept, wanted);
    const QStringList added =
        style == RuleStyle::Shortest ? shortestRules(missing, unwanted) : exactRules(missing, unwanted);
    const RuleSet addedMatcher(added);
    kept.removeIf([&](const QString &rule) { return !isPattern(rule) && addedMatcher.firstMatch(rule) >= 0; });
    return kept + added;
}

/// The blocklist stays in the file, idle. No new pattern matches a name on it, even if that tool is gone for now.
ToolFilter asAllowlist(ToolFilter filter, const QStringList &existing, const ToolSelection &tools, RuleStyle style)
{
    QStringList blockedNames = filter.include ? QStringList() : listWithout(filter.exclude, tools.enabled);
    blockedNames.removeIf(isPattern);
    filter.include = updatedRules(existing, tools.enabled, tools.disabled + blockedNames, style);
    return filter;
}

ToolFilter asBlocklist(ToolFilter filter, const QStringList &existing, const ToolSelection &tools, RuleStyle style)
{
    filter.include.reset();
    filter.exclude = updatedRules(existing, tools.disabled, tools.enabled, style);
    return filter;
}

ToolFilter inSameMode(const ToolFilter &filter, const QStringList &existing, const ToolSelection &tools,
                      RuleStyle style)
{
    return filter.include ? asAllowlist(filter, existing, tools, style) : asBlocklist(filter, existing, tools, style);
}

/// Names take the place of each new pattern that could admit a later tool which the old rules would not.
ToolFilter narrowedAllowlist(const ToolFilter &filter, const ToolSelection &tools, RuleStyle style)
{
    // A rule whose only wildcard is `*` contains a pattern if it matches that pattern's text.
    QStringList starred = *filter.include;
    starred.removeIf([](const QString &rule) { return rule.contains(u'?') || rule.contains(u'['); });
    const QStringList rules = *asAllowlist(filter, *filter.include, tools, style).include;
    const QStringList wider = namesUnmatchedBy(starred, listWithout(rules, *filter.include));
    return asAllowlist(filter, listWithout(rules, wider), tools, RuleStyle::Names);
}

ToolFilter inShorterSafeMode(const ToolFilter &filter, const ToolSelection &tools, RuleStyle style)
{
    constexpr qsizetype fewRules = 5;
    const ToolFilter same = inSameMode(filter, filter.activeRules(), tools, style);
    const qsizetype newRules = listWithout(same.activeRules(), filter.activeRules()).size();
    if (filter.include || (newRules <= fewRules && !tools.enabled.isEmpty()))
        return same;
    // A pattern on the allowlist could admit a later tool that a pattern blocks now.
    const bool blocksByPattern = !std::ranges::all_of(filter.exclude, namesOneTool);
    const ToolFilter allowlist = asAllowlist(filter, {}, tools, blocksByPattern ? RuleStyle::Names : style);
    return allowlist.include->size() < newRules ? allowlist : same;
}

} // namespace

Result<ToolFilter> applyBulkAction(const ToolFilter &filter, BulkAction action, const QStringList &operands,
                                   const KnownTools &tools, RuleStyle style)
{
    const ToolSelection selection = selectionAfter(filter, action, operands, tools.names);
    if (action == BulkAction::EnableOnly)
        return asAllowlist(filter, {}, selection, tools.complete ? style : RuleStyle::Names);
    const bool changesTools = action == BulkAction::Enable || action == BulkAction::Disable;
    if (!tools.complete) {
        const ToolFilter named = inSameMode(filter, filter.activeRules(), selection, RuleStyle::Names);
        if (changesTools && std::ranges::all_of(listWithout(filter.activeRules(), named.activeRules()), namesOneTool))
            return named;
        return incompleteToolListError();
    }
    if (action == BulkAction::Disable && filter.include)
        return narrowedAllowlist(filter, selection, style);
    if (changesTools)
        return inShorterSafeMode(filter, selection, style);
    if (action == BulkAction::ReplacePatterns)
        return inSameMode(filter, listWithout(filter.activeRules(), operands), selection, RuleStyle::Names);
    return action == BulkAction::UseAllowlist
               ? asAllowlist(filter, filter.include.value_or(QStringList()), selection, style)
               : asBlocklist(filter, filter.exclude, selection, style);
}

QList<FilterChange> changesBetween(const ToolFilter &before, const ToolFilter &after)
{
    using enum FilterChange::Action;
    QList<FilterChange> changes;
    const auto add = [&](FilterChange::Action action, const QStringList &rules) {
        if (!rules.isEmpty())
            changes.append({action, rules});
    };
    if (before.include && after.include) {
        add(DropInclude, listWithout(*before.include, *after.include));
        add(AddInclude, listWithout(*after.include, *before.include));
    } else if (after.include) {
        changes.append({AddInclude, *after.include});
    } else if (before.include) {
        changes.append({ExposeAll});
    }
    add(DropExclude, listWithout(before.exclude, after.exclude));
    add(AddExclude, listWithout(after.exclude, before.exclude));
    return changes;
}

} // namespace patchbay
