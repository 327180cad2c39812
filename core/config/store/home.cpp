#include "core/config/store/home.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/storage/files.h"

#include <QDir>
#include <QStringDecoder>

namespace patchbay {
namespace {

Result<Home> profileHome(const QString &root, const QString &profile)
{
    const Home first{root, "default"};
    const QStringList known = profilesBeside(first);
    if (profile.isEmpty() || known.contains(profile))
        return profile.isEmpty() ? first : first.sibling(profile);
    return Error{ErrorKind::UnknownName, Message::tr("There is no profile “%1” in %2. Choose one with --profile: %3.")
                                             .arg(profile)
                                             .arg(root)
                                             .arg(known.join(", "))};
}

} // namespace

Home Home::sibling(const QString &otherProfile) const
{
    const QString root = profile == "default" ? folder : folder.section(u'/', 0, -3);
    return {otherProfile == "default" ? root : root + "/profiles/" + otherProfile, otherProfile};
}

QString homeIdOf(const Home &home)
{
    const QString canonical = canonicalPath(home.folder);
    return shortHash(canonical.isEmpty() ? home.folder : canonical, 16);
}

QStringList profilesBeside(const Home &home)
{
    QStringList names = QDir(home.profilesFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    names.removeAll("default");
    return QStringList{"default"} + names;
}

Result<Home> locateHome(const HomeChoice &choice, const Environment &environment)
{
    QString given = choice.folder.isEmpty() ? environment.process.value("HERMES_HOME").trimmed() : choice.folder;
    if (given.isEmpty())
        given = defaultHermesHome(environment.process);
    const QFileInfo folder(
        QDir::cleanPath(QDir::current().absoluteFilePath(expandTilde(given, environment.userHome()))));
    if (folder.isFile()) {
        return Error{ErrorKind::BadInput,
                     Message::tr("%1 is a file. Give the folder that holds config.yaml.").arg(folder.filePath())};
    }

    const QFileInfo parent(folder.path());
    const bool isProfile = parent.fileName() == "profiles";
    const QString root = isProfile ? parent.path() : folder.filePath();
    if (!choice.profile.isEmpty())
        return profileHome(root, choice.profile);
    if (isProfile)
        return Home{folder.filePath(), folder.fileName()};

    const Result<QString> active = activeProfileOf({root, "default"});
    return active ? profileHome(root, *active) : active.error();
}

Result<QString> activeProfileOf(const Home &home)
{
    const Result<FileContent> active = readFile(home.activeProfileFile(), limits::mebibyte);
    if (!active)
        return active.error();
    const QString name = QStringDecoder(QStringDecoder::Utf8).decode(active->value_or(QByteArray()));
    // Hermes reads the name in lower case.
    const QString lowered = name.trimmed().toLower();
    return QFileInfo::exists(home.profilesFolder() + u'/' + lowered) || lowered == "default" ? lowered : name.trimmed();
}

} // namespace patchbay
