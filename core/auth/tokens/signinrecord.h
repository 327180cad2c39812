#pragma once

#include "core/auth/tokens/credentials.h"
#include "core/storage/versionedfile.h"

#include <QFileInfo>

namespace patchbay {

/// Patchbay's own file about one sign-in: whom it belongs to, and the notes that Hermes' files have no place for. It
/// holds no secret. Every call blocks.
class SignInRecord
{
public:
    SignInRecord(QString path, const QUrl &url);

    bool exists() const { return QFileInfo::exists(m_file.path()); }
    /// Held only for moments, so that no Patchbay process judges the tokens by a record that belongs to others.
    Result<FileLock> lock() const { return m_file.lock(); }
    /// Held for a whole sign-in.
    Result<FileLock> lockFlow() const { return m_file.lock(Duration(500), ".flow.lock"); }

    Document read() const;
    /// An empty record removes the file. One of a newer format is left alone.
    Status write(const Document &record) const;

    SignInNotes notesIn(const Document &record) const;
    void putNotes(Document &record, const SignInNotes &notes) const;

    bool operator==(const SignInRecord &) const = default;

private:
    VersionedFile m_file;
    QString m_urlHash;
};

} // namespace patchbay
