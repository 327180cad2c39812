#include "core/gateway/session/agentcall.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "core/gateway/views/links.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

namespace {

constexpr auto rootsKey = "roots";

/// No server's state starts like this, not even another Patchbay's. Nor does the id of an earlier engine's question.
const QString &ourPrefix()
{
    static const QString prefix = "patchbay-" + randomToken().first(16) + u'-';
    return prefix;
}

RawJson idOf(QuestionId question)
{
    return RawJson::string(ourPrefix() + QString::number(question));
}

/// Without what concerns only the way from the agent to us.
RawObject paramsToForward(const IncomingRequest &incoming)
{
    RawObject params = incoming.params;
    if (RawObject meta = incoming.meta; !meta.isEmpty()) {
        for (const char *key :
             {"progressToken", mcp::revisionKey, mcp::clientKey, mcp::capabilitiesKey, mcp::logLevelKey})
            meta.remove(key);
        params.set("_meta", meta.toRaw());
    }
    return params;
}

QString ownTaskId(const QString &id)
{
    return readAlias(id).value_or(ItemRef{{}, id}).name;
}

bool mayHoldUris(const RawObject &result)
{
    return std::ranges::any_of(result.members(), [](const RawObject::Member &each) {
        return each.value.mentions("uri\"") || each.value.mentions("Uri\"");
    });
}

QStringList urisIn(RawObject result)
{
    QStringList uris;
    if (mayHoldUris(result))
        mapUris(result, [&](const QString &uri) { return uris.emplaceBack(uri); });
    return uris;
}

} // namespace

void AgentCall::start(Context &context, const ItemRef &origin, const IncomingPtr &incoming)
{
    qsizetype &count = context.countByServer[origin.server];
    if (count == limits::pendingRequests) {
        incoming->fail(rpc::internalError,
                       QString("%1 already has the limit of %2 requests under way. Try again in a moment.")
                           .arg(origin.server)
                           .arg(count));
        return;
    }
    ++count;
    const auto call = std::make_shared<AgentCall>(context, origin, incoming);
    context.calls.emplace(call.get(), call);
    call->adopt(incoming);

    const ServerListing *server = context.view.listingOf(origin.server);
    if (!server || !server->needsRoots) {
        call->send();
    } else if (incoming->client.isStateless && !context.feed.knowsRoots()
               && RawJson::read(incoming->client.capabilities)["roots"].isObject()
               && incoming->method != "completion/complete" && !incoming->method.starts_with("tasks/")) {
        call->requestInput(RawObject::of({{rootsKey, {{"method", "roots/list"}}}}));
    } else {
        context.feed.whenRootsArrive([waiting = std::weak_ptr(call)] {
            if (const std::shared_ptr<AgentCall> self = waiting.lock())
                self->send();
        });
    }
}

AgentCall::AgentCall(Context &context, const ItemRef &origin, const IncomingPtr &incoming)
    : m_context(context)
    , m_request{origin.server, incoming->method, origin.name, paramsToForward(*incoming), incoming->client}
    , m_origin(origin)
    , m_subject(incoming->subject)
    , m_indirect(incoming->indirect)
    , m_involvesTask(incoming->method.starts_with("tasks/") || incoming->params.contains("task"))
{
    qCDebug(lcGateway) << m_request.method.c_str() << "goes to" << origin.server;
    if (aliasesTasks())
        mapTaskIds(m_request.params, ownTaskId);
    if (const QByteArray *roots =
            m_request.method.starts_with("tasks/") ? context.rootsByTask[aliasOf(origin)] : nullptr)
        m_request.roots = *roots;
    if (const RawJson arguments = m_request.params["arguments"];
        !context.view.options().usesOwnNames && arguments.size() < limits::largeMessageBytes)
        m_request.params.set("arguments", withoutAliases(arguments, origin.server));
}

/// A task outlasts sessions and engines, so its id names its server.
bool AgentCall::aliasesTasks() const
{
    return m_involvesTask && !m_context.view.options().usesOwnNames;
}

void AgentCall::adopt(const IncomingPtr &incoming)
{
    m_incoming = incoming;
    m_progressToken = incoming->meta["progressToken"];
    m_expiry.reset();
    incoming->onCancelled = [this] { end(); };
}

void AgentCall::send()
{
    m_call = m_context.view.backend().forward(
        {m_request.server, m_request.method, m_request.tool, std::move(m_request.params), std::move(m_request.client),
         m_request.roots, m_indirect.has_value(), m_indirect && m_indirect->needsReadOnlyTool},
        {[this](const Progress &progress) { onProgress(progress); },
         [this](Result<RelayedReply> reply) {
             m_reply = std::move(reply);
             continueRequest();
         }});
    m_call->start();
}

