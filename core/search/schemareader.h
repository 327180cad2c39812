#pragma once

#include "core/base/bytes/rawjson.h"

#include <QHash>

namespace patchbay {

/// Reads the parts of one tool's input schema. References can make a small schema endless, so a reader splits only a
/// fixed multiple of the schema's size. After that, every part is empty.
class SchemaReader
{
public:
    explicit SchemaReader(const RawJson &schema);

    RawObject root() { return resolved(m_targets.value("#")); }
    /// With the keywords of its local `$ref`, or of an `allOf` of one. Its own keywords take precedence.
    RawObject read(const RawJson &schema) { return resolved(members(schema)); }
    /// The branches of `anyOf` or `oneOf`.
    QList<RawJson> alternatives(const RawObject &schema);

    RawObject members(const RawJson &object);
    QList<RawJson> items(const RawJson &array);
    bool isExhausted() const { return m_budget < 0; }

private:
    RawObject resolved(RawObject schema);
    RawObject target(const QString &reference);
    bool spend(qsizetype bytes);

    qsizetype m_budget;
    QHash<QString, RawObject> m_targets;
};

} // namespace patchbay
