#pragma once

#include "core/config/entry/serverentry.h"
#include "core/sandbox/sandboxedserver.h"

/// What the engine asks about the sandbox of an entry. `settings` must have one. All of it blocks.
namespace patchbay {

/// Fails if the entry names a patchbay-cli that is not there, as after Patchbay was moved.
Result<QString> findWrapperProgram(const ConnectionSettings &settings);
/// The call of the wrapper, with the server's command behind it.
Result<ProcessSpec> wrapperProcess(const ConnectionSettings &settings);
Result<SandboxedServer> sandboxedServerOf(const ConnectionSettings &settings);
/// Why the server cannot start in its sandbox, as far as that can be told without starting it.
Status checkSandbox(const ConnectionSettings &settings);
/// Looks at the folders alone, even if the server's program is missing.
Status checkSandboxFolders(ConnectionSettings settings);

/// Folders that the command names or runs in, and that the sandbox does not grant.
QStringList ungrantedFolders(const ConnectionSettings &settings, const QString &configRoot);

} // namespace patchbay
