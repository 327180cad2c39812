#include "core/protocol/rpcconnection.h"

#include "core/base/limits.h"
#include "core/base/text.h"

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

RpcFailure failureOf(const TransportFault &fault, Cause withoutResponse)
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

QString noiseText(const QByteArray &bytes)
{
    return QString::fromUtf8(bytes.left(2 * limits::logLineBytes));
}

} // namespace

RpcConnection::RpcConnection(TransportPtr transport)
    : m_transport(std::move(transport))
    , m_inbox(makeOwned<Inbox>())
{
    // The end of a stream must not overtake a large response that is still being parsed.
    connect(m_transport.get(), &Transport::received, m_inbox.get(), [this](const QByteArray &message, RequestId about) {
        if (std::exchange(m_latestSubject, about) != about)
            m_inbox->then([this, about] { m_subject = about; });
        if (m_inbox)
            m_inbox->add(message);
    });
    connect(m_transport.get(), &Transport::replyEnded, this, [this](RequestId id, const TransportFault &fault) {
        soon([this, id, fault] { m_inbox->then([this, id, fault] { onReplyEnded(id, fault); }); });
    });
    connect(m_transport.get(), &Transport::broke, this,
            [this](const TransportFault &fault) { m_inbox->then([this, fault] { onBroken(fault); }); });
    connect(m_inbox.get(), &Inbox::parsed, this, &RpcConnection::dispatch);
    connect(m_inbox.get(), &Inbox::unreadable, this, [this](const QByteArray &bytes) { emit noise(noiseText(bytes)); });
    connect(m_inbox.get(), &Inbox::overLimit, this, [this](const Error &error) { onBroken({error}); });
}

void RpcConnection::stop()
{
    m_pending.clear();
    m_inbox.reset();
    m_transport.reset();
}

RequestId RpcConnection::request(const std::string &method, Json params, const HttpHeaders &headers, RpcCallback done)
{
    const RequestId id = ++m_lastId;
    m_pending.emplace(id, std::move(done));
    if (m_broken) {
        soon([this, id, error = m_broken->error] { complete(id, RpcFailure{error}); });
    } else if (std::ssize(m_pending) > limits::pendingRequests) {
        const Message cause =
            Message::tr("The server already has the limit of %1 unanswered requests.").arg(limits::pendingRequests);
        soon([this, id, cause] { complete(id, RpcFailure{{ErrorKind::OverLimit, cause}}); });
    } else {
        Json message{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}};
        message["params"] = std::move(params);
        send(message, id, headers);
    }
    return id;
}

void RpcConnection::forget(RequestId id)
{
    if (m_pending.erase(id) > 0)
        m_transport->release(id, true);
}

void RpcConnection::notify(const std::string &method, Json params, const HttpHeaders &headers)
{
    Json message{{"jsonrpc", "2.0"}, {"method", method}};
    if (!params.is_null())
        message["params"] = std::move(params);
    send(message, 0, headers);
}

void RpcConnection::respond(const Json &id, Json result)
{
    send({{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}}, 0, {});
}

void RpcConnection::refuse(const Json &id, Json error)
{
    send({{"jsonrpc", "2.0"}, {"id", id}, {"error", std::move(error)}}, 0, {});
}

void RpcConnection::send(const Json &message, RequestId id, const HttpHeaders &headers)
{
    if (!m_broken)
        m_transport->send({dumpJson(message), id, headers});
}

void RpcConnection::dispatch(Json &message, const QByteArray &bytes)
{
    const Json &method = member(message, "method");
    if (message.is_array() && !message.empty() && message.front().contains("jsonrpc")) { // A batch, of 2025-03-26.
        for (auto part = message.begin(); part != message.end() && !isAbandoned(); ++part)
            dispatch(*part, bytes);
    } else if (method.is_string() && message.contains("jsonrpc")) {
        if (member(message, "id").is_null())
            emit notified(method.get<std::string>(), member(message, "params"));
        else
            emit requested(message["id"], method.get<std::string>(), member(message, "params"));
    } else if (!member(message, "id").is_null() && (message.contains("result") || message.contains("error"))) {
        onResponse(message);
    } else {
        emit noise(noiseText(bytes));
    }
}

void RpcConnection::onResponse(Json &response)
{
    const Json &given = response["id"];
    const RequestId id = given.is_number_integer() ? given.get<RequestId>() : textOf(given).toLongLong();
    if (id < 1 || id > m_lastId) {
        emit noise(noiseText(dumpJson(response)));
    } else if (const Json &error = member(response, "error"); !error.is_null()) {
        complete(id, RpcFailure{errorOf(error), Cause::Refused, false, 0, error});
    } else {
        complete(id, std::move(response["result"]));
    }
}

void RpcConnection::onReplyEnded(RequestId id, const TransportFault &fault)
{
    const bool broke = !fault.response && fault.error.kind == ErrorKind::Network;
    if (m_pending.contains(id) && !(broke && m_transport->resume(id)))
        complete(id, failureOf(fault, broke && fault.mayHaveArrived ? Cause::StreamBroke : Cause::Other));
}

void RpcConnection::onBroken(const TransportFault &fault)
{
    if (m_broken)
        return;
    const RpcFailure failure = failureOf(fault, Cause::Other);
    m_broken = failure;
    while (!m_pending.empty())
        complete(m_pending.begin()->first, failure);
    emit broke(failure);
}

void RpcConnection::complete(RequestId id, RpcResult result)
{
    const auto pending = m_pending.extract(id);
    if (pending.empty())
        return;
    m_transport->release(id, false);
    pending.mapped()(std::move(result));
}

} // namespace patchbay
