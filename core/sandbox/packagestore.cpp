#include "core/sandbox/packagestore.h"

#include "core/platform/filesystem.h"

#include <QDir>

#include <filesystem>

namespace patchbay {

namespace {

/// Unlike QDir::removeRecursively(), this cannot be led astray by a link that appears meanwhile.
Status removeUntrustedFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::remove_all(QDir(path).filesystemPath(), error);
    if (!error)
        return Done{};
    return Error{ErrorKind::File, Message::tr("%1 could not be removed: %2. Remove it yourself.")
                                      .arg(path)
                                      .arg(QString::fromStdString(error.message()))};
}

Status renameFolder(const QString &from, const QString &to)
{
    if (QDir().rename(from, to))
        return Done{};
    return Error{ErrorKind::File, Message::tr("%1 could not be renamed. Check its permissions.").arg(from)};
}

} // namespace

PackageStore::PackageStore(const QString &sandboxFolder)
    : m_folder(sandboxFolder + "/packages")
{}

Result<QString> PackageStore::provide(const QString &key,
                                      const std::function<Status(const QString &folder)> &install) const
{
    const QString installed = m_folder + "/installed-" + key;
    if (QFileInfo::exists(installed))
        return installed;
    if (const Status made = makePrivateFolder(m_folder); !made)
        return made.error();
    const Result<FileLock> lock = FileLock::acquire(m_folder + "/install.lock", std::chrono::minutes(10));
    if (!lock)
        return lock.error();
    if (QFileInfo::exists(installed))
        return installed;

    // An install that a timeout cut short keeps its downloads, but npx cannot go on from a package that is half
    // unpacked.
    const QString partial = m_folder + "/partial-" + key;
    Status step = removeUntrustedFolder(partial + "/_npx");
    step = step ? makePrivateFolder(partial) : step;
    step = step ? install(partial) : step;
    step = step ? retire() : step;
    step = step ? renameFolder(partial, installed) : step;
    for (const QFileInfo &other : step ? QDir(m_folder).entryInfoList({"partial-*"}, QDir::Dirs) : QFileInfoList())
        step = step ? removeUntrustedFolder(other.filePath()) : step;
    return step ? Result<QString>(installed) : step.error();
}

Status PackageStore::retire() const
{
    const QString retired = m_folder + "/retired";
    for (const QFileInfo &installed : QDir(m_folder).entryInfoList({"installed-*"}, QDir::Dirs)) {
        if (Status removed = removeUntrustedFolder(retired); !removed)
            return removed;
        if (Status renamed = renameFolder(installed.filePath(), retired); !renamed)
            return renamed;
    }
    return Done{};
}

} // namespace patchbay
