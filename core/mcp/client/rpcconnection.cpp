#include "core/mcp/client/rpcconnection.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/jsonrpc/rpcmessage.h"

#include <QRegularExpression>

namespace patchbay {
namespace {

using Cause = RpcFailure::Cause;

Error errorOf(const RawJson &rpcError)
{
    const QString detail = excerpt(QString::fromUtf8(rpcError.text()), 4000);
    if (rpcError["data"][mcp::homeKey].exists())
        return {ErrorKind::OwnEndpoint,
                Message::tr("This server is Patchbay’s own endpoint for this config, so Patchbay skips it.")};

    const RawJson link = rpcError["data"]["elicitations"].items().value(0);
    if (rpcError["code"].toDouble() == rpc::linkRequired && isWebLink(link["url"].toString())) {
        const Message cause =
            Message::tr("The server needs you to open a link first: “%1”. Open %2 and then try again.");
        return {ErrorKind::Protocol, cause.arg(excerpt(link["message"].toString(), 300))
                                         .arg(QUrl(link["url"].toString()).toString(QUrl::FullyEncoded).left(4000))};
    }
    const QString words = excerpt((rpcError.isString() ? rpcError : rpcError["message"]).toString(), 300);
    const QByteArray code = rpcError["code"].exists() ? rpcError["code"].toByteArray().left(20) : "null";
    return {ErrorKind::Protocol,
            Message::tr("The server refused the request: “%1” (error %2).").arg(words).arg(QString::fromUtf8(code)),
            detail};
}

RpcFailure failureOf(const TransportFailure &fault, Cause withoutResponse)
{
    RpcFailure failure{fault.error, withoutResponse, fault.mayHaveArrived};
    if (!fault.response)
        return failure;
    failure.cause = Cause::Refused;
    failure.httpStatus = fault.response->head.status;
    if (const RawJson error = RawJson::read(fault.response->body.left(limits::mebibyte))["error"];
        error["code"].exists())
        failure.rpcError = error;
    if (!failure.rpcError.isNull()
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
QString titleOf(const std::string &method, const RawObject &params)
{
    const QString subject = params[params.contains("name") ? "name" : "uri"].toString();
    return subject.isEmpty() ? QString::fromStdString(method) : QString::fromStdString(method) + u' ' + subject;
}

/// What one line or event of a server holds.
struct Reading
{
    QByteArray noise{};
    std::optional<Error> fault{}; ///< Why the noise is no JSON.
    std::vector<RpcMessage> messages{};
};

Reading readMessages(QByteArray bytes)
{
    Result<RawJson> json = RawJson::scan(bytes);
    if (!json && !bytes.isValidUtf8()) // One bad byte in a description should not cost the whole list.
        json = RawJson::scan(bytes = QString::fromUtf8(bytes).toUtf8());
    if (json && json->isArray() && json->items().value(0)["jsonrpc"].exists()) { // A batch, of 2025-03-26.
        const QList<RawJson> parts = json->items();
        return {.messages = std::vector<RpcMessage>(parts.begin(), parts.end())};
    }
    if (json)
        return {.messages = {RpcMessage(*json)}};

    // A server that prints without a line break puts its words in front of the next message.
    constexpr int maxTries = 8;
    qsizetype start = 0;
    for (int tries = 0; tries < maxTries && (start = bytes.indexOf("{\"", start + 1)) > 0; ++tries) {
        const Result<RawJson> rest = RawJson::scan(SharedBytes(bytes).part(QByteArrayView(bytes).sliced(start)));
        if (rest && (*rest)["jsonrpc"].exists())
            return {.noise = bytes.first(start), .messages = {RpcMessage(*rest)}};
    }
    return {bytes, json.error()};
}

/// The request that a damaged response was meant for, or 0. Servers put the id at its start or at its end.
RequestId addresseeOf(const QByteArray &damaged)
{
    static const QRegularExpression id(
        R"re(^[^{]*\{(?:"jsonrpc": ?"2.0", ?)?"id": ?(\d+), ?"(?:jsonrpc": ?"2.0", ?")?(?:result|error)")re"
        R"re(|^[^{]*\{"(?:jsonrpc": ?"2.0", ?")?(?:result|error)".*"id": ?(\d+)(?:, ?"jsonrpc": ?"2.0")?\}[^}]*$)re");
    constexpr qsizetype examined = 200;
    const QRegularExpressionMatch match = id.match(QString::fromLatin1(
        damaged.size() < 2 * examined ? damaged : damaged.first(examined) + damaged.last(examined)));
    return match.captured(match.lastCapturedIndex()).toLongLong();
}

} // namespace

RpcFailure RpcFailure::of(const RawJson &rpcError)
{
    return {.error = errorOf(rpcError), .cause = Cause::Refused, .rpcError = rpcError};
}

RpcConnection::RpcConnection(TransportPtr transport, TrafficLog *traffic)
    : m_transport(std::move(transport))
    , m_parser(makeTask<MessageParser>())
    , m_traffic(traffic)
{
    connect(m_transport.get(), &Transport::received, this, &RpcConnection::onReceived);
    // The end of a stream must not overtake a large response that is still being parsed.
    connect(m_transport.get(), &Transport::replyEnded, this, [this](RequestId id, const TransportFailure &fault) {
        post([this, id, fault] { m_parser->then([this, id, fault] { onReplyEnded(id, fault); }); });
    });
    connect(m_transport.get(), &Transport::broke, this,
            [this](const TransportFailure &fault) { m_parser->then([this, fault] { onBroken(fault); }); });
    connect(m_parser.get(), &MessageParser::overLimit, this, [this](const Error &error) { onBroken({error}); });
}

void RpcConnection::stop()
{
    m_pending.clear();
    m_serverRequests.clear();
    m_parser.reset();
    m_transport.reset();
}

RequestId RpcConnection::request(const std::string &method, const RawObject &params, const HttpHeaders &headers,
                                 RpcCallback done)
{
    const RequestId id = ++m_lastId;
    Pending &pending = m_pending[id] = {std::move(done), method};
    if (m_broken) {
        post([this, id, error = m_broken->error] { complete(id, RpcFailure{error}); });
    } else if (std::ssize(m_pending) > limits::pendingRequests) {
        const Message cause =
            Message::tr("The server already has the limit of %1 unanswered requests.").arg(limits::pendingRequests);
        post([this, id, cause] { complete(id, RpcFailure{{ErrorKind::OverLimit, cause}}); });
    } else {
        const QByteArray bytes = rpc::messageText(method, params.toRaw(), RawJson::number(id));
        pending.note = {m_traffic, TrafficKind::Request, titleOf(method, params), bytes};
        send(bytes, id, headers);
    }
    return id;
}

void RpcConnection::forget(RequestId id)
{
    if (m_pending.erase(id) > 0)
        m_transport->release(id, true);
}

void RpcConnection::notify(const std::string &method, const RawJson &params)
{
    const QByteArray bytes = rpc::messageText(method, params);
    if (!m_broken)
        TrafficLog::Note(m_traffic, TrafficKind::Notification, titleOf(method, {}), bytes)
            .end(TrafficOutcome::Delivered);
    send(bytes, 0, {});
}

void RpcConnection::respond(const RawJson &id, const InputReply &reply)
{
    const bool isError = !reply.error.is_null();
    const QByteArray bytes = R"({"jsonrpc":"2.0","id":)" + id.toByteArray()
                             + (isError ? R"(,"error":)" : R"(,"result":)")
                             + dumpJson(isError ? reply.error : reply.result) + '}';
    if (const auto request = m_serverRequests.extract(id.toByteArray()))
        request.mapped().end(isError ? TrafficOutcome::Failed : TrafficOutcome::Succeeded, bytes);
    send(bytes, 0, {});
}

void RpcConnection::ignore(const RawJson &id)
{
    m_serverRequests.erase(id.toByteArray());
}

void RpcConnection::send(const QByteArray &message, RequestId id, const HttpHeaders &headers)
{
    if (!m_broken)
        m_transport->send({message, id, headers});
}

void RpcConnection::onReceived(const QByteArray &bytes, RequestId about)
{
    m_parser->add(bytes.size(), [this, bytes, about] {
        return [this, about, reading = readMessages(bytes)] {
            m_subject = about;
            if (!reading.noise.isEmpty())
                onNoise(reading.noise, reading.fault);
            for (auto message = reading.messages.begin(); message != reading.messages.end() && !isCancelled();
                 ++message)
                dispatch(*message);
        };
    });
}

void RpcConnection::dispatch(const RpcMessage &message)
{
    if (message.isCall() && message.namesVersion)
        onRequest(message);
    else if (message.isResponse() && !message.id.isNull())
        onResponse(message);
    else
        onNoise(message.text.toByteArray(), std::nullopt);
}

void RpcConnection::onNoise(const QByteArray &bytes, const std::optional<Error> &fault)
{
    if (fault && fault->kind == ErrorKind::OverLimit) {
        onBroken({*fault});
        return;
    }
    emit noise(QString::fromUtf8(bytes.left(2 * limits::logLineBytes)));
    if (const RequestId id = fault ? addresseeOf(bytes) : 0; m_pending.contains(id)) {
        const Message cause = Message::tr(
            "The server’s answer is damaged, and is in its log. %1 A server must print nothing else to stdout.");
        complete(id, RpcFailure{.error = {ErrorKind::Protocol, cause.arg(fault->message)}, .mayHaveArrived = true},
                 bytes);
    }
}

void RpcConnection::onRequest(const RpcMessage &request)
{
    const QString title = titleOf(*request.method, request.params);
    if (request.isRequest()) {
        m_serverRequests[request.id.toByteArray()] = {m_traffic, TrafficKind::ServerRequest, title,
                                                      request.text.bytes()};
        emit requested(request.id, *request.method, request.params);
    } else {
        TrafficLog::Note(m_traffic, TrafficKind::ServerNotification, title, request.text.bytes())
            .end(TrafficOutcome::Delivered);
        emit notified(*request.method, request.params);
    }
}

void RpcConnection::onResponse(const RpcMessage &response)
{
    const RequestId id = response.id.isNumber() ? response.id.text().toLongLong() : response.id.toString().toLongLong();
    const SharedBytes &bytes = response.text.bytes();
    if (id < 1 || id > m_lastId) {
        onNoise(bytes.toByteArray(), std::nullopt);
    } else if (!response.error.isNull()) {
        complete(id, RpcFailure::of(response.error), bytes);
    } else if (response.result.isObject() || !m_pending.contains(id)) {
        complete(id, response.resultMembers, bytes);
    } else {
        const Message cause = Message::tr("The server’s answer to %1 is not a JSON object.");
        complete(id, RpcFailure{{ErrorKind::Protocol, cause.arg(QString::fromStdString(m_pending[id].method))}}, bytes);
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

void RpcConnection::complete(RequestId id, RpcResult result, const SharedBytes &response)
{
    const auto pending = m_pending.extract(id);
    if (pending.empty()) {
        qCDebug(lcMcp) << "Ignored a late response to request" << id;
        return;
    }
    m_transport->release(id, false);
    pending.mapped().note.end(result ? TrafficOutcome::Succeeded : TrafficOutcome::Failed, response,
                              result || response.size() > 0 ? Message() : result.error().error.message);
    pending.mapped().done(std::move(result));
}

} // namespace patchbay
