#include "models/common/bulkedit.h"

#include "core/base/text.h"

namespace patchbay {
namespace {

void addTotals(ExposureTotals &sum, const QList<Tool> &tools, const ToolFilter &filter)
{
    const ExposureTotals totals = ExposureTotals::of(tools, evaluateFilter(tools, filter));
    sum.ownTools += totals.ownTools;
    sum.ownExposed += totals.ownExposed;
    sum.registered += totals.registered;
    sum.tokens += totals.tokens;
}

/// The lines of one key, if its rules differ. A key without rules is not in the file.
void addRuleDiff(BulkPlan &plan, const QString &key, const QStringList &before, const QStringList &after)
{
    const auto addLine = [&](bool wasThere, bool stays, const QString &text) {
        plan.diff.append((wasThere == stays ? "  " : stays ? "+ " : "- ") + text);
        plan.addedLines += stays && !wasThere;
        plan.removedLines += wasThere && !stays;
    };
    const auto addRules = [&](const QStringList &rules, const QStringList &others, bool areNew) {
        const QSet<QString> shared(others.begin(), others.end());
        for (const QString &rule : rules) {
            if (!shared.contains(rule))
                addLine(!areNew, areNew, "    " + (rule.isEmpty() ? "\"\"" : excerpt(rule, 200)));
        }
    };
    if (before == after)
        return;
    addLine(!before.isEmpty(), !after.isEmpty(), "  " + key + u':');
    addRules(after, before, true);
    addRules(before, after, false);
}

QStringList writtenAllowlist(const ToolFilter &filter)
{
    return filter.include == QStringList() ? QStringList{QString()} : filter.include.value_or(QStringList());
}

} // namespace

Result<BulkPlan> BulkPlan::make(const BulkEdit &edit, const QList<ServerStatus> &statuses, RuleStyle style)
{
    BulkPlan plan;
    for (const ServerStatus &status : statuses) {
        const KnownTools known = status.tools.knownTools();
        const Result<ToolFilter> wanted =
            applyBulkAction(status.filter, edit.action, edit.operands[status.name], known, style);
        if (!wanted)
            return Error{wanted.error().kind, Message::tr("%1: %2").arg(status.name).arg(wanted.error().message)};

        Server server{status.name, status.filter, status.filter, changesBetween(status.filter, *wanted)};
        for (const FilterChange &change : std::as_const(server.changes)) {
            const Result<ToolFilter> changed = applyChange(server.after, change, known);
            if (!changed)
                return changed.error();
            server.after = *changed;
            if (change.action == FilterChange::Action::AddInclude || change.action == FilterChange::Action::AddExclude)
                server.newPatterns += change.operands;
        }
        server.newPatterns.removeIf(namesOneTool);
        addTotals(plan.before, status.tools.tools, server.before);
        addTotals(plan.after, status.tools.tools, server.after);
        if (server.changes.isEmpty())
            continue;
        plan.diff.append("  " + excerpt(server.name, 200) + u':');
        addRuleDiff(plan, "include", writtenAllowlist(server.before), writtenAllowlist(server.after));
        addRuleDiff(plan, "exclude", server.before.exclude, server.after.exclude);
        plan.servers.append(server);
    }
    return plan;
}

bool BulkPlan::addsPatterns() const
{
    return std::ranges::any_of(servers, [](const Server &server) { return !server.newPatterns.isEmpty(); });
}

bool BulkPlan::changesMode() const
{
    return std::ranges::any_of(servers, [](const Server &server) {
        return server.before.include.has_value() != server.after.include.has_value();
    });
}

} // namespace patchbay
