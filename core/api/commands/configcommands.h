#pragma once

#include "core/config/edit/entrychange.h"
#include "core/config/edit/entrytext.h"

#include <QDateTime>

/// The Host's config facet. Edits are made in the order they were sent, and the state that an edit leads to arrives
/// before its reply.
namespace patchbay {

struct EditReceipt
{
    bool changed = false;
    Message summary{};          ///< Such as "Switch github off".
    bool filterChanged = false; ///< A running Hermes needs /reload-mcp to see that.
    Message warning{};          ///< What else the edit has done.
};

struct SwitchServer
{
    using Reply = EditReceipt;
    QString server;
    bool enabled = true;
};

/// All of the changes are made, or none.
struct ChangeFilter
{
    using Reply = EditReceipt;
    QString server;
    QList<FilterChange> changes;
};

struct SaveServer
{
    using Reply = EditReceipt;
    DraftEdit edit;
};

struct RemoveServer
{
    using Reply = EditReceipt;
    QString server;
};

struct UndoEdit
{
    using Reply = EditReceipt;
};

/// An edit that Patchbay has made, in this run or an earlier one.
struct PastEdit
{
    enum class Standing {
        InForce,
        Superseded, ///< The entry has changed since. The later change must be undone first.
        Undone,
    };

    qint64 id = 0;
    QDateTime time{};
    QString server{};
    Message summary{};
    Standing standing = Standing::InForce;
    QStringList diff{};      ///< Of the entry, masked, as diffLines() marks it.
    QStringList variables{}; ///< Those that it changed in `.env`.
};

/// Newest first.
struct ReadPastEdits
{
    using Reply = QList<PastEdit>;
};

struct UndoPastEdit
{
    using Reply = EditReceipt;
    qint64 id = 0;
};

/// Patchbay's own settings for the home. What is not given stays as it is.
struct ChangeSettings
{
    using Reply = Done;
    /// Each local server is checked and then put on standby, for people whose agents run copies of their own.
    std::optional<bool> stopsLocalServers{};
    std::optional<bool> endpointOn{};
    std::optional<quint16> endpointPort{};
    std::optional<bool> keepsPayloads{};            ///< The arguments and results of calls.
    std::optional<QString> allowedSecretsCommand{}; ///< Its digest, or empty to allow none.
};

/// What SaveServer would do with a new entry.
struct PreviewDraft
{
    using Reply = EntryPreview;
    DraftEdit edit;
};

struct ExportEntry
{
    using Reply = QString;
    QString server;
    EntryFormat format = EntryFormat::Json;
};

struct ReadDraft
{
    using Reply = EntryDraft;
    QString server;
    bool reveal = false; ///< Only when the person has pressed Reveal.
};

} // namespace patchbay
