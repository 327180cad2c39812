#pragma once

#include "core/api/commands/configcommands.h"
#include "core/import/placeholders.h"

/// The Host's commands that bring servers in from other agents' configs and from snippets.
namespace patchbay {

/// A server in the configs of the agents on the engine's machine. Its entry may hold secrets, so the engine keeps that.
struct FoundServer
{
    QString id{};
    QString name{};
    QStringList agents{}; ///< The names of those that have it.
    QList<Placeholder> placeholders{};
    QList<Message> notes{};
    bool holdsSecret = false;

    void serialize(auto &wire)
    {
        wire("id", id, "name", name, "agents", agents, "placeholders", placeholders, "notes", notes, "holdsSecret",
             holdsSecret);
    }
};

struct FoundServers
{
    QList<FoundServer> servers{};
    QList<Message> problems{}; ///< One for each config that cannot be read.
    void serialize(auto &wire) { wire("servers", servers, "problems", problems); }
};

/// Only reads. Servers that are the same are merged.
struct FindServers
{
    using Reply = FoundServers;
    static constexpr auto wireName = "FindServers";
};

/// A server to add.
struct ImportItem
{
    /// With `found`, only the name, `moveSecrets` and `switchedOff` count.
    DraftEdit edit{};
    QString found{};             ///< The id of a FoundServer, or empty.
    QList<Placeholder> values{}; ///< For the placeholders of that server.

    void serialize(auto &wire) { wire("edit", edit, "found", found, "values", values); }
};

/// What adding a new entry would do.
struct PreviewDraft
{
    using Reply = EntryPreview;
    static constexpr auto wireName = "PreviewDraft";
    DraftEdit edit; ///< These three are those of an ImportItem.
    QString found{};
    QList<Placeholder> values{};
    /// If the config has that server already, the reply names it, and a name that is taken is no failure.
    bool findsDuplicate = false;

    static PreviewDraft of(const ImportItem &item) { return {item.edit, item.found, item.values, true}; }

    void serialize(auto &wire)
    {
        wire("edit", edit, "found", found, "values", values, "findsDuplicate", findsDuplicate);
    }
};

/// Adds all of them as one edit, or none.
struct ImportServers
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ImportServers";
    QList<ImportItem> items;
    void serialize(auto &wire) { wire("items", items); }
};

} // namespace patchbay
