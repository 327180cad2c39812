#include "core/engine/calls/servercall.h"

#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/engine/calls/callpolicy.h"
#include "core/engine/servers/inputrouter.h"
#include "core/engine/tools/itemcollector.h"
#include "core/engine/tools/utilitytools.h"
#include "core/gateway/views/overrides.h"
#include "core/mcp/protocol/extensions.h"
#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

ServerCall::ServerCall(const Context &context, RelayedRequest request, Origin origin, CallListener listener)
    : m_context(context)
    , m_request(std::move(request))
    , m_origin(std::move(origin))
    , m_listener(std::move(listener))
{}

ServerCall::~ServerCall()
{
    if (std::exchange(m_listener, {}).finished)
        end(Error{ErrorKind::Cancelled, Message::tr("Cancelled.")});
}

Job &ServerCall::job()
{
    if (!m_job) {
        m_job = makeTask<Job>(Caller{m_request.client.name}, nullptr);
        QObject::connect(m_job.get(), &Job::progressed, m_job.get(), [this](const Progress &progress) {
            if (m_listener.progressed)
                m_listener.progressed(progress);
        });
    }
    return *m_job;
}

void ServerCall::start()
{
    const Status inScope = checkScope();
    const Result<Supervisor *> shared = m_context.servers.find(m_request.server);
    if (!shared) {
        finish(inScope ? shared.error() : inScope.error());
        return;
    }
    m_redactor = (*shared)->redactor();
    std::optional<RawObject> params = checkedParams(m_request.method, m_request.params);
    if (!params) {
        refuse(rpc::methodNotFound, "Method not found");
        return;
    }
    m_request.params = std::move(*params);
    if (m_request.method == "tools/call") {
        static const Message calls = Message::tr("%1 calls %2.");
        m_started = m_context.resources.clock.now();
        (*shared)->log().add(LogLevel::Debug, LogSource::Lifecycle,
                             calls.arg(m_request.client.name).arg(m_request.tool));
    }
    if (!inScope) {
        finish(inScope.error());
        return;
    }
    m_context.servers.want(m_request.server);
    findServer();
}

/// Again after each wait, since the access may have changed meanwhile.
Status ServerCall::checkScope()
{
    if (m_origin.isUser)
        return Done{};
    AgentScopePtr scope = m_context.config.access().scopeOf(m_origin.access);
    Status allowed = checkAccess(*scope, m_request);
    m_scope = std::move(scope);
    return allowed;
}

const ToolOverride *ServerCall::toolOverride() const
{
    return m_scope && m_request.method == "tools/call" ? m_scope->overrideOf(m_request.server, m_request.tool)
                                                       : nullptr;
}

/// Again after a wait, in which the server may have shown that it needs an instance for each project.
void ServerCall::findServer()
{
    const Result<Supervisor *> server = m_context.servers.acquire(m_request.server, m_origin.agent, m_request.roots);
    if (!server) {
        finish(server.error());
        return;
    }
    m_server = *server;
    m_hold = m_server->hold(IdlePolicy::Demand::Call);
    if (m_server->isReadyForCalls())
        proceed();
    else
        waitUntil(&Supervisor::isReadyForCalls, &ServerCall::findServer);
}

void ServerCall::waitUntil(bool (Supervisor::*condition)() const, void (ServerCall::*next)())
{
    // Queued, so that a call never goes on in the middle of a supervisor's step.
    Task::connect(m_server.data(), &Supervisor::changed, &job(), &Job::recheck, Qt::QueuedConnection);
    Task::connect(m_server.data(), &QObject::destroyed, &job(), &Job::recheck, Qt::QueuedConnection);
    job().when([this, condition] { return !m_server || std::invoke(condition, *m_server); },
               [this, next] { std::invoke(next, this); });
}

void ServerCall::proceed()
{
    if (const Result<McpSession *> session = m_server ? m_server->session() : unknownServer(m_request.server, {});
        !session)
        finish(session.error());
    else if (const Status inScope = checkScope(); !inScope)
        finish(inScope.error());
    else if (const Status allowed = passedInput().checkResponses(m_request.params); !allowed)
        finish(allowed.error());
    else if (m_request.method == "tools/call")
        callTool(**session);
    else
        forward(**session);
}

