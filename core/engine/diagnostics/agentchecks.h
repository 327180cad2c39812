#pragma once

#include "core/engine/agents/agentpreviews.h"

namespace patchbay {

/// What is wrong with `agents.yaml`, and which agents get a longer list than they can take.
QList<Finding> checkAgents(const ConfigStatus &config, const QList<AgentInfo> &connected, AgentPreviews &previews);

} // namespace patchbay
