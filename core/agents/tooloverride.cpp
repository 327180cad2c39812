#include "core/agents/tooloverride.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/secrets.h"

#include <QRegularExpression>

namespace patchbay {

ToolOverride ToolOverride::masked() const
{
    ToolOverride copy = *this;
    for (auto &[key, json] : copy.pins) {
        const RawJson value = RawJson::read(json.toUtf8());
        const QString text = value.isString() ? value.toString() : json;
        if (const QString shown = maskSecrets(key, text); shown != text)
            json = QString::fromUtf8(RawJson::string(shown).text());
    }
    return copy;
}

bool fitsType(const QString &json, const QString &type)
{
    const RawJson value = RawJson::read(json.toUtf8());
    const QStringList types = type.split(" | ", Qt::SkipEmptyParts);
    if (value.isNumber())
        return types.isEmpty() || types.contains("number") || (types.contains("integer") && !json.contains(u'.'));
    const char *kind = value.isString()    ? "string"
                       : value.isBoolean() ? "boolean"
                       : value.isArray()   ? "array"
                       : value.isObject()  ? "object"
                                           : "null";
    return types.isEmpty() || (value.exists() && types.contains(kind));
}

Status checkOverrideName(const QString &name)
{
    static const QRegularExpression usable(R"(^[A-Za-z0-9_-]{0,64}\z)");
    if (name.contains(usable))
        return Done{};
    return Error{ErrorKind::BadInput,
                 Message::tr("“%1” cannot be a tool’s name. Use up to 64 ASCII letters, digits, _ and -.").arg(name)};
}

Result<ToolOverride> applyChange(ToolOverride override, const OverrideChange &change)
{
    if (change.resets)
        override = {override.server, override.tool};
    override.name = change.name.value_or(override.name);
    if (override.name == override.tool)
        override.name.clear();
    if (const Status named = checkOverrideName(override.name); !named)
        return named.error();
    override.description = change.description.value_or(override.description).trimmed();

    override.pins.removeIf([&](const auto &pin) { return change.unpin.contains(pin.first); });
    for (const auto &[key, json] : change.pin) {
        const Result<RawJson> value = RawJson::scan(json.toUtf8());
        if (key.isEmpty() || key != key.trimmed())
            return Error{ErrorKind::BadInput,
                         Message::tr("A pinned argument needs its name, with no space at either end.")};
        if (!value)
            return Error{
                ErrorKind::BadInput,
                Message::tr("The value of “%1” is not JSON. Text goes in double quotes, as in \"acme\".").arg(key)};
        const auto known = std::ranges::find(override.pins, key, &NamedValues::value_type::first);
        const QString compact = QString::fromUtf8(value->text());
        if (known == override.pins.end())
            override.pins.append({key, compact});
        else
            known->second = compact;
    }
    return override;
}

} // namespace patchbay
