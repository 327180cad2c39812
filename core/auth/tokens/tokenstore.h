#pragma once

#include "core/auth/tokens/credentials.h"
#include "core/base/result.h"
#include "core/config/store/home.h"
#include "core/storage/versionedfile.h"

#include <QFileInfo>

#include <functional>
#include <memory>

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

/// The name of a server's files in `mcp-tokens`, as Hermes derives it.
QString tokenStem(const QString &server);

/// What is on disk for one server.
struct StoredSignIn
{
    /// Files are keyed by name alone, so they may hold a sign-in that is not this entry's to use.
    enum class Owner { ThisEntry, OtherOrigin, OtherEntry };

    Credentials credentials{};
    Owner owner = Owner::ThisEntry;
    Message problem{};      ///< Why the files are of no use to this entry, if they are not.
    bool isUnsaved = false; ///< The credentials are those that writeOrKeep() kept.

    Credentials usable() const { return owner == Owner::ThisEntry ? credentials : Credentials(); }
};

/// One server's three files in Hermes' `mcp-tokens`, and Patchbay's own record of whom they belong to. Every call
/// blocks. Whoever changes the three files holds the lock from tryLock().
class TokenStore
{
public:
    /// Whom the tokens stand for. A Client's files are in Patchbay's own folder, so they never replace a User's.
    enum class Subject { User, Client };

    /// `sameStemServers` are the entries with this stem, in the config's order, this one included.
    TokenStore(Home home, QString server, const QUrl &url, QStringList sameStemServers,
               Subject subject = Subject::User);

    QString tokenFile() const { return path(".json"); }

    /// A sign-in belongs to the entry and origin that first read it for Use.
    enum class Purpose { Show, Use };
    Result<StoredSignIn> read(Purpose purpose) const;
    /// Fails with a Timeout while somebody else holds it.
    Result<FileLock> tryLock() const;

    /// Keeps two of Patchbay's processes from signing in at once. Fails with a Timeout while another does.
    Result<FileLock> lockSignIn() const { return m_record.lockFlow(); }

    /// Whether a write would succeed now. A refresh token must not be spent otherwise.
    Status checkWritable() const;
    /// All three files, or on failure none.
    Status write(const Credentials &credentials) const;
    /// For renewed tokens, whose predecessors are spent. If the write fails, read() gives them until the files change.
    void writeOrKeep(const Credentials &credentials) const;
    /// Tries again to write what was kept. It takes the lock itself.
    void writeUnsaved() const;
    /// For a store that takes the place of `former`.
    void takeOver(const TokenStore &former) { m_unsaved = former.m_unsaved; }
    Status remove() const;
    Status changeNotes(const std::function<void(SignInNotes &)> &change) const;

    bool operator==(const TokenStore &) const = default;

private:
    struct Unsaved;

    void overlayUnsaved(StoredSignIn &stored) const;
    QString folder() const;
    QString path(const char *suffix) const;
    Client personsClient() const;
    void settleOwner(StoredSignIn &stored, Document &record) const;
    void claim(Document &record, const Credentials &credentials) const;

    Home m_home;
    QString m_server;
    QString m_origin;
    Subject m_subject;
    SignInRecord m_record;
    QStringList m_sameStemServers;
    std::shared_ptr<Unsaved> m_unsaved;
};

} // namespace patchbay
