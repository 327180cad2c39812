#pragma once

#include "core/engine/servers/supervisor.h"

namespace patchbay {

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
