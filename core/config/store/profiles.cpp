#include "core/config/store/profiles.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/config/profilename.h"
#include "core/storage/files.h"

#include <QDir>

namespace patchbay {

namespace {

/// Nothing if nobody has ever taken it. `ifHeld` is the error if another program keeps it.
Result<std::optional<FileLock>> lockIfPresent(const QString &path, Duration timeout, const Error &ifHeld)
{
    if (!QFileInfo::exists(path))
        return std::optional<FileLock>();
    Result<FileLock> lock = FileLock::acquire(path, timeout);
    if (!lock)
        return lock.error().kind == ErrorKind::Timeout ? ifHeld : lock.error();
    return std::optional(std::move(*lock));
}

Error profileInUse(const QString &name)
{
    return {
        ErrorKind::EditRefused,
        Message::tr(
            "Patchbay is running for the profile “%1”. Close the window, daemon or agent that uses it, then try again.")
            .arg(name)};
}

Status setActiveProfile(const Home &home, const QString &name)
{
    return name == "default" ? removeFile(home.activeProfileFile())
                             : replaceFile(home.activeProfileFile(), name.toUtf8() + '\n');
}

/// Calls `move` with the profile's folder while no engine can start there. `successor` takes its place as the active
/// one.
Status moveProfile(const Home &home, const QString &name, const QString &successor, Duration engineTimeout,
                   const std::function<Status(const QString &)> &move)
{
    if (const Status movable = checkProfileMovable(home, name); !movable)
        return movable.error();
    if (name == home.profile) // A private engine holds no lock.
        return profileInUse(name);
    const Home profile = home.sibling(name);
    auto engineLock = lockIfPresent(profile.engineLockFile(), engineTimeout, profileInUse(name));
    if (!engineLock)
        return engineLock.error();
    const Result<FileLock> folderLock = FileLock::tryFolder(profile.folder);
    if (!folderLock && folderLock.error().kind == ErrorKind::Timeout)
        return profileInUse(name);
    if (*engineLock)
        (*engineLock)->allowMove();

    const Result<QString> active = activeProfileOf(home);
    if (!active)
        return active.error();
    if (*active != name)
        return move(profile.folder);
    // First the step that can be taken back.
    if (const Status followed = setActiveProfile(home, successor); !followed)
        return followed.error();
    Status moved = move(profile.folder);
    if (!moved)
        logFailure(lcConfig(), "restore active_profile", setActiveProfile(home, name));
    return moved;
}

Status moveFolderToTrash(const QString &folder)
{
    const Status trash = prepareTrash();
    QFile file(folder);
    const bool isReported = trash && file.moveToTrash(); // On Windows, Qt 6.4 says so even if the shell refused.
    if (isReported && !QFileInfo::exists(folder))
        return Done{};
    const Message cause =
        isReported ? Message::tr("Another program has a file open in it.") : Message::verbatim(file.errorString());
    return Error{
        ErrorKind::File,
        Message::tr(
            "%1 could not be moved to the trash, so nothing was deleted. If its disk has no trash, delete the folder yourself. Cause: %2")
            .arg(folder)
            .arg(trash ? cause : trash.error().message)};
}

} // namespace

Status createProfile(const Home &home, const QString &name)
{
    if (const Status valid = checkNewProfileName(name, profilesBeside(home)); !valid)
        return valid.error();
    const Home profile = home.sibling(name);
    for (const char *folder :
         {"cron", "home", "logs", "memories", "plans", "sessions", "skills", "skins", "workspace"}) {
        if (const Status made = makePrivateFolder(profile.folder + u'/' + folder); !made)
            return made.error();
    }
    // Hermes gives a profile without this file a copy of the root's secrets when it is updated.
    return replaceFile(profile.dotEnvFile(), "# The secrets of this profile, as NAME=value.\n");
}

Status checkProfileMovable(const Home &home, const QString &name)
{
    if (name == "default")
        return Error{ErrorKind::BadInput,
                     Message::tr("The default profile holds all the others, so it cannot be renamed or deleted.")};
    if (!profilesBeside(home).contains(name))
        return Error{ErrorKind::UnknownName, Message::tr("There is no profile “%1”.").arg(excerpt(name, 80))};
    const Error running{
        ErrorKind::EditRefused,
        Message::tr("The Hermes gateway is running for “%1”. Stop it first: hermes -p %1 gateway stop").arg(name)};
    const auto gateway = lockIfPresent(home.sibling(name).folder + "/gateway.lock", Duration::zero(), running);
    return gateway ? Status(Done{}) : gateway.error();
}

Status renameProfile(const Home &home, const QString &name, const QString &newName, Duration engineTimeout)
{
    if (const Status valid = checkNewProfileName(newName, profilesBeside(home)); !valid)
        return valid.error();
    return moveProfile(home, name, newName, engineTimeout, [&](const QString &folder) -> Status {
        const QString target = home.sibling(newName).folder;
        if (QDir().rename(folder, target))
            return Done{};
        return Error{ErrorKind::File,
                     Message::tr("Cannot rename %1 to %2. Check that the name is free and that you may write there.")
                         .arg(folder)
                         .arg(target)};
    });
}

Status trashProfile(const Home &home, const QString &name, Duration engineTimeout)
{
    return moveProfile(home, name, "default", engineTimeout, moveFolderToTrash);
}

} // namespace patchbay
