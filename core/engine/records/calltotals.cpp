#include "core/engine/records/calltotals.h"

#include <algorithm>

namespace patchbay {

void CallTotals::add(const Names &names, Duration duration, const CallTally &tally, const QDateTime &lastCall)
{
    Group &group = m_groups[names];
    group.callsByDuration[duration] += tally.calls;
    CallTotal &total = group.total;
    std::tie(total.agent, total.server, total.tool) = names;
    total.tally.calls += tally.calls;
    total.tally.failures += tally.failures;
    total.totalDuration += duration * tally.calls;
    total.lastCall = std::max(total.lastCall, lastCall);
}

QList<CallTotal> CallTotals::busiest(qsizetype limit) const
{
    QList<CallTotal> totals;
    for (const auto &[names, group] : m_groups)
        totals.emplaceBack(group.total).medianDuration = group.median();
    std::ranges::stable_sort(totals, std::greater(), [](const CallTotal &total) { return total.tally.calls; });
    return totals.mid(0, limit);
}

/// Of an even number of calls, the shorter of the two in the middle.
Duration CallTotals::Group::median() const
{
    qint64 passed = 0;
    for (const auto &[duration, calls] : callsByDuration) {
        passed += calls;
        if (2 * passed >= total.tally.calls)
            return duration;
    }
    return {};
}

} // namespace patchbay
