#pragma once

#include "core/api/commands/diagnosticscommands.h"
#include "core/api/values/status.h"
#include "core/config/entry/configreader.h"
#include "core/config/store/home.h"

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
};

/// These block on the file system.
Diagnostics runChecks(const HomeSnapshot &snapshot);
Status restrictOpenFiles(const HomeSnapshot &snapshot);

} // namespace patchbay
