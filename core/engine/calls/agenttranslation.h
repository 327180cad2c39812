#pragma once

#include "core/engine/servers/supervisor.h"

/// What has to change between an agent and a server, be that for their eras or for the entry's policy.
namespace patchbay {

/// What a stateless server is told that its client can do. For an agent that is asked through us, the window takes
/// the forms and Patchbay follows the tasks.
RawJson capabilitiesFor(const RawJson &ofAgent, const ServerEntry &entry, bool isPassedThrough);

/// Adds or removes the members that only one era has.
void adaptResult(RawObject &result, const ClientContext &agent, const std::string &method);

/// Whether the agent can act on this JSON-RPC error, which may be absent. Otherwise it gets the cause in words.
bool canRelay(const ClientContext &agent, const RawJson &error);
RawJson errorFor(const ClientContext &agent, const RawJson &error);

/// Holds requests for input that go to an agent inside a result, and the agent's answers, to the entry's policy.
class PassedInput
{
public:
    PassedInput(Supervisor &server, const QString &agent, const QString &tool)
        : m_server(server)
        , m_agent(agent)
        , m_tool(tool)
    {}

    /// Caps the result's sampling requests in place.
    Status admitRequests(RawObject &result) const;
    Status checkResponses(const RawObject &params) const;

private:
    QString samplingKey(const RawJson &name, const RawObject &holder) const;

    Supervisor &m_server;
    const QString &m_agent;
    const QString &m_tool;
};

} // namespace patchbay
