#pragma once

#include "core/base/result.h"

namespace patchbay {

/// The packages that were installed for one sandbox. All of it blocks.
///
/// A server can write to its packages. An install has the network, so it never starts from a folder that a server has
/// had: what the server put there could be sent away, or run.
class PackageStore
{
public:
    explicit PackageStore(const QString &sandboxFolder);

    /// The folder with the packages that `key` stands for. If there is none, `install` fills a new one, while no other
    /// process does.
    Result<QString> provide(const QString &key, const std::function<Status(const QString &folder)> &install) const;
    /// The next start installs again. A server that is running keeps what it has.
    Status retire() const;

private:
    QString m_folder;
};

} // namespace patchbay
