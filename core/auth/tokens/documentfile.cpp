#include "core/auth/tokens/documentfile.h"

#include "core/base/limits.h"
#include "core/storage/files.h"

#include <QFile>

namespace patchbay {

Result<std::optional<Document>> readDocument(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::oauthReplyBytes);
    if (!content)
        return content.error();
    if (!*content)
        return std::optional<Document>();
    const Result<Json> json = parseJson(**content);
    return std::optional(json && json->is_object() ? Document{*json} : Document());
}

Status writeDocument(const QString &path, const Document &document)
{
    Json fields = Json::object();
    for (const auto &[key, value] : document.fields.items()) {
        if (!value.is_null()) // Hermes refuses those.
            fields[key] = value;
    }
    if (!fields.empty()) {
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner); // A replacement keeps the mode.
        return replaceFile(path, dumpJson(fields, JsonLayout::Indented) + '\n');
    }
    QFile file(path);
    if (file.exists() && !file.remove())
        return Error{ErrorKind::File, Message::tr("Cannot remove %1: %2.").arg(path).arg(file.errorString())};
    return Done{};
}

} // namespace patchbay
