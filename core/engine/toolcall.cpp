#include "core/engine/toolcall.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/engine/utilitytools.h"

namespace patchbay {

ToolCall::ToolCall(Supervisor &server, CallTool command, Elicitor elicitor)
    : m_server(&server)
    , m_redactor(server.redactor())
    , m_command(std::move(command))
    , m_elicitor(std::move(elicitor))
{
    const auto onDropped = [this] {
        if (m_work) {
            fail({ErrorKind::OutcomeUnknown,
                  Message::tr("The connection to “%1” ended during the call, so its outcome is unknown.")
                      .arg(m_command.server)});
        }
    };
    connect(&server, &Supervisor::connectionDropped, this, onDropped);
    connect(&server, &QObject::destroyed, this, onDropped);
    runInPool(
        this, [text = m_command.arguments] { return parseJson(text); },
        [this](Result<Json> arguments) { onArgumentsParsed(std::move(arguments)); });
}

void ToolCall::stop()
{
    m_work.reset();
}

void ToolCall::onArgumentsParsed(Result<Json> arguments)
{
    if (isAbandoned())
        return;
    if (!arguments || !arguments->is_object()) {
        const Message cause = Message::tr("The arguments must be a JSON object, such as {\"name\": \"value\"}. %1");
        fail({ErrorKind::BadInput, cause.arg(arguments ? Message() : arguments.error().message)});
        return;
    }
    const Result<McpSession *> session = m_server ? m_server->session() : unknownServer(m_command.server, {});
    const Result<Tool> tool = session ? findExposedTool() : session.error();
    if (!tool) {
        fail(tool.error());
    } else if (tool->isUtility()) {
        callUtility(**session, *arguments);
    } else {
        McpRequest call{"tools/call", {{"name", tool->name}}};
        call.headers = mirrorArguments(m_server->catalog()->mirroredArguments(tool->name), *arguments);
        call.params["arguments"] = std::move(*arguments);
        request(**session, std::move(call), std::identity());
    }
}

Result<Tool> ToolCall::findExposedTool() const
{
    const ToolCatalog &catalog = *m_server->catalog();
    const Tool *tool = catalog.find(m_command.tool);
    if (!tool) {
        const QString nearest = nearMiss(m_command.tool, catalog.list().knownTools().names);
        const Message cause = nearest.isEmpty() ? Message::tr("“%1” has no tool named “%2”.")
                                                : Message::tr("“%1” has no tool named “%2”. Did you mean “%3”?");
        return Error{ErrorKind::UnknownName, cause.arg(m_command.server).arg(m_command.tool).arg(nearest)};
    }
    if (tool->withheld)
        return Error{ErrorKind::ToolHidden, Message::tr("“%1” cannot be called. %2").arg(tool->name).arg(tool->flaw)};
    if (!judgeTools({*tool}, m_server->entry().filter).first().exposed)
        return Error{
            ErrorKind::ToolHidden,
            Message::tr("The filter of “%1” hides “%2”. Expose it first.").arg(m_command.server).arg(tool->name)};
    return *tool;
}

void ToolCall::callUtility(McpSession &session, const Json &arguments)
{
    const QString &name = m_command.tool;
    if (name.startsWith("list_")) {
        list(session, name == "list_resources" ? ListKind::resources() : ListKind::prompts());
        return;
    }
    const bool readsResource = name == "read_resource";
    const char *required = readsResource ? "uri" : "name";
    if (!member(arguments, required).is_string()) {
        fail({ErrorKind::BadInput, Message::tr("%1 needs the text argument “%2”.").arg(name).arg(required)});
        return;
    }
    McpRequest call{readsResource ? "resources/read" : "prompts/get", {{required, arguments[required]}}};
    if (!readsResource && arguments.contains("arguments"))
        call.params["arguments"] = arguments["arguments"];
    request(session, std::move(call), readsResource ? Shaper(resourceToolResult) : Shaper(structuredToolResult));
}

void ToolCall::list(McpSession &session, const ListKind &kind)
{
    const auto items = std::make_shared<Json>(Json::array());
    auto pager = makeOwned<ListPager>(session, kind, m_server->entry().callTimeout, [items](Json &item) {
        items->push_back(std::move(item));
        return dumpJson(items->back()).size();
    });
    connect(pager.get(), &ListPager::finished, this,
            [this, items, field = kind.field](const Result<ListSummary, RpcFailure> &summary) {
                if (!summary) {
                    onFailure(summary.error());
                    return;
                }
                Json listing = summary->cutShort.isEmpty() ? Json::object() : Json{{"partial", true}};
                listing[field] = std::move(*items);
                succeed(std::move(listing), structuredToolResult);
            });
    m_work = std::move(pager);
}

void ToolCall::request(McpSession &session, McpRequest request, const Shaper &shape)
{
    request.timeout = m_server->entry().callTimeout;
    request.elicitor = m_elicitor;
    auto call = makeOwned<McpCall>(session, std::move(request));
    connect(call.get(), &McpCall::progressed, this, [this](const CallProgress &progress) {
        emit progressed({progress.done, progress.total, m_redactor.redact(progress.text)});
    });
    connect(call.get(), &McpCall::finished, this, [this, shape](RpcResult &result) {
        if (result)
            succeed(std::move(*result), shape);
        else
            onFailure(result.error());
    });
    m_work = std::move(call);
}

void ToolCall::succeed(Json result, const Shaper &shape)
{
    m_work.reset();
    const auto serialise = [result = std::make_shared<Json>(std::move(result)), shape] {
        const Json shaped = shape(std::move(*result));
        return CallResult{dumpJson(shaped), member(shaped, "isError") == true};
    };
    runInPool(this, serialise, [this](const CallResult &finishedResult) { emit finished(finishedResult); });
}

void ToolCall::onFailure(const RpcFailure &failure)
{
    const Error error = failure.error;
    fail(error);
    if (error.kind == ErrorKind::SignInNeeded || error.kind == ErrorKind::CredentialsRefused
        || error.kind == ErrorKind::Network)
        m_server->reportLoss(error);
}

void ToolCall::fail(const Error &error)
{
    m_work.reset();
    emit finished(m_redactor.redact(error));
}

} // namespace patchbay
