#pragma once

#include "core/config/yaml/yamldocument.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/importedentry.h"

namespace patchbay::test {

inline YamlValue withKeysSorted(const YamlValue &value)
{
    QStringList keys = value.keys();
    keys.sort();
    YamlValue sorted = value.isMap() ? YamlValue::map() : value;
    for (const QString &key : keys)
        sorted.append(key, withKeysSorted(value[key]));
    return sorted;
}

/// The same text for YAML that means the same.
inline QString canonicalYaml(const QString &yaml)
{
    return QString::fromUtf8(yamlTextOf(withKeysSorted(parseYaml(yaml.toUtf8())->root.value)));
}

/// What importing these writes under `mcp_servers`. One that cannot be saved has the reason in its place.
inline QString savedForm(const QList<ImportedEntry> &entries)
{
    YamlValue added = YamlValue::map();
    for (const ImportedEntry &entry : entries) {
        const Result<EntryChange> change = planDraft({}, entry.edit);
        added.set(entry.edit.draft.name, change ? *change->value : YamlValue::text(change.error().message.toEnglish()));
    }
    return QString::fromUtf8(yamlTextOf(withKeysSorted(added)));
}

} // namespace patchbay::test
