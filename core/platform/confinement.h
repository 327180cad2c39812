#pragma once

#include "core/platform/childprocess.h"

#include <functional>

/// Runs a program that sees only the system, its own runtime and what is granted.
namespace patchbay {

class PrivateNetwork;

struct Confinement
{
    /// The program is a path. Its interpreter is looked for on the PATH. Its home and temporary folder are replaced.
    ProcessSpec process{};
    QStringList searchPath{}; ///< For the tool that confines it, which must not come from the program's own folder.
    QString userHome{};
    QStringList read{}; ///< These two are folders that must exist.
    QStringList write{};
    QStringList untrusted{};    ///< Folders that are not in view, but that the server can change at other times.
    QStringList interpreters{}; ///< Others that it will run.
    QStringList runtime{};      ///< More files and folders to read, where they exist.
    QStringList hidden{};       ///< Even within a granted folder. Only a runtime may lie inside one.
    QString privateHome{};      ///< Without one, its home is empty and is not kept.
    QString packages{};         ///< It appears at confinedPackagesFolder().
    bool sharesNetwork = false;
    bool hasStreams = true; ///< Otherwise it has no input, and its output goes to stderr.
};

QString confinedPackagesFolder();
/// The folders with the sockets of the user's session, and with the engine's.
QStringList sessionFolders(const Variables &variables);

/// Fails if this machine cannot confine a program, with the reason and what to do. Blocks while it tries.
Status checkConfinementSupport(const QStringList &searchPath, const QStringList &untrusted = {});
/// Fails if these folders cannot be granted. Blocks on the file system.
Status checkGrants(const Confinement &confinement);

struct ConfinedExit
{
    int code = 0; ///< As in a shell, 128 and the signal if one ended it.
    bool wasAskedToEnd = false;
};

/// For the main thread of a process that has no other job. It runs an event loop until the program and all that the
/// program started have ended, and passes signals on. If such a signal ends the program, it ends this process too.
/// `prepare` is called before the program starts, unless that shares the network. An error means that it never started.
Result<ConfinedExit> runConfined(const Confinement &confinement,
                                 const std::function<Status(PrivateNetwork &)> &prepare);

} // namespace patchbay