void AgentCall::end()
{
    if (m_incoming)
        m_incoming->onCancelled = {};
    const auto self = m_context.calls.extract(this);
    if (self && --m_context.countByServer[m_origin.server] == 0)
        m_context.countByServer.remove(m_origin.server);
    m_call.reset();
}

bool AgentCall::isOurState(const RawJson &requestState)
{
    return requestState.isString() && requestState.toString().startsWith(ourPrefix());
}

bool AgentCall::resume(const IncomingPtr &incoming)
{
    if (m_incoming || m_state.isEmpty() || incoming->params["requestState"].toString() != m_state
        || incoming->method != m_request.method || incoming->subject.toString() != m_subject.toString())
        return false;
    const std::shared_ptr<AgentCall> self = shared_from_this();
    const RawObject responses(incoming->params["inputResponses"]);
    m_state.clear();
    if (!m_call) {
        adopt(incoming);
        m_request.roots = responses[rootsKey]["roots"].isArray() ? responses[rootsKey].toByteArray() : QByteArray();
        m_context.feed.setRoots(m_request.roots);
        send();
        return true;
    }
    for (const auto &[question, request] : std::map(m_questions)) {
        if (const RawJson response = responses[std::to_string(question)]; response.isObject())
            answer(question, response, false);
    }
    adopt(incoming);
    continueRequest();
    return true;
}

bool AgentCall::takeResponse(const RpcMessage &response)
{
    const auto open =
        std::ranges::find_if(m_questions, [&](const auto &question) { return idOf(question.first) == response.id; });
    if (open == m_questions.end())
        return false;
    const std::shared_ptr<AgentCall> self = shared_from_this();
    answer(open->first, response.error.exists() ? response.error : response.result, response.error.exists());
    return true;
}

void AgentCall::answer(QuestionId question, const RawJson &json, bool isError)
{
    m_questions.erase(question);
    RawObject reply(json);
    if (aliasesTasks())
        mapTaskIds(reply, ownTaskId);
    m_context.view.backend().answer(
        {question, AgentAnswer{(json.isObject() ? reply.toRaw() : json).toByteArray(), isError}});
}

QByteArray AgentCall::forAgent(const QByteArray &params) const
{
    RawObject members(RawJson::read(params));
    if (aliasesTasks())
        mapTaskIds(members, [this](const QString &id) { return aliasOf({m_origin.server, id}); });
    return members.toRaw().toByteArray();
}

void AgentCall::onProgress(const Progress &progress)
{
    const bool takesRequests = m_incoming && !m_incoming->client.isStateless;
    if (const auto *notification = std::get_if<Notification>(&progress)) {
        relay(*notification);
    } else if (const auto *closed = std::get_if<QuestionClosed>(&progress)) {
        if (m_questions.erase(closed->id) > 0 && takesRequests)
            m_incoming->send(
                rpc::messageText("notifications/cancelled", RawJson::of({{"requestId", idOf(closed->id).toString()}})));
    } else if (const auto *question = std::get_if<Question>(&progress);
               question && std::holds_alternative<AgentQuestion>(question->topic)) {
        AgentQuestion &request = m_questions[question->id] = std::get<AgentQuestion>(question->topic);
        request.params = forAgent(request.params);
        if (takesRequests)
            m_incoming->send(
                rpc::messageText(request.method.toStdString(), RawJson::read(request.params), idOf(question->id)));
        else if (m_incoming) // Once the server has asked all that it has to ask.
            m_expiry = m_context.view.clock().after(Duration::zero(), [this] { continueRequest(); });
    }
}

void AgentCall::relay(const Notification &notification)
{
    const bool isProgress = notification.method == "notifications/progress";
    if (!m_incoming || (isProgress && m_progressToken.isNull()))
        return;
    RawObject params(RawJson::read(forAgent(notification.params)));
    if (isProgress)
        params.set("progressToken", m_progressToken);
    if (notification.method == "notifications/message" ? meetsLogLevel(params, m_incoming->client.logLevel)
                                                       : isProgress || !m_incoming->client.isStateless)
        m_incoming->send(rpc::messageText(notification.method.toStdString(), params.toRaw()));
}

