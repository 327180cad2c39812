#pragma once

#include "core/api/commands/configcommands.h"
#include "core/config/entry/serverentry.h"

#include <array>

namespace patchbay {

/// The Host's commands for diagnostics.

enum class Check {
    Config,
    MissingProgram,
    UnsetVariable,
    LiteralSecret,
    OpenPermissions,
    UnusedRule,
    NameCollision,
    UnfilteredDestructive,
    SignIn,
    Connection,
    DamagedFile,
    AgentLimit,
    AgentAccess,
    AgentConnection,
    InvisibleCharacters,
    TokenCost,
    Sandbox,
};

void serialize(auto &wire, Check)
{
    using enum Check;
    wire("Config", Config, "MissingProgram", MissingProgram, "UnsetVariable", UnsetVariable, "LiteralSecret",
         LiteralSecret, "LooseMode", OpenPermissions, "DeadRule", UnusedRule, "NameCollision", NameCollision,
         "UnfilteredDestructive", UnfilteredDestructive, "SignIn", SignIn, "Connection", Connection, "DamagedFile",
         DamagedFile, "AgentLimit", AgentLimit, "AgentAccess", AgentAccess, "AgentConnection", AgentConnection,
         "InvisibleCharacters", InvisibleCharacters, "TokenCost", TokenCost, "Sandbox", Sandbox);
}

/// "missing-program" and so on, as in the CLI's JSON.
inline QString checkName(Check check)
{
    constexpr std::array names{"config",       "missing-program",  "unset-variable",       "literal-secret",
                               "loose-mode",   "dead-rule",        "name-collision",       "unfiltered-destructive",
                               "sign-in",      "connection",       "damaged-file",         "agent-limit",
                               "agent-access", "agent-connection", "invisible-characters", "token-cost",
                               "sandbox"};
    return names.at(size_t(check));
}

struct Finding
{
    Check check = Check::Config;
    Problem::Severity severity = Problem::Severity::Warning;
    QString server{}; ///< Empty if it concerns the whole home.
    Message problem{};
    Message fix{};
    Problem::Fix oneClickFix = Problem::Fix::None;
    QString agent{}; ///< The named agent that it concerns, if any.
    QString key{};   ///< For DismissFindings. Empty if it cannot be dismissed, as an error cannot.
    bool isDismissed = false;
    bool isOnlyForHermes = false;

    bool operator==(const Finding &) const = default;
    void serialize(auto &wire)
    {
        wire("check", check, "severity", severity, "server", server, "problem", problem, "fix", fix, "oneClickFix",
             oneClickFix, "agent", agent, "key", key, "isDismissed", isDismissed, "isOnlyForHermes", isOnlyForHermes);
    }
};

struct Diagnostics
{
    QList<Finding> findings{}; ///< Errors first.
    QString system{};          ///< The engine's version, Qt and operating system.
    QStringList log{};         ///< The latest lines of its own log.
    void serialize(auto &wire) { wire("findings", findings, "system", system, "log", log); }
};

/// Looks at the files, and at the servers as they are now. It starts nothing.
struct RunDiagnostics
{
    using Reply = Diagnostics;
    static constexpr auto wireName = "CheckUp";
};

/// Marks warnings as dismissed, or restores them, for every client of this home.
struct DismissFindings
{
    using Reply = Done;
    static constexpr auto wireName = "DismissFindings";
    QStringList keys{};
    bool dismissed = true;
    void serialize(auto &wire) { wire("keys", keys, "dismissed", dismissed); }
};

/// Puts the secrets that stand in an entry into `.env`, and refers to them there.
struct MoveSecrets
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "MoveSecrets";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Rewrites what Hermes would misread in an entry: the problems with Problem::Fix::Rewrite.
struct FixEntry
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "FixEntry";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

/// Takes away the rights of other users that diagnostics report.
struct RestrictPermissions
{
    using Reply = Done;
    static constexpr auto wireName = "TightenModes";
};

} // namespace patchbay
