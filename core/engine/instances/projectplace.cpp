#include "core/engine/instances/projectplace.h"

#include "core/base/bytes/rawjson.h"

#include <QDir>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QStringList foldersNamedBy(const ConnectionSettings &connection)
{
    QStringList folders;
    const QStringList &arguments = connection.arguments;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const bool isValueOfOption = i > 0 && arguments[i - 1].startsWith(u'-') && !arguments[i - 1].contains(u'=');
        if (const QFileInfo path(QDir(connection.workingDirectory), arguments[i]);
            !arguments[i].isEmpty() && !isValueOfOption && path.isDir())
            folders.append(QDir::cleanPath(path.absoluteFilePath()));
    }
    return folders;
}

QByteArray rootsFor(QStringList folders)
{
    folders.removeDuplicates();
    Json roots = Json::array();
    for (const QString &folder : std::as_const(folders))
        roots.push_back(Json::object({{"uri", QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded)}}));
    return dumpJson(Json::object({{"roots", roots}}));
}

} // namespace

ProjectPlace ProjectPlace::of(const Project &project, const ServerEntry &entry)
{
    ProjectPlace place{.roots = project.roots};
    if (project.roots.isEmpty() && !project.folder.isEmpty())
        place.roots = rootsFor(QStringList{project.folder} + foldersNamedBy(entry.connection));

    QStringList folders;
    for (const RawJson &root : RawJson::read(place.roots)["roots"].items()) {
        const QUrl url(root["uri"].toString());
        place.rootUris.append(url.isLocalFile() ? folders.emplaceBack(QDir::cleanPath(url.toLocalFile()))
                                                : url.toString());
    }
    const bool worksInARoot =
        std::ranges::any_of(folders, [&](const QString &root) { return isPartOfResource(project.folder, root); });
    place.folder = worksInARoot || (folders.isEmpty() && !project.folder.isEmpty())
                       ? project.folder
                       : folders.value(0, place.rootUris.value(0));
    return place;
}

} // namespace patchbay
