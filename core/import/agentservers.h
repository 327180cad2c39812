#pragma once

#include "core/import/importedentry.h"

namespace patchbay {

/// A server that one or more agents have.
struct AgentServer
{
    ImportedEntry entry{};
    QStringList agents{};
};

struct AgentServers
{
    QList<AgentServer> servers{}; ///< Their names differ.
    QList<Message> problems{};    ///< One for each config that cannot be read.
};

/// The servers of every known agent on this machine. Those that are the same become one, which exposes no more than
/// any agent that had it switched on. Blocks, and only reads.
AgentServers findAgentServers(const Environment &environment);

} // namespace patchbay
