#pragma once

#include "core/import/snippet.h"

namespace patchbay {

/// Whether this is a link that has an agent add a server, rather than a server's own URL.
bool isInstallLink(const QString &text);
Result<Snippet> readInstallLink(const QString &text);

} // namespace patchbay
