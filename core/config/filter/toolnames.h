#pragma once

#include <QString>

namespace patchbay {

/// Each code point outside `A-Za-z0-9_` becomes `_`.
QString cleanedName(const QString &name);

/// The name under which Hermes offers the tool to its model: `mcp__<server>__<tool>`, at most 64 characters.
QString registeredName(const QString &server, const QString &tool);
QString uncutRegisteredName(const QString &server, const QString &tool);

QString toolsetName(const QString &server);

/// A name for the server's own files that is safe, short and unique.
QString fileStem(const QString &server);

} // namespace patchbay
