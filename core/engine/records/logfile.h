#pragma once

#include "core/api/values/logline.h"
#include "core/base/result.h"

#include <QMutex>

#include <deque>

namespace patchbay {

/// The latest lines of a log, within the limits on lines and on characters.
class RecentLines
{
public:
    const std::deque<LogLine> &all() const { return m_lines; }
    void add(LogLine line);
    /// Counts the last line once more.
    void repeatLast(qint64 time);

private:
    std::deque<LogLine> m_lines;
    qsizetype m_characters = 0;
};

/// One server's log on disk: a current file and an older one, together within the limit. Any number of processes may
/// write it. Every call blocks.
class LogFile
{
public:
    LogFile(const QString &ownFolder, const QString &server);

    /// A file that a newer Patchbay wrote is left as it is.
    Status append(const QByteArray &lines) const;
    /// Oldest line first.
    Result<QString> read() const;

private:
    QString m_path;
};

/// Lines on their way to disk. The engine's thread adds them, and the worker pool writes them.
class LogSpool
{
public:
    explicit LogSpool(LogFile file);

    /// Never waits for the disk. Beyond the limit, the oldest line is dropped.
    void add(LogLine line);
    /// Blocks.
    Status write();

    const LogFile &file() const { return m_file; }

private:
    RecentLines takeLines();

    const LogFile m_file;
    QMutex m_fileMutex;
    QMutex m_linesMutex;
    RecentLines m_lines;
};

} // namespace patchbay