void AgentCall::continueRequest()
{
    const std::shared_ptr<AgentCall> self = shared_from_this();
    if (m_incoming && m_reply) {
        m_expiry.reset();
        const Result<RelayedReply> reply = *std::exchange(m_reply, std::nullopt);
        if (reply && !reply->refusal.exists()) {
            deliver(reply->result);
            return;
        }
        end();
        if (reply)
            m_incoming->fail(reply->refusal);
        else
            deliverFailure(reply.error());
    } else if (m_incoming && !m_questions.empty()) {
        RawObject requests;
        for (const auto &[question, request] : m_questions) {
            RawObject input = RawObject::of({{"method", request.method}});
            input.set("params", RawJson::read(request.params));
            requests.set(std::to_string(question), input.toRaw());
        }
        requestInput(requests);
    }
}

void AgentCall::requestInput(const RawObject &requests)
{
    m_state = ourPrefix() + randomToken();
    m_expiry = m_context.view.clock().after(std::chrono::minutes(10), [this] { end(); });
    RawObject result = RawObject::of({{"resultType", "input_required"}, {"requestState", m_state}});
    result.set("inputRequests", requests.toRaw());
    std::exchange(m_incoming, nullptr)->succeedWith(result.toRaw().bytes());
}

void AgentCall::deliver(const RawObject &result)
{
    if (result["resultType"].is("task")) {
        m_involvesTask = true;
        m_context.rootsByTask.insert(aliasOf({m_origin.server, result["taskId"].toString()}),
                                     new QByteArray(m_request.roots));
    }
    const bool needsAdapting = !m_incoming->client.isStateless && lacksContentTypes(m_context.feed.agent().revision);
    if (result.size() < limits::largeMessageBytes && !m_involvesTask && !needsAdapting && !mayHoldUris(result)) {
        end();
        m_incoming->succeedWith(result.toRaw().bytes());
        return;
    }
    computeBySize(
        result.size(), &m_context.router, [result] { return urisIn(result); },
        [waiting = weak_from_this(), result](const QStringList &uris) {
            if (const std::shared_ptr<AgentCall> self = waiting.lock())
                self->deliverRewritten(result, uris);
        });
}

void AgentCall::deliverRewritten(const RawObject &result, const QStringList &uris)
{
    QHash<QString, QString> shown;
    for (const QString &uri : uris) {
        // A resource is given back under the name that it was read by.
        const bool isSubject = m_request.method == "resources/read" && uri == m_origin.name;
        if (const QString name = isSubject ? m_subject.toString() : m_context.router.handOut({m_origin.server, uri});
            name != uri)
            shown.insert(uri, name);
    }
    const auto write = [result = result, shown, revision = m_context.feed.agent().revision,
                        isStateless = m_incoming->client.isStateless,
                        taskServer = aliasesTasks() ? m_origin.server : QString()]() mutable {
        if (!shown.isEmpty())
            mapUris(result, [&](const QString &uri) { return shown.value(uri, uri); });
        if (!taskServer.isEmpty())
            mapTaskIds(result, [&](const QString &id) { return aliasOf({taskServer, id}); });
        if (!isStateless && lacksContentTypes(revision))
            adaptContent(result, revision);
        return result.toRaw().bytes();
    };
    end();
    computeBySize(result.size(), &m_context.router, write,
                  [incoming = m_incoming](const SharedBytes &bytes) { incoming->succeedWith(bytes); });
}

/// What a model can act on, or tell the user, is a tool's result. A wrong name is the protocol's business.
void AgentCall::deliverFailure(const Error &error)
{
    qCDebug(lcGateway) << m_request.method.c_str() << "to" << m_origin.server << "failed:" << error;
    const bool isWrongName = error.kind == ErrorKind::UnknownName || error.kind == ErrorKind::ToolHidden
                             || error.kind == ErrorKind::BadInput;
    const Message advice =
        Message::tr("%1: %2 To sign in, the user presses Sign in in Patchbay’s window, or runs: patchbay-cli login %1");
    const QString text =
        (isWrongName ? error.message
                     : (error.asksForSignIn() ? advice : Message::tr("%1: %2")).arg(m_origin.server).arg(error.message))
            .toEnglish();
    // An agent that has asked for a task takes nothing else for a result.
    if (m_indirect && isWrongName && !m_involvesTask)
        m_incoming->succeedWithText(m_indirect->ifUnavailable.isEmpty() ? text : m_indirect->ifUnavailable, true);
    else if (m_request.method == "tools/call" && !isWrongName && !m_involvesTask)
        m_incoming->succeedWithText(text, true);
    else
        m_incoming->fail(isWrongName ? rpc::invalidParams : rpc::internalError, text);
}

} // namespace patchbay
