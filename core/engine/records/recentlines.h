#pragma once

#include "core/api/values/logline.h"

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

} // namespace patchbay
