#include "core/engine/calls/agenttranslation.h"

#include "core/base/text.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {

Json capabilitiesFor(Json ofAgent, const ServerEntry &entry, bool isPassedThrough)
{
    Json capabilities = ofAgent.is_object() ? std::move(ofAgent) : Json::object();
    if (!isPassedThrough) {
        capabilities.erase("tasks");
        capabilities["elicitation"] = {{"form", Json::object()}, {"url", Json::object()}};
    }
    if (!entry.connection.offersElicitation)
        capabilities.erase("elicitation");
    if (!entry.sampling.enabled)
        capabilities.erase("sampling");
    return capabilities;
}

Json resultFor(const ClientContext &agent, const QString &method, Json result)
{
    if (!agent.isStateless) {
        result.erase("resultType");
        if (result.contains("_meta") && result["_meta"].is_object() && result["_meta"].erase(mcp::serverKey) > 0
            && result["_meta"].empty())
            result.erase("_meta");
        if (!member(result, "structuredContent").is_object()) // Before 2026-07-28 nothing else is valid there.
            result.erase("structuredContent");
        return result;
    }
    result.emplace("resultType", "complete");
    if (method == "resources/read" && result["resultType"] == "complete") {
        result.emplace("ttlMs", 0);
        result.emplace("cacheScope", "private");
    }
    return result;
}

Json errorFor(const ClientContext &agent, Json error)
{
    constexpr int linkRequired = -32042;
    const Json code = member(error, "code");
    if (!code.is_number_integer() || !member(error, "message").is_string())
        return rpc::error(rpc::internalError, QString::fromUtf8(dumpJson(error)));
    // The first two are about our own way to the server, and the others are not of the agent's era.
    if (code == rpc::headerMismatch || code == rpc::unsupportedVersion || (agent.isStateless && code == linkRequired))
        error["code"] = rpc::internalError;
    else if (agent.isStateless && code == rpc::resourceNotFound)
        error["code"] = rpc::invalidParams;
    return error;
}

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
