#include "core/engine/calls/callpolicy.h"

#include "core/base/text.h"
#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

std::optional<RawObject> checkedParams(const std::string &method, const RawObject &params)
{
    RawObject checked;
    if (method == "tools/call") {
        checked = onlyMembers(params, {"name", "arguments", "inputResponses", "requestState", "task"});
    } else if (method == "prompts/get") {
        checked = onlyMembers(params, {"name", "arguments", "inputResponses", "requestState"});
    } else if (method == "resources/read") {
        checked = onlyMembers(params, {"uri", "inputResponses", "requestState"});
    } else if (method == "completion/complete") {
        checked = onlyMembers(params, {"argument", "context"});
        checked.set("ref", onlyMembers(RawObject(params["ref"]), {"type", "name", "title", "uri"}).toRaw());
    } else if (method == "tasks/get" || method == "tasks/update" || method == "tasks/cancel"
               || method == "tasks/result") {
        checked = onlyMembers(params, {"taskId", "inputResponses"});
    } else if (!ListKind::byMethod(method)) {
        return std::nullopt;
    }
    if (const RawJson meta = params["_meta"]; meta.isObject())
        checked.set("_meta", meta);
    return checked;
}

Result<const Tool *> findExposedTool(Supervisor &server, const QString &name, bool isForUser)
{
    const ExposedTools &exposed = server.exposedTools();
    const Tool *tool = exposed.catalog()->find(name);
    if (tool && exposed.exposes(*tool))
        return tool;

    const ServerEntry &entry = server.entry();
    if (!tool) {
        // An agent must not learn the names of hidden tools this way.
        const QString nearest = isForUser ? nearMiss(name, exposed.catalog()->list().knownTools().names) : QString();
        const Message cause = nearest.isEmpty() ? Message::tr("“%1” has no tool named “%2”.")
                                                : Message::tr("“%1” has no tool named “%2”. Did you mean “%3”?");
        return Error{ErrorKind::UnknownName, cause.arg(entry.name).arg(name).arg(nearest)};
    }
    if (tool->withheld)
        return Error{ErrorKind::ToolHidden, Message::tr("“%1” cannot be called. %2").arg(name).arg(tool->warning)};
    const Message cause =
        tool->awaitsReviewUnder(entry.filter)
            ? Message::tr(
                  "“%2” is new or has changed, and “%1” is untrusted. Review it in the panel, or with “patchbay-cli review %1”.")
            : Message::tr("The filter of “%1” hides “%2”. Expose it first.");
    return Error{ErrorKind::ToolHidden, cause.arg(entry.name).arg(name)};
}

Status checkExposure(const ServerEntry &entry, const RelayedRequest &request)
{
    const bool isAboutPrompts = request.method == "completion/complete" ? request.params["ref"]["type"].is("ref/prompt")
                                                                        : request.method.starts_with("prompts/");
    if (request.method.starts_with("tasks/") || (isAboutPrompts ? entry.filter.prompts : entry.filter.resources))
        return Done{};
    const Message cause = isAboutPrompts ? Message::tr("The prompts of “%1” are switched off.")
                                         : Message::tr("The resources of “%1” are switched off.");
    return Error{ErrorKind::ToolHidden, cause.arg(entry.name)};
}

Result<ApprovalQuestion> approvalQuestionFor(const Supervisor &server, const RelayedRequest &request)
{
    constexpr qsizetype maxLength = 200'000;
    const RawJson given = request.params["arguments"];
    const bool mayFit = given.size() <= 6 * maxLength; // An escape is six bytes.
    const QString arguments = given.isNull() || !mayFit ? "{}" : QString::fromUtf8(given.indented());
    if (!mayFit || arguments.size() > maxLength) {
        const Message cause =
            Message::tr("“%1” is untrusted, and the arguments of “%2” are too long to be shown for approval.");
        return Error{ErrorKind::NotAllowed, cause.arg(request.server).arg(request.tool)};
    }
    return ApprovalQuestion{request.server, request.tool, request.client.name, server.redactor().maskKnown(arguments)};
}

} // namespace patchbay
