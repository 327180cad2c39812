#pragma once

#include "core/config/env/environment.h"
#include "core/config/sandbox/sandboxpolicy.h"
#include "core/config/yaml/yamlvalue.h"

/// Hermes would ignore a key of ours and run the server unconfined, so the sandbox is written into `command` and
/// `args`, as a wrapper. These functions take that wrapper off an entry, and put it on.
namespace patchbay {

/// Nothing if the entry has no wrapper, or one with an option that this version does not know.
std::optional<SandboxWrapper> wrapperOf(const YamlValue &entry);
/// The entry with the server's own command and arguments.
YamlValue withoutWrapper(YamlValue entry);
/// `entry` must have none. One without a command, or with a URL, stays as it is.
YamlValue withWrapper(YamlValue entry, const SandboxWrapper &wrapper);

/// The wrapper for a server that gets one now. Its private home is that of the same name and command.
SandboxWrapper newWrapper(const SandboxPolicy &policy, const QString &name, const YamlValue &entry,
                          const Environment &environment);
/// With this installation's program, and the variables and the config folder that `entry` needs.
SandboxWrapper updatedWrapper(SandboxWrapper wrapper, const YamlValue &entry, const Environment &environment);

/// The folder of the default profile, which holds the other profiles.
QString configRootOf(const Environment &environment);

} // namespace patchbay
