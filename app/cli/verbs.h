#pragma once

#include "app/cli/invocation.h"

/// Each verb starts once the config has been read, and ends through its Invocation.
namespace patchbay::verbs {

void list(Invocation &run);
void status(Invocation &run);
void tools(Invocation &run);
void probe(Invocation &run);
void logs(Invocation &run);

void call(Invocation &run);

void enable(Invocation &run);
void disable(Invocation &run);
void filter(Invocation &run);
void add(Invocation &run);
void remove(Invocation &run);
void importServers(Invocation &run);

/// It has a Host only with --registry.
void catalog(Invocation &run);
void install(Invocation &run);

void login(Invocation &run);
void logout(Invocation &run);
void reauth(Invocation &run);

void agents(Invocation &run);
void connectAgent(Invocation &run);
void disconnectAgent(Invocation &run);

void access(Invocation &run);
void overrideTool(Invocation &run);
void search(Invocation &run);
void token(Invocation &run);

void sandbox(Invocation &run);
/// It has no Host and no Invocation, and ends the process as the server ends.
[[noreturn]] void sandboxExec(const QCommandLineParser &options, const Variables &process);

void serve(Invocation &run);
void review(Invocation &run);

void reload(Invocation &run);
void secretsCommand(Invocation &run);
/// These two also start with a config that is broken, as `serve` does if the engine has a last good state.
void doctor(Invocation &run);
void daemon(Invocation &run);

/// These two have no Host.
void bridge(Invocation &run);
void relay(Invocation &run);

} // namespace patchbay::verbs
