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

Exchange::Exchange(Json id, std::string method, Json params, QObject *parent)
    : QObject(parent)
    , id(std::move(id))
    , method(std::move(method))
    , subject(member(params, params.contains("name") ? "name" : "uri"))
    , params(params.is_object() ? std::move(params) : Json::object())
{}

bool Exchange::end()
{
    deleteLater();
    return !std::exchange(m_isOver, true);
}

void Exchange::send(const QByteArray &message)
{
    if (!m_isOver)
        emit sent(message);
}

void Exchange::succeedWith(const QByteArray &result)
{
    if (end())
        emit answered(R"({"jsonrpc":"2.0","id":)" % dumpJson(id) % R"(,"result":)" % result % '}', Standing::Served);
}

void Exchange::succeed(Json result)
{
    if (terms.isStateless)
        result.emplace("resultType", "complete");
    succeedWith(dumpJson(result));
}

void Exchange::fail(const Json &error, std::optional<Standing> standing)
{
    const Json &code = member(error, "code");
    const bool isMalformed = code == rpc::invalidRequest || code == rpc::headerMismatch
                             || code == rpc::missingCapability || code == rpc::unsupportedVersion;
    if (end())
        emit answered(rpcErrorResponse(id, error),
                      standing.value_or(isMalformed                   ? Standing::Malformed
                                        : code == rpc::methodNotFound ? Standing::NoSuchMethod
                                                                      : Standing::Served));
}

void Exchange::cancel()
{
    if (end())
        emit cancelled();
}

} // namespace patchbay
