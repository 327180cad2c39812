#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace patchbay {

/// Whether Hermes takes this name for a new profile beside `existing`.
Status checkNewProfileName(const QString &name, const QStringList &existing);

} // namespace patchbay
