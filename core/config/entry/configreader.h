#pragma once

#include "core/base/result.h"
#include "core/config/entry/entryreader.h"

namespace patchbay {

inline const QString serversKey = QStringLiteral("mcp_servers");

/// What Patchbay takes from `config.yaml`.
struct Config
{
    QList<ServerEntry> servers{};
    int discoveryConcurrency = 4;
    QList<Problem> problems{}; ///< Those that belong to no entry.
};

/// Fails if the document or its `mcp_servers` is no map.
Status checkConfigShape(const YamlValue &root);

/// Fails only as checkConfigShape() does. A wrong entry carries its problems, and the others go on.
Result<Config> readConfig(const YamlValue &root, const Environment &environment);
/// The same, for a config that is read again and again.
Result<Config> readConfig(const YamlValue &root, const Environment &environment, EntryCache &cache);

/// Empty unless one of Hermes' platforms gets servers in `after` that were on, but kept from it, in `before`.
Message widenedPlatforms(const Config &before, const Config &after);

} // namespace patchbay
