#include "core/net/http/formencoding.h"

#include <QUrl>
#include <QUrlQuery>

#include <nlohmann/json.hpp>

namespace patchbay {

QByteArray encodeForm(const FormFields &fields)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : fields) {
        if (!value.isEmpty())
            pairs.append(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    }
    return pairs.join('&');
}

FormFields decodeForm(const QByteArray &text)
{
    return QUrlQuery(QString::fromUtf8(text).replace(u'+', "%20")).queryItems(QUrl::FullyDecoded);
}

QString fieldValue(const FormFields &fields, const QString &name)
{
    const auto found = std::ranges::find(fields, name, &FormFields::value_type::first);
    return found == fields.end() ? QString() : found->second;
}

Json fieldsIn(const QByteArray &body)
{
    constexpr qsizetype maxFields = 100;
    if (const Result<Json> json = parseJson(body))
        return json->is_object() ? *json : Json::object();
    Json fields = Json::object();
    for (const auto &[name, value] : decodeForm(body.trimmed()).mid(0, maxFields))
        fields[name.toStdString()] = value;
    return fields;
}

} // namespace patchbay
