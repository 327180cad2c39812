#pragma once

#include "core/api/commands/diagnosticscommands.h"
#include "core/api/values/status.h"
#include "core/config/entry/configreader.h"
#include "core/config/store/home.h"
#include "core/engine/tools/toolcatalog.h"

namespace patchbay {

/// All that diagnostics look at, apart from the file system.
struct HomeSnapshot
{
    Home home;
    ConfigContents contents;
    ConfigStatus config;
    QList<std::pair<ServerEntry, ServerStatus>> servers{};
    QDateTime now{};
    QList<Finding> agentFindings{};
    QHash<QString, ToolCatalogPtr> catalogs{}; ///< By server. Null if its tools are not known.
};

/// These block on the file system.
Diagnostics runChecks(const HomeSnapshot &snapshot);
Status restrictOpenFiles(const HomeSnapshot &snapshot);

} // namespace patchbay
