#include "core/platform/filesystem.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace patchbay {

Result<FileLock> FileLock::acquire(const QString &path, Duration timeout)
{
    return lock(::open(QFile::encodeName(path).constData(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), path,
                timeout);
}

Result<FileLock> FileLock::tryFolder(const QString &path)
{
    return lock(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC), path, Duration::zero());
}

Result<FileLock> FileLock::lock(int descriptor, const QString &path, Duration timeout)
{
    const auto failure = [&] {
        const QString reason = qt_error_string();
        return Error{ErrorKind::File, Message::tr("Cannot lock %1: %2.").arg(path).arg(reason)};
    };
    if (descriptor < 0)
        return failure();
    FileLock file(descriptor);

    // flock has no timeout of its own.
    const QDeadlineTimer deadline(timeout);
    while (::flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR)
            return failure();
        if (deadline.hasExpired()) {
            return Error{ErrorKind::Timeout,
                         Message::tr("Another program has held %1 for %2 s. Try again when it is done.")
                             .arg(path)
                             .arg(secondsText(timeout))};
        }
        QThread::msleep(5);
    }
    return file;
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

QByteArray fileStamp(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return QByteArrayList{QByteArray::number(status.st_dev), QByteArray::number(status.st_ino),
                          QByteArray::number(status.st_size),
                          QByteArray::number(QFileInfo(path).metadataChangeTime().toMSecsSinceEpoch())}
        .join(' ');
}

bool syncToDisk(int descriptor)
{
    return ::fsync(descriptor) == 0 || errno == EINVAL; // EINVAL: this file system has nothing to sync.
}

void copyOwner(const QString &path, int descriptor)
{
    struct stat original = {};
    if (::stat(QFile::encodeName(path).constData(), &original) == 0)
        std::ignore = ::fchown(descriptor, original.st_uid, original.st_gid);
}

} // namespace patchbay
