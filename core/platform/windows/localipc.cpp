#include "core/platform/localipc.h"

#include "core/platform/filesystem.h"
#include "core/platform/windows/knownfolders.h"
#include "core/platform/windows/security.h"

#include <QLocalServer>
#include <QLocalSocket>

namespace patchbay {

/// Qt names the pipe after the path. The folder makes that name this user's, and holds the lock files that go with it.
Result<QString> privateSocketPath(const Variables &process, const QString &name)
{
    const QString folder = localDataFolder(process) + "/patchbay/run";
    const Status made = makePrivateFolder(folder);
    return made ? Result<QString>(folder + u'/' + name) : made.error();
}

/// Any user can take a pipe's name first, so both ends must also ask ownPeerOf().
bool listenPrivately(QLocalServer &server, const QString &path)
{
    server.setSocketOptions(QLocalServer::UserAccessOption);
    return server.listen(path);
}

/// Nobody can take a pipe from its listener.
bool socketExists(const QString &path)
{
    return !path.isEmpty();
}

std::optional<qint64> ownPeerOf(const QLocalSocket &socket)
{
    const auto pipe = reinterpret_cast<HANDLE>(socket.socketDescriptor());
    DWORD flags = 0;
    ULONG id = 0;
    if (!::GetNamedPipeInfo(pipe, &flags, nullptr, nullptr, nullptr)
        || !((flags & PIPE_SERVER_END) ? ::GetNamedPipeClientProcessId(pipe, &id)
                                       : ::GetNamedPipeServerProcessId(pipe, &id)))
        return std::nullopt;
    const Handle peer = ownHandle(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    const QString user = peer ? userOfProcess(peer.get()) : QString();
    return !user.isEmpty() && user == currentUser() ? std::optional<qint64>(id) : std::nullopt;
}

std::unique_ptr<QIODevice> streamOf(std::unique_ptr<QLocalSocket> socket)
{
    return socket;
}

} // namespace patchbay
