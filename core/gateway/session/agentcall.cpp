#include "core/gateway/session/agentcall.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/jsonrpc/rpcmessage.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

namespace {

const QString ourPrefix = QStringLiteral("patchbay-");

/// No server's state starts like this, not even another Patchbay's.
const QString &statePrefix()
{
    static const QString prefix = ourPrefix + randomToken();
    return prefix;
}

Json idOf(QuestionId question)
{
    return ourPrefix + QString::number(question);
}

Json objectIn(const QByteArray &text)
{
    Result<Json> json = parseJson(text);
    return json && json->is_object() ? std::move(*json) : Json::object();
}

/// A resource that was read by its alias is given back under that too.
QByteArray withUri(const QByteArray &read, const Json &own, const Json &alias)
{
    Json result = objectIn(read);
    for (Json &content : result["contents"]) {
        if (member(content, "uri") == own)
            content["uri"] = alias;
    }
    return result["contents"].is_array() ? dumpJson(result) : read;
}

/// Without what concerns only the way from the agent to us.
QByteArray paramsToForward(Json params)
{
    if (member(params, "_meta").is_object()) {
        for (const char *key :
             {"progressToken", mcp::revisionKey, mcp::clientKey, mcp::capabilitiesKey, mcp::logLevelKey})
            params["_meta"].erase(key);
    }
    params.erase("task"); // The endpoint offers no tasks.
    return dumpJson(params);
}

} // namespace

bool meetsLogLevel(const Json &params, const QString &lowest)
{
    return !lowest.isEmpty()
           && mcp::logLevels.indexOf(textOf(member(params, "level"))) >= mcp::logLevels.indexOf(lowest);
}

AgentCall::AgentCall(Host &host, const ItemRef &origin, IncomingRequest &incoming, Clock &clock, QObject *parent)
    : QObject(parent)
    , m_host(host)
    , m_clock(clock)
    , m_server(origin.server)
    , m_method(incoming.method)
    , m_subject(incoming.subject)
    , m_ownName(origin.name)
{
    qCDebug(lcGateway) << m_method.c_str() << "goes to" << m_server;
    adopt(incoming);
    const ForwardRequest command{origin.server, QString::fromStdString(m_method), origin.name,
                                 paramsToForward(std::move(incoming.params)), incoming.client};
    const Request *request = host.send(command, this, [this](Result<CallResult> result) {
        m_result = std::move(result);
        continueRequest();
    });
    connect(request, &Request::progressed, this, &AgentCall::onProgress);
}

void AgentCall::adopt(IncomingRequest &incoming)
{
    m_incoming = &incoming;
    m_progressToken = member(member(incoming.params, "_meta"), "progressToken");
    m_expiry.reset();
    connect(&incoming, &IncomingRequest::cancelled, this, &QObject::deleteLater);
}

bool AgentCall::isOurState(const QString &requestState)
{
    return requestState.startsWith(statePrefix());
}

bool AgentCall::resume(IncomingRequest &incoming)
{
    if (m_incoming || m_state.isEmpty() || textOf(member(incoming.params, "requestState")) != m_state
        || incoming.method != m_method || incoming.subject != m_subject)
        return false;
    adopt(incoming);
    for (const auto &[question, request] : std::map(m_questions)) {
        if (const Json &response = member(member(incoming.params, "inputResponses"), std::to_string(question));
            response.is_object())
            answer(question, response, false);
    }
    continueRequest();
    return true;
}

bool AgentCall::takeResponse(const Json &response)
{
    const auto open = std::ranges::find_if(
        m_questions, [&](const auto &question) { return idOf(question.first) == member(response, "id"); });
    if (open == m_questions.end())
        return false;
    const bool isError = response.contains("error");
    answer(open->first, member(response, isError ? "error" : "result"), isError);
    return true;
}

void AgentCall::answer(QuestionId question, const Json &json, bool isError)
{
    m_questions.erase(question);
    m_host.send(AnswerQuestion{question, AgentAnswer{dumpJson(json), isError}}, this,
                failureLogger(lcGateway(), "pass on an agent's answer"));
}

void AgentCall::onProgress(const Progress &progress)
{
    const bool takesRequests = m_incoming && !m_incoming->client.isStateless;
    if (const auto *notification = std::get_if<Notification>(&progress)) {
        relay(*notification);
    } else if (const auto *closed = std::get_if<QuestionClosed>(&progress)) {
        if (m_questions.erase(closed->id) > 0 && takesRequests)
            m_incoming->send(rpcMessage("notifications/cancelled", {{"requestId", idOf(closed->id)}}));
    } else if (const auto *question = std::get_if<Question>(&progress);
               question && std::holds_alternative<AgentQuestion>(question->topic)) {
        const AgentQuestion &request = m_questions[question->id] = std::get<AgentQuestion>(question->topic);
        if (takesRequests)
            m_incoming->send(rpcMessage(request.method.toStdString(), objectIn(request.params), idOf(question->id)));
        else
            continueRequest();
    }
}

void AgentCall::relay(const Notification &notification)
{
    Json params = objectIn(notification.params);
    const bool isProgress = notification.method == "notifications/progress";
    if (!m_incoming || (isProgress && m_progressToken.is_null()))
        return;
    if (isProgress)
        params["progressToken"] = m_progressToken;
    if (notification.method == "notifications/message" ? meetsLogLevel(params, m_incoming->client.logLevel)
                                                       : isProgress || !m_incoming->client.isStateless)
        m_incoming->send(rpcMessage(notification.method.toStdString(), params));
}

void AgentCall::continueRequest()
{
    if (m_incoming && m_result) {
        deliver(*m_result);
        m_state.clear();
        deleteLater();
    } else if (m_incoming && !m_questions.empty()) {
        Json requests = Json::object();
        for (const auto &[question, request] : m_questions)
            requests[std::to_string(question)] = {{"method", request.method}, {"params", objectIn(request.params)}};
        m_state = statePrefix() + randomToken();
        m_expiry = m_clock.after(std::chrono::minutes(10), [this] { deleteLater(); });
        std::exchange(m_incoming, nullptr)
            ->succeed(
                {{"resultType", "input_required"}, {"inputRequests", std::move(requests)}, {"requestState", m_state}});
    }
}

/// What a model can act on, or tell the user, is a tool's result. A wrong name is the protocol's business.
void AgentCall::deliver(const Result<CallResult> &result)
{
    if (result) {
        if (result->refusal.isEmpty())
            m_incoming->succeedWith(m_method == "resources/read" && m_subject != m_ownName
                                        ? withUri(result->json, m_ownName, m_subject)
                                        : result->json);
        else
            m_incoming->fail(objectIn(result->refusal));
        return;
    }
    const Error &error = result.error();
    qCDebug(lcGateway) << m_method.c_str() << "to" << m_server << "failed:" << error;
    const bool isWrongName = error.kind == ErrorKind::UnknownName || error.kind == ErrorKind::ToolHidden
                             || error.kind == ErrorKind::BadInput;
    const Message advice = Message::tr(
        "%1: %2 To sign in, the person presses Sign in in Patchbay’s window, or runs: patchbay-cli login %1");
    const QString text =
        (isWrongName ? error.message
                     : (error.asksForSignIn() ? advice : Message::tr("%1: %2")).arg(m_server).arg(error.message))
            .toEnglish();
    if (m_method == "tools/call" && !isWrongName)
        m_incoming->succeed({{"content", Json::array({{{"type", "text"}, {"text", text}}})}, {"isError", true}});
    else
        m_incoming->fail(rpc::error(isWrongName ? rpc::invalidParams : rpc::internalError, text));
}

} // namespace patchbay
