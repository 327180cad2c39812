#pragma once

#include "core/catalog/catalogentry.h"
#include "core/config/edit/entrytext.h"

/// Turns a catalog entry and the user's answers into a new entry of the config. These block on the file system, since a
/// folder must exist. If an input is at fault, the error's detail is its name.
namespace patchbay {

/// Every secret goes to `.env`, whatever it looks like. If the entry of that name is already the planned one, the
/// change leaves it as it is, and the preview has its name as `sameAs`.
Result<EntryChange> planInstall(const ConfigContents &contents, const Installation &installation);
Result<EntryPreview> previewInstall(const ConfigContents &contents, const Installation &installation);

/// The absolute path of a folder that exists. `path` may start with `~`.
Result<QString> existingFolder(const QString &path, const QString &userHome);

} // namespace patchbay
