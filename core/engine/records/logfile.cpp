#include "core/engine/records/logfile.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/config/filter/toolnames.h"
#include "core/storage/versionedfile.h"

#include <QFileInfo>

namespace patchbay {
namespace {

constexpr QByteArrayView heading = "# Patchbay log, format 1\n";
constexpr qsizetype bytesPerFile = limits::logFileBytes / 2;
constexpr Duration lockTimeout = std::chrono::seconds(5);

} // namespace

LogFile::LogFile(const QString &ownFolder, const QString &server)
    : m_path(ownFolder + "/logs/" + fileStem(server) + ".log")
{}

Status LogFile::append(const QByteArray &lines) const
{
    if (Status folder = makePrivateFolder(QFileInfo(m_path).path()); !folder)
        return folder;
    const Result<FileLock> lock = FileLock::acquire(m_path + ".lock", lockTimeout);
    if (!lock)
        return lock.error();

    QFile file(m_path);
    const auto open = [&] { return openPrivately(file, QIODevice::ReadWrite); };
    const QByteArray start = open() ? file.read(heading.size()) : QByteArray();
    if (start.startsWith(heading.chopped(2)) && start != heading)
        return newerFormatError(m_path);
    if (file.size() + lines.size() > bytesPerFile) {
        file.close();
        QFile::remove(m_path + ".1");
        if (!QFile::rename(m_path, m_path + ".1"))
            qCWarning(lcStorage) << "Could not rotate" << m_path;
        open();
    }
    const QByteArray bytes = file.size() == 0 ? heading.toByteArray() + lines : lines;
    if (!file.isOpen() || !file.seek(file.size()) || file.write(bytes) != bytes.size() || !file.flush())
        return Error{ErrorKind::File, Message::tr("Cannot write the log %1: %2.").arg(m_path).arg(qt_error_string())};
    return Done{};
}

Result<QString> LogFile::read() const
{
    QByteArray text;
    for (const QString &path : {m_path + ".1", m_path}) {
        const Result<FileContent> content = readFile(path, limits::logFileBytes);
        if (!content)
            return content.error();
        const QByteArray bytes = content->value_or(QByteArray());
        text += bytes.startsWith(heading) ? bytes.sliced(heading.size()) : bytes;
    }
    return QString::fromUtf8(text);
}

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
