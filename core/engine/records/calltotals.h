#pragma once

#include "core/api/commands/activitycommands.h"

#include <map>

namespace patchbay {

/// Sums up calls by tool or by agent. It counts how often each duration occurs, so that the median stays exact as
/// calls are added.
class CallTotals
{
public:
    using Names = std::tuple<QString, QString, QString>; ///< The agent, the server and the tool.

    /// Calls that all took `duration`.
    void add(const Names &names, Duration duration, const CallTally &tally, const QDateTime &lastCall);
    /// Those with the most calls, in that order.
    QList<CallTotal> busiest(qsizetype limit) const;

private:
    struct Group
    {
        CallTotal total;
        std::map<Duration, qint64> callsByDuration;

        Duration median() const;
    };

    std::map<Names, Group> m_groups;
};

} // namespace patchbay
