#include "core/platform/filesystem.h"

#include "core/base/logging.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace patchbay {

namespace {

constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

QFile::Permissions rightsBeyond(OthersMay allowed)
{
    // Many systems give each user a group, and files that it may write.
    return allowed == OthersMay::Read ? QFile::WriteOther
                                      : QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther
                                            | QFile::WriteOther | QFile::ExeOther;
}

} // namespace

Result<FileLock> FileLock::acquire(const QString &path, Duration timeout)
{
    return lock(::open(QFile::encodeName(path).constData(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), path,
                timeout);
}

Result<FileLock> FileLock::tryFolder(const QString &path)
{
    return lock(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC), path, Duration::zero());
}

Result<FileLock> FileLock::lock(qintptr descriptor, const QString &path, Duration timeout)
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
    while (::flock(int(descriptor), LOCK_EX | LOCK_NB) != 0) {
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
    qCDebug(lcLock) << "Locked" << path;
    return file;
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0)
        ::close(int(m_descriptor));
}

void FileLock::allowMove() {}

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

QString canonicalPath(const QString &path)
{
    return QFileInfo(path).canonicalFilePath();
}

bool mayBeInUse(const QFileDevice &)
{
    return false;
}

Status prepareTrash()
{
    // Qt 6.4 makes the trash only if its parent exists, and without a trash it uses the working directory.
    return makePrivateFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Trash");
}

bool syncToDisk(QFileDevice &file)
{
    return ::fsync(file.handle()) == 0 || errno == EINVAL; // EINVAL: this file system has nothing to sync.
}

bool inheritOwnership(QFileDevice &file, const QString &path)
{
    struct stat original = {};
    if (::stat(QFile::encodeName(path).constData(), &original) != 0)
        return file.setPermissions(ownerOnly);
    if (::fchown(file.handle(), original.st_uid, original.st_gid) != 0)
        qCInfo(lcStorage) << "Could not keep the owner of" << path << qt_error_string();
    return true;
}

Status makePrivateFolder(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Done{};
    if (Status parent = makePrivateFolder(info.absolutePath()); !parent)
        return parent;
    if (QDir().mkdir(path, ownerOnly | QFile::ExeOwner))
        return Done{};
    const QString reason = qt_error_string();
    if (QFileInfo(path).isDir()) // Another process was quicker.
        return Done{};
    return Error{ErrorKind::File, Message::tr("Cannot create the folder %1: %2.").arg(path).arg(reason)};
}

bool openPrivately(QFile &file, QIODevice::OpenMode mode)
{
    return file.open(mode, ownerOnly);
}

void makePrivate(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() && !QFile::setPermissions(path, info.isDir() ? ownerOnly | QFile::ExeOwner : ownerOnly))
        qCWarning(lcStorage) << "Could not make" << path << "private:" << qt_error_string();
}

bool isTooOpen(const QString &path, OthersMay allowed)
{
    return QFile::permissions(path).testAnyFlags(rightsBeyond(allowed));
}

Status restrictAccess(const QString &path, OthersMay allowed)
{
    if (QFile file(path); !file.setPermissions(file.permissions() & ~rightsBeyond(allowed)))
        return Error{ErrorKind::File,
                     Message::tr("Cannot change the mode of %1: %2.").arg(path).arg(file.errorString())};
    return Done{};
}

Message privacyAdvice(const QString &path)
{
    return Message::tr("Make it private: chmod go= %1").arg(quotedForShell(path));
}

} // namespace patchbay
