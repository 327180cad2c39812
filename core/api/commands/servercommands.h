#pragma once

#include "core/api/values/logline.h"
#include "core/api/values/status.h"
#include "core/config/edit/entrychange.h"

#include <array>

/// The Host's servers facet. Each command names its Reply.
namespace patchbay {

/// Answers once the config, its variables and the saved sign-ins have been read; with an error if the file is broken.
struct AwaitConfig
{
    using Reply = Done;
};

/// Starts these servers if nothing has yet, and answers once each has settled. No names means all.
struct AwaitServers
{
    using Reply = Done;
    QStringList servers{};
};

/// Answers once the server's cached tools, if it has any, are in its status. It starts nothing.
struct RecallTools
{
    using Reply = Done;
    QString server;
};

/// Ends an engine that is an obstacle, and answers once there is another.
struct ReplaceEngine
{
    using Reply = Done;
};

/// Has a remote Host whose link is down try again now.
struct Reconnect
{
    using Reply = Done;
};

/// Drops the server's connection and makes a new one.
struct RestartServer
{
    using Reply = Done;
    QString server;
};

/// Rereads the config, lists the tools of connected servers again, checks those on standby, and retries the others.
struct Reload
{
    using Reply = Done;
};

struct DescribeTool
{
    using Reply = ToolDetails;
    QString server;
    QString tool;
};

/// The lines in memory from number `from` on. That line is included because its count may have grown.
struct ReadLog
{
    using Reply = QList<LogLine>;
    QString server;
    quint64 from = 0;
};

/// The log on disk, which earlier runs wrote too.
struct ReadStoredLog
{
    using Reply = QString;
    QString server;
};

enum class Stage { Config, Program, Start, Route, Reach, Handshake, Tools, Resources, Prompts };
/// "handshake" and so on, as in the CLI's JSON.
inline QString stageName(Stage stage)
{
    constexpr std::array names{"config",    "program", "start",     "route",  "reach",
                               "handshake", "tools",   "resources", "prompts"};
    return names.at(size_t(stage));
}

struct ProbeStep
{
    Stage stage = Stage::Config;
    bool ok = true;
    Duration elapsed{};
    Message detail{};
};

struct ProbeReport
{
    QList<ProbeStep> steps{};
    std::optional<Error> failure{}; ///< The cause of the last step's failure.
};

/// Makes a fresh connection beside the running one, and reports each step as progress.
struct ProbeServer
{
    using Reply = ProbeReport;
    QString server;
};

/// The same for an entry that has not been saved.
struct ProbeDraft
{
    using Reply = ProbeReport;
    DraftEdit edit;
};

} // namespace patchbay
