#pragma once

#include "core/config/entry/serverentry.h"
#include "core/config/env/environment.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

ServerEntry readEntry(const QString &name, const YamlValue &typed, const Environment &environment);

/// The entries of one config as they were last read. It relies on readEntry() depending on nothing but its arguments.
class EntryCache
{
public:
    /// readEntry() for each member of the map `servers`, in order. Only those that differ from last time are read.
    QList<ServerEntry> read(const YamlValue &servers, const Environment &environment);

private:
    YamlValue m_servers;
    Environment m_environment;
    QList<ServerEntry> m_entries;
};

/// The rules of an `include` or `exclude`: a text is one rule, and an empty text is none.
QList<YamlValue> rulesIn(const YamlValue &rules);

} // namespace patchbay
