#include "core/search/schemareader.h"

#include "core/base/limits.h"

#include <QUrl>

namespace patchbay {

namespace {

constexpr qsizetype minSchemaBudget = 256 * limits::kibibyte;
constexpr qsizetype schemaBudgetPerByte = 12;
constexpr int maxReferenceHops = 8;
constexpr qsizetype maxReferenceBytes = 512;

} // namespace

SchemaReader::SchemaReader(const RawJson &schema)
    : m_budget(minSchemaBudget + schemaBudgetPerByte * schema.size())
    , m_targets{{"#", RawObject(schema)}}
{}

QList<RawJson> SchemaReader::alternatives(const RawObject &schema)
{
    return items(schema.contains("anyOf") ? schema["anyOf"] : schema["oneOf"]);
}

RawObject SchemaReader::members(const RawJson &object)
{
    return spend(object.size()) ? RawObject(object) : RawObject();
}

QList<RawJson> SchemaReader::items(const RawJson &array)
{
    return spend(array.size()) ? array.items() : QList<RawJson>();
}

RawObject SchemaReader::resolved(RawObject schema)
{
    for (int hop = 0; hop < maxReferenceHops; ++hop) {
        RawObject base;
        if (const RawJson reference = schema["$ref"]; reference.exists() && reference.size() <= maxReferenceBytes) {
            base = target(reference.toString());
            if (base.isEmpty() || !spend(base.size()))
                break;
            schema.remove("$ref");
        } else if (const QList<RawJson> parts = items(schema["allOf"]); parts.size() == 1) {
            base = members(parts.first());
            schema.remove("allOf");
        } else {
            break;
        }
        for (const RawObject::Member &member : schema.members())
            base.append(member);
        schema = std::move(base);
    }
    return schema;
}

/// `reference` is a JSON pointer in a URI's fragment (RFC 6901). Steps into arrays are not followed.
RawObject SchemaReader::target(const QString &reference)
{
    if (const auto known = m_targets.constFind(reference); known != m_targets.cend())
        return *known;
    if (!reference.startsWith("#/") || isExhausted())
        return {};

    const qsizetype slash = reference.lastIndexOf(u'/');
    QString key = QUrl::fromPercentEncoding(reference.sliced(slash + 1).toUtf8());
    key.replace("~1", "/").replace("~0", "~");
    const RawObject parent = target(reference.first(slash));
    m_budget -= std::ssize(parent.members());
    return *m_targets.insert(reference, members(parent[key.toStdString()]));
}

bool SchemaReader::spend(qsizetype bytes)
{
    m_budget -= bytes;
    return !isExhausted();
}

} // namespace patchbay
