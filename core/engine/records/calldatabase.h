#pragma once

#include "core/api/commands/activitycommands.h"
#include "core/base/result.h"

#include <map>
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

    Result<Activity> read(const ReadActivity &query, const QDateTime &now) const;
    Result<CallPayload> payloadOf(qint64 id) const;
    Result<QList<ToolUse>> countCalls(const QDateTime &now) const;

private:
    class Connection;
    template<typename Answer>
    struct Tally;
    using UseCounts = std::map<std::pair<QString, QString>, qint64>;

    QString m_path;
    std::shared_ptr<Tally<Activity>> m_activity;
    std::shared_ptr<Tally<UseCounts>> m_uses;
};

} // namespace patchbay
