#pragma once

#include "core/api/commands/configcommands.h"
#include "core/config/edit/keyreport.h"

/// The Host's commands for single keys of a server's entry. A `path` is that of a row of entryKeys().
namespace patchbay {

struct ReadEntryKeys
{
    using Reply = KeyReport;
    static constexpr auto wireName = "ReadEntryKeys";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

struct ChangeEntryKey
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeEntryKey";
    QString server;
    QString path;
    QString text{}; ///< As typed; "true" or "false" for a switch. An empty text resets the key.
    void serialize(auto &wire) { wire("server", server, "path", path, "text", text); }
};

struct RemoveEntryKey
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RemoveEntryKey";
    QString server;
    QStringList steps; ///< Those of a StrayKey.
    void serialize(auto &wire) { wire("server", server, "steps", steps); }
};

} // namespace patchbay
