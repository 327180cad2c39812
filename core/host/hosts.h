#pragma once

#include "core/host/connection/connectedhost.h"
#include "core/host/ssh/sshconnection.h"

/// The ways to get a Host.
namespace patchbay {

/// With an engine that is private to this process.
std::unique_ptr<ThreadedHost> makeInProcessHost(const EngineOptions &options, const Caller &caller);
/// Of a home on this machine. It attaches to the engine that runs there, or else runs one.
std::unique_ptr<ThreadedHost> makeLocalHost(const EngineOptions &options, const Caller &caller);
/// Of a home on another machine.
std::unique_ptr<ThreadedHost> makeSshHost(const SshOptions &options, const Caller &caller);
/// A local Host for `serve`, which starts a daemon if need be. It has no window to keep responsive, so it spares each
/// call the trip to another thread. Destroying it runs an event loop, so that must come after the program's own.
std::unique_ptr<Host> makeEndpointHost(const EngineOptions &options, const Caller &caller);
/// The same with an engine that is private to this process.
std::unique_ptr<Host> makePrivateEndpointHost(const EngineOptions &options, const Caller &caller);

} // namespace patchbay
