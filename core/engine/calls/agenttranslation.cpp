#include "core/engine/calls/agenttranslation.h"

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

} // namespace patchbay
