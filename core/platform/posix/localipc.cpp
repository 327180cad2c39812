#include "core/platform/localipc.h"

#include <QFile>
#include <QLocalSocket>

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace patchbay {

namespace {

bool makeOwnFolder(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    ::mkdir(name.constData(), S_IRWXU);
    struct stat folder = {};
    return ::lstat(name.constData(), &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == ::geteuid()
           && (folder.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

} // namespace

Result<QString> privateSocketPath(const Variables &process, const QString &name)
{
    const QString runtime = process.value("XDG_RUNTIME_DIR") + "/patchbay";
    const QString fallback = "/tmp/patchbay-" + QString::number(::geteuid());
    const bool fits = size_t(QFile::encodeName(runtime + u'/' + name).size()) < sizeof(sockaddr_un::sun_path);
    if (process.value("XDG_RUNTIME_DIR").startsWith(u'/') && fits && makeOwnFolder(runtime))
        return runtime + u'/' + name;
    if (makeOwnFolder(fallback))
        return fallback + u'/' + name;
    return Error{
        ErrorKind::File,
        Message::tr("%1 is not a folder that only you can enter. Remove it, or set XDG_RUNTIME_DIR.").arg(fallback)};
}

bool socketExists(const QString &path)
{
    return QFile::exists(path);
}

std::optional<qint64> ownPeerOf(const QLocalSocket &socket)
{
    ucred peer = {};
    socklen_t size = sizeof(peer);
    if (::getsockopt(int(socket.socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0
        || peer.uid != ::geteuid())
        return std::nullopt;
    return peer.pid;
}

} // namespace patchbay
