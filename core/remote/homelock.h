#pragma once

#include "core/base/posixfiles.h"
#include "core/config/environment.h"
#include "core/config/home.h"

#include <memory>

namespace patchbay {

/// Whoever holds a home's lock runs its engine. The socket's path is kept beside the lock, in the home, because a
/// terminal, a cron job and the desktop may each have another runtime directory. Every call blocks.
struct HomeLock
{
    std::shared_ptr<FileLock> lock;
    QString socket;

    /// Fails with a Timeout if another process holds it.
    static Result<HomeLock> take(const Home &home, const Variables &process);
    /// For the holder: chooses where to listen, and tells the others.
    static Result<QString> publishSocket(const Home &home, const Variables &process);
};

/// Where the last holder listened. Empty if there never was one.
QString publishedSocket(const Home &home);

} // namespace patchbay
