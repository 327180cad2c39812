#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

#include <QFile>

namespace patchbay {

/// An exclusive flock(2), the protocol that Hermes uses. QLockFile is another one, and would not exclude Hermes.
class FileLock
{
public:
    /// Blocks for at most `patience`. The lock file is created owner-only and never deleted.
    static Result<FileLock> acquire(const QString &path, Duration timeout);
    /// Fails with a Timeout if another process holds it, and otherwise where a folder cannot be locked.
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

private:
    explicit FileLock(int descriptor)
        : m_descriptor(descriptor)
    {}
    static Result<FileLock> lock(int descriptor, const QString &path, Duration timeout);

    int m_descriptor; ///< Closing it releases the lock.
};

/// Differs after the file that `path` leads to was written, replaced, created or removed. Empty if there is none.
QByteArray fileStamp(const QString &path);

bool syncToDisk(int descriptor);

/// Gives the open file the owner and group of `path`, where this process may: root must not take over a user's file.
void copyOwner(const QString &path, int descriptor);

} // namespace patchbay
