#include "core/storage/filewatcher.h"

#include "core/base/logging.h"
#include "core/platform/filesystem.h"

#include <QFileInfo>
#include <QSet>

namespace patchbay {
namespace {

QString nearestExistingFolder(const QString &file)
{
    QFileInfo folder(QFileInfo(file).absolutePath());
    while (!folder.isDir() && folder.absolutePath() != folder.absoluteFilePath()) // A drive may be missing too.
        folder = QFileInfo(folder.absolutePath());
    return folder.filePath();
}

} // namespace

FileWatcher::FileWatcher(QStringList files, Clock &clock)
    : m_files(std::move(files))
    , m_clock(clock)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatcher::onActivity);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::compareStamps);
    m_poll.callOnTimeout(this, &FileWatcher::compareStamps);
    m_poll.start(std::chrono::seconds(1));
    watchCurrentPaths();
}

void FileWatcher::setFiles(QStringList files)
{
    if (std::exchange(m_files, std::move(files)) != m_files)
        watchCurrentPaths();
}

void FileWatcher::watchCurrentPaths()
{
    m_stamps = currentStamps();
    QSet<QString> paths;
    for (const QString &file : std::as_const(m_files)) {
        constexpr int maxLinks = 16;
        QFileInfo hop(file);
        for (int links = 0; links < maxLinks && hop.isSymLink(); ++links) {
            paths.insert(hop.absolutePath());
            hop = QFileInfo(hop.symLinkTarget());
        }
        paths.insert(nearestExistingFolder(hop.filePath()));
        if (hop.exists())
            paths.insert(hop.filePath());
    }
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QStringList refused = paths.isEmpty() ? QStringList() : m_watcher.addPaths(paths.values());
        !refused.isEmpty())
        qCInfo(lcStorage) << "These cannot be watched, and are only polled:" << refused;
}

QByteArrayList FileWatcher::currentStamps() const
{
    QByteArrayList stamps;
    for (const QString &file : m_files)
        stamps.append(fileStamp(file));
    return stamps;
}

void FileWatcher::compareStamps()
{
    const QByteArrayList former = std::exchange(m_stamps, currentStamps());
    if (former != m_stamps)
        onActivity();
}

void FileWatcher::onActivity()
{
    constexpr Duration pause(120);
    constexpr Duration maxDelay(800);
    if (!m_pause)
        m_firstActivity = m_clock.now();
    m_pause = m_clock.after(std::min(pause, maxDelay - m_clock.since(m_firstActivity)), [this] {
        m_pause.reset();
        watchCurrentPaths();
        emit changed();
    });
}

} // namespace patchbay
