#pragma once

#include "core/config/edit/entrychange.h"

namespace patchbay {

/// Turns a server's sandbox on if it is off, and changes what it may use.
struct SandboxChange
{
    QStringList read{}; ///< These two also change the access to a folder that is listed.
    QStringList write{};
    QStringList allow{};
    QStringList drop{}; ///< Folders and hosts.
    std::optional<bool> anyHost{};
    bool turnsOff = false;

    void serialize(auto &wire)
    {
        wire("read", read, "write", write, "allow", allow, "drop", drop, "anyHost", anyHost, "turnsOff", turnsOff);
    }
};

/// Even an empty change brings the wrapper up to date.
Result<EntryChange> planSandbox(const ConfigContents &contents, const QString &name, const SandboxChange &change);

} // namespace patchbay
