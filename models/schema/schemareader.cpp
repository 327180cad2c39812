#include "models/schema/schemareader.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr int maxSchemaDepth = 8;
constexpr qsizetype maxSchemaCost = 500;
constexpr qsizetype maxSchemaLayers = 32;
constexpr qsizetype maxCheckBoxes = 100;
constexpr qsizetype optionsPerWidget = 20;

/// The schemas that all apply to one value, the nearest first: its own, then those that it refers to.
using Layers = QList<const Json *>;

const Json &keyword(const Layers &layers, std::string_view key)
{
    for (const Json *layer : layers) {
        if (layer->contains(key))
            return member(*layer, key);
    }
    return member(*layers.first(), key);
}

const Json &branchesOf(const Json &schema)
{
    return member(schema, schema.contains("oneOf") ? "oneOf" : "anyOf");
}

bool isNullSchema(const Json &schema)
{
    return member(schema, "type") == "null" || (schema.contains("const") && schema["const"].is_null());
}

bool listHas(const Json &list, const Json &value)
{
    return list.is_array() && std::ranges::find(list, value) != list.end();
}

bool allowsNull(const Json *schema)
{
    return member(*schema, "nullable") == true || listHas(member(*schema, "type"), "null")
           || listHas(member(*schema, "enum"), nullptr) || std::ranges::any_of(branchesOf(*schema), isNullSchema);
}

/// Null aside. Empty if the layers name no type, or several.
QString soleTypeOf(const Layers &layers)
{
    QSet<QString> types;
    for (const Json *layer : layers) {
        for (const Json &type : member(*layer, "type"))
            types.insert(textOf(type));
    }
    types.remove("null");
    if (types.isEmpty() && keyword(layers, "properties").is_object())
        return "object";
    return types.size() == 1 ? *types.cbegin() : QString();
}

QList<Schema::Option> optionsIn(const Json &schema)
{
    QList<Schema::Option> options;
    const auto add = [&options](const Json &value, const Json &title) {
        const RawJson raw = value.is_string() ? RawJson::string(textOf(value)) : RawJson::of(value);
        if (!value.is_null())
            options.append({raw, excerpt(title.is_string() ? textOf(title) : displayText(raw), 80)});
    };
    const Json &names = member(schema, "enumNames");
    for (size_t i = 0; const Json &value : member(schema, "enum")) {
        add(value, names.is_array() && i < names.size() ? names[i] : Json());
        ++i;
    }
    if (options.isEmpty())
        add(member(schema, "const"), {});
    if (!options.isEmpty())
        return options;
    for (const Json &branch : branchesOf(schema)) {
        if (!branch.contains("const") && !isNullSchema(branch))
            return {};
        add(member(branch, "const"), member(branch, "title"));
    }
    return options;
}

QList<Schema::Option> optionsIn(const Layers &layers)
{
    for (const Json *layer : layers) {
        if (QList<Schema::Option> options = optionsIn(*layer); !options.isEmpty())
            return options;
    }
    if (soleTypeOf(layers) == "boolean")
        return {{RawJson::of(true), Schema::tr("Yes")}, {RawJson::of(false), Schema::tr("No")}};
    return {};
}

Schema::Bound boundIn(const Layers &layers, const char *key, const char *exclusiveKey = "")
{
    const Json &exclusive = keyword(layers, exclusiveKey); // Draft 4 has a boolean here.
    const Json &number = exclusive.is_number() ? exclusive : keyword(layers, key);
    return {number.is_number() ? RawJson::of(number) : RawJson(), exclusive.is_number() || exclusive == true};
}

/// Whether an object without properties takes some all the same.
bool hasUnnamedProperties(const Layers &layers)
{
    const Json &others = keyword(layers, "additionalProperties");
    return others.is_object() || others == true || std::ranges::any_of(layers, [](const Json *layer) {
               return layer->contains("patternProperties") || branchesOf(*layer).size() > 1;
           });
}

class SchemaReader
{
public:
    explicit SchemaReader(const Json &document)
        : m_document(document)
    {}

    /// `given` has more than one schema for a property that several parts of an `allOf` describe.
    SchemaPtr read(const Layers &given, int depth)
    {
        Layers layers;
        const bool isResolved = std::ranges::all_of(given, [&](const Json *each) { return gather(*each, layers); });
        if (layers.isEmpty())
            layers = given;
        const Json &fallback = keyword(layers, "default");
        Schema schema{.title = excerpt(textOf(member(*given.first(), "title")), 100), // A target's names its type.
                      .description = excerpt(textOf(keyword(layers, "description")), 600),
                      .defaultValue = fallback.is_null() ? RawJson() : RawJson::of(fallback),
                      .isNullable = std::ranges::any_of(layers, allowsNull)};
        if (isResolved && depth <= maxSchemaDepth) {
            m_enclosing += layers;
            classify(layers, depth, schema);
            m_enclosing.resize(m_enclosing.size() - layers.size());
        }
        return std::make_shared<const Schema>(std::move(schema));
    }

private:
    /// RFC 6901, in a URI's fragment. The library's own pointers throw.
    const Json *targetOf(const QString &reference) const
    {
        if (reference != "#" && !reference.startsWith("#/"))
            return nullptr;
        const Json *target = &m_document;
        for (QString token : QUrl::fromPercentEncoding(reference.toUtf8()).split(u'/').sliced(1)) {
            bool isIndex = false;
            const uint index = token.toUInt(&isIndex);
            target = target->is_array() && isIndex && index < target->size()
                         ? &(*target)[index]
                         : &member(*target, token.replace("~1", "/").replace("~0", "~").toStdString());
        }
        return target->is_null() ? nullptr : target;
    }

