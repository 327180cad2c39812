#pragma once

#include "core/api/commands/agentcommands.h"
#include "core/mcp/client/mcpcall.h"

/// What has to change between an agent and a server, be that for their eras or for the entry's policy.
namespace patchbay {

/// What the server is told that its client can do. The window takes the forms of an agent that is asked through us.
Json capabilitiesFor(Json ofAgent, const ServerEntry &entry, bool isPassedThrough);
Json resultFor(const ClientContext &agent, const QString &method, Json result);
Json errorFor(const ClientContext &agent, Json error);

} // namespace patchbay
