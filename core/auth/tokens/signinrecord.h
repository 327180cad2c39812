#pragma once

#include "core/auth/tokens/credentials.h"
#include "core/platform/filesystem.h"

namespace patchbay {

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
    Result<FileLock> acquire(const char *suffix, Duration patience) const;

    QString m_path;
    QString m_urlMark;
};

} // namespace patchbay
