#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

#include <QFile>

namespace patchbay {

/// An exclusive lock of the kind that Hermes takes on this system. QLockFile is another kind, and would not exclude
/// Hermes.
class FileLock
{
public:
    /// Blocks for at most `timeout`. The lock file is created owner-only and never deleted.
    static Result<FileLock> acquire(const QString &path, Duration timeout);
    /// Holds even if the lock files in that folder are deleted; where they cannot be, it holds nothing. Fails with a
    /// Timeout if another process holds it, and otherwise where a folder cannot be locked.
    static Result<FileLock> tryFolder(const QString &path);

    FileLock(FileLock &&other) noexcept
        : m_descriptor(std::exchange(other.m_descriptor, -1))
    {}
    FileLock &operator=(FileLock &&other) noexcept
    {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~FileLock();
    Q_DISABLE_COPY(FileLock)

    /// Before its folder is moved. Where an open file prevents that, this releases it; another holder's then does.
    void allowMove();

private:
    explicit FileLock(qintptr descriptor)
        : m_descriptor(descriptor)
    {}
    static Result<FileLock> lock(qintptr descriptor, const QString &path, Duration timeout);

    qintptr m_descriptor; ///< Closing it releases the lock.
};

/// Differs after the file that `path` leads to was written, replaced, created or removed. Empty if there is none.
QByteArray fileStamp(const QString &path);
/// The one spelling of a file that exists, with no link in it. Empty if there is none.
QString canonicalPath(const QString &path);

/// Whether it may have failed only because another program has the file open just now.
bool mayBeInUse(const QFileDevice &file);
/// For QFile::moveToTrash().
Status prepareTrash();

bool syncToDisk(QFileDevice &file);
/// Gives an open file that is to replace `path` the owner of that, where this process may: root must not take over a
/// user's file. If there is none to replace, it is made private.
bool inheritOwnership(QFileDevice &file, const QString &path);

/// Creates the folder and any missing parents, each private: only its owner may use it.
Status makePrivateFolder(const QString &path);
/// A file that this creates is private.
bool openPrivately(QFile &file, QIODevice::OpenMode mode);
/// For a file or folder that exists. A failure is logged.
void makePrivate(const QString &path);

enum class OthersMay { Read, Nothing };
/// Whether other users have more rights to it than that.
bool isTooOpen(const QString &path, OthersMay allowed);
Status restrictAccess(const QString &path, OthersMay allowed);
/// How a user makes it private.
Message privacyAdvice(const QString &path);

} // namespace patchbay
