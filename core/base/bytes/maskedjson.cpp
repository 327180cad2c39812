#include "core/base/bytes/maskedjson.h"

#include "core/base/bytes/rawjson.h"

namespace patchbay {

namespace {

RawJson withMaskedStrings(const RawJson &value, const Redactor &redactor)
{
    if (value.isString())
        return RawJson::string(redactor.maskKnown(value.toString()));
    QList<RawJson> items = value.items();
    for (RawJson &item : items)
        item = withMaskedStrings(item, redactor);
    const RawObject object(value);
    RawObject masked;
    for (const auto &[key, part] : object.members())
        masked.append({withMaskedStrings(key, redactor), withMaskedStrings(part, redactor)});
    return value.isArray() ? RawJson::array(items) : value.isObject() ? masked.toRaw() : value;
}

} // namespace

QByteArray maskedJson(const QByteArray &json, const Redactor &redactor)
{
    if (!redactor.knowsSecrets())
        return json;
    const QByteArray masked = redactor.maskKnown(QString::fromUtf8(json)).toUtf8();
    if (masked == json || RawJson::scan(masked))
        return masked;
    // A secret such as 12345 has matched outside a string.
    const Result<RawJson> original = RawJson::scan(json);
    return original ? withMaskedStrings(*original, redactor).toByteArray() : masked;
}

} // namespace patchbay
