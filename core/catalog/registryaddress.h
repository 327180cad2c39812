#pragma once

#include "core/base/result.h"

#include <QUrl>

namespace patchbay {

/// A registry's URL as a user gives it. Every client sees the settings, so it may hold no secret.
Result<QUrl> registryAddress(const QString &text);

} // namespace patchbay
