#include "core/platform/filesystem.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/windows/security.h"

#include <QDeadlineTimer>
#include <QThread>

#include <io.h>

namespace patchbay {

namespace {

/// Hermes locks one byte: the first, or for its gateway the one after the first mebibyte.
constexpr DWORD lockedBytes = 1024 * 1024 + 1;
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD changeAccess = WRITE_DAC | READ_CONTROL;

/// A file or a folder. Others can still read and write it.
Handle openEntry(const QString &path, DWORD rights)
{
    return ownHandle(::CreateFileW(wide(extendedPath(path)), rights, shareAll, nullptr, OPEN_EXISTING,
                                   FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

HANDLE handleOf(const QFileDevice &file)
{
    return reinterpret_cast<HANDLE>(::_get_osfhandle(file.handle()));
}

DWORD restrictToUser(const QString &path)
{
    const Handle entry = openEntry(path, changeAccess);
    return entry ? applyPrivateAccess(entry.get()) : ::GetLastError();
}

} // namespace

Result<FileLock> FileLock::acquire(const QString &path, Duration timeout)
{
    const LocalMemory security = privateSecurity();
    SECURITY_ATTRIBUTES attributes{sizeof(attributes), security.get(), FALSE};
    // Nobody can delete it while it is open.
    const HANDLE file = ::CreateFileW(wide(extendedPath(path)), GENERIC_READ | GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE, &attributes, OPEN_ALWAYS, 0, nullptr);
    return lock(reinterpret_cast<qintptr>(file), path, timeout);
}

Result<FileLock> FileLock::tryFolder(const QString &)
{
    return FileLock(-1);
}

Result<FileLock> FileLock::lock(qintptr descriptor, const QString &path, Duration timeout)
{
    const auto failure = [&] {
        const QString reason = lastErrorText();
        return Error{ErrorKind::File, Message::tr("Cannot lock %1: %2.").arg(path).arg(reason)};
    };
    if (descriptor == -1)
        return failure();
    FileLock file(descriptor);
    const auto handle = reinterpret_cast<HANDLE>(descriptor);

    // Hermes writes a byte into an empty lock file before it waits, and would fail on our lock.
    if (DWORD written = 0; ::GetFileSize(handle, nullptr) == 0)
        ::WriteFile(handle, " ", 1, &written, nullptr);
    for (const QDeadlineTimer deadline(timeout); !::LockFile(handle, 0, 0, lockedBytes, 0); QThread::msleep(5)) {
        if (::GetLastError() != ERROR_LOCK_VIOLATION)
            return failure();
        if (deadline.hasExpired()) {
            const Message cause = Message::tr("Another program has held %1 for %2 s. Try again when it is done.");
            return Error{ErrorKind::Timeout, cause.arg(path).arg(secondsText(timeout))};
        }
    }
    qCDebug(lcLock) << "Locked" << path;
    return file;
}

FileLock::~FileLock()
{
    allowMove();
}

void FileLock::allowMove()
{
    // Closing alone releases it only when the system gets round to that.
    if (const Handle file = ownHandle(reinterpret_cast<HANDLE>(std::exchange(m_descriptor, -1))))
        ::UnlockFile(file.get(), 0, 0, lockedBytes, 0);
}

/// It opens only a link, because Hermes cannot replace a file while any handle to it is open.
QByteArray fileStamp(const QString &path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    const auto examine = [&facts](const QString &file) {
        return ::GetFileAttributesExW(wide(extendedPath(file)), GetFileExInfoStandard, &facts);
    };
    if (path.isEmpty() || !examine(path)
        || ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && !examine(canonicalPath(path))))
        return {};
    QByteArray stamp;
    for (const DWORD part : {facts.ftCreationTime.dwLowDateTime, facts.ftLastWriteTime.dwHighDateTime,
                             facts.ftLastWriteTime.dwLowDateTime, facts.nFileSizeLow})
        stamp += QByteArray::number(quint32(part)) + ' ';
    return stamp;
}

/// QFileInfo would keep the letters' case as it was typed, and short names such as PROGRA~1.
QString canonicalPath(const QString &path)
{
    const Handle file = openEntry(path, FILE_READ_ATTRIBUTES);
    std::wstring name(file ? ::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (name.empty())
        return QFileInfo(path).canonicalFilePath();
    name.resize(::GetFinalPathNameByHandleW(file.get(), name.data(), DWORD(name.size()), 0));
    return QDir::fromNativeSeparators(QString::fromStdWString(name)); // This drops the prefix too.
}

/// Python, Qt and most editors open a file so that it cannot be replaced. QFile keeps only the text of an error.
bool mayBeInUse(const QFileDevice &file)
{
    const QString reason = file.errorString();
    return reason == qt_error_string(ERROR_SHARING_VIOLATION)
           || (reason == qt_error_string(ERROR_ACCESS_DENIED) && file.error() == QFileDevice::RenameError);
}

Status prepareTrash()
{
    return Done{};
}

bool syncToDisk(QFileDevice &file)
{
    return ::FlushFileBuffers(handleOf(file)) || ::GetLastError() == ERROR_INVALID_FUNCTION;
}

bool inheritOwnership(QFileDevice &file, const QString &path)
{
    // An administrator's new file belongs to all administrators.
    if (const Handle owned = ownHandle(::ReOpenFile(handleOf(file), WRITE_OWNER, shareAll, 0)))
        copyOwner(path, owned.get());
    const Handle replacement = ownHandle(::ReOpenFile(handleOf(file), changeAccess, shareAll, 0));
    const DWORD failure = !replacement              ? ::GetLastError()
                          : QFileInfo::exists(path) ? copyAccess(path, replacement.get())
                                                    : applyPrivateAccess(replacement.get());
    // FAT and some network drives have no access lists. The file then has those of its folder.
    if (failure != ERROR_SUCCESS)
        qCInfo(lcStorage) << "Could not set who may open" << path << lastErrorText(failure);
    return true;
}

Status makePrivateFolder(const QString &path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return Done{};
    const bool isRoot = info.absolutePath() == info.absoluteFilePath(); // As a drive that is not there.
    if (Status parent = isRoot ? Status(Done{}) : makePrivateFolder(info.absolutePath()); !parent)
        return parent;
    const LocalMemory security = privateSecurity();
    SECURITY_ATTRIBUTES attributes{sizeof(attributes), security.get(), FALSE};
    const DWORD failure = ::CreateDirectoryW(wide(extendedPath(path)), &attributes) ? ERROR_SUCCESS : ::GetLastError();
    if (QFileInfo(path).isDir())
        return Done{};
    return Error{ErrorKind::File,
                 Message::tr("Cannot create the folder %1: %2.").arg(path).arg(lastErrorText(failure))};
}

bool openPrivately(QFile &file, QIODevice::OpenMode mode)
{
    const bool isNew = !file.exists();
    if (!file.open(mode))
        return false;
    if (isNew)
        makePrivate(file.fileName());
    return true;
}

void makePrivate(const QString &path)
{
    if (const DWORD failure = QFileInfo::exists(path) ? restrictToUser(path) : ERROR_SUCCESS)
        qCWarning(lcStorage) << "Could not make" << path << "private:" << lastErrorText(failure);
}

bool isTooOpen(const QString &path, OthersMay allowed)
{
    constexpr ACCESS_MASK change = FILE_WRITE_DATA | FILE_APPEND_DATA | DELETE | WRITE_DAC | WRITE_OWNER;
    return (rightsOfOthers(path) & (allowed == OthersMay::Read ? change : change | FILE_READ_DATA)) != 0;
}

/// Others' rights are mostly inherited, and cannot be taken away one by one.
Status restrictAccess(const QString &path, OthersMay)
{
    if (const DWORD failure = restrictToUser(path))
        return Error{ErrorKind::File, Message::tr("Cannot make %1 private: %2.").arg(path).arg(lastErrorText(failure))};
    return Done{};
}

Message privacyAdvice(const QString &)
{
    return Message::tr("Make it private: in its Properties, on the Security tab, remove everyone but you and SYSTEM.");
}

} // namespace patchbay