void ServerCall::callTool(McpSession &session)
{
    m_redactor = m_server->redactor();
    const Result<const Tool *> found = findExposedTool(*m_server, m_request.tool, m_origin.isUser);
    if (!found) {
        finish(found.error());
        return;
    }
    const Tool &tool = **found;
    const ToolCatalog &catalog = *m_server->catalog();
    const RawJson given = m_request.params["arguments"];
    const Result<RawJson> arguments = toolOverride() ? withPins(given, toolOverride()->pins) : given;
    const std::optional<NamedValues> &headers = m_request.client.mirroredArguments;
    if (!tool.isForModel && !m_origin.agent.isEmpty()
        && (m_request.comesFromModel
            || !mcp::hasExtension(RawJson::read(m_request.client.capabilities), mcp::appsExtension))) {
        refuse(rpc::invalidParams, "Unknown tool: " + tool.name);
    } else if (const Status allowed = m_scope ? checkEffect(*m_scope, m_request, tool) : Done{}; !allowed) {
        finish(allowed.error());
    } else if (!arguments) {
        finish(arguments.error());
    } else if (const Status mirrored = headers ? catalog.checkMirrored(tool.name, given, *headers) : Done{};
               !mirrored) {
        refuse(rpc::headerMismatch, mirrored.error().message.toEnglish());
    } else if (!isApproved(given, needsApproval(m_server->entry(), tool))) {
        return;
    } else if (tool.isUtility()) {
        callUtility(session, *arguments);
    } else {
        McpRequest request{.method = m_request.method,
                           .params = m_request.params,
                           .headers = mirrorArguments(catalog.mirroredArguments(tool.name), *arguments)};
        if (toolOverride())
            request.params.set("arguments", *arguments);
        request.params.set("name", RawJson::string(tool.name));
        // In 2025-11-25 it is the client that asks for a task. Where the caller does not, we do, and follow it.
        if (session.era() != Era::Handshake || !session.offers("tasks") || m_request.client.isStateless)
            request.params.remove("task");
        if (session.era() == Era::Handshake && tool.needsTask && !request.params.contains("task"))
            request.params.set("task", RawObject().toRaw());
        send(session, std::move(request));
    }
}

ServerCall::Approval ServerCall::neededApproval() const
{
    return {m_server->catalog()->list().revision, toolOverride() ? toolOverride()->pins : NamedValues()};
}

bool ServerCall::isApproved(const RawJson &arguments, bool isUntrusted)
{
    const QString tool = askedToolOf(m_request);
    const bool isAsked =
        m_scope && !tool.isEmpty() && m_scope->permissionOf(m_request.server, tool, true) == Permission::Ask;
    if (!(isAsked || isUntrusted) || m_approval == neededApproval())
        return true;
    askForApproval(toolOverride() ? *withPins(arguments, toolOverride()->masked().pins) : arguments, !isUntrusted);
    return false;
}

void ServerCall::askForApproval(const RawJson &arguments, bool isByRule)
{
    constexpr Duration timeout = std::chrono::minutes(5);
    const auto refuseWith = [this](const Message &cause) {
        finish(Error{ErrorKind::NotAllowed, cause.arg(m_request.server).arg(askedToolOf(m_request))});
    };
    // The instance, the filter and the access are checked again afterwards, since the answer may take minutes.
    const auto onAnswer = [this, refuseWith, approval = neededApproval()](const ApprovalAnswer &answer) {
        m_approval = approval;
        m_question = 0;
        if (answer.approved)
            findServer();
        else
            refuseWith(Message::tr("The call of “%2” was not approved, so “%1” did not get it."));
        return Done{};
    };
    const auto onTimeout = [refuseWith] {
        refuseWith(Message::tr("Nobody approved the call of “%2” in time, so “%1” did not get it."));
    };

    Task::connect(
        &m_context.config, &ConfigStore::changed, &job(), [this] { reconsiderApproval(); }, Qt::QueuedConnection);
    OpenQuestions &questions = m_context.resources.questions;
    if (const Result<ApprovalQuestion> question = approvalQuestionFor(*m_server, m_request, arguments, isByRule);
        !question)
        finish(question.error());
    else if (m_origin.takesQuestions)
        questions.ask<ApprovalAnswer>(job(), *question, timeout, onAnswer, onTimeout);
    else if (questions.canAskWindow())
        m_question = questions.askWindow<ApprovalAnswer>(&job(), *question, timeout, onAnswer, onTimeout);
    else if (isByRule && m_context.resources.isPrivate)
        refuseWith(Message::tr(
            "This agent’s access rules require approval for each call of “%2”, and no window can ask for “serve --private”. Leave that option out, or allow the tool."));
    else if (isByRule)
        refuseWith(Message::tr(
            "This agent’s access rules require approval for each call of “%2”, and no window is open to ask. Open Patchbay’s window, or allow the tool."));
    else
        refuseWith(Message::tr(
            "“%1” is untrusted, so each call of “%2” needs approval, and no window is open to ask. Open Patchbay’s window, or set “trust: full”."));
}

