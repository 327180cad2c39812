#pragma once

#include "core/config/env/environment.h"
#include "core/config/store/home.h"
#include "core/platform/filesystem.h"

#include <memory>

namespace patchbay {

/// Whoever holds a home's lock runs its engine. The socket's path is kept beside the lock, in the home, because a
/// terminal, a cron job and the desktop may each have another runtime directory. Every call blocks.
struct HomeLock
{
    std::shared_ptr<FileLock> lock;
    std::shared_ptr<Result<FileLock>> folderLock; ///< On the home itself, so it holds even if the lock file is deleted.
    QString socket;
    QByteArray lockStamp;

    /// Fails with a Timeout if another process holds it.
    static Result<HomeLock> take(const Home &home, const Variables &process);
    /// The files by which others find the holder.
    QStringList files(const Home &home) const;
    /// This lock, with whichever of its files are gone made again. The socket's path is chosen anew if that is gone.
    Result<HomeLock> restored(const Home &home, const Variables &process) const;
};

/// Where the last holder listened. Empty if there never was one.
QString publishedSocket(const Home &home);

} // namespace patchbay
