#include "core/engine/calls/serverrequest.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/config/edit/entrychange.h"
#include "core/engine/tools/utilitytools.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

namespace {

/// Below this, the trip to the worker pool takes longer than the work.
constexpr qsizetype smallMessage = 16'384;

/// Takes the value's rough size off `room`, and stops when that is used up.
bool fitsIn(const Json &value, qsizetype &room)
{
    room -= 16 + (value.is_string() ? std::ssize(value.get_ref<const std::string &>()) : 0);
    return room > 0 && (!value.is_structured() || std::ranges::all_of(value, [&](const Json &part) {
               return fitsIn(part, room);
           }));
}

} // namespace

ServerRequest::ServerRequest(Supervisor &server, CallRequest call, Job &job, OpenQuestions &questions)
    : m_server(&server)
    , m_serverName(server.entry().name)
    , m_redactor(server.redactor())
    , m_call(std::move(call))
    , m_job(job)
    , m_questions(questions)
{
    const auto onDropped = [this] {
        if (m_work)
            fail({ErrorKind::OutcomeUnknown,
                  Message::tr("The connection to “%1” ended during the call, so its outcome is unknown.")
                      .arg(m_serverName)});
    };
    connect(&server, &Supervisor::connectionDropped, this, onDropped);
    connect(&server, &QObject::destroyed, this, onDropped);
}

void ServerRequest::start()
{
    if (m_call.json.size() < smallMessage)
        onParsed(parseJson(m_call.json));
    else
        computeInPool(
            this, [text = m_call.json] { return parseJson(text); },
            [this](Result<Json> json) { onParsed(std::move(json)); });
}

void ServerRequest::onParsed(Result<Json> json)
{

    if (!json || !json->is_object()) {
        const Message cause = Message::tr("The arguments must be a JSON object, such as {\"name\": \"value\"}. %1");
        fail({ErrorKind::BadInput, cause.arg(json ? Message() : json.error().message)});
        return;
    }
    if (m_call.agent)
        m_params = std::move(*json);
    else
        m_params["arguments"] = std::move(*json);
    dropLookalikes(m_params);
    if (!member(m_params, "_meta").is_object())
        m_params.erase("_meta");
    proceed();
}

void ServerRequest::proceed()
{
    if (const Result<McpSession *> session = m_server ? m_server->session() : unknownServer(m_serverName, {}); !session)
        fail(session.error());
    else if (const Status allowed = m_call.agent ? passedInput().checkResponses(m_params) : Done{}; !allowed)
        fail(allowed.error());
    else if (m_call.method == "tools/call")
        callTool(**session);
    else
        forward(**session);
}

void ServerRequest::callTool(McpSession &session)
{
    const Result<Tool> tool = findExposedTool();
    const ToolCatalog &catalog = *m_server->catalog();
    if (!tool) {
        fail(tool.error());
    } else if (tool->isUtility()) {
        callUtility(session);
    } else if (const Status mirrored = m_call.agent && m_call.agent->mirroredArguments
                                           ? catalog.checkMirrored(tool->name, member(m_params, "arguments"),
                                                                   *m_call.agent->mirroredArguments)
                                           : Done{};
               !mirrored) {
        refuse(rpc::error(rpc::headerMismatch, mirrored.error().message.toEnglish()));
    } else if (m_server->entry().filter.untrusted && tool->effect != ToolEffect::ReadOnly
               && m_approvedRevision != catalog.list().revision) {
        askForApproval();
    } else {
        McpRequest mcpCall{"tools/call"};
        mcpCall.headers = mirrorArguments(catalog.mirroredArguments(tool->name), member(m_params, "arguments"));
        mcpCall.params = std::move(m_params);
        mcpCall.params["name"] = tool->name;
        request(session, std::move(mcpCall));
    }
}

void ServerRequest::forward(McpSession &session)
{
    const std::string method = m_call.method.toStdString();
    const bool isCompletion = method == "completion/complete";
    const bool isAboutPrompts =
        isCompletion ? member(member(m_params, "ref"), "type") == "ref/prompt" : method.starts_with("prompts/");
    const ToolFilter &filter = m_server->entry().filter;
    if (!(isAboutPrompts ? filter.prompts : filter.resources)) {
        const Message cause = isAboutPrompts ? Message::tr("The prompts of “%1” are switched off.")
                                             : Message::tr("The resources of “%1” are switched off.");
        fail({ErrorKind::ToolHidden, cause.arg(m_serverName)});
    } else if (const std::optional<ListKind> kind = ListKind::byMethod(method)) {
        list(session, *kind, {});
    } else if (isCompletion && !session.offers("completions") && session.identity().revision != "2024-11-05") {
        succeed({{"completion", {{"values", Json::array()}}}}, {});
    } else if (isCompletion || method == "resources/read" || method == "prompts/get") {
        request(session, {method, std::move(m_params)});
    } else {
        refuse(rpc::error(rpc::methodNotFound, "Method not found"));
    }
}

