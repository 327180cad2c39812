#pragma once

#include "core/base/result.h"
#include "core/config/env/environment.h"

#include <optional>

class QLocalSocket;

namespace patchbay {

/// The POSIX calls that local sockets need.

/// The path of a socket in a folder that only this user can enter: in the runtime directory, or else under /tmp.
/// Creates the folder, and refuses one that somebody else has prepared.
Result<QString> privateSocketPath(const Variables &process, const QString &name);

/// The process at the other end, if it is this user's.
std::optional<qint64> ownPeerOf(const QLocalSocket &socket);

enum class Ending { Terminate, Kill };
void endProcess(qint64 process, Ending ending);

} // namespace patchbay
