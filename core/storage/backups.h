#pragma once

#include "core/base/result.h"

namespace patchbay {

/// Writes `text` to the private file `folder/STEM-TIME.SUFFIX`, and removes all but the newest `kept` of that stem and
/// suffix. Blocks.
Status keepBackup(const QString &folder, const QString &stem, const QString &suffix, const QByteArray &text, int kept);

} // namespace patchbay
