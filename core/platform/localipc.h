#pragma once

#include "core/base/result.h"
#include "core/platform/variables.h"

#include <QIODevice>

#include <memory>
#include <optional>

class QLocalServer;
class QLocalSocket;

namespace patchbay {

/// Sockets between the processes of one user.

/// The path of a socket in a folder that only this user can enter: in the runtime directory, or else under /tmp.
/// Creates the folder, and refuses one that somebody else has prepared. On Windows the path only names a pipe.
Result<QString> privateSocketPath(const Variables &process, const QString &name);
/// Listens so that only this user can connect.
bool listenPrivately(QLocalServer &server, const QString &path);

/// False once it has been taken from its listener, as when the runtime directory is removed.
bool socketExists(const QString &path);

/// The process at the other end, if it is this user's.
std::optional<qint64> ownPeerOf(const QLocalSocket &socket);

/// Takes over a connected socket that has read nothing yet. Each call crosses it twice, and QLocalSocket would pass it
/// through three buffers and a turn of the event loop.
std::unique_ptr<QIODevice> streamOf(std::unique_ptr<QLocalSocket> socket);

} // namespace patchbay
