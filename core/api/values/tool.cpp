#include "core/api/values/tool.h"

namespace patchbay {

QString reviewName(ToolReview review)
{
    return review == ToolReview::Approved ? "approved" : review == ToolReview::Changed ? "changed" : "new";
}

KnownTools ToolList::knownTools() const
{
    KnownTools known{.complete = isKnown() && !partial};
    for (const Tool &tool : tools) {
        if (tool.isUtility())
            continue;
        known.names.append(tool.name);
        if (tool.effect == ToolEffect::ReadOnly)
            known.readOnly.append(tool.name);
    }
    return known;
}

QList<Verdict> evaluateFilter(const QList<Tool> &tools, const ToolFilter &filter)
{
    const RuleSet rules(filter.activeRules());
    QList<Verdict> verdicts;
    verdicts.reserve(tools.size());
    for (const Tool &tool : tools) {
        if (tool.isUtility()) {
            verdicts.append(Verdict{tool.utility == UtilityKind::Resources ? filter.resources : filter.prompts});
        } else {
            const int rule = int(rules.firstMatch(tool.name));
            const bool passes = !tool.withheld && (rule >= 0) == filter.include.has_value();
            verdicts.append(
                {passes && !tool.awaitsReviewUnder(filter), rule, passes && tool.review != ToolReview::Approved});
        }
    }
    return verdicts;
}

ExposureTotals ExposureTotals::of(const QList<Tool> &tools, const QList<Verdict> &verdicts)
{
    Q_ASSERT(verdicts.size() == tools.size());
    ExposureTotals totals;
    for (qsizetype i = 0; i < tools.size(); ++i) {
        totals.ownTools += !tools[i].isUtility();
        totals.toReview += verdicts[i].needsReview;
        if (verdicts[i].exposed) {
            totals.ownExposed += !tools[i].isUtility();
            ++totals.registered;
            totals.tokens += tools[i].tokenCount();
        }
    }
    return totals;
}

} // namespace patchbay
