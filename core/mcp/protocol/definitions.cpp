#include "core/mcp/protocol/definitions.h"

#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace patchbay {

namespace {

using Rule = bool (*)(const RawJson &);

/// A field, and what its value must be like. Where it has fields of its own, those are repaired in turn.
struct Field
{
    std::string_view key;
    Rule isRight;
    std::vector<Field> fields{};
};

constexpr Rule isText = [](const RawJson &value) { return value.isString(); };
constexpr Rule isFlag = [](const RawJson &value) { return value.isBoolean(); };
constexpr Rule isNumeric = [](const RawJson &value) { return value.isNumber(); };
constexpr Rule isMap = [](const RawJson &value) { return value.isObject(); };

template<Rule IsItem>
bool isListOf(const RawJson &value)
{
    return value.isArray() && std::ranges::all_of(value.items(), IsItem);
}

constexpr Rule hasSource = [](const RawJson &icon) { return icon["src"].isString(); };
constexpr Rule hasName = [](const RawJson &argument) { return argument["name"].isString(); };
constexpr Rule isRole = [](const RawJson &role) { return role.is("user") || role.is("assistant"); };

bool isTaskSupport(const RawJson &value)
{
    return value.is("required") || value.is("optional") || value.is("forbidden");
}

bool isPriority(const RawJson &value)
{
    return value.isNumber() && value.toDouble() >= 0 && value.toDouble() <= 1;
}

/// As RFC 3339 has it, with its offset.
bool isTimestamp(const RawJson &value)
{
    static const QRegularExpression form(R"(\A\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)\z)");
    return value.toString().contains(form);
}

/// The references within a schema, and the names that it gives its parts.
class ReferenceCheck
{
public:
    explicit ReferenceCheck(const Json &root)
        : m_root(root)
    {
        visit(root, false);
    }

    bool passes() const
    {
        return std::ranges::all_of(m_references, [this](const QString &reference) { return resolves(reference); });
    }

private:
    void visit(const Json &schema, bool holdsSchemasByName)
    {
        if (!schema.is_structured())
            return;
        for (const auto &[key, value] : schema.items()) {
            if (holdsSchemasByName)
                visit(value, false);
            else if (key == "$ref" && value.is_string())
                m_references.append(textOf(value));
            else if (key == "$id" || key == "$anchor" || key == "$dynamicAnchor")
                m_names.insert((key == "$id" ? "" : "#") + textOf(value));
            else if (key != "default" && key != "const" && key != "enum" && key != "examples") // Those hold data.
                visit(value, key == "properties" || key == "$defs" || key == "definitions");
        }
    }

    bool resolves(const QString &reference) const
    {
        if (!reference.startsWith("#/"))
            return reference == u'#' || m_names.contains(reference) || m_names.contains(reference.section(u'#', 0, 0));
        try {
            return m_root.contains(
                Json::json_pointer(QUrl::fromPercentEncoding(reference.sliced(1).toUtf8()).toStdString()));
        } catch (const Json::exception &) {
            return false;
        }
    }

    const Json &m_root;
    QStringList m_references;
    std::set<QString> m_names;
};

/// A client compiles each output schema when it gets the list.
bool isUsableSchema(const RawJson &schema)
{
    return schema.isObject() && (!schema.mentions("$ref") || ReferenceCheck(schema.toJson()).passes());
}

const Field iconsField{
    "icons", isListOf<hasSource>, {{"mimeType", isText}, {"sizes", isListOf<isText>}, {"theme", isText}}};

void repairFields(RawObject &object, const std::vector<Field> &fields, const QString &parent, QStringList &repaired);

RawJson withRepairedFields(const RawJson &value, const std::vector<Field> &fields, const QString &path,
                           QStringList &repaired)
{
    if (value.isArray()) {
        QList<RawJson> items = value.items();
        for (RawJson &item : items)
            item = withRepairedFields(item, fields, path, repaired);
        return RawJson::array(items);
    }
    RawObject object(value);
    repairFields(object, fields, path + u'.', repaired);
    return object.toRaw();
}

void repairFields(RawObject &object, const std::vector<Field> &fields, const QString &parent, QStringList &repaired)
{
    for (const Field &field : fields) {
        const RawJson value = object[field.key];
        if (!value.exists() || (field.fields.empty() && field.isRight(value)))
            continue;
        const QString path = parent + QLatin1StringView(field.key.data(), qsizetype(field.key.size()));
        if (field.isRight(value)) {
            object.set(field.key, withRepairedFields(value, field.fields, path, repaired));
        } else {
            object.remove(field.key);
            repaired.append(path);
        }
    }
}

/// `true` is a schema too, but not to every client. An empty one means the same.
bool repairProperties(RawObject &schema)
{
    const RawObject properties(schema["properties"]);
    if (std::ranges::all_of(properties.members(), isMap, &RawObject::Member::value))
        return false;
    RawObject repaired;
    for (const auto &[name, property] : properties.members())
        repaired.append({name, property.isObject() ? property : RawObject().toRaw()});
    schema.set("properties", repaired.toRaw());
    return true;
}

} // namespace

QStringList repairTool(RawObject &tool)
{
    static const std::vector<Field> schemaFields{{"properties", isMap}, {"required", isListOf<isText>}};
    static const std::vector<Field> fields{{"title", isText},
                                           {"description", isText},
                                           {"inputSchema", isMap, schemaFields},
                                           {"outputSchema", isUsableSchema, schemaFields},
                                           {"annotations",
                                            isMap,
                                            {{"title", isText},
                                             {"readOnlyHint", isFlag},
                                             {"destructiveHint", isFlag},
                                             {"idempotentHint", isFlag},
                                             {"openWorldHint", isFlag}}},
                                           {"execution", isMap, {{"taskSupport", isTaskSupport}}},
                                           iconsField,
                                           {"_meta", isMap}};
    static const RawJson objectType = RawJson::string("object");

    QStringList repaired;
    repairFields(tool, fields, {}, repaired);
    RawObject input(tool["inputSchema"]);
    if (repairProperties(input))
        repaired.append("inputSchema.properties");
    if (!input["type"].is("object")) {
        input.set("type", objectType);
        repaired.append("inputSchema.type");
    }
    tool.set("inputSchema", input.toRaw());
    if (RawObject output(tool["outputSchema"]); repairProperties(output)) {
        tool.set("outputSchema", output.toRaw());
        repaired.append("outputSchema.properties");
    }
    return repaired;
}

QStringList repairItem(RawObject &item, const ListKind &kind)
{
    static const std::vector<Field> fields{
        {"title", isText},
        {"description", isText},
        {"mimeType", isText},
        {"size", isNumeric},
        {"annotations",
         isMap,
         {{"audience", isListOf<isRole>}, {"priority", isPriority}, {"lastModified", isTimestamp}}},
        {"arguments", isListOf<hasName>, {{"title", isText}, {"description", isText}, {"required", isFlag}}},
        iconsField,
        {"_meta", isMap}};

    QStringList repaired;
    repairFields(item, fields, {}, repaired);
    if (!item["name"].isString()) {
        item.set("name", item[kind.key]);
        repaired.append("name");
    }
    return repaired;
}

} // namespace patchbay
