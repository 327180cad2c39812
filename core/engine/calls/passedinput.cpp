#include "core/engine/calls/passedinput.h"

#include "core/base/text.h"

namespace patchbay {

PassedInput::PassedInput(Supervisor &server, QString agent, QString tool)
    : m_server(server)
    , m_agent(std::move(agent))
    , m_tool(std::move(tool))
{}

/// Nothing but these tie an agent's answer to the round that asked for it.
QString PassedInput::samplingKey(const std::string &name, const Json &holder) const
{
    return shortHash(
        QStringList{m_agent, m_tool, QString::fromStdString(name), textOf(member(holder, "requestState"))}.join(u'\n'));
}

Status PassedInput::admitRequests(Json &result) const
{
    if (!member(result, "inputRequests").is_structured())
        return Done{};
    for (auto &[name, input] : result["inputRequests"].items()) {
        const InputRequest kind{textOf(member(input, "method")).toStdString(), {}};
        if (kind.isElicitation() && !m_server.entry().connection.offersElicitation)
            return Error{ErrorKind::NotAllowed,
                         Message::tr("The server asks for a form, and its “elicitation.enabled” is off.")};
        if (!kind.isSampling())
            continue;
        if (Status admitted = m_server.sampling().admit(m_server.entry().sampling, input["params"]); !admitted)
            return admitted;
        m_server.sampling().recordRequest(samplingKey(name, result));
    }
    return Done{};
}

Status PassedInput::checkResponses(const Json &params) const
{
    const SamplingSettings &settings = m_server.entry().sampling;
    for (const auto &[name, response] : member(params, "inputResponses").items()) {
        const bool isSampled = response.contains("role") || response.contains("model")
                               || (response.contains("content") && !response.contains("action"));
        if (!isSampled)
            continue;
        if (Status allowed = SamplingGuard::checkModel(settings, response); !allowed)
            return allowed;
        if (Status inTime = m_server.sampling().checkInTime(settings, samplingKey(name, params)); !inTime)
            return inTime;
    }
    return Done{};
}

} // namespace patchbay
