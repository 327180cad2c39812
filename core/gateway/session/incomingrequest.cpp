#include "core/gateway/session/incomingrequest.h"

#include "core/mcp/jsonrpc/rpcmessage.h"

#include <QStringBuilder>

namespace patchbay {

QByteArray rpcMessage(const std::string &method, const Json &params, const Json &id)
{
    return dumpJson(id.is_null() ? rpc::notification(method, params) : rpc::request(id, method, params));
}

QByteArray rpcErrorResponse(const Json &id, const Json &error)
{
    return dumpJson(rpc::refusal(id, error));
}

IncomingRequest::IncomingRequest(Json id, std::string method, Json params, QObject *parent)
    : QObject(parent)
    , id(std::move(id))
    , method(std::move(method))
    , subject(member(params, params.contains("name") ? "name" : "uri"))
    , params(params.is_object() ? std::move(params) : Json::object())
{}

bool IncomingRequest::end()
{
    deleteLater();
    return !std::exchange(m_isOver, true);
}

void IncomingRequest::send(const QByteArray &message)
{
    if (!m_isOver)
        emit sent(message);
}

void IncomingRequest::succeedWith(const QByteArray &result)
{
    if (end())
        emit answered(R"({"jsonrpc":"2.0","id":)" % dumpJson(id) % R"(,"result":)" % result % '}', Outcome::Served);
}

void IncomingRequest::succeed(Json result)
{
    if (client.isStateless)
        result.emplace("resultType", "complete");
    succeedWith(dumpJson(result));
}

void IncomingRequest::fail(const Json &error, std::optional<Outcome> outcome)
{
    const Json &code = member(error, "code");
    const bool isMalformed = code == rpc::invalidRequest || code == rpc::headerMismatch
                             || code == rpc::missingCapability || code == rpc::unsupportedVersion;
    if (end())
        emit answered(rpcErrorResponse(id, error),
                      outcome.value_or(isMalformed                   ? Outcome::Malformed
                                       : code == rpc::methodNotFound ? Outcome::NoSuchMethod
                                                                     : Outcome::Served));
}

void IncomingRequest::cancel()
{
    if (end())
        emit cancelled();
}

} // namespace patchbay
