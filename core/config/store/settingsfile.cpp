#include "core/config/store/settingsfile.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/platform/filesystem.h"
#include "core/storage/files.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr int settingsFormat = 1;

/// A file that is missing or blank is an empty document.
Result<Json> documentAt(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::mebibyte);
    if (!content)
        return content.error();
    const QByteArray text = content->value_or(QByteArray()).trimmed();
    if (Result<Json> document = text.isEmpty() ? Json::object() : parseJson(text); document && document->is_object())
        return document;
    return Error{ErrorKind::File,
                 Message::tr("%1 is not a JSON object, and is left as it is. Correct it or delete it.").arg(path)};
}

/// Sets the format, unless the document has a later one.
Status write(const QString &path, Json document)
{
    if (const Json &format = member(document, "format"); format.is_number() && format > settingsFormat)
        return Error{ErrorKind::EditRefused,
                     Message::tr("%1 was written by a newer Patchbay, and is left as it is.").arg(path)};
    document["format"] = settingsFormat;
    const Status folder = makePrivateFolder(QFileInfo(path).path());
    return folder ? replaceFile(path, dumpJson(document, JsonLayout::Indented) + '\n') : folder;
}

} // namespace

QString settingsFileOf(const Home &home)
{
    return home.ownFolder() + "/settings.json";
}

Result<HomeSettings> readHomeSettings(const Home &home)
{
    const Result<Json> read = documentAt(settingsFileOf(home));
    if (!read)
        return read.error();
    const Json &document = *read;
    for (const char *key : {"stop_local_servers", "endpoint", "keep_payloads"}) {
        if (const Json &value = member(document, key); !value.is_null() && !value.is_boolean())
            return Error{ErrorKind::File, Message::tr("In %1, “%2” must be true or false, without quotes.")
                                              .arg(settingsFileOf(home))
                                              .arg(QString(key))};
    }
    const Json &port = member(document, "endpoint_port");
    if (!port.is_null() && !(port.is_number_unsigned() && port > 0 && port <= 65535))
        return Error{ErrorKind::File,
                     Message::tr("In %1, “endpoint_port” must be a number from 1 to 65535, without quotes.")
                         .arg(settingsFileOf(home))};
    return HomeSettings{member(document, "stop_local_servers") == true,
                        member(document, "endpoint") == true,
                        port.is_null() ? HomeSettings().endpointPort : port.get<quint16>(),
                        member(document, "keep_payloads") == true,
                        member(document, "keep_payloads") == false,
                        textOf(member(document, "allowed_secrets_command"))};
}

Status writeHomeSettings(const Home &home, const HomeSettings &settings)
{
    Result<Json> document = documentAt(settingsFileOf(home));
    if (!document)
        return document.error();
    document->update({{"stop_local_servers", settings.stopsLocalServers},
                      {"endpoint", settings.endpointOn},
                      {"endpoint_port", settings.endpointPort},
                      {"keep_payloads", settings.keepsPayloads}});
    document->erase("allowed_secrets_command");
    if (!settings.allowedSecretsCommand.isEmpty())
        (*document)["allowed_secrets_command"] = settings.allowedSecretsCommand;
    return write(settingsFileOf(home), *document);
}

Result<QString> endpointTokenOf(const Home &home)
{
    const QString path = home.ownFolder() + "/endpoint-token.json";
    const Status folder = makePrivateFolder(home.ownFolder());
    const Result<FileLock> lock = folder ? FileLock::acquire(path + ".lock", std::chrono::seconds(5)) : folder.error();
    if (!lock)
        return lock.error();
    Result<Json> read = documentAt(path);
    if (!read)
        return read.error();
    Json &document = *read;
    if (const QString token = textOf(member(document, "token")); !token.isEmpty())
        return token;
    document["token"] = randomToken();
    const Status written = write(path, document);
    return written ? Result<QString>(textOf(document["token"])) : written.error();
}

} // namespace patchbay
