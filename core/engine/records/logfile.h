#pragma once

#include "core/base/result.h"

namespace patchbay {

/// One server's log on disk: a current file and an older one, together within the limit. Any number of processes may
/// write it. Every call blocks.
class LogFile
{
public:
    LogFile(const QString &ownFolder, const QString &server);

    /// A file that a newer Patchbay wrote is left as it is.
    Status append(const QByteArray &lines) const;
    /// Oldest line first.
    Result<QString> read() const;

private:
    QString m_path;
};

} // namespace patchbay
