#pragma once

#include "core/api/commands/configcommands.h"
#include "core/config/edit/sandboxchange.h"

/// The Host's commands for the sandbox of a local server. What it may use is in ServerStatus::sandbox.
namespace patchbay {

/// It refuses to turn on a sandbox that could not hold, and to grant a folder that could not be granted.
struct ChangeSandbox
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeSandbox";
    QString server;
    SandboxChange change{};
    void serialize(auto &wire) { wire("server", server, "change", change); }
};

struct SandboxReport
{
    Message obstacle{};             ///< Why the server cannot run in a sandbox, if so.
    QStringList ungrantedFolders{}; ///< Its command names them, and would not see them.
    bool installsPackages = false;

    void serialize(auto &wire)
    {
        wire("obstacle", obstacle, "ungrantedFolders", ungrantedFolders, "installsPackages", installsPackages);
    }
};

/// Whether the sandbox is on or not. Without a server, it asks only whether the engine's machine supports one.
struct CheckSandbox
{
    using Reply = SandboxReport;
    static constexpr auto wireName = "CheckSandbox";
    QString server{};
    void serialize(auto &wire) { wire("server", server); }
};

/// Has `npx` or `uvx` install the server's packages again, and restarts it.
struct ReinstallPackages
{
    using Reply = Done;
    static constexpr auto wireName = "ReinstallPackages";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Takes a host off ServerStatus::refusedHosts, for as long as the engine runs. It stays refused.
struct DismissRefusedHost
{
    using Reply = Done;
    static constexpr auto wireName = "DismissRefusedHost";
    QString server;
    QString host;
    void serialize(auto &wire) { wire("server", server, "host", host); }
};

} // namespace patchbay
