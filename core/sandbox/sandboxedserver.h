#pragma once

#include "core/config/sandbox/sandboxpolicy.h"
#include "core/platform/confinement.h"

namespace patchbay {

struct PackageLauncher;

/// A local server in its sandbox: what `patchbay-cli sandbox-exec` does. All of it blocks.
class SandboxedServer
{
public:
    /// Takes a line for the server's log.
    using Log = std::function<void(const QString &)>;

    /// `command` has the server's own command, and the variables and working directory that the wrapper gets.
    static Result<SandboxedServer> of(const SandboxWrapper &wrapper, const ProcessSpec &command);

    Status checkFolders() const;
    Status checkSupport() const;
    bool installsPackages() const;
    /// The next start installs them again.
    Status forgetPackages() const;
    /// Gives the server's exit code. See runConfined().
    Result<int> run(const Log &log) const;

private:
    SandboxedServer() = default;

    std::optional<PackageLauncher> launcher() const;
    Status install(const PackageLauncher &launcher, const QString &folder, const Log &log) const;
    Result<ConfinedExit> runWithNetwork(const Confinement &confinement, const PackageLauncher *installer,
                                        const Log &log) const;

    SandboxPolicy m_policy;
    Variables m_outside; ///< The wrapper's variables.
    QString m_folder;    ///< Holds the private home and the packages.
    Confinement m_server;
};

} // namespace patchbay
