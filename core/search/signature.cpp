#include "core/search/signature.h"

#include "core/search/schemareader.h"
#include "core/search/sentence.h"

#include <QRegularExpression>
#include <QSet>

namespace patchbay {

namespace {

constexpr qsizetype maxParameters = 64;
constexpr qsizetype maxOptionalParameters = 4;
constexpr qsizetype maxParameterNameLength = 64;
constexpr qsizetype maxEnumValues = 8;
constexpr qsizetype maxEnumLength = 60;
constexpr qsizetype maxUnionBranches = 8;
constexpr qsizetype maxTypeLength = 100;
constexpr int maxTypeDepth = 3;

const QString omitted = QStringLiteral("…");

/// The alternatives of a type, each once: `string` and `null` for `string|null`.
using TypeUnion = QStringList;

/// As JSON, but with characters in place of `\u` escapes.
QString literalText(const RawJson &value)
{
    const RawJson unescaped = value.isString() ? RawJson::string(value.toString()) : value;
    return QString::fromUtf8(unescaped.text());
}

/// Empty if the values are too many or too long, or could not be shown exactly.
TypeUnion enumType(const QList<RawJson> &values)
{
    constexpr qsizetype bytesPerEscape = 6;
    if (values.size() > maxEnumValues)
        return {};
    TypeUnion literals;
    for (const RawJson &value : values) {
        if (value.isObject() || value.isArray() || value.size() > maxEnumLength * bytesPerEscape)
            return {};
        literals.append(literalText(value));
    }
    const QString text = literals.join(u'|');
    return text.size() <= maxEnumLength && visibleLine(text) == text ? literals : TypeUnion();
}

class SignatureWriter
{
public:
    explicit SignatureWriter(const RawJson &inputSchema)
        : m_reader(inputSchema)
    {}

    QStringList parameters()
    {
        const RawObject root = m_reader.root();
        const RawObject properties = m_reader.members(root["properties"]);
        bool isComplete = !hasHiddenStructure(root);

        QStringList texts;
        QSet<QString> shown;
        const auto add = [&](const RawJson &key, bool isRequired, qsizetype maxCount) {
            const QString name = key.toString();
            if (!key.isString() || shown.contains(name))
                return;
            if (texts.size() == maxCount) {
                isComplete = false;
                return;
            }
            shown.insert(name);
            texts.append(parameter(name, properties[key.toStdString()], isRequired));
        };
        for (const RawJson &key : m_reader.items(root["required"]))
            add(key, true, maxParameters);
        const qsizetype maxCount = std::min(texts.size() + maxOptionalParameters, maxParameters);
        for (const RawObject::Member &property : properties.members())
            add(property.key, false, maxCount);

        if (!isComplete)
            texts.append(omitted);
        return texts;
    }

private:
    static bool hasHiddenStructure(const RawObject &schema)
    {
        return schema.contains("$ref") || schema.contains("allOf") || schema.contains("anyOf")
               || schema.contains("oneOf");
    }

    static QString nameText(const QString &name)
    {
        static const QRegularExpression plain(R"(\A[\p{L}\p{N}_$@.\[\]-]+\z)");
        const QString text = visibleLine(name.left(maxParameterNameLength));
        const QString shown = plain.match(text).hasMatch() ? text : literalText(RawJson::string(text));
        return text == name ? shown : shown + omitted;
    }

    QString parameter(const QString &name, const RawJson &schema, bool isRequired)
    {
        TypeUnion type = typeOf(schema, 0);
        // Leaving it out says the same, and Python's servers add null to every optional parameter.
        if (!isRequired && type.size() > 1)
            type.removeAll("null");
        return nameText(name) + (isRequired ? ": " : "?: ") + type.join(u'|');
    }

    TypeUnion typeOf(const RawJson &json, int depth)
    {
        if (depth > maxTypeDepth || m_reader.isExhausted())
            return {omitted};
        const RawObject schema = m_reader.read(json);
        const QList<RawJson> values =
            schema.contains("const") ? QList{schema["const"]} : m_reader.items(schema["enum"]);
        if (TypeUnion literals = enumType(values); !literals.isEmpty())
            return literals;

        TypeUnion type;
        const QList<RawJson> branches = m_reader.alternatives(schema);
        if (!branches.isEmpty() && !schema.contains("type")) {
            for (const RawJson &branch : branches.first(std::min(branches.size(), maxUnionBranches)))
                type.append(typeOf(branch, depth + 1));
        } else {
            type = declaredType(schema, depth);
        }
        type.removeDuplicates();
        if (branches.size() > maxUnionBranches || type.join(u'|').size() > maxTypeLength || m_reader.isExhausted())
            return {omitted};
        // Only some values of the type are allowed.
        if (!values.isEmpty() || (!branches.isEmpty() && schema["type"].is("string")))
            type.first().append(omitted);
        return type;
    }

    TypeUnion declaredType(const RawObject &schema, int depth)
    {
        const RawJson declared = schema["type"];
        const QList<RawJson> names = declared.isArray() ? m_reader.items(declared) : QList{declared};
        const auto has = [&names](std::string_view name) {
            return std::ranges::any_of(names, [name](const RawJson &each) { return each.is(name); });
        };
        const bool hasProperties = !m_reader.members(schema["properties"]).isEmpty();

        TypeUnion type;
        for (const char *scalar : {"string", "integer", "number", "boolean"}) {
            if (has(scalar))
                type.append(scalar);
        }
        if (has("array") || (!declared.exists() && schema.contains("items")))
            type.append(arrayType(schema, depth));
        if (has("object") || (!declared.exists() && hasProperties)) {
            const bool hasShape = hasProperties || hasHiddenStructure(schema);
            type.append(hasShape ? u'{' + omitted + u'}' : "object");
        }
        if (has("null"))
            type.append("null");
        return type.isEmpty() ? TypeUnion{hasHiddenStructure(schema) ? omitted : "any"} : type;
    }

    QString arrayType(const RawObject &schema, int depth)
    {
        if (schema.contains("prefixItems") || schema["items"].isArray())
            return u'[' + omitted + u']';
        const TypeUnion item = typeOf(schema["items"], depth + 1);
        return item.size() == 1 ? item.first() + "[]" : u'(' + item.join(u'|') + ")[]";
    }

    SchemaReader m_reader;
};

} // namespace

QString hitText(const QString &exposedName, const RawJson &definition, bool isReadOnly)
{
    const RawObject tool(definition);
    QString text =
        visibleLine(exposedName) + u'(' + SignatureWriter(tool["inputSchema"]).parameters().join(", ") + u')';
    if (isReadOnly)
        text += " [read-only]";

    QString summary = firstSentence(tool["description"].toString());
    if (summary.isEmpty())
        summary = firstSentence(tool["title"].toString());
    return summary.isEmpty() ? text : text + "\n  " + summary;
}

} // namespace patchbay