Result<Tool> ServerRequest::findExposedTool() const
{
    const ToolCatalog &catalog = *m_server->catalog();
    const ToolFilter &filter = m_server->entry().filter;
    const Tool *tool = catalog.find(m_call.tool);
    if (!tool) {
        // An agent must not learn the names of hidden tools this way.
        const QString nearest = m_call.agent ? QString() : nearMiss(m_call.tool, catalog.list().knownTools().names);
        const Message cause = nearest.isEmpty() ? Message::tr("“%1” has no tool named “%2”.")
                                                : Message::tr("“%1” has no tool named “%2”. Did you mean “%3”?");
        return Error{ErrorKind::UnknownName, cause.arg(m_serverName).arg(m_call.tool).arg(nearest)};
    }
    if (tool->withheld)
        return Error{ErrorKind::ToolHidden,
                     Message::tr("“%1” cannot be called. %2").arg(tool->name).arg(tool->warning)};
    if (tool->awaitsReviewUnder(filter))
        return Error{
            ErrorKind::ToolHidden,
            Message::tr(
                "“%2” is new or has changed, and “%1” is untrusted. Review it in the panel, or with “patchbay-cli review %1”.")
                .arg(m_serverName)
                .arg(tool->name)};
    if (!evaluateFilter({*tool}, filter).first().exposed)
        return Error{ErrorKind::ToolHidden,
                     Message::tr("The filter of “%1” hides “%2”. Expose it first.").arg(m_serverName).arg(tool->name)};
    return *tool;
}

void ServerRequest::askForApproval()
{
    constexpr Duration timeout = std::chrono::minutes(5);
    constexpr qsizetype maxArgumentsLength = 200'000;
    const Json &given = member(m_params, "arguments");
    const QString arguments =
        QString::fromUtf8(dumpJson(given.is_null() ? Json::object() : given, JsonLayout::Indented));
    const auto refuseWith = [this](const Message &cause) {
        fail({ErrorKind::NotAllowed, cause.arg(m_serverName).arg(m_call.tool)});
    };
    const ApprovalQuestion question{m_serverName, m_call.tool, m_call.agent ? m_call.agent->name : m_job.caller().name,
                                    m_redactor.maskKnown(arguments)};
    // The filter is checked again afterwards, since the answer may take minutes.
    const auto onAnswer = [this, refuseWith,
                           revision = m_server->catalog()->list().revision](const ApprovalAnswer &answer) {
        m_approvedRevision = revision;
        if (answer.approved)
            proceed();
        else
            refuseWith(Message::tr("The call of “%2” was not approved, so “%1” did not get it."));
        return Done{};
    };
    const auto onTimeout = [refuseWith] {
        refuseWith(Message::tr("Nobody approved the call of “%2” in time, so “%1” did not get it."));
    };

    if (arguments.size() > maxArgumentsLength)
        refuseWith(Message::tr("“%1” is untrusted, and the arguments of “%2” are too long to be shown for approval."));
    else if (m_call.takesQuestions)
        m_questions.ask<ApprovalAnswer>(m_job, question, timeout, onAnswer, onTimeout);
    else if (m_questions.canAskWindow())
        m_questions.askWindow<ApprovalAnswer>(&m_job, question, timeout, onAnswer, onTimeout);
    else
        refuseWith(Message::tr(
            "“%1” is untrusted, so each call of “%2” needs approval, and no panel is there to ask. Open Patchbay’s window, or set “trust: full”."));
}

void ServerRequest::callUtility(McpSession &session)
{
    const QString &name = m_call.tool;
    const Json &arguments = member(m_params, "arguments");
    if (name.startsWith("list_")) {
        list(session, name == "list_resources" ? ListKind::resources() : ListKind::prompts(), structuredToolResult);
        return;
    }
    const bool readsResource = name == "read_resource";
    const char *required = readsResource ? "uri" : "name";
    if (!member(arguments, required).is_string()) {
        fail({ErrorKind::BadInput, Message::tr("%1 needs the text argument “%2”.").arg(name).arg(required)});
        return;
    }
    McpRequest mcpCall{readsResource ? "resources/read" : "prompts/get", {{required, arguments[required]}}};
    if (!readsResource && arguments.contains("arguments"))
        mcpCall.params["arguments"] = arguments["arguments"];
    request(session, std::move(mcpCall), readsResource ? Shaper(resourceToolResult) : Shaper(structuredToolResult));
}

