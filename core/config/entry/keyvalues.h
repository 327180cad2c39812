#pragma once

#include "core/config/entry/entrykeys.h"

/// What the keys of an entry amount to, however they are spelled.
namespace patchbay {

/// The rows for the parts of `client_cert: [CERT, KEY, PASSWORD]`, in that order.
inline const QStringList certificateParts{"client_cert", "client_key", "client_cert.2"};

/// Null if the key has none.
const EntryKey *findAlias(const EntryKey &key);
/// Whether the key means anything for this kind of server.
bool appliesTo(const EntryKey &key, const YamlValue &entry);

/// For this entry of the document `root`, in the spelling of canonicalText().
QString defaultValueOf(const EntryKey &key, const YamlValue &entry, const YamlValue &root);

/// The value that counts for the key: its own, its alias's, or its item of `client_cert`. Null if there is none.
YamlValue effectiveValue(const EntryKey &key, const YamlValue &entry);

/// In one spelling, so that it can be compared with the default: "true" or "false", a plain number, an option's value,
/// or else the text. Nothing if the value leaves the default in force.
std::optional<QString> canonicalText(const EntryKey &key, const YamlValue &value);

/// For the keys that differ from their defaults, most important first. `entry` has its variables expanded.
QList<Message> badgesOf(const YamlValue &entry);

} // namespace patchbay
