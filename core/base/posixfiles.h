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
    static Result<FileLock> acquire(const QString &path, Duration patience);

private:
    explicit FileLock(std::unique_ptr<QFile> file)
        : m_file(std::move(file))
    {}

    std::unique_ptr<QFile> m_file; ///< Closing it releases the lock.
};

bool syncToDisk(int descriptor);

/// Gives the open file the owner and group of `path`, where this process may: root must not take over a user's file.
void copyOwner(const QString &path, int descriptor);

} // namespace patchbay
