#pragma once

#include "core/agents/knownagents.h"
#include "core/config/env/environment.h"

/// Looks for known agents on this machine. Every call blocks on the file system, and changes nothing.
namespace patchbay {

struct FoundAgent
{
    const KnownAgent *agent = nullptr;
    QString configFile{}; ///< It need not exist.
    bool isInstalled = false;
};

FoundAgent locateAgent(const KnownAgent &agent, const Environment &environment);
/// Those that are installed, in the table's order.
QList<FoundAgent> findAgents(const Environment &environment);

} // namespace patchbay
