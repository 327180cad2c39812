#pragma once

#include "core/api/commands/activitycommands.h"
#include "core/base/result.h"

#include <memory>

namespace patchbay {

/// The calls of the last 30 days, in SQLite. Any number of processes may use it. Every call blocks, and has a
/// connection of its own, so any thread may make it.
class CallDatabase
{
public:
    struct Entry
    {
        CallRecord record;
        CallPayload payload;
    };

    explicit CallDatabase(const QString &ownFolder);

    const QString &path() const { return m_path; }

    /// Fails if the file is damaged.
    Status check() const;
    /// Also drops what has become too old.
    Status append(const QList<Entry> &entries, const QDateTime &now) const;
    Status forgetPayloads() const;

    Result<Activity> read(const QueryActivity &query, const QDateTime &now) const;
    Result<CallPayload> payloadOf(qint64 id) const;
    Result<QList<ToolUse>> countCalls(const QDateTime &now) const;
    Result<ToolUsage> usageWithout(const QString &agent, const QDateTime &now) const;

private:
    class Connection;
    template<typename Answer>
    struct Tally;
    struct Matches;
    struct Uses;

    Result<ToolUsage> readUsage(Tally<Uses> &tally, const std::optional<QString> &ignoredAgent,
                                const QDateTime &now) const;

    QString m_path;
    std::shared_ptr<Tally<Matches>> m_activity;
    std::shared_ptr<Tally<Uses>> m_uses;
    std::shared_ptr<Tally<Uses>> m_usesByOthers;
};

} // namespace patchbay
