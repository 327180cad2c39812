#pragma once

#include "core/config/edit/entrychange.h"

namespace patchbay {

struct EntryKey;

/// Gives one key the value that was typed, or resets it if `text` is empty. A secret goes to `.env`. It fails, with the
/// cause, if the value is wrong or would make the entry invalid.
Result<EntryChange> planKeyChange(const ConfigContents &contents, const QString &name, const EntryKey &key,
                                  const QString &text);

/// Removes a key, and its section if that is then empty.
Result<EntryChange> planKeyRemoval(const ConfigContents &contents, const QString &name, const QStringList &steps);

} // namespace patchbay
