#include "core/gateway/views/overrides.h"

#include "core/mcp/protocol/lookalikekeys.h"

namespace patchbay {

namespace {

bool isPinned(const RawJson &key, const NamedValues &pins)
{
    return std::ranges::any_of(pins, [text = key.toStdString()](const std::pair<QString, QString> &pin) {
        return mayBeSameKey(text, pin.first.toStdString());
    });
}

RawObject withoutPinnedMembers(const RawJson &json, const NamedValues &pins)
{
    RawObject kept;
    for (const RawObject object(json); const RawObject::Member &member : object.members()) {
        if (!isPinned(member.key, pins))
            kept.append(member);
    }
    return kept;
}

RawJson schemaWithoutPins(const RawJson &json, const NamedValues &pins)
{
    if (!json.isObject())
        return json;
    RawObject schema(json);
    if (schema["properties"].isObject())
        schema.set("properties", withoutPinnedMembers(schema["properties"], pins).toRaw());
    if (QList<RawJson> required = schema["required"].items();
        required.removeIf([&](const RawJson &key) { return isPinned(key, pins); }) > 0)
        schema.set("required", required.isEmpty() ? RawJson() : RawJson::array(required));
    for (const char *keyword : {"allOf", "anyOf", "oneOf"}) {
        QList<RawJson> branches = schema[keyword].items();
        for (RawJson &branch : branches)
            branch = schemaWithoutPins(branch, pins);
        if (!branches.isEmpty())
            schema.set(keyword, RawJson::array(branches));
    }
    return schema.toRaw();
}

/// Some generators put the whole schema among its own definitions, and refer to that.
RawJson rootSchemaWithoutPins(const RawJson &json, const NamedValues &pins)
{
    RawObject root(schemaWithoutPins(json, pins));
    const QStringList path = root["$ref"].toString().split(u'/');
    const std::string section = path.value(1).toStdString();
    if (path.size() != 3 || path.first() != "#" || (section != "$defs" && section != "definitions"))
        return json.isObject() ? root.toRaw() : json;
    RawObject definitions;
    for (const RawObject given(root[section]); const auto &[key, value] : given.members())
        definitions.append({key, key.toString() == path.last() ? schemaWithoutPins(value, pins) : value});
    root.set(section, definitions.toRaw());
    return root.toRaw();
}

} // namespace

QByteArray withOverride(const QByteArray &definition, const ToolOverride &override)
{
    RawObject changed(RawJson::read(definition));
    if (!override.description.isEmpty())
        changed.set("description", RawJson::string(override.description));
    if (!override.pins.isEmpty())
        changed.set("inputSchema", rootSchemaWithoutPins(changed["inputSchema"], override.pins));
    return changed.toRaw().toByteArray();
}

Result<RawJson> withPins(const RawJson &arguments, const NamedValues &pins)
{
    if (pins.isEmpty())
        return arguments;
    if (!arguments.isNull() && !arguments.isObject())
        return Error{
            ErrorKind::BadInput,
            Message::tr("The arguments must be a JSON object, such as {\"name\": \"value\"}. %1").arg(Message())};
    RawObject pinned = withoutPinnedMembers(arguments, pins);
    for (const auto &[key, json] : pins)
        pinned.append({RawJson::string(key), RawJson::read(json.toUtf8())});
    return pinned.toRaw();
}

} // namespace patchbay
