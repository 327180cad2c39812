#include "core/mcp/jsonrpc/rpcmessage.h"

#include <nlohmann/json.hpp>

namespace patchbay::rpc {

namespace {

/// It has room for every member, since an object that grows copies those that it has.
Json envelopeWith(const char *key, Json value)
{
    Json message = Json::object();
    message.get_ref<Json::object_t &>().reserve(4);
    message["jsonrpc"] = "2.0";
    message[key] = std::move(value);
    return message;
}

} // namespace

Json error(int code, const QString &message)
{
    return {{"code", code}, {"message", message}};
}

Json notification(const std::string &method, Json params)
{
    Json message = envelopeWith("method", method);
    if (!params.is_null())
        message["params"] = std::move(params);
    return message;
}

Json request(const Json &id, const std::string &method, Json params)
{
    Json message = notification(method, std::move(params));
    message["id"] = id;
    return message;
}

Json response(const Json &id, Json result)
{
    Json message = envelopeWith("id", id);
    message["result"] = std::move(result);
    return message;
}

Json refusal(const Json &id, Json error)
{
    Json message = envelopeWith("id", id);
    message["error"] = std::move(error);
    return message;
}

QByteArray messageText(std::string_view method, const RawJson &params, const RawJson &id)
{
    QByteArray text;
    text.reserve(64 + qsizetype(method.size()) + params.size() + id.size());
    text.append(R"({"jsonrpc":"2.0","method":")").append(QByteArrayView(method)).append('"');
    if (params.exists())
        text.append(R"(,"params":)").append(params.text());
    if (id.exists())
        text.append(R"(,"id":)").append(id.text());
    text.append('}');
    return text;
}

} // namespace patchbay::rpc

namespace patchbay {

RpcMessage::RpcMessage(const RawJson &message)
    : text(message)
{
    const RawObject members(message);
    namesVersion = members.contains("jsonrpc");
    id = members["id"];
    if (const RawJson name = members["method"]; name.isString()) {
        method = name.toStdString();
        params = RawObject(members["params"]);
    } else {
        result = members["result"];
        resultMembers = RawObject(result);
        error = members["error"];
    }
}

} // namespace patchbay
