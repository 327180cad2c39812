#pragma once

#include "core/api/commands/agentcommands.h"
#include "core/engine/servers/supervisor.h"
#include "core/mcp/client/mcpcall.h"

/// What has to change between an agent and a server, be that for their eras or for the entry's policy.
namespace patchbay {

/// What the server is told that its client can do. The window takes the forms of an agent that is asked through us.
Json capabilitiesFor(Json ofAgent, const ServerEntry &entry, bool isPassedThrough);
Json resultFor(const ClientContext &agent, const QString &method, Json result);
Json errorFor(const ClientContext &agent, Json error);

/// Holds an `input_required` result that goes to an agent as it is, and the agent's answers, to the entry's policy.
class PassedInput
{
public:
    PassedInput(Supervisor &server, QString agent, QString tool);

    /// Caps the result's sampling requests in place.
    Status admitRequests(Json &result) const;
    Status checkResponses(const Json &params) const;

private:
    QString samplingKey(const std::string &name, const Json &holder) const;

    Supervisor &m_server;
    QString m_agent;
    QString m_tool;
};

} // namespace patchbay
