#pragma once

#include "core/net/http/httptypes.h"

namespace patchbay {

enum class PageMood { Success, Failure, Neutral };

/// A whole page for the browser that reached the callback. It loads nothing, runs nothing, and shows its texts as text.
HttpResponse callbackPage(int status, PageMood mood, const QString &heading, const QString &text);

} // namespace patchbay