void ServerRequest::list(McpSession &session, const ListKind &kind, const Shaper &shape)
{
    const auto items = std::make_shared<Json>(Json::array());
    auto pager = makeTask<ListPager>(session, kind, m_server->entry().callTimeout, [items](Json &item) {
        items->push_back(std::move(item));
        return dumpJson(items->back()).size();
    });
    connect(pager.get(), &ListPager::finished, this,
            [this, items, shape, field = kind.field](const Result<ListSummary, RpcFailure> &summary) {
                if (!summary) {
                    onFailure(summary.error());
                    return;
                }
                Json listing = summary->cutShort.isEmpty() ? Json::object() : Json{{"partial", true}};
                listing[field] = std::move(*items);
                succeed(std::move(listing), shape);
            });
    m_work = std::move(pager);
}

Requester ServerRequest::requesterFor(Era era, bool mayPassThrough) const
{
    const InputRouter router(*m_server, m_questions);
    if (!m_call.agent)
        return {QString::number(quintptr(&m_job)), router.forUser(m_job, m_call.takesQuestions)};
    const Result<Json> parsed = parseJson(m_call.agent->capabilities);
    const Json capabilities = parsed ? *parsed : Json();
    if (era == Era::Handshake)
        return {m_call.agent->id, router.forAgent(m_job, capabilities)};

    const bool isPassedThrough = mayPassThrough && m_call.agent->isStateless;
    return {m_call.agent->id, router.forAgent(m_job, capabilities),
            capabilitiesFor(capabilities, m_server->entry(), isPassedThrough),
            isPassedThrough ? m_call.agent->logLevel : "debug", isPassedThrough};
}

void ServerRequest::request(McpSession &session, McpRequest request, const Shaper &shape)
{
    request.timeout = m_server->entry().callTimeout;
    request.requester = requesterFor(session.era(), !shape);
    auto mcpCall = makeTask<McpCall>(session, std::move(request));
    connect(mcpCall.get(), &McpCall::notified, this, &ServerRequest::onNotified);
    connect(mcpCall.get(), &McpCall::finished, this, [this, shape](RpcResult &result) {
        if (!result)
            onFailure(result.error());
        else if (const Status allowed = m_call.agent ? passedInput().admitRequests(*result) : Done{}; !allowed)
            fail(allowed.error());
        else
            succeed(std::move(*result), shape);
    });
    m_work = std::move(mcpCall);
}

void ServerRequest::onNotified(const std::string &method, const Json &params)
{
    const auto number = [&](std::string_view key) {
        return member(params, key).is_number() ? member(params, key).get<double>() : 0;
    };
    if (m_call.agent)
        emit m_job.progressed(
            Notification{m_serverName, QString::fromStdString(method), maskedJson(dumpJson(params), m_redactor)});
    else if (method == "notifications/progress")
        emit m_job.progressed(CallProgress{number("progress"), number("total"),
                                           m_redactor.redact(excerpt(textOf(member(params, "message")), 500))});
}

void ServerRequest::succeed(Json result, const Shaper &shape)
{
    m_work.reset();
    qsizetype room = smallMessage;
    const bool isSmall = fitsIn(result, room);
    const auto serialise = [result = std::make_shared<Json>(std::move(result)), shape, agent = m_call.agent,
                            method = m_call.method,
                            redactor = m_call.masksSecrets ? std::optional(m_redactor) : std::nullopt] {
        Json shaped = shape ? shape(std::move(*result)) : std::move(*result);
        if (agent)
            shaped = resultFor(*agent, method, std::move(shaped));
        return CallResult{redactor ? maskedJson(dumpJson(shaped), *redactor) : dumpJson(shaped),
                          member(shaped, "isError") == true,
                          {},
                          member(shaped, "resultType") == "input_required"};
    };
    if (isSmall)
        emit finished(serialise());
    else
        computeInPool(this, serialise, [this](const CallResult &finishedResult) { emit finished(finishedResult); });
}

void ServerRequest::onFailure(const RpcFailure &failure)
{
    const Error error = failure.error;
    if (m_call.agent && !failure.rpcError.is_null() && error.kind == ErrorKind::Protocol) {
        refuse(errorFor(*m_call.agent, failure.rpcError));
        return;
    }
    fail(error);
    if (error.kind == ErrorKind::SignInNeeded || error.kind == ErrorKind::CredentialsRefused
        || error.kind == ErrorKind::Network)
        m_server->reportFailedCall(error);
}

void ServerRequest::refuse(const Json &error)
{
    const CallResult result{{}, true, maskedJson(dumpJson(error), m_redactor)};
    m_work.reset();
    emit finished(result);
}

void ServerRequest::fail(const Error &error)
{
    const Error safe = m_redactor.redact(error);
    m_work.reset();
    emit finished(safe);
}

} // namespace patchbay
