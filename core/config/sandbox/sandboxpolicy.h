#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace patchbay {

/// What a sandboxed server may use.
struct SandboxPolicy
{
    QStringList read{};  ///< Folders.
    QStringList write{}; ///< Folders that it may read too.
    QStringList hosts{}; ///< Each is a HostRule.
    bool anyHost = false;

    bool operator==(const SandboxPolicy &) const = default;
    void serialize(auto &wire) { wire("read", read, "write", write, "hosts", hosts, "anyHost", anyHost); }
};

/// The call of `patchbay-cli sandbox-exec` that stands before a sandboxed server's command.
struct SandboxWrapper
{
    QString program{};
    SandboxPolicy policy{};
    QStringList variables{}; ///< The names of those that the server gets, beyond the few that every program needs.
    QString home{};          ///< The config folder. Empty for the usual one.
    QString id{};            ///< Names the server's private home.

    /// From the verb to the `--`.
    QStringList arguments() const;

    bool operator==(const SandboxWrapper &) const = default;
};

inline constexpr auto sandboxVerb = "sandbox-exec";
/// With this code the wrapper says that it did not start the server.
inline constexpr int sandboxFailedCode = 125;

/// A sentence or two for the user.
Message describeGrants(const SandboxPolicy &policy);
/// The same, for a place that does not say otherwise that there is a sandbox.
Message describeSandbox(const SandboxPolicy &policy);
/// With `~` filled in.
QStringList cleanFolders(QStringList folders, const QString &userHome);

/// Checks the words alone, without looking at the file system. A folder may start with `~`.
Status checkSandboxPolicy(const SandboxPolicy &policy);
/// Fails for a command such as docker, whose work is done by a process that no sandbox of ours holds.
Status checkConfinable(const QString &command);

} // namespace patchbay
