#pragma once

#include "core/config/yaml/yamlvalue.h"

#include <QSet>

namespace patchbay {

/// Which of Hermes' platforms, such as `cli` or `telegram`, get an enabled server's tools.
struct PlatformAccess
{
    bool deniedEverywhere = false; ///< By `agent.disabled_toolsets`.
    QStringList denied{};          ///< By `platform_toolsets`. Every other platform gets them.

    /// `enabled` names all the servers that are on.
    static PlatformAccess of(const QString &server, const YamlValue &root, const QSet<QString> &enabled);

    bool operator==(const PlatformAccess &) const = default;
};

} // namespace patchbay
