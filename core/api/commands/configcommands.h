#pragma once

#include "core/config/edit/entrychange.h"
#include "core/config/edit/entrytext.h"
#include "core/config/settings.h"

#include <QDateTime>

/// The Host's commands for the config. Edits are made in the order they were sent, and the state that an edit leads to
/// arrives before its reply.
namespace patchbay {

struct EditReceipt
{
    bool changed = false;
    Message summary{};          ///< Such as "Switch github off".
    bool filterChanged = false; ///< A running Hermes needs /reload-mcp to see that.
    Message warning{};          ///< What else the edit has done.
    bool isUndoable = true;

    void serialize(auto &wire)
    {
        wire("changed", changed, "summary", summary, "filterChanged", filterChanged, "warning", warning, "isUndoable",
             isUndoable);
    }
};

struct SwitchServer
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "SwitchServer";
    QString server;
    bool enabled = true;
    void serialize(auto &wire) { wire("server", server, "enabled", enabled); }
};

/// As one edit, which one Undo takes back.
struct SwitchServers
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "SwitchServers";
    QStringList servers;
    bool enabled = true;
    void serialize(auto &wire) { wire("servers", servers, "enabled", enabled); }
};

/// All of the changes are made, or none.
struct ChangeFilter
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeFilter";
    QString server;
    QList<FilterChange> changes;
    void serialize(auto &wire) { wire("server", server, "changes", changes); }
};

/// The filters of several servers, each named once, as one edit.
struct ChangeFilters
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeFilters";
    QList<ChangeFilter> filters;
    void serialize(auto &wire) { wire("filters", filters); }
};

struct SaveServer
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "SaveServer";
    DraftEdit edit;
    void serialize(auto &wire) { wire("edit", edit); }
};

/// Adds a copy of the server that `edit.base` names, with the draft's changes and all of that server's other keys.
struct DuplicateServer
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "DuplicateServer";
    DraftEdit edit;
    void serialize(auto &wire) { wire("edit", edit); }
};

struct RemoveServer
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RemoveServer";
    QString server;
    void serialize(auto &wire) { wire("server", server); }
};

struct UndoEdit
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "UndoEdit";
};

/// Makes the edit again that was undone last, unless there has been a new edit since.
struct RedoEdit
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RedoEdit";
};

/// An edit that Patchbay has made, in this run or an earlier one.
struct PastEdit
{
    enum class State {
        Applied,
        Superseded, ///< The entry has changed since. The later change must be undone first.
        Undone,
    };

    qint64 id = 0;
    QDateTime time{};
    QString server{}; ///< Empty for an edit of an access, or of several servers.
    Message summary{};
    State state = State::Applied;
    QStringList diff{};      ///< Of the entry, masked, as diffLines() marks it.
    QStringList variables{}; ///< Those that it changed in `.env`.

    void serialize(auto &wire)
    {
        wire("id", id, "time", time, "server", server, "summary", summary, "standing", state, "diff", diff, "variables",
             variables);
    }
};

void serialize(auto &wire, PastEdit::State)
{
    using enum PastEdit::State;
    wire("InForce", Applied, "Superseded", Superseded, "Undone", Undone);
}

/// Newest first.
struct ReadPastEdits
{
    using Reply = QList<PastEdit>;
    static constexpr auto wireName = "ReadPastEdits";
};

struct UndoPastEdit
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "UndoPastEdit";
    qint64 id = 0;
    void serialize(auto &wire) { wire("id", id); }
};

struct RedoPastEdit
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "RedoPastEdit";
    qint64 id = 0;
    void serialize(auto &wire) { wire("id", id); }
};

/// One of the keys in toplevelkeys.h.
struct ChangeTopLevelKey
{
    using Reply = EditReceipt;
    static constexpr auto wireName = "ChangeTopLevelKey";
    QString key;
    QString value; ///< As the user typed it. Empty removes the key.
    void serialize(auto &wire) { wire("key", key, "value", value); }
};

/// Only when the user has pressed Reveal.
struct RevealSecretsCommand
{
    using Reply = QString;
    static constexpr auto wireName = "RevealSecretsCommand";
};

/// Patchbay's own settings for the home. What is not given stays as it is.
struct ChangeSettings
{
    using Reply = Done;
    static constexpr auto wireName = "ChangeSettings";
    Settings changes{}; ///< On the wire its values are the parameters, each under its row's name.
};

struct ExportEntry
{
    using Reply = QString;
    static constexpr auto wireName = "ExportEntry";
    QString server;
    EntryFormat format = EntryFormat::Json;
    void serialize(auto &wire) { wire("server", server, "format", format); }
};

struct ReadDraft
{
    using Reply = EntryDraft;
    static constexpr auto wireName = "ReadDraft";
    QString server;
    bool reveal = false; ///< Only when the user has pressed Reveal.
    void serialize(auto &wire) { wire("server", server, "reveal", reveal); }
};

} // namespace patchbay