/// A question that the access has since settled is withdrawn, so that nobody answers it for the old rule.
void ServerCall::reconsiderApproval()
{
    if (m_question == 0 || !m_scope)
        return;
    const auto verdictOf = [this](const AgentScope &scope) {
        return std::pair(scope.permissionOf(m_request.server, askedToolOf(m_request), true), scope.access().readOnly);
    };
    if (verdictOf(*m_context.config.access().scopeOf(m_origin.access)) == verdictOf(*m_scope))
        return;
    m_context.resources.questions.close(std::exchange(m_question, 0));
    findServer();
}

void ServerCall::callUtility(McpSession &session, const RawJson &arguments)
{
    const QString &name = m_request.tool;
    const bool readsResource = name == "read_resource";
    m_shaper = readsResource ? resourceToolResult : structuredToolResult;
    if (name.startsWith("list_")) {
        list(session, name == "list_resources" ? ListKind::resources() : ListKind::prompts());
        return;
    }
    const char *required = readsResource ? "uri" : "name";
    if (!arguments[required].isString()) {
        finish(Error{ErrorKind::BadInput, Message::tr("%1 needs the text argument “%2”.").arg(name).arg(required)});
        return;
    }
    McpRequest request{readsResource ? "resources/read" : "prompts/get"};
    request.params.set(required, arguments[required]);
    if (!readsResource)
        request.params.set("arguments", arguments["arguments"]);
    send(session, std::move(request));
}

void ServerCall::forward(McpSession &session)
{
    if (const Status exposed = checkExposure(m_server->entry(), m_request); !exposed)
        finish(exposed.error());
    else if (const std::optional<ListKind> kind = ListKind::byMethod(m_request.method))
        list(session, *kind);
    else if (m_request.method == "completion/complete" && !session.offers("completions")
             && session.identity().revision != "2024-11-05")
        succeed(RawObject::of({{"completion", {{"values", Json::array()}}}}));
    else if (isApproved(onlyMembers(m_request.params, {"uri", "name", "arguments"}).toRaw(), false))
        send(session, {m_request.method, m_request.params});
}

void ServerCall::list(McpSession &session, const ListKind &kind)
{
    const auto collector = std::make_shared<ItemCollector>();
    const ListPager *pager = job().own(
        makeTask<ListPager>(session, kind, m_server->entry().callTimeout, ItemCollector::readerFor(collector, kind)));
    Task::connect(pager, &ListPager::finished, &job(),
                  [this, collector, kind](const Result<ListSummary, RpcFailure> &summary) {
                      if (!summary) {
                          onFailure(summary.error());
                          return;
                      }
                      m_server->recordList(kind, collector->items);
                      const auto join = [collector, kind, isPartial = !summary->cutShort.isEmpty()] {
                          RawObject listing = isPartial ? RawObject::of({{"partial", true}}) : RawObject();
                          listing.set(kind.field, arrayOf(collector->items));
                          return listing;
                      };
                      computeInPool(&job(), join, [this](RawObject listing) { succeed(std::move(listing)); });
                  });
    Task::connect(m_server.data(), &Supervisor::connectionDropped, &job(),
                  [this] { finish(connectionEndedError(m_request.server)); });
}

void ServerCall::send(McpSession &session, McpRequest request)
{
    request.timeout = m_server->entry().callTimeout;
    request.requester = requesterFor(session, request);
    m_call.emplace(session, std::move(request), [this](RpcResult result) { onResult(std::move(result)); });
}

Requester ServerCall::requesterFor(const McpSession &session, const McpRequest &request)
{
    const ClientContext &client = m_request.client;
    Requester requester{
        m_origin.isUser ? QString::number(quintptr(this)) : client.id,
        [this](const InputRequest &input, const InputCallback &done) { return onInputRequest(input, done); },
        [this](const std::string &method, const RawObject &params) { onNotified(method, params); }};
    if (m_origin.isUser)
        return requester;
    if (session.era() == Era::Handshake) {
        requester.takesTasks = !client.isStateless && m_request.params.contains("task")
                               && request.params.contains("task") && session.offers("tasks");
        return requester;
    }
    const RawJson capabilities = RawJson::read(client.capabilities);
    const bool isPassedThrough = !m_shaper && client.isStateless;
    requester.capabilities = capabilitiesFor(capabilities, m_server->entry(), isPassedThrough);
    requester.logLevel = isPassedThrough ? client.logLevel : "debug";
    requester.takesInputRequired = isPassedThrough;
    requester.takesTasks = isPassedThrough && mcp::hasExtension(capabilities, mcp::tasksExtension);
    return requester;
}

