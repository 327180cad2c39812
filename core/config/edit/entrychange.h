#pragma once

#include "core/config/entry/entrydraft.h"
#include "core/config/entry/oauthsettings.h"
#include "core/config/env/environment.h"
#include "core/config/filter/filterchange.h"

/// Turns what a user asked for into the new value of one entry. Nothing here touches a file.
namespace patchbay {

/// The two files, as they are at the moment of an edit.
struct ConfigContents
{
    YamlValue root{};
    Environment environment{};
    NamedValues dotEnvLines{}; ///< The assignments of `.env` in order, with their references not filled in.
};

/// Variables of `.env` to set, or without a value to remove.
using VariableChanges = QMap<QString, std::optional<QString>>;

/// Without a name it changes no entry: only the key at `keyPath`, if there is one, and the variables.
struct EntryChange
{
    QString name{};                   ///< As it is now; for a new entry, as it will be.
    std::optional<YamlValue> value{}; ///< Nothing removes the entry.
    QString newName = name;
    VariableChanges variables{};
    QStringList keyPath{}; ///< From the top of the file.

    /// The entry's new name, or the key with dots.
    QString subject() const { return keyPath.isEmpty() ? newName : keyPath.join(u'.'); }

    /// Whether it concerns `.env` alone, and no entry.
    bool isOnlyVariables() const { return subject().isEmpty() && !variables.isEmpty(); }
};

/// The entry as it is written, or an error that suggests the nearest name.
Result<YamlValue> findEntry(const ConfigContents &contents, const QString &name);
/// The same, but it must be a map.
Result<YamlValue> findEditableEntry(const ConfigContents &contents, const QString &name);
Error unknownServer(const QString &name, const QStringList &knownNames);

Result<EntryChange> planSwitch(const ConfigContents &contents, const QString &name, bool enabled);
Result<EntryChange> planRemoval(const ConfigContents &contents, const QString &name);
Result<EntryChange> planFilter(const ConfigContents &contents, const QString &name, const QList<FilterChange> &changes,
                               const KnownTools &tools);

/// Sets `auth: oauth`, which Hermes needs, and the keys in `change`.
Result<EntryChange> planOAuth(const ConfigContents &contents, const QString &name, const OAuthChange &change);

/// A draft to save. For a new server `base` is empty; otherwise it is the draft that the form started from.
struct DraftEdit
{
    std::optional<EntryDraft> base{};
    EntryDraft draft{};
    bool moveSecrets = false; ///< Newly typed secrets go to `.env`, and the entry refers to them.
    QByteArray otherKeys{};   ///< For a new server: YAML with the keys that a draft lacks, such as `tools`.
    bool switchedOff = false;

    void serialize(auto &wire)
    {
        wire("base", base, "draft", draft, "moveSecrets", moveSecrets, "otherKeys", otherKeys, "switchedOff",
             switchedOff);
    }
};
Result<EntryChange> planDraft(const ConfigContents &contents, const DraftEdit &edit);
/// A new server, which starts as a copy of the one that `edit.base` names.
Result<EntryChange> planDuplicate(const ConfigContents &contents, DraftEdit edit);
/// New servers, each planned as if the earlier ones were there.
Result<QList<EntryChange>> planAdditions(ConfigContents contents, const QList<DraftEdit> &edits);

/// Puts the secrets that stand in the entry into `.env`. Its variables are none if there are no such secrets.
Result<EntryChange> planSecretMove(const ConfigContents &contents, const QString &name);

/// Rewrites what Hermes would misread, and names those of `tools` that only a pattern matches.
Result<EntryChange> planHermesFix(const ConfigContents &contents, const QString &name, const QStringList &tools);

/// What the change would replace; nothing if there is no such entry or key.
std::optional<YamlValue> valueBefore(const EntryChange &change, const YamlValue &root);
/// Whether the entry is still as this change left it, so that the change can be undone.
bool isStillApplied(const EntryChange &made, const YamlValue &root);

/// The document's value once the change is made.
YamlValue withEntryChanged(YamlValue root, const EntryChange &change);
/// The same with its variables.
ConfigContents withChangeMade(ConfigContents contents, const EntryChange &change);

} // namespace patchbay
