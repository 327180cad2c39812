#include "core/platform/localipc.h"

#include "core/platform/filesystem.h"
#include "core/platform/posix/descriptorstream.h"

#include <QFile>
#include <QLocalServer>
#include <QLocalSocket>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace patchbay {

namespace {

class SocketStream final : public DescriptorStream
{
public:
    explicit SocketStream(int descriptor)
        : DescriptorStream(descriptor, descriptor)
        , m_descriptor(descriptor)
    {}

    ~SocketStream() override
    {
        stopWatching();
        ::close(m_descriptor);
    }

private:
    int m_descriptor;
};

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

bool listenPrivately(QLocalServer &server, const QString &path)
{
    if (!server.listen(path))
        return false;
    makePrivate(path); // Its folder has kept others out so far.
    return true;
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

std::unique_ptr<QIODevice> streamOf(std::unique_ptr<QLocalSocket> socket)
{
    const int descriptor = ::fcntl(int(socket->socketDescriptor()), F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        return socket;
    return std::make_unique<SocketStream>(descriptor);
}

} // namespace patchbay
