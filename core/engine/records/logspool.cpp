#include "core/engine/records/logspool.h"

#include "core/base/limits.h"

namespace patchbay {

LogSpool::LogSpool(LogFile file)
    : m_file(std::move(file))
{}

void LogSpool::add(LogLine line)
{
    const QMutexLocker lock(&m_linesMutex);
    m_lines.add(std::move(line));
}

Status LogSpool::write()
{
    const QMutexLocker writing(&m_fileMutex);
    QByteArray bytes;
    const RecentLines lines = takeLines();
    for (const LogLine &line : lines.all()) {
        bytes += line.toText().toUtf8() + '\n';
        if (bytes.size() > limits::mebibyte || &line == &lines.all().back()) {
            if (Status written = m_file.append(std::exchange(bytes, {})); !written)
                return written;
        }
    }
    return Done{};
}

RecentLines LogSpool::takeLines()
{
    const QMutexLocker lock(&m_linesMutex);
    return std::exchange(m_lines, {});
}

} // namespace patchbay
