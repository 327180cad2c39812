#pragma once

#include "core/api/values/logline.h"
#include "core/api/values/status.h"
#include "core/config/edit/entrychange.h"
#include "core/traffic/trafficlog.h"

#include <array>

/// The Host's commands for servers. Each command names its Reply.
namespace patchbay {

/// Answers once the config, its variables and the saved sign-ins have been read; with an error if the file is broken.
struct AwaitConfig
{
    using Reply = Done;
    static constexpr auto wireName = "AwaitConfig";
    bool onlyFiles = false; ///< It waits neither for the login shell nor for the sign-ins.

    void serialize(auto &wire) { wire("onlyFiles", onlyFiles); }
};

/// Starts these servers if nothing has yet, and answers once each has settled. No names means all.
struct AwaitServers
{
    using Reply = Done;
    static constexpr auto wireName = "AwaitServers";
    QStringList servers{};
    void serialize(auto &wire) { wire("servers", servers); }
};

/// Answers once the server's cached tools, if it has any, are in its status. It starts nothing.
struct LoadCachedTools
{
    using Reply = Done;
    static constexpr auto wireName = "RecallTools";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Ends an engine that is incompatible, does not answer or cannot enforce access, and answers once there is another.
struct ReplaceEngine
{
    using Reply = Done;
    static constexpr auto wireName = "ReplaceEngine";
};

/// Has a remote Host whose link is down try again now.
struct Reconnect
{
    using Reply = Done;
    static constexpr auto wireName = "Reconnect";
};

/// Drops the server's connection and makes a new one.
struct RestartServer
{
    using Reply = Done;
    static constexpr auto wireName = "RestartServer";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Rereads the config, lists the tools of connected servers again, checks those on standby, and retries the others.
struct Reload
{
    using Reply = Done;
    static constexpr auto wireName = "Reload";
};

struct DescribeTool
{
    using Reply = ToolDetails;
    static constexpr auto wireName = "DescribeTool";
    QString server;
    QString tool;
    void serialize(auto &wire) { wire("server", server, "tool", tool); }
};

/// The lines in memory from number `from` on. That line is included because its count may have grown.
struct ReadLog
{
    using Reply = QList<LogLine>;
    static constexpr auto wireName = "ReadLog";
    QString server;
    quint64 from = 0;
    void serialize(auto &wire) { wire("server", server, "from", from); }
};

/// The log on disk, which earlier runs wrote too.
struct ReadStoredLog
{
    using Reply = QString;
    static constexpr auto wireName = "ReadStoredLog";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

enum class Stage { Config, Program, Start, Route, Reach, Handshake, Tools, Resources, Prompts };

void serialize(auto &wire, Stage)
{
    using enum Stage;
    wire("Config", Config, "Program", Program, "Start", Start, "Route", Route, "Reach", Reach, "Handshake", Handshake,
         "Tools", Tools, "Resources", Resources, "Prompts", Prompts);
}
/// "handshake" and so on, as in the CLI's JSON.
inline QString stageName(Stage stage)
{
    constexpr std::array names{"config",    "program", "start",     "route",  "reach",
                               "handshake", "tools",   "resources", "prompts"};
    return names.at(size_t(stage));
}

struct ProbeStep
{
    static constexpr auto wireName = "ProbeStep";
    Stage stage = Stage::Config;
    bool ok = true;
    Duration elapsed{};
    Message detail{};

    void serialize(auto &wire) { wire("stage", stage, "ok", ok, "elapsed", elapsed, "detail", detail); }
};

struct ProbeReport
{
    QList<ProbeStep> steps{};
    std::optional<Error> failure{}; ///< The cause of the last step's failure.
    void serialize(auto &wire) { wire("steps", steps, "failure", failure); }
};

/// Makes a fresh connection beside the running one, and reports each step as progress.
struct ProbeServer
{
    using Reply = ProbeReport;
    static constexpr auto wireName = "ProbeServer";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// The same for an entry that has not been saved.
struct ProbeDraft
{
    using Reply = ProbeReport;
    static constexpr auto wireName = "ProbeDraft";
    DraftEdit edit;
    void serialize(auto &wire) { wire("edit", edit); }
};

/// Answers as soon as there are entries that have come or changed since that revision.
struct AwaitTraffic
{
    using Reply = TrafficPage;
    static constexpr auto wireName = "AwaitTraffic";
    QString server;
    std::optional<quint64> revision{}; ///< Without one it answers at once, with all that is kept.
    void serialize(auto &wire) { wire("server", server, "revision", revision); }
};

} // namespace patchbay
