#include "core/config/store/settingsfile.h"

#include "core/base/limits.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

namespace {

VersionedFile fileAt(const QString &path)
{
    return {path, 1, limits::mebibyte};
}

Result<Settings> settingsIn(const Json &document, const QString &path)
{
    Settings settings;
    for (const Setting &row : settingTable) {
        const Json &json = member(document, row.key);
        const QVariant value = settingFromJson(row, json);
        if (json.is_null())
            continue;
        if (!value.isValid() || (row.type == Setting::Port && value == 0)) {
            const Message cause = row.type == Setting::Flag
                                      ? Message::tr("In %1, “%2” must be true or false, without quotes.")
                                      : Message::tr("In %1, “%2” must be a number from 1 to 65535, without quotes.");
            return Error{ErrorKind::File, cause.arg(path).arg(QString::fromLatin1(row.key))};
        }
        settings.set(row, value);
    }
    return settings;
}

} // namespace

Json settingToJson(const Setting &row, const QVariant &value)
{
    return row.type == Setting::Flag   ? Json(value.toBool())
           : row.type == Setting::Port ? Json(value.toUInt())
                                       : Json(value.toString());
}

QVariant settingFromJson(const Setting &row, const Json &json)
{
    switch (row.type) {
    case Setting::Flag:
        return json.is_boolean() ? json.get<bool>() : QVariant();
    case Setting::Port:
        return json.is_number_unsigned() && json <= 65535 ? json.get<int>() : QVariant();
    case Setting::Text:
        return json.is_null() ? QVariant() : textOf(json);
    }
    Q_UNREACHABLE();
}

QString settingsFileOf(const Home &home)
{
    return home.ownFolder() + "/settings.json";
}

Result<Settings> readSettings(const Home &home)
{
    const Result<Json> document = fileAt(settingsFileOf(home)).readObject();
    return document ? settingsIn(*document, settingsFileOf(home)) : document.error();
}

Status changeSettings(const Home &home, const Settings &changes)
{
    const VersionedFile file = fileAt(settingsFileOf(home));
    Result<Json> document = file.readObject();
    Result<Settings> settings = document ? settingsIn(*document, file.path()) : document.error();
    if (!settings)
        return settings.error();
    settings->update(changes);
    for (const Setting &row : settingTable) {
        if (const Json value = settingToJson(row, settings->valueOf(row)); value == "")
            document->erase(std::string(row.key));
        else
            (*document)[std::string(row.key)] = value;
    }
    const Result<Settings> readable = settingsIn(*document, file.path());
    return readable ? file.write(*document) : readable.error();
}

} // namespace patchbay
