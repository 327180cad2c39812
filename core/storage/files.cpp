#include "core/storage/files.h"

#include "core/base/limits.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace patchbay {

namespace {

/// Another program, or a virus scanner, seldom keeps a file open for long.
constexpr std::chrono::seconds timeInUse(2);

/// After a failure. Pauses first if it says yes.
bool shouldRetry(const QFileDevice &file, const QDeadlineTimer &deadline)
{
    if (!mayBeInUse(file) || deadline.hasExpired())
        return false;
    QThread::msleep(20);
    return true;
}

} // namespace

Result<FileContent> readFile(const QString &path, qsizetype maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return FileContent();
    if (!info.isFile())
        return Error{ErrorKind::File, Message::tr("%1 is not a regular file.").arg(path)};
    const Error tooLarge{
        ErrorKind::OverLimit,
        Message::tr("%1 is larger than the limit of %2 MiB.").arg(path).arg(maxBytes / limits::mebibyte)};
    if (info.size() > maxBytes)
        return tooLarge;

    QFile file(path);
    const QDeadlineTimer deadline(timeInUse);
    while (!file.open(QIODevice::ReadOnly) && shouldRetry(file, deadline)) {
    }
    const QByteArray bytes = file.isOpen() ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        return Error{ErrorKind::File, Message::tr("Cannot read %1: %2.").arg(path).arg(file.errorString())};
    if (bytes.size() > maxBytes)
        return tooLarge;
    return FileContent(bytes);
}

Result<bool> replaceFileIf(const QString &path, const QByteArray &bytes, const std::function<bool()> &mayReplace)
{
    QSaveFile file(path);
    const auto failure = [&](const QString &reason) {
        return Error{ErrorKind::File, Message::tr("Cannot write %1: %2. The file is unchanged.").arg(path).arg(reason)};
    };
    const QDeadlineTimer deadline(timeInUse);
    do {
        if (!file.open(QIODevice::WriteOnly) || !inheritOwnership(file, path))
            return failure(file.errorString());
        // commit() would sync too, but only after the question, which would widen the gap before the rename.
        if (file.write(bytes) != bytes.size() || !file.flush() || !syncToDisk(file))
            return failure(qt_error_string()); // QFile keeps no cause for a write that stopped half-way.
        if (!mayReplace())
            return false;
        if (file.commit())
            return true;
    } while (shouldRetry(file, deadline));
    return failure(file.errorString());
}

Status replaceFile(const QString &path, const QByteArray &bytes)
{
    const Result<bool> replaced = replaceFileIf(path, bytes, [] { return true; });
    return replaced ? Status(Done{}) : replaced.error();
}

Status removeFile(const QString &path)
{
    QFile file(path);
    for (const QDeadlineTimer deadline(timeInUse); file.exists() && !file.remove();) {
        if (!shouldRetry(file, deadline))
            return Error{ErrorKind::File, Message::tr("Cannot remove %1: %2.").arg(path).arg(file.errorString())};
    }
    return Done{};
}

} // namespace patchbay
