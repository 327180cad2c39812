#pragma once

#include "core/api/commands/configcommands.h"
#include "core/config/edit/variablechange.h"

/// The Host's commands for the variables of `.env`, and for the edits of servers that involve them.
namespace patchbay {

struct ReadVariables
{
    using Reply = QList<VariableInfo>;
    static constexpr auto wireName = "ReadVariables";
};

/// Only when the user has pressed Reveal or Copy. The reply leaves out the names that `.env` does not have.
struct RevealVariables
{
    using Reply = NamedValues;
    static constexpr auto wireName = "RevealVariables";
    QStringList names;
    void serialize(auto &wire) { wire("names", names); }
};

struct SetVariables
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "SetVariables";
    NamedValues values;
    bool replaces = false; ///< Otherwise a name that `.env` has already is refused.
    void serialize(auto &wire) { wire("values", values, "replaces", replaces); }
};

struct RemoveVariable
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RemoveVariable";
    QString name;
    void serialize(auto &wire) { wire("name", name); }
};

/// SaveServer, and in the same edit new values for variables that the server refers to.
struct SaveServerAndVariables
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "SaveServerAndVariables";
    DraftEdit edit;
    NamedValues values;
    void serialize(auto &wire) { wire("edit", edit, "values", values); }
};

/// One edit. Signing out follows only if it succeeds; the receipt's warning says what went wrong with that.
struct RemoveServers
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RemoveServers";
    QStringList servers;
    QStringList variables{}; ///< To delete from `.env`. Nothing else may use them.
    bool signsOut = false;
    void serialize(auto &wire) { wire("servers", servers, "variables", variables, "signsOut", signsOut); }
};

} // namespace patchbay
