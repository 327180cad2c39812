#pragma once

#include "core/config/sandbox/hostrule.h"
#include "core/platform/confinement.h"

namespace patchbay {

/// A call of `npx` or `uvx`, which download a package and run it. In a sandbox those are two steps: the first has the
/// network and nothing of the user's, and the second runs offline.
struct PackageLauncher
{
    QStringList installArguments{}; ///< With these, the same program only installs.
    Variables settings{};           ///< For both steps: the cache, and the user's choice of registry.
    Variables offline{};
    QList<HostRule> registries{};
    QStringList helpers{}; ///< Other programs that it runs.
    Message fault{};       ///< The user's settings cannot be read, and may name another registry than the public one.

    /// Nothing for another program, or for a package that lies on this machine. `outside` are the wrapper's variables.
    /// Blocks.
    static std::optional<PackageLauncher> of(const Confinement &server, const Variables &outside);
    /// Whether a variable is one of these programs' settings.
    static bool isSetting(const QString &name);
};

} // namespace patchbay
