#pragma once

#include "core/auth/tokens/credentials.h"

namespace patchbay {

/// These block. Nothing if there is no such file. One that holds no JSON object is an empty document.
Result<std::optional<Document>> readDocument(const QString &path);
/// Only its owner can read the file. An empty document removes it.
Status writeDocument(const QString &path, const Document &document);

} // namespace patchbay
