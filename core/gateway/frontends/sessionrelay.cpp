#include "core/gateway/frontends/sessionrelay.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/gateway/backend/hostbackend.h"
#include "core/mcp/protocol/revisions.h"

namespace patchbay {

using namespace std::chrono_literals;

namespace {

using Kind = SessionFrame::Kind;

bool opensSession(const RpcMessage &request)
{
    return request.method == "initialize" || request.method == "server/discover";
}

bool isSubscription(const RpcMessage &request)
{
    return request.method == "subscriptions/listen";
}

/// Whether another engine may be asked again, since it has no effect.
bool isRepeatable(const RpcMessage &request)
{
    return opensSession(request) || isSubscription(request) || request.method == "ping"
           || request.method->ends_with("/list");
}

AgentOutput responseTo(const RawJson &id, Kind kind, const SharedBytes &body)
{
    QByteArray head;
    head.reserve(40 + id.size());
    head.append(R"({"jsonrpc":"2.0","id":)")
        .append(id.exists() ? id.text() : "null")
        .append(kind == Kind::Result ? R"(,"result":)" : R"(,"error":)");
    return {head, body, "}", kind};
}

/// Passes on what comes meanwhile, and the responses as one list once there is one for each request.
SessionRelay::Listener batchListener(qsizetype requests, const SessionRelay::Listener &listener)
{
    const auto responses = std::make_shared<QByteArrayList>();
    return [requests, listener, responses](const AgentOutput &output) {
        if (output.kind == Kind::Message) {
            listener(output);
            return;
        }
        responses->append(output.toByteArray());
        if (responses->size() < requests)
            return;
        responses->removeAll(QByteArray());
        listener({.body = responses->isEmpty() ? QByteArray() : QByteArray('[' + responses->join(',') + ']'),
                  .kind = Kind::Result});
    };
}

} // namespace

AgentInput AgentInput::read(const QByteArray &bytes)
{
    const Result<RawJson> json = RawJson::scan(bytes);
    if (!json)
        return {json.error()};
    AgentInput input{.isBatch = json->isArray()};
    for (const RawJson &message : input.isBatch ? json->items() : QList{*json})
        input.messages.emplace_back(message);
    return input;
}

bool AgentInput::isWellFormed() const
{
    return !messages.empty() && std::ranges::all_of(messages, [](const RpcMessage &each) {
        return each.isCall() ? !each.id.exists() || each.id.isString() || each.id.isNumber() : each.isResponse();
    });
}

AgentOutput AgentOutput::error(const RawJson &id, int code, const QString &message)
{
    return responseTo(id, Kind::Malformed, dumpJson(rpc::error(code, message)));
}

SessionRelay::SessionRelay(Host &host, GatewayOptions options)
    : m_host(host)
    , m_options(std::move(options))
{
    connect(&host, &Host::linkChanged, this, [this] {
        if (m_local)
            onLost({ErrorKind::OutcomeUnknown,
                    Message::tr("The connection to the engine ended before it answered, so the outcome is unknown.")});
        else
            followLink();
    });
    followLink();
}

quint64 SessionRelay::receive(const AgentInput &input, const Listener &listener, const NamedValues &headers)
{
    if (!input.isBatch)
        return take(input.messages.front(), listener, headers);
    const Listener collector = batchListener(std::ranges::count_if(input.messages, &RpcMessage::isRequest), listener);
    for (const RpcMessage &message : input.messages)
        take(message, collector, headers);
    return m_lastNumber;
}

quint64 SessionRelay::take(const RpcMessage &message, const Listener &listener, const NamedValues &headers)
{
    if (message.method == "notifications/cancelled" && !message.isRequest()) {
        const RawJson id = message.params["requestId"];
        const auto found = std::ranges::find_if(m_requests, [&](const auto &each) {
            return each.second.message.id == id || (id.isString() && each.second.message.id.is(id.toStdString()));
        });
        if (found != m_requests.end())
            cancel(found->first);
        return 0;
    }
    if (!message.isRequest()) {
        send({Kind::Message, 0, message.text.bytes()});
        return 0;
    }

    const quint64 number = ++m_lastNumber;
    OpenRequest &request = m_requests[number] = {message, listener, headers};
    if (message.method == "initialize") {
        const QString revision = message.params["protocolVersion"].toString();
        m_takesBatches = mcp::handshakeRevisions.contains(revision) && revision <= u"2025-03-26";
    }
    // The session answers these within 5 s. An agent should not wait for them until the engine counts as gone.
    if (opensSession(message) || message.method == "tools/list") {
        request.deadline = m_options.clock->after(17s, [this, number] {
            send({Kind::Cancel, number});
            fail(number,
                 Message::tr("The engine does not answer. To end it, run “patchbay-cli status --restart-engine”."));
        });
    }

    if (!m_options.homeId.isEmpty() && opensSession(message)
        && message.params["_meta"][mcp::homeKey].toString() == m_options.homeId) {
        Json error = rpc::error(rpc::invalidRequest, "This endpoint serves the very config that names it");
        error["data"] = {{mcp::homeKey, m_options.homeId}};
        answer(number, Kind::Malformed, dumpJson(error));
    } else if (std::ssize(m_requests) > limits::sessionRequests) {
        answer(number, Kind::Error,
               dumpJson(rpc::error(rpc::internalError, "Too many requests are under way. Try again in a moment.")));
    } else if (m_isOpen) {
        sendRequest(number);
    } else {
        followLink();
    }
    return number;
}

void SessionRelay::sendRequest(quint64 number)
{
    const auto found = m_requests.find(number);
    if (found == m_requests.end() || std::exchange(found->second.isSent, true))
        return;
    OpenRequest &request = found->second;
    const SessionFrame frame{request.hasSpoken ? Kind::Resumed : Kind::Message, number, request.message.text.bytes()};
    if (!request.headers.isEmpty()) {
        Json pairs = Json::array();
        for (const auto &[name, value] : std::as_const(request.headers))
            pairs.push_back(Json::array({name, value}));
        send({Kind::Headers, number, dumpJson(pairs)});
    }
    send(frame);
}

void SessionRelay::send(const SessionFrame &frame)
{
    constexpr size_t maxHeld = 100;
    if (m_isOpen && m_local)
        m_local->receive(frame);
    else if (m_isOpen && m_remote)
        m_remote->send(frame);
    else if (frame.request == 0 && m_held.size() < maxHeld)
        m_held.push_back(frame);
}

void SessionRelay::cancel(quint64 request)
{
    const auto found = m_requests.extract(request);
    if (!found)
        return;
    send({Kind::Cancel, request});
    found.mapped().listener({.kind = Kind::Cancel});
}

void SessionRelay::setPresent(bool isPresent)
{
    send({isPresent ? Kind::Present : Kind::Absent});
}

bool SessionRelay::isBusy() const
{
    return std::ranges::any_of(m_requests, [](const auto &each) { return !isSubscription(each.second.message); });
}

QList<quint64> SessionRelay::openNumbers() const
{
    QList<quint64> numbers;
    for (const auto &[number, request] : m_requests)
        numbers.append(number);
    return numbers;
}

void SessionRelay::failAll(const QString &reason)
{
    for (const quint64 number : openNumbers()) {
        send({Kind::Cancel, number});
        answer(number, Kind::Error, dumpJson(rpc::error(rpc::internalError, reason)));
    }
}

void SessionRelay::onFrame(const SessionFrame &frame)
{
    if (frame.kind == Kind::Result || frame.kind == Kind::Error || frame.kind == Kind::Malformed) {
        answer(frame.request, frame.kind, frame.bytes);
    } else if (frame.kind == Kind::Message && frame.request == 0) {
        emit pushed(frame.bytes);
    } else if (const auto found = m_requests.find(frame.request);
               frame.kind == Kind::Message && found != m_requests.end()) {
        found->second.hasSpoken = true;
        found->second.listener({.body = frame.bytes});
    } else if (frame.kind == Kind::Memo) {
        const QList<RawJson> memo = RawJson::read(frame.bytes.toByteArray()).items();
        if (const QString value = memo.value(1).toString(); value.isEmpty())
            m_memos.remove(memo.value(0).toString());
        else if (m_memos.size() < 2 * limits::sessionLinks)
            m_memos.insert(memo.value(0).toString(), value);
    } else if (frame.kind == Kind::Opened) {
        m_isOpen = true;
        for (const quint64 number : openNumbers())
            sendRequest(number);
        for (const SessionFrame &held : std::exchange(m_held, {}))
            send(held);
    }
}

void SessionRelay::answer(quint64 number, Kind kind, const SharedBytes &bytes)
{
    if (const auto request = m_requests.extract(number))
        request.mapped().listener(responseTo(request.mapped().message.id, kind, bytes));
}

/// What a model can act on is a tool's result.
void SessionRelay::fail(quint64 number, const Message &cause)
{
    const auto found = m_requests.find(number);
    if (found == m_requests.end())
        return;
    const RpcMessage &request = found->second.message;
    if (request.method != "tools/call" || request.params.contains("task")) {
        answer(number, Kind::Error, dumpJson(rpc::error(rpc::internalError, cause.toEnglish())));
        return;
    }
    Json result{{"content", Json::array({{{"type", "text"}, {"text", cause.toEnglish()}}})}, {"isError", true}};
    if (isStateless(request))
        result["resultType"] = "complete";
    answer(number, Kind::Result, dumpJson(result));
}

void SessionRelay::followLink()
{
    if (m_isOpen || m_nextAttempt)
        return;
    std::optional<Error> blockingError = m_host.link().blockingError();
    if (const std::optional<Error> tooOld = m_host.link().accessError(); tooOld && !m_options.session.agent.isEmpty())
        blockingError = {tooOld->kind,
                         Message::tr("%1 To end it, run “patchbay-cli status --restart-engine”.").arg(tooOld->message)};
    if (blockingError) {
        for (const quint64 number : openNumbers()) {
            if (!isSubscription(m_requests.at(number).message))
                fail(number, blockingError->message);
        }
    } else if (!m_remote && m_host.link().kind != EngineLink::Kind::Searching) {
        open();
    }
}

void SessionRelay::open()
{
    OpenSession command = m_options.session;
    if (const std::optional<Instant> started = std::exchange(m_options.started, std::nullopt))
        command.waited = m_options.clock->since(*started);
    for (const auto &[key, value] : std::as_const(m_memos).asKeyValueRange())
        command.memos.append({key, value});

    if (m_host.link().hostsSessions) {
        m_remote = m_host.send(command, this, [this](const Status &ended) { onLost(ended ? Error() : ended.error()); });
        connect(m_remote, &Request::framed, this, &SessionRelay::onFrame);
    } else {
        m_local =
            makeTask<AgentSession>(std::make_unique<HostBackend>(m_host, command.servers), command, *m_options.clock);
        connect(m_local.get(), &AgentSession::framed, this, &SessionRelay::onFrame);
        m_local->open();
    }
}

void SessionRelay::onLost(const Error &cause)
{
    qCInfo(lcGateway) << "An agent's session has ended:" << cause;
    const bool wasOpen = std::exchange(m_isOpen, false);
    const bool isRefused = !wasOpen && cause.kind != ErrorKind::OutcomeUnknown;
    m_local.reset();
    // Not at once: the link has yet to say what became of the engine.
    m_nextAttempt = m_options.clock->after(isRefused ? 1s : 0s, [this] {
        m_nextAttempt.reset();
        followLink();
    });
    const Message unknown =
        cause.kind == ErrorKind::OutcomeUnknown
            ? cause.message
            : Message::tr("The connection to the engine ended before it answered, so the outcome is unknown.");
    for (const quint64 number : openNumbers()) {
        OpenRequest &request = m_requests.at(number);
        if (isRefused && !isSubscription(request.message))
            fail(number, cause.message);
        else if (std::exchange(request.isSent, false) && !isRepeatable(request.message))
            fail(number, unknown);
    }
}

} // namespace patchbay
