#pragma once

#include <QMap>
#include <QStringList>

namespace patchbay {

/// The way from an absolute path to its file.
struct LinkChain
{
    QString target{};               ///< Without links. Empty if there is no such file.
    QMap<QString, QString> links{}; ///< Each link on the way, with its text.
    QStringList names{};            ///< What the file itself is called at each step, from the path to the target.

    static LinkChain of(const QString &path);

    /// Whether one of the links lies in one of these folders.
    bool hasLinkIn(const QStringList &folders) const;
};

bool isWithinAny(const QString &path, const QStringList &folders);
QString parentOf(const QString &path);

} // namespace patchbay