Withdrawal ServerCall::onInputRequest(const InputRequest &request, const InputCallback &done)
{
    const InputRouter anybody(*m_server, m_context.resources.questions);
    const InputRouter router = m_origin.isUser
                                   ? anybody.forUser(job(), m_origin.takesQuestions)
                                   : anybody.forAgent(job(), RawJson::read(m_request.client.capabilities).toJson());
    // A stateless server keeps no roots, so each call can give it its own.
    if (!request.isForRoots() || m_server->snapshot().dialect->era == Era::Stateless
        || !m_context.servers.mayHaveInstances(m_request.server))
        return router(request, done);

    const auto give = [this, done](const QByteArray &agentsRoots) {
        done(rootsReply(m_server ? m_context.servers.dedicate(*m_server, m_origin.agent, agentsRoots) : QByteArray()));
    };
    if (m_server->hasProject() || !router.agentTakes(request)) {
        give({});
        return {};
    }
    m_rootsPause = m_server->pauseForRoots();
    return router(request, [this, give](const InputReply &reply) {
        const ServerRoots::Pause pause = std::move(m_rootsPause);
        give(member(reply.result, "roots").is_array() ? dumpJson(reply.result) : QByteArray());
    });
}

void ServerCall::onNotified(const std::string &method, const RawObject &params)
{
    if (!m_origin.isUser)
        m_listener.progressed(
            Notification{m_request.server, QString::fromStdString(method), params.toRaw().toByteArray()});
    else if (method == "notifications/progress")
        m_listener.progressed(CallProgress{params["progress"].toDouble(), params["total"].toDouble(),
                                           m_redactor.redact(excerpt(params["message"].toString(), 500))});
}

void ServerCall::onResult(RpcResult result)
{
    if (!result)
        onFailure(result.error());
    else if (const Status allowed = passedInput().admitRequests(*result); !allowed)
        finish(allowed.error());
    else
        succeed(std::move(*result));
}

void ServerCall::onFailure(const RpcFailure &failure)
{
    // The tool's schema has changed which arguments go into headers. The server has not acted on the call.
    if (failure.hasCode(rpc::headerMismatch) && m_request.method == "tools/call"
        && !std::exchange(m_hasListedAgain, true)) {
        m_server->listAgain();
        waitUntil(&Supervisor::hasCurrentTools, &ServerCall::findServer);
        return;
    }
    const Error error = failure.error;
    const QPointer<Supervisor> server = m_server;
    if (!m_origin.isUser && error.kind == ErrorKind::Protocol && canRelay(m_request.client, failure.rpcError))
        finish(RelayedReply{.refusal = errorFor(m_request.client, failure.rpcError)});
    else
        finish(error);
    if (server
        && (error.kind == ErrorKind::SignInNeeded || error.kind == ErrorKind::CredentialsRefused
            || error.kind == ErrorKind::Network))
        server->reportFailedCall(error);
}

void ServerCall::succeed(RawObject result)
{
    const auto deliver = [this](RawObject shaped) {
        if (!m_origin.isUser)
            adaptResult(shaped, m_request.client, m_request.method);
        finish(RelayedReply{std::move(shaped)});
    };
    if (m_shaper)
        computeBySize(
            result.size(), &job(), [result, shape = m_shaper] { return RawObject::of(shape(result.toRaw().toJson())); },
            deliver);
    else
        deliver(std::move(result));
}

void ServerCall::refuse(int code, const QString &message)
{
    finish(RelayedReply{.refusal = RawJson::of(rpc::error(code, message))});
}

void ServerCall::finish(Result<RelayedReply> reply)
{
    const Callback<RelayedReply> finished = std::exchange(m_listener.finished, {});
    if (!reply)
        reply = m_redactor.redact(reply.error());
    end(reply);
    finished(std::move(reply));
}

void ServerCall::end(const Result<RelayedReply> &reply)
{
    m_call.reset();
    if (const TaskPtr<Job> job = std::move(m_job))
        job->interrupt();
    m_hold = {};
    m_rootsPause.reset();
    if (const std::optional<Instant> started = std::exchange(m_started, std::nullopt)) {
        const Clock &clock = m_context.resources.clock;
        const Duration duration = clock.since(*started);
        const CallRecord record{0,
                                clock.wallTime().addMSecs(-duration.count()),
                                m_request.client.name,
                                m_request.server,
                                m_request.tool,
                                duration};
        const auto arguments = [this] {
            return m_origin.isUser ? m_request.params["arguments"] : m_request.params.toRaw();
        };
        m_context.history.add(
            {record, m_redactor, m_context.history.keepsPayloads() ? arguments().toByteArray() : QByteArray()}, reply);
    }
}

} // namespace patchbay
