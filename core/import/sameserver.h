#pragma once

#include "core/config/edit/entrychange.h"

namespace patchbay {

/// What an entry runs or reaches, and with which variables, headers or OAuth client, in one spelling. Two entries with
/// equal keys are the same server, whatever their names, filters and timeouts are. It holds secrets.
QStringList serverKey(const YamlValue &entry, const Environment &environment);

/// The names of the config's entries that are the same server as this new one.
QStringList sameServers(const ConfigContents &contents, const DraftEdit &edit);

/// The entry that a new server's draft and other keys make, with its secrets in place. It is not checked.
YamlValue entryOf(const DraftEdit &edit);

} // namespace patchbay
