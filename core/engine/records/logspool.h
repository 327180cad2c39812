#pragma once

#pragma once

#include "core/api/values/logline.h"
#include "core/engine/records/logfile.h"
#include "core/engine/records/recentlines.h"

#include <QMutex>

namespace patchbay {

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
