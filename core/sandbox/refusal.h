#pragma once

#include <QString>

/// The wrapper may be started by any program, so it reports a refused host where all of them keep a log: on stderr.
namespace patchbay {

/// `rule` is the one that would allow the host.
QString refusalNote(const QString &rule);
/// For a name that is allowed, but leads to the private address in `rule`.
QString privateAddressNote(const QString &name, const QString &rule);
/// The rule in such a line, or nothing. A server could write one too, so this is never a wildcard.
QString refusedHostIn(const QString &line);

} // namespace patchbay
