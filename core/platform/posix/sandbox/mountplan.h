#pragma once

#include "core/platform/confinement.h"
#include "core/platform/posix/sandbox/linkchain.h"

#include <QMap>

namespace patchbay {

/// What a confined program sees of the file system. It starts from an empty root, and every path keeps its place.
class MountPlan
{
public:
    static Result<MountPlan> of(const Confinement &confinement);

    /// Bubblewrap's options.
    QStringList arguments() const;
    /// Whether that file or folder is in view.
    bool shows(const QString &path) const;
    /// Or something in it. `folder` is without links.
    bool showsPartOf(const QString &folder) const;
    const WritableArea &writable() const { return m_writable; }

private:
    enum class Access { None, Read, Write };

    Status grant(const QString &folder, Access access, const QStringList &hidden);
    void reveal(const QString &path, const QStringList &hidden);
    Status hide(const QString &path);
    void pinParents();
    /// By the nearest mount at or above a path without links.
    Access accessTo(const QString &path) const;

    QMap<QString, Access> m_mounts; ///< A folder sorts before what is in it.
    QMap<QString, QString> m_links;
    WritableArea m_writable;
};

/// Holds the program's private folders.
inline constexpr auto confinedRoot = "/sandbox";

} // namespace patchbay
