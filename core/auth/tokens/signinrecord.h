#pragma once

#include "core/auth/tokens/credentials.h"
#include "core/platform/filesystem.h"

namespace patchbay {

/// These block. Nothing if there is no such file. One that holds no JSON object is an empty document.
Result<std::optional<Document>> readDocument(const QString &path);
/// Only its owner can read the file. An empty document removes it.
Status writeDocument(const QString &path, const Document &document);

/// Patchbay's own file about one sign-in: whom it belongs to, and the notes that Hermes' files have no place for. It
/// holds no secret. Every call blocks.
class SignInRecord
{
public:
    SignInRecord(QString path, const QUrl &url);

    bool exists() const;
    /// Held only for moments, so that no Patchbay process judges the tokens by a record that belongs to others.
    Result<FileLock> lock() const;
    /// Held for a whole sign-in.
    Result<FileLock> lockFlow() const;

    Document read() const;
    /// Leaves a file of a later format alone.
    Status write(const Document &record) const;

    SignInNotes notesIn(const Document &record) const;
    void putNotes(Document &record, const SignInNotes &notes) const;

    bool operator==(const SignInRecord &) const = default;

private:
    Result<FileLock> acquire(const char *suffix, Duration timeout) const;

    QString m_path;
    QString m_urlHash;
};

} // namespace patchbay
