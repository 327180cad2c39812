#pragma once

#include "core/api/activitycommands.h"
#include "core/base/result.h"

namespace patchbay {

/// The calls of the last 30 days, in SQLite. Any number of processes may use it. Every call blocks, and has a
/// connection of its own, so any thread may make it.
class HistoryFile
{
public:
    struct Entry
    {
        CallRecord record;
        CallPayload payload;
    };

    explicit HistoryFile(const QString &ownFolder)
        : m_path(ownFolder + "/history.sqlite")
    {}

    const QString &path() const { return m_path; }

    /// Also drops what has become too old.
    Status append(const QList<Entry> &entries, const QDateTime &now) const;
    Status forgetPayloads() const;

    Result<Activity> read(const ReadActivity &query, const QDateTime &now) const;
    Result<CallPayload> payloadOf(qint64 id) const;
    Result<QList<ToolUse>> countCalls(const QDateTime &now) const;

private:
    class Connection;

    QString m_path;
};

} // namespace patchbay
