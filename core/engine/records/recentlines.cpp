#include "core/engine/records/recentlines.h"

#include "core/base/limits.h"

namespace patchbay {

void RecentLines::add(LogLine line)
{
    m_characters += line.text.text().size();
    m_lines.push_back(std::move(line));
    while (std::ssize(m_lines) > limits::logLines || m_characters > limits::logCharacters) {
        m_characters -= m_lines.front().text.text().size();
        m_lines.pop_front();
    }
}

void RecentLines::repeatLast(qint64 time)
{
    ++m_lines.back().count;
    m_lines.back().time = time;
}

} // namespace patchbay
