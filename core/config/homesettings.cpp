#include "core/config/homesettings.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

constexpr int settingsFormat = 1;

QString pathIn(const Home &home)
{
    return home.ownFolder() + "/settings.json";
}

Json documentIn(const Home &home)
{
    const Result<FileContent> content = readFile(pathIn(home), limits::mebibyte);
    const Result<Json> document = parseJson(content ? content->value_or(QByteArray()) : QByteArray());
    return document && document->is_object() ? *document : Json::object();
}

} // namespace

HomeSettings readHomeSettings(const Home &home)
{
    return {member(documentIn(home), "stop_local_servers") == true};
}

Status writeHomeSettings(const Home &home, const HomeSettings &settings)
{
    Json document = documentIn(home);
    if (const Json &format = member(document, "format"); format.is_number() && format > settingsFormat)
        return Error{ErrorKind::EditRefused,
                     Message::tr("%1 was written by a newer Patchbay, and is left as it is.").arg(pathIn(home))};
    document["format"] = settingsFormat;
    document["stop_local_servers"] = settings.stopsLocalServers;
    const Status folder = makePrivateFolder(home.ownFolder());
    return folder ? replaceFile(pathIn(home), dumpJson(document, JsonLayout::Indented) + '\n') : folder;
}

} // namespace patchbay
