#pragma once

#include <QMap>
#include <QStringList>

namespace patchbay {

/// Where a confined program may have put files and links. The paths are without links.
struct WritableArea
{
    QStringList folders{};
    QStringList except{};

    bool contains(const QString &path) const;
};

/// The way from an absolute path to its file.
struct LinkChain
{
    QString target{};               ///< Without links. Empty if there is no such file.
    QMap<QString, QString> links{}; ///< Each link on the way, with its text.
    QStringList names{};            ///< What the file itself is called at each step, from the path to the target.

    static LinkChain of(const QString &path);

    bool hasLinkIn(const WritableArea &area) const;
};

/// Those that exist, without links, and each before what is in it.
QStringList targetsOf(const QStringList &paths);
bool isWithinAny(const QString &path, const QStringList &folders);
QString parentOf(const QString &path);

} // namespace patchbay
