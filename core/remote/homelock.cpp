#include "core/remote/homelock.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/remote/posixsocket.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString addressFile(const Home &home)
{
    return home.ownFolder() + "/engine.json";
}

} // namespace

Result<HomeLock> HomeLock::take(const Home &home, const Variables &process)
{
    if (const Status folder = makePrivateFolder(home.ownFolder()); !folder)
        return folder.error();
    Result<FileLock> lock = FileLock::acquire(home.ownFolder() + "/engine.lock", Duration::zero());
    const Result<QString> socket = lock ? publishSocket(home, process) : lock.error();
    return socket ? Result<HomeLock>({std::make_shared<FileLock>(std::move(*lock)), *socket}) : socket.error();
}

Result<QString> HomeLock::publishSocket(const Home &home, const Variables &process)
{
    const Result<QString> socket = privateSocketPath(process, markOf(home) + ".sock");
    if (!socket)
        return socket;
    QFile::remove(*socket); // Left by an engine that was killed.
    const Status written = replaceFile(addressFile(home), dumpJson({{"format", 1}, {"socket", *socket}}) + '\n');
    return written ? socket : written.error();
}

QString publishedSocket(const Home &home)
{
    const Result<FileContent> content = readFile(addressFile(home), limits::mebibyte);
    const Result<Json> address = parseJson(content ? content->value_or(QByteArray()) : QByteArray());
    const QString socket = address ? textOf(member(*address, "socket")) : QString();
    // A copy of a home brings the original's file along.
    return QFileInfo(socket).baseName() == markOf(home) ? socket : QString();
}

} // namespace patchbay
