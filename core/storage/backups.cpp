#include "core/storage/backups.h"

#include "core/base/logging.h"
#include "core/storage/files.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace patchbay {

Status keepBackup(const QString &folder, const QString &stem, const QString &suffix, const QByteArray &text, int kept)
{
    if (Status made = makePrivateFolder(folder); !made)
        return made;
    const QDir backups(folder);
    const QString nameFormat = QString("'%1-'yyyyMMdd'T'HHmmss.zzz'Z.%2'").arg(stem, suffix);
    const QStringList newestFirst =
        backups.entryList({stem + "-*." + suffix}, QDir::Files, QDir::Name | QDir::Reversed);
    // The names give the order, so a new one must come last even if the clock was ahead for an earlier one.
    QDateTime stamp = QDateTime::currentDateTimeUtc();
    for (const QString &name : newestFirst) {
        QDateTime earlier = QDateTime::fromString(name, nameFormat);
        earlier.setTimeZone(QTimeZone::utc());
        if (earlier.isValid() && earlier >= stamp)
            stamp = earlier.addMSecs(1);
    }
    if (Status written = replaceFile(backups.filePath(stamp.toString(nameFormat)), text); !written)
        return written;
    for (const QString &old : newestFirst.mid(kept - 1))
        logFailure(lcStorage(), "remove an old backup", removeFile(backups.filePath(old)));
    return Done{};
}

} // namespace patchbay
