#pragma once

#include "core/base/bytes/rawjson.h"

/// The messages and error codes of JSON-RPC, for servers, agents and the control protocol alike.
namespace patchbay::rpc {

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int internalError = -32603;
constexpr int resourceNotFound = -32002;
constexpr int headerMismatch = -32020;
constexpr int missingCapability = -32021;
constexpr int unsupportedVersion = -32022;
constexpr int linkRequired = -32042;

Json error(int code, const QString &message);

/// Null parameters are left out.
Json notification(const std::string &method, Json params);
Json request(const Json &id, const std::string &method, Json params);
Json response(const Json &id, Json result);
Json refusal(const Json &id, Json error);

/// The text of a request, or without an id of a notification. Absent parameters are left out. `method` is one
/// that Patchbay knows, so it needs no escapes.
QByteArray messageText(std::string_view method, const RawJson &params, const RawJson &id = {});

} // namespace patchbay::rpc

namespace patchbay {

/// A message, split as far as routing needs. What lies deeper stays text.
struct RpcMessage
{
    RpcMessage() = default;
    explicit RpcMessage(const RawJson &message);

    bool isCall() const { return method.has_value(); }
    bool isRequest() const { return isCall() && !id.isNull(); }
    bool isResponse() const { return !isCall() && (result.exists() || error.exists()); }

    RawJson text;
    bool namesVersion = false; ///< It has the member `jsonrpc`.
    RawJson id;
    std::optional<std::string> method;
    RawObject params;
    RawJson result;
    RawObject resultMembers;
    RawJson error;
};

} // namespace patchbay
