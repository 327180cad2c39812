#include "core/engine/logspool.h"

#include "core/base/limits.h"
#include "core/engine/logspool.h"

namespace patchbay {

LogSpool::LogSpool(LogFile file)
    : m_file(std::move(file))
{}

void LogSpool::add(LogLine line)
{
    const QMutexLocker lock(&m_linesMutex);
    m_lines.push_back(std::move(line));
    if (std::ssize(m_lines) > limits::logLines)
        m_lines.pop_front();
}

Status LogSpool::write()
{
    const QMutexLocker writing(&m_fileMutex);
    QByteArray bytes;
    const std::deque<LogLine> lines = takeLines();
    for (const LogLine &line : lines) {
        bytes += line.toText().toUtf8() + '\n';
        if (bytes.size() > limits::mebibyte || &line == &lines.back()) {
            if (Status written = m_file.append(std::exchange(bytes, {})); !written)
                return written;
        }
    }
    return Done{};
}

std::deque<LogLine> LogSpool::takeLines()
{
    const QMutexLocker lock(&m_linesMutex);
    return std::exchange(m_lines, {});
}

} // namespace patchbay