    /// False if some of it cannot be followed. The bound on layers also ends references that only lead to each other.
    bool gather(const Json &schema, Layers &layers) const
    {
        if (layers.size() == maxSchemaLayers)
            return false;
        layers.append(&schema);
        if (schema.contains("$ref")) {
            const Json *target = targetOf(textOf(schema["$ref"]));
            if (!target || m_enclosing.contains(target) || !gather(*target, layers))
                return false;
        }
        const Json &branches = branchesOf(schema);
        if (std::ranges::count_if(branches, std::not_fn(isNullSchema)) == 1
            && !gather(*std::ranges::find_if_not(branches, isNullSchema), layers))
            return false;
        return std::ranges::all_of(member(schema, "allOf"), [&](const Json &part) { return gather(part, layers); });
    }

    bool spend(qsizetype cost)
    {
        m_spent += cost;
        return m_spent <= maxSchemaCost;
    }

    void classify(const Layers &layers, int depth, Schema &schema)
    {
        const QString type = soleTypeOf(layers);
        if (const QList<Schema::Option> options = optionsIn(layers);
            !options.isEmpty() && spend(options.size() / optionsPerWidget)) {
            schema.kind = Schema::Kind::OneOption;
            schema.options = options;
            schema.cost += options.size() / optionsPerWidget;
        } else if (type == "string") {
            schema.kind = Schema::Kind::Text;
            schema.minimum = boundIn(layers, "minLength");
            schema.maximum = boundIn(layers, "maxLength");
            schema.format = textOf(keyword(layers, "format"));
            schema.pattern = textOf(keyword(layers, "pattern"));
        } else if (type == "integer" || type == "number") {
            schema.kind = type == "integer" ? Schema::Kind::Integer : Schema::Kind::Number;
            schema.minimum = boundIn(layers, "minimum", "exclusiveMinimum");
            schema.maximum = boundIn(layers, "maximum", "exclusiveMaximum");
        } else if (type == "array") {
            readArray(layers, depth, schema);
        } else if (type == "object" || (type.isEmpty() && depth == 0 && m_document.is_object())) {
            readObject(layers, depth, schema);
        }
    }

    void readArray(const Layers &layers, int depth, Schema &schema)
    {
        const Json &items = keyword(layers, "items");
        if (items.is_array() || keyword(layers, "prefixItems").is_array() || !spend(1))
            return;
        schema.kind = Schema::Kind::List;
        schema.minimum = boundIn(layers, "minItems");
        schema.maximum = boundIn(layers, "maxItems");
        schema.item = read({&items}, depth + 1);
        if (const qsizetype count = schema.item->options.size();
            schema.item->kind == Schema::Kind::OneOption && count <= maxCheckBoxes
            && !schema.item->options.first().value.isBoolean() && spend(count)) {
            schema.kind = Schema::Kind::SomeOptions;
            schema.options = schema.item->options;
            schema.cost += count;
        }
    }

    void readObject(const Layers &layers, int depth, Schema &schema)
    {
        QStringList names;
        QHash<QString, Layers> schemas;
        QSet<QString> required;
        for (const Json *layer : layers) {
            const Json &properties = member(*layer, "properties");
            if (!properties.is_object())
                continue;
            if (!spend(std::ssize(properties)))
                return;
            for (const auto &[key, property] : properties.get_ref<const Json::object_t &>()) {
                const QString name = QString::fromStdString(key);
                if (!schemas.contains(name))
                    names.append(name);
                schemas[name].append(&property);
            }
        }
        if (names.isEmpty() && (depth > 0 || hasUnnamedProperties(layers)))
            return;
        for (const Json *layer : layers) {
            for (const Json &name : member(*layer, "required"))
                required.insert(textOf(name));
        }
        schema.kind = Schema::Kind::Object;
        for (const QString &name : std::as_const(names)) {
            schema.properties.append({name, required.contains(name), read(schemas[name], depth + 1)});
            schema.cost += schema.properties.last().schema->cost;
        }
    }

    const Json &m_document;
    Layers m_enclosing; ///< Of the objects and lists that the value is in.
    qsizetype m_spent = 0;
};

} // namespace

SchemaPtr readSchema(const Json &document)
{
    return SchemaReader(document).read({&document}, 0);
}

} // namespace patchbay
