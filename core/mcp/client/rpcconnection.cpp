#include "core/mcp/client/rpcconnection.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

namespace patchbay {
namespace {

using Cause = RpcFailure::Cause;

Error errorOf(const Json &rpcError)
{
    if (member(rpcError, "data").contains(mcp::homeKey))
        return {ErrorKind::OwnEndpoint,
                Message::tr("This entry is Patchbay’s own endpoint for this config, so Patchbay skips it.")};
    const QString words = excerpt(rpcError.is_string() ? textOf(rpcError) : textOf(member(rpcError, "message")), 300);
    const Message message = Message::tr("The server refused the request: “%1” (error %2).");
    return {ErrorKind::Protocol, message.arg(words).arg(QString::fromUtf8(dumpJson(member(rpcError, "code")).left(20))),
            excerpt(QString::fromUtf8(dumpJson(rpcError)), 4000)};
}

RpcFailure failureOf(const TransportFailure &fault, Cause withoutResponse)
{
    RpcFailure failure{fault.error, withoutResponse, fault.mayHaveArrived};
    if (!fault.response)
        return failure;
    failure.cause = Cause::Refused;
    failure.httpStatus = fault.response->head.status;
    if (const Result<Json> body = parseJson(fault.response->body.left(limits::mebibyte));
        body && member(*body, "error").contains("code"))
        failure.rpcError = member(*body, "error");
    if (!failure.rpcError.is_null()
        && (fault.error.kind == ErrorKind::Http || fault.error.kind == ErrorKind::WrongAddress))
        failure.error = errorOf(failure.rpcError);

    // The specification says 404. The reference server, and all that were copied from it, say 400.
    const bool aboutTheRequest = (failure.hasCode(rpc::invalidParams) || failure.hasCode(rpc::methodNotFound))
                                 && !fault.response->body.toLower().contains("session");
    if (fault.hadSession && (failure.httpStatus == 404 || failure.httpStatus == 400) && !aboutTheRequest)
        failure.cause = Cause::SessionLost;
    return failure;
}

/// The method, and the tool, prompt or resource that it is about.
QString titleOf(const Json &message)
{
    const Json &params = member(message, "params");
    return (textOf(member(message, "method")) + u' ' + textOf(member(params, params.contains("name") ? "name" : "uri")))
        .trimmed();
}

QString noiseText(const QByteArray &bytes)
{
    return QString::fromUtf8(bytes.left(2 * limits::logLineBytes));
}

} // namespace

RpcConnection::RpcConnection(TransportPtr transport, TrafficLog *traffic)
    : m_transport(std::move(transport))
    , m_parser(makeTask<MessageParser>(MessageParser::BadBytes::Replace))
    , m_traffic(traffic)
{
    // The end of a stream must not overtake a large response that is still being parsed.
    connect(m_transport.get(), &Transport::received, m_parser.get(),
            [this](const QByteArray &message, RequestId about) {
                if (std::exchange(m_latestSubject, about) != about)
                    m_parser->then([this, about] { m_subject = about; });
                if (m_parser)
                    m_parser->add(message);
            });
    connect(m_transport.get(), &Transport::replyEnded, this, [this](RequestId id, const TransportFailure &fault) {
        post([this, id, fault] { m_parser->then([this, id, fault] { onReplyEnded(id, fault); }); });
    });
    connect(m_transport.get(), &Transport::broke, this,
            [this](const TransportFailure &fault) { m_parser->then([this, fault] { onBroken(fault); }); });
    connect(m_parser.get(), &MessageParser::parsed, this, &RpcConnection::dispatch);
    connect(m_parser.get(), &MessageParser::unreadable, this,
            [this](const QByteArray &bytes) { emit noise(noiseText(bytes)); });
    connect(m_parser.get(), &MessageParser::overLimit, this, [this](const Error &error) { onBroken({error}); });
}

void RpcConnection::stop()
{
    m_pending.clear();
    m_serverRequests.clear();
    m_parser.reset();
    m_transport.reset();
}

RequestId RpcConnection::request(const std::string &method, Json params, const HttpHeaders &headers, RpcCallback done)
{
    const RequestId id = ++m_lastId;
    Pending &pending = m_pending[id] = {std::move(done)};
    if (m_broken) {
        post([this, id, error = m_broken->error] { complete(id, RpcFailure{error}); });
    } else if (std::ssize(m_pending) > limits::pendingRequests) {
        const Message cause =
            Message::tr("The server already has the limit of %1 unanswered requests.").arg(limits::pendingRequests);
        post([this, id, cause] { complete(id, RpcFailure{{ErrorKind::OverLimit, cause}}); });
    } else {
        const Json message = rpc::request(id, method, std::move(params));
        const QByteArray bytes = dumpJson(message);
        pending.note = {m_traffic, TrafficKind::Request, titleOf(message), bytes};
        send(bytes, id, headers);
    }
    return id;
}

void RpcConnection::forget(RequestId id)
{
    if (m_pending.erase(id) > 0)
        m_transport->release(id, true);
}

void RpcConnection::notify(const std::string &method, Json params)
{
    const Json message = rpc::notification(method, std::move(params));
    const QByteArray bytes = dumpJson(message);
    if (!m_broken)
        TrafficLog::Note(m_traffic, TrafficKind::Notification, titleOf(message), bytes).end(TrafficOutcome::Delivered);
    send(bytes, 0, {});
}

void RpcConnection::respond(const Json &id, Json result)
{
    sendResponse(rpc::response(id, std::move(result)));
}

void RpcConnection::refuse(const Json &id, Json error)
{
    sendResponse(rpc::refusal(id, std::move(error)));
}

void RpcConnection::sendResponse(const Json &response)
{
    const QByteArray bytes = dumpJson(response);
    if (const auto request = m_serverRequests.extract(dumpJson(response["id"])))
        request.mapped().end(response.contains("error") ? TrafficOutcome::Failed : TrafficOutcome::Succeeded, bytes);
    send(bytes, 0, {});
}

void RpcConnection::send(const QByteArray &message, RequestId id, const HttpHeaders &headers)
{
    if (!m_broken)
        m_transport->send({message, id, headers});
}

void RpcConnection::dispatch(Json &message, const QByteArray &bytes)
{
    const Json &method = member(message, "method");
    if (message.is_array() && !message.empty() && message.front().contains("jsonrpc")) { // A batch, of 2025-03-26.
        for (auto part = message.begin(); part != message.end() && !isCancelled(); ++part)
            dispatch(*part, dumpJson(*part));
    } else if (method.is_string() && message.contains("jsonrpc")) {
        onRequest(message, bytes);
    } else if (!member(message, "id").is_null() && (message.contains("result") || message.contains("error"))) {
        onResponse(message, bytes);
    } else {
        emit noise(noiseText(bytes));
    }
}

void RpcConnection::onRequest(const Json &request, const QByteArray &bytes)
{
    const std::string method = request["method"].get<std::string>();
    if (const Json &id = member(request, "id"); id.is_null()) {
        TrafficLog::Note(m_traffic, TrafficKind::ServerNotification, titleOf(request), bytes)
            .end(TrafficOutcome::Delivered);
        emit notified(method, member(request, "params"));
    } else {
        m_serverRequests[dumpJson(id)] = {m_traffic, TrafficKind::ServerRequest, titleOf(request), bytes};
        emit requested(id, method, member(request, "params"));
    }
}

void RpcConnection::onResponse(Json &response, const QByteArray &bytes)
{
    const Json &given = response["id"];
    const RequestId id = given.is_number_integer() ? given.get<RequestId>() : textOf(given).toLongLong();
    if (id < 1 || id > m_lastId) {
        emit noise(noiseText(dumpJson(response)));
    } else if (const Json &error = member(response, "error"); !error.is_null()) {
        complete(id, RpcFailure{errorOf(error), Cause::Refused, false, 0, error}, bytes);
    } else {
        complete(id, std::move(response["result"]), bytes);
    }
}

void RpcConnection::onReplyEnded(RequestId id, const TransportFailure &fault)
{
    const bool broke = !fault.response && fault.error.kind == ErrorKind::Network;
    if (m_pending.contains(id) && !(broke && m_transport->resume(id)))
        complete(id, failureOf(fault, broke && fault.mayHaveArrived ? Cause::StreamBroke : Cause::Other));
}

void RpcConnection::onBroken(const TransportFailure &fault)
{
    if (m_broken)
        return;
    const RpcFailure failure = failureOf(fault, Cause::Other);
    m_broken = failure;
    while (!m_pending.empty())
        complete(m_pending.begin()->first, failure);
    emit broke(failure);
}

void RpcConnection::complete(RequestId id, RpcResult result, const QByteArray &response)
{
    const auto pending = m_pending.extract(id);
    if (pending.empty()) {
        qCDebug(lcMcp) << "Ignored a late response to request" << id;
        return;
    }
    m_transport->release(id, false);
    pending.mapped().note.end(result ? TrafficOutcome::Succeeded : TrafficOutcome::Failed, response,
                              result || !response.isEmpty() ? Message() : result.error().error.message);
    pending.mapped().done(std::move(result));
}

} // namespace patchbay
