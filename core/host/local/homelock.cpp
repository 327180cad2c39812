#include "core/host/local/homelock.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/platform/localipc.h"
#include "core/storage/versionedfile.h"

#include <QFileInfo>
#include <QLocalServer>

namespace patchbay {

namespace {

VersionedFile addressFile(const Home &home)
{
    return {home.ownFolder() + "/engine.json", 1, limits::mebibyte};
}

} // namespace

Result<HomeLock> HomeLock::take(const Home &home, const Variables &process)
{
    if (const Status folder = makePrivateFolder(home.ownFolder()); !folder)
        return folder.error();
    const auto folderLock = std::make_shared<Result<FileLock>>(FileLock::tryFolder(home.folder));
    if (!*folderLock && folderLock->error().kind == ErrorKind::Timeout)
        return folderLock->error();
    logFailure(lcLock(), "lock the home's folder", *folderLock);
    return HomeLock{{}, folderLock, {}, {}}.restored(home, process);
}

QStringList HomeLock::files(const Home &home) const
{
    return {socket, addressFile(home).path(), home.engineLockFile()};
}

Result<HomeLock> HomeLock::restored(const Home &home, const Variables &process) const
{
    if (const Status folder = makePrivateFolder(home.ownFolder()); !folder)
        return folder.error();
    HomeLock held = *this;
    if (!lock || fileStamp(home.engineLockFile()) != lockStamp) {
        Result<FileLock> taken = FileLock::acquire(home.engineLockFile(), Duration::zero());
        if (taken)
            held.lock = std::make_shared<FileLock>(std::move(*taken));
        else if (!lock)
            return taken.error();
        else
            logFailure(lcLock(), "lock the home again", taken);
        held.lockStamp = fileStamp(home.engineLockFile());
    }
    if (!socketExists(socket)) {
        const Result<QString> path = privateSocketPath(process, homeIdOf(home) + ".sock");
        if (!path)
            return path.error();
        held.socket = *path;
        QLocalServer::removeServer(*path); // Left by an engine that was killed.
    }
    const Status written =
        publishedSocket(home) == held.socket ? Done{} : addressFile(home).overwrite({{"socket", held.socket}});
    return written ? Result<HomeLock>(held) : written.error();
}

QString publishedSocket(const Home &home)
{
    const Result<VersionedFile::Contents> address = addressFile(home).read();
    logFailure(lcLock(), "read the engine's address", address);
    const QString socket = address ? textOf(member(address->header, "socket")) : QString();
    // A copy of a home brings the original's file along.
    return QFileInfo(socket).baseName() == homeIdOf(home) ? socket : QString();
}

} // namespace patchbay
