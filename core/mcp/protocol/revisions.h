#pragma once

#include "core/base/json.h"

#include <QStringList>

#include <nlohmann/json.hpp>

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
/// An engine names its home when it initializes, and that home's own endpoint names it again in its refusal.
inline constexpr auto homeKey = "patchbay/home";

/// Patchbay's name and version, as a client and as a server.
inline Json ownInfo()
{
    return {{"name", "Patchbay"}, {"version", PATCHBAY_VERSION}};
}

} // namespace patchbay::mcp
