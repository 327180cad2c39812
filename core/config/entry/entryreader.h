#pragma once

#include "core/config/entry/serverentry.h"
#include "core/config/env/environment.h"
#include "core/config/yaml/yamlvalue.h"

namespace patchbay {

ServerEntry readEntry(const QString &name, const YamlValue &typed, const Environment &environment);

/// The rules of an `include` or `exclude`: a text is one rule, and an empty text is none.
QList<YamlValue> rulesIn(const YamlValue &rules);

} // namespace patchbay
