#include "core/base/posixfiles.h"

#include <QDeadlineTimer>
#include <QThread>

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace patchbay {

Result<FileLock> FileLock::acquire(const QString &path, Duration patience)
{
    const auto failure = [&](const QString &reason) {
        return Error{ErrorKind::File, Message::tr("Cannot lock %1: %2.").arg(path).arg(reason)};
    };
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::Append, QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        return failure(file->errorString());

    // flock has no timeout of its own.
    const QDeadlineTimer deadline(patience);
    while (::flock(file->handle(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK && errno != EINTR)
            return failure(qt_error_string());
        if (deadline.hasExpired()) {
            return Error{ErrorKind::Timeout,
                         Message::tr("Another program has held %1 for %2 s. Try again when it is done.")
                             .arg(path)
                             .arg(secondsText(patience))};
        }
        QThread::msleep(5);
    }
    return FileLock(std::move(file));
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
