#pragma once

#include "core/config/edit/entrychange.h"

/// The keys of `config.yaml` outside `mcp_servers` that Patchbay edits. Nothing here touches a file.
namespace patchbay {

namespace topLevelKey {
inline constexpr auto discoveryConcurrency = "mcp.discovery_concurrency";
inline constexpr auto callTimeout = "timeouts.mcp.tool_call";
inline constexpr auto secretsEnabled = "secrets.command.enabled";
inline constexpr auto secretsCommand = "secrets.command.command";
} // namespace topLevelKey

/// As it is typed in the file. Empty if the file lacks it.
QString topLevelText(const YamlValue &root, const QString &key);
/// Each that the file has, with secrets masked.
NamedValues maskedTopLevelValues(const YamlValue &root);

/// `text` is what the user typed. An empty one removes the key.
Result<EntryChange> planTopLevelKey(const ConfigContents &contents, const QString &key, const QString &text);

} // namespace patchbay
