#pragma once

#include "core/config/entry/serverentry.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

struct EntryKey;

/// Checks an expanded entry against the keys that Hermes knows: a value of the wrong type is an error, and an unknown
/// key is pointed out if it is a near miss. A null value counts as absent.
QList<Problem> checkEntryKeys(const YamlValue &entry);

bool hasRightType(const EntryKey &key, const YamlValue &value);

/// Whether Patchbay knows this key of an entry.
bool isEntryKey(const QString &key);

/// What is wrong with this header, if anything. The message never quotes the value.
Message headerError(const QString &name, const QString &value);
/// What is wrong with this server URL, if anything. The message never quotes it.
Message urlError(const QString &url);
Message variableNameError(const QString &name);

} // namespace patchbay
