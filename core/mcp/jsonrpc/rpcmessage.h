#pragma once

#include "core/base/json.h"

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

Json error(int code, const QString &message);

/// Null parameters are left out.
Json notification(const std::string &method, Json params);
Json request(const Json &id, const std::string &method, Json params);
Json response(const Json &id, Json result);
Json refusal(const Json &id, Json error);

} // namespace patchbay::rpc
