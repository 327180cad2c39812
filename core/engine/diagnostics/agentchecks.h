#pragma once

#include "core/engine/agents/agentpreviews.h"
#include "core/engine/diagnostics/checks.h"

namespace patchbay {

/// What is wrong with `agents.yaml`, and which agents get a longer list than they can take.
QList<Finding> checkAgents(const HomeSnapshot &snapshot, const QList<AgentInfo> &connected, AgentPreviews &previews);

} // namespace patchbay
