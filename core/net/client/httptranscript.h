#pragma once

#include "core/net/http/httptypes.h"

namespace patchbay {

/// HTTP messages as text for the traffic log. Credentials are masked by their place, whether they are known or not.

/// The method and the URL.
QString requestLine(const HttpRequest &request);
/// With its body if it is part of a sign-in. An MCP message has an entry of its own.
QByteArray transcriptOf(const HttpRequest &request);
/// `body` is the start of the response's, and may be empty.
QByteArray transcriptOf(const HttpHead &head, const QByteArray &body, const HttpRequest &request);

} // namespace patchbay
