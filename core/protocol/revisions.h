#pragma once

#include "core/base/json.h"

#include <QStringList>

/// What both ends of MCP name alike.
namespace patchbay::mcp {

inline constexpr auto statelessRevision = "2026-07-28";
/// Newest first.
inline const QStringList handshakeRevisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
/// Least severe first.
inline const QStringList logLevels{"debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"};

/// Keys of `_meta`.
inline constexpr auto revisionKey = "io.modelcontextprotocol/protocolVersion";
inline constexpr auto clientKey = "io.modelcontextprotocol/clientInfo";
inline constexpr auto serverKey = "io.modelcontextprotocol/serverInfo";
inline constexpr auto capabilitiesKey = "io.modelcontextprotocol/clientCapabilities";
inline constexpr auto logLevelKey = "io.modelcontextprotocol/logLevel";
inline constexpr auto subscriptionKey = "io.modelcontextprotocol/subscriptionId";
/// An engine names its home in its greeting, and that home's own endpoint names it again in its refusal.
inline constexpr auto homeKey = "patchbay/home";

} // namespace patchbay::mcp

namespace patchbay::rpc {

constexpr int parseError = -32700;
constexpr int invalidRequest = -32600;
constexpr int methodNotFound = -32601;
constexpr int invalidParams = -32602;
constexpr int internalError = -32603;
constexpr int headerMismatch = -32020;
constexpr int missingCapability = -32021;
constexpr int unsupportedVersion = -32022;

Json error(int code, const QString &message);

} // namespace patchbay::rpc
