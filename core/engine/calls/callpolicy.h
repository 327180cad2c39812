#pragma once

#include "core/engine/servers/supervisor.h"
#include "core/mcp/protocol/relayedcall.h"

/// What may reach a server. Every route to a tool, a resource or a prompt passes these, at the moment of the call.
namespace patchbay {

/// The parameters that Patchbay knows for the method, and no others: whatever a server's parser makes of odd or
/// repeated keys, it can read only what was checked. Nothing for a method that is not relayed.
std::optional<RawObject> checkedParams(const std::string &method, const RawObject &params);

/// It suggests the nearest of the known names.
Error unknownTool(const QString &server, const QString &name, const QStringList &knownNames);

/// The tool in the server's catalog, or why it cannot be called. Only a user is told of similar names.
Result<const Tool *> findExposedTool(Supervisor &server, const QString &name, bool isForUser);

/// Fails if the entry's filter has switched off the resources or the prompts that the request is about.
Status checkExposure(const ServerEntry &entry, const RelayedRequest &request);

/// Before anything is started: fails if the agent may not use that server, or a rule blocks what the request is about.
Status checkAccess(const AgentScope &scope, const RelayedRequest &request);
/// Once the tool is known: fails if only a read-only one would do.
Status checkEffect(const AgentScope &scope, const RelayedRequest &request, const Tool &tool);

/// The tool whose rules decide whether to ask. For a resource or a prompt, that is the utility tool that reaches it.
/// Empty for a request that is never asked about.
QString askedToolOf(const RelayedRequest &request);

inline bool needsApproval(const ServerEntry &entry, const Tool &tool)
{
    return entry.filter.untrusted && tool.effect != ToolEffect::ReadOnly;
}

/// Shows the arguments as the server would get them. Fails if they are too long for that.
Result<ApprovalQuestion> approvalQuestionFor(const Supervisor &server, const RelayedRequest &request,
                                             const RawJson &given, bool isByRule);

} // namespace patchbay
