#include "core/engine/calls/callpolicy.h"

#include "core/base/text.h"
#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

namespace {

bool isAboutPrompts(const RelayedRequest &request)
{
    return request.method == "completion/complete" ? request.params["ref"]["type"].is("ref/prompt")
                                                   : request.method.starts_with("prompts/");
}

} // namespace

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

Error unknownTool(const QString &server, const QString &name, const QStringList &knownNames)
{
    const QString nearest = nearMiss(name, knownNames);
    const Message cause = nearest.isEmpty() ? Message::tr("“%1” has no tool named “%2”.")
                                            : Message::tr("“%1” has no tool named “%2”. Did you mean “%3”?");
    return {ErrorKind::UnknownName, cause.arg(server).arg(name).arg(nearest)};
}

Result<const Tool *> findExposedTool(Supervisor &server, const QString &name, bool isForUser)
{
    const ExposedTools &exposed = server.exposedTools();
    const Tool *tool = exposed.catalog()->find(name);
    if (tool && exposed.exposes(*tool))
        return tool;

    const ServerEntry &entry = server.entry();
    if (!tool) // An agent must not learn the names of hidden tools this way.
        return unknownTool(entry.name, name, isForUser ? exposed.catalog()->list().knownTools().names : QStringList());
    if (tool->withheld)
        return Error{ErrorKind::ToolHidden, Message::tr("“%1” cannot be called. %2").arg(name).arg(tool->warning)};
    const Message cause =
        tool->awaitsReviewUnder(entry.filter)
            ? Message::tr(
                  "“%2” is new or has changed, and “%1” is untrusted. Review the tool in Patchbay’s window, or with “patchbay-cli review %1”.")
            : Message::tr("The tool “%2” of “%1” is disabled. Enable it first.");
    return Error{ErrorKind::ToolHidden, cause.arg(entry.name).arg(name)};
}

Status checkExposure(const ServerEntry &entry, const RelayedRequest &request)
{
    if (request.method.starts_with("tasks/")
        || (isAboutPrompts(request) ? entry.filter.prompts : entry.filter.resources))
        return Done{};
    const Message cause = isAboutPrompts(request) ? Message::tr("The prompts of “%1” are disabled.")
                                                  : Message::tr("The resources of “%1” are disabled.");
    return Error{ErrorKind::ToolHidden, cause.arg(entry.name)};
}

Status checkAccess(const AgentScope &scope, const RelayedRequest &request)
{
    if (Status admitted = scope.admits(request.method); !admitted)
        return admitted;
    Message cause;
    if (!scope.covers(request.server))
        cause = Message::tr("The agent “%1” has no access to the server “%2”.");
    else if (request.method == "tools/call")
        cause = scope.permissionOf(request.server, request.tool, true) == Permission::Block
                    ? Message::tr("The access rules of “%1” block “%3” of “%2”.")
                    : Message();
    else if (request.method.starts_with("tasks/"))
        return Done{};
    else if (isAboutPrompts(request) && !scope.allowsPrompts(request.server))
        cause = Message::tr("The access rules of “%1” block the prompts of “%2”.");
    else if (!isAboutPrompts(request) && !scope.allowsResources(request.server))
        cause = Message::tr("The access rules of “%1” block the resources of “%2”.");
    if (cause.isEmpty())
        return Done{};
    return Error{ErrorKind::ToolHidden, cause.arg(scope.access().agent).arg(request.server).arg(request.tool)};
}

Status checkEffect(const AgentScope &scope, const RelayedRequest &request, const Tool &tool)
{
    if (tool.effect == ToolEffect::ReadOnly)
        return Done{};
    if (scope.access().readOnly) {
        const Message cause = Message::tr("The agent “%1” has read-only access, and “%2” is not marked read-only.");
        return Error{ErrorKind::ToolHidden, cause.arg(scope.access().agent).arg(tool.name)};
    }
    if (request.needsReadOnlyTool)
        return Error{ErrorKind::NotAllowed, Message::tr("“%1” is not marked read-only. Use call_tool.").arg(tool.name)};
    return Done{};
}

QString askedToolOf(const RelayedRequest &request)
{
    return request.method == "tools/call"       ? request.tool
           : request.method == "resources/read" ? QStringLiteral("read_resource")
           : request.method == "prompts/get"    ? QStringLiteral("get_prompt")
                                                : QString();
}

Result<ApprovalQuestion> approvalQuestionFor(const Supervisor &server, const RelayedRequest &request,
                                             const RawJson &given, bool isByRule)
{
    constexpr qsizetype maxLength = 200'000;
    const QString tool = askedToolOf(request);
    const bool mayFit = given.size() <= 6 * maxLength; // An escape is six bytes.
    const QString arguments = given.isNull() || !mayFit ? "{}" : QString::fromUtf8(given.indented());
    if (!mayFit || arguments.size() > maxLength) {
        const Message cause =
            isByRule
                ? Message::tr("The call of “%2” needs approval, and its arguments are too long to be shown.")
                : Message::tr("“%1” is untrusted, and the arguments of “%2” are too long to be shown for approval.");
        return Error{ErrorKind::NotAllowed, cause.arg(request.server).arg(tool)};
    }
    return ApprovalQuestion{request.server, tool, request.client.name, server.redactor().maskKnown(arguments),
                            isByRule};
}

} // namespace patchbay
