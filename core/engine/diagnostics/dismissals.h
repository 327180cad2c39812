#pragma once

#include "core/api/commands/diagnosticscommands.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

/// Gives the finding the key of that cause. For a `problem` that has a line number or a count, or is cut short.
Finding identifiedBy(const Message &cause, Finding finding);

/// The warnings that the user has dismissed, in `dismissed.json`: the latest limits::dismissedFindings. Every call
/// blocks.
///
/// A key is a hash of the check, the server, the agent and the cause. The cause is taken by its message's id, so
/// neither the language nor a rewording changes it.
class Dismissals
{
public:
    explicit Dismissals(const QString &ownFolder);

    /// Identifies each warning by its problem unless it has a key, and says whether it is dismissed. If the file cannot
    /// be read, none is.
    Status mark(QList<Finding> &findings) const;
    Status change(const QStringList &keys, bool dismissed) const;

private:
    Result<QStringList> read() const;

    VersionedFile m_file;
};

} // namespace patchbay
