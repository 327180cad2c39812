#pragma once

#include "core/api/commands/configcommands.h"
#include "core/config/entry/serverentry.h"

#include <array>

namespace patchbay {

/// The Host's check-up.

enum class Check {
    Config,
    MissingProgram,
    UnsetVariable,
    LiteralSecret,
    LooseMode,
    DeadRule,
    NameCollision,
    UnfilteredDestructive,
    SignIn,
    Connection,
    DamagedFile,
};

/// "missing-program" and so on, as in the CLI's JSON.
inline QString checkName(Check check)
{
    constexpr std::array names{"config",     "missing-program", "unset-variable", "literal-secret",
                               "loose-mode", "dead-rule",       "name-collision", "unfiltered-destructive",
                               "sign-in",    "connection",      "damaged-file"};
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

    bool operator==(const Finding &) const = default;
};

struct CheckUpReport
{
    QList<Finding> findings{}; ///< Errors first.
    QString system{};          ///< The engine's version, Qt and operating system.
};

/// Looks at the files, and at the servers as they are now. It starts nothing.
struct CheckUp
{
    using Reply = CheckUpReport;
};

/// Puts the secrets that stand in an entry into `.env`, and refers to them there.
struct MoveSecrets
{
    using Reply = EditReceipt;
    QString server;
};

/// Rewrites what Hermes would misread in an entry: the problems with Problem::Fix::Rewrite.
struct FixEntry
{
    using Reply = EditReceipt;
    QString server;
};

/// Takes away the rights of other users that the check-up objects to.
struct TightenModes
{
    using Reply = Done;
};

} // namespace patchbay
