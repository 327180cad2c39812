#pragma once

#include "core/config/entrychange.h"
#include "core/config/entrytext.h"

/// The Host's config facet. Edits are made in the order they were sent, and the state that an edit leads to arrives
/// before its reply.
namespace patchbay {

struct EditReceipt
{
    bool changed = false;
    Message summary{};          ///< Such as "Switch github off".
    bool filterChanged = false; ///< A running Hermes needs /reload-mcp to see that.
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

/// Patchbay's own settings for the home. What is not given stays as it is.
struct ChangeSettings
{
    using Reply = Done;
    /// Each local server is checked and then put on standby, for people whose agents run copies of their own.
    std::optional<bool> stopsLocalServers{};
    std::optional<bool> endpointOn{};
    std::optional<quint16> endpointPort{};
    std::optional<bool> keepsPayloads{}; ///< The arguments and results of calls.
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
