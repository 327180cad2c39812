#pragma once

#include "core/base/redactor.h"

namespace patchbay {

/// JSON text with the known secrets masked in its strings and keys. It is still JSON.
QByteArray maskedJson(const QByteArray &json, const Redactor &redactor);

} // namespace patchbay
