#include "core/engine/calls/agenttranslation.h"

#include "core/base/text.h"
#include "core/mcp/protocol/extensions.h"
#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

RawJson capabilitiesFor(const RawJson &ofAgent, const ServerEntry &entry, bool isPassedThrough)
{
    RawObject capabilities(ofAgent);
    RawObject extensions =
        onlyMembers(RawObject(capabilities["extensions"]), {mcp::tasksExtension, mcp::appsExtension});
    if (!isPassedThrough) {
        capabilities.remove("tasks");
        capabilities.set("elicitation", RawJson::read(R"({"form":{},"url":{}})"));
        extensions.set(mcp::tasksExtension, RawObject().toRaw());
    }
    capabilities.set("extensions", extensions.isEmpty() ? RawJson() : extensions.toRaw());
    if (!entry.connection.offersElicitation)
        capabilities.remove("elicitation");
    if (!entry.sampling.enabled)
        capabilities.remove("sampling");
    return capabilities.toRaw();
}

void adaptResult(RawObject &result, const ClientContext &agent, const std::string &method)
{
    if (!agent.isStateless) {
        result.remove("resultType");
        if (RawObject meta(result["_meta"]); meta.remove(mcp::serverKey))
            result.set("_meta", meta.isEmpty() ? RawJson() : meta.toRaw());
        if (!result["structuredContent"].isObject()) // Before 2026-07-28 nothing else is valid there.
            result.remove("structuredContent");
        return;
    }
    static const RawJson complete = RawJson::string("complete");
    const auto supply = [&](std::string_view key, const RawJson &value) {
        if (result[key].isNull())
            result.set(key, value);
    };
    supply("resultType", complete);
    if (method == "resources/read" && result["resultType"] == complete) {
        supply("ttlMs", RawJson::number(0));
        supply("cacheScope", RawJson::string("private"));
    }
}

bool canRelay(const ClientContext &agent, const RawJson &error)
{
    return error.exists()
           && (error["code"].toDouble() != rpc::linkRequired
               || (!agent.isStateless && RawJson::read(agent.capabilities)["elicitation"]["url"].exists()));
}

RawJson errorFor(const ClientContext &agent, const RawJson &error)
{
    RawObject members(error);
    bool isWhole = false;
    const qint64 code = members["code"].text().toLongLong(&isWhole);
    if (!isWhole || !members["message"].isString())
        return RawJson::of(rpc::error(rpc::internalError, QString::fromUtf8(error.text())));
    // The first two are about our own way to the server, and the third is not of the agent's era.
    if (code == rpc::headerMismatch || code == rpc::unsupportedVersion)
        members.set("code", RawJson::number(rpc::internalError));
    else if (agent.isStateless && code == rpc::resourceNotFound)
        members.set("code", RawJson::number(rpc::invalidParams));
    return members.toRaw();
}

/// Nothing but these tie an agent's answer to the round or the task that asked for it.
QString PassedInput::samplingKey(const RawJson &name, const RawObject &holder) const
{
    return shortHash(
        QStringList{m_agent, m_tool, name.toString(), holder["requestState"].toString(), holder["taskId"].toString()}
            .join(u'\n'));
}

Status PassedInput::admitRequests(RawObject &result) const
{
    const RawObject requests(result["inputRequests"]);
    RawObject admitted;
    for (const auto &[name, json] : requests.members()) {
        RawObject input(json);
        const InputRequest kind{input["method"].toStdString(), {}};
        if (kind.isElicitation() && !m_server.entry().connection.offersElicitation)
            return Error{ErrorKind::NotAllowed,
                         Message::tr("The server asks for a form, and its “elicitation.enabled” is off.")};
        if (kind.isSampling()) {
            Json params = input["params"].toJson();
            // A task repeats its request at each poll.
            const QString key = samplingKey(name, result);
            const bool isRepeat = result.contains("taskId") && m_server.sampling().hasRecorded(key);
            if (Status allowed = m_server.sampling().admit(m_server.entry().sampling, params, isRepeat); !allowed)
                return allowed;
            if (!isRepeat)
                m_server.sampling().recordRequest(key);
            input.set("params", RawJson::of(params));
        }
        input.set("method", input["method"]); // Only the one that was checked.
        admitted.append({name, input.toRaw()});
    }
    if (result["inputRequests"].isArray() || !admitted.isEmpty())
        result.set("inputRequests", admitted.toRaw());
    return Done{};
}

Status PassedInput::checkResponses(const RawObject &params) const
{
    const SamplingSettings &settings = m_server.entry().sampling;
    const RawObject responses(params["inputResponses"]);
    for (const auto &[name, response] : responses.members()) {
        const bool isSampled = response["role"].exists() || response["model"].exists()
                               || (response["content"].exists() && !response["action"].exists());
        if (!isSampled)
            continue;
        if (Status allowed = SamplingGuard::checkModel(settings, response.toJson()); !allowed)
            return allowed;
        if (Status inTime = m_server.sampling().checkInTime(settings, samplingKey(name, params)); !inTime)
            return inTime;
    }
    return Done{};
}

} // namespace patchbay
