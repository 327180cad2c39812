#include "core/auth/tokens/tokenstore.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/net/http/authorizer.h"
#include "core/net/http/httptypes.h"
#include "core/storage/files.h"

#include <QMutex>
#include <QRegularExpression>

namespace patchbay {

namespace {

/// A refresh keeps this, and a new sign-in at another server does not.
QString grantHash(const Credentials &credentials)
{
    return shortHash(credentials.issuer() + u' ' + credentials.client.id());
}

QString tokenHash(const Credentials &credentials)
{
    return shortHash(credentials.tokens.accessToken());
}

/// Nothing if there is no such file. One that holds no JSON object is an empty document.
Result<std::optional<Document>> readDocument(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::oauthReplyBytes);
    if (!content)
        return content.error();
    if (!*content)
        return std::optional<Document>();
    const Result<Json> json = parseJson(**content);
    logFailure(lcAuth(), "read a token file", json);
    return std::optional(json && json->is_object() ? Document{*json} : Document());
}

/// The file is private. An empty document removes it.
Status writeDocument(const QString &path, const Document &document)
{
    Json fields = Json::object();
    for (const auto &[key, value] : document.fields.items()) {
        if (!value.is_null()) // Hermes refuses those.
            fields[key] = value;
    }
    if (!fields.empty()) {
        makePrivate(path); // A replacement keeps the mode.
        return replaceFile(path, dumpJson(fields, JsonLayout::Indented) + '\n');
    }
    return removeFile(path);
}

} // namespace

QString tokenStem(const QString &server)
{
    static const QRegularExpression foreign(R"([^\p{L}\p{N}_-])");
    static const QRegularExpression outerUnderscores("^_+|_+$");
    const std::u32string stem = QString(server).replace(foreign, "_").remove(outerUnderscores).toStdU32String();
    return stem.empty() ? "default" : QString::fromStdU32String(stem.substr(0, 128));
}

struct TokenStore::Unsaved
{
    QMutex mutex;
    std::optional<Credentials> credentials;
    QByteArray stamp; ///< Of the token file that they were to replace.
    Message cause;
};

TokenStore::TokenStore(Home home, QString server, const QUrl &url, QStringList sameStemServers, Subject subject)
    : m_home(std::move(home))
    , m_server(std::move(server))
    , m_origin(originOf(url))
    , m_subject(subject)
    , m_record(subject == Subject::Client ? path(".record.json")
                                          : m_home.ownFolder() + "/sign-ins/" + tokenStem(m_server) + ".json",
               url)
    , m_sameStemServers(std::move(sameStemServers))
    , m_unsaved(std::make_shared<Unsaved>())
{}

QString TokenStore::folder() const
{
    return m_subject == Subject::Client ? m_home.ownFolder() + "/client-tokens" : m_home.tokenFolder();
}

QString TokenStore::path(const char *suffix) const
{
    return folder() + u'/' + tokenStem(m_server) + suffix;
}

/// The id and the issuer of the client in the user's sign-in, if there is one.
Client TokenStore::personsClient() const
{
    const auto document = [stem = m_home.tokenFolder() + u'/' + tokenStem(m_server)](const char *suffix) {
        const Result<std::optional<Document>> content = readDocument(stem + suffix);
        return content ? content->value_or(Document()) : Document();
    };
    const Document saved = document(".client.json");
    Client client;
    client.set("client_id", saved.text("client_id"));
    client.set("issuer", (saved.text("issuer").isEmpty() ? document(".meta.json") : saved).text("issuer"));
    return client;
}

Result<StoredSignIn> TokenStore::read(Purpose purpose) const
{
    // A home that cannot be written to still has a sign-in worth reading.
    const auto lock =
        QFileInfo::exists(tokenFile()) || m_record.exists() ? std::optional(m_record.lock()) : std::nullopt;

    StoredSignIn stored;
    Credentials &credentials = stored.credentials;
    const std::array<std::pair<const char *, Document *>, 3> files{
        {{".json", &credentials.tokens}, {".client.json", &credentials.client}, {".meta.json", &credentials.metadata}}};
    for (const auto &[suffix, document] : files) {
        const Result<std::optional<Document>> content = readDocument(path(suffix));
        if (!content)
            return content.error();
        *document = content->value_or(Document());
        if (*content && document == &credentials.tokens && !isUsableToken(credentials.tokens.accessToken())) {
            stored.problem = Message::tr("%1 holds no usable access token. Signing in replaces it.").arg(tokenFile());
            *document = {};
        }
    }
    // A secret stays with its issuer when the entry changes its flow.
    if (m_subject == Subject::Client && !credentials.client.exists())
        credentials.client = personsClient();
    if (const auto lifetime = credentials.tokens.number("expires_in"); lifetime && !credentials.tokens.expiry())
        credentials.tokens.fields["expires_at"] =
            double(QFileInfo(tokenFile()).lastModified().toSecsSinceEpoch()) + *lifetime;

    const Document before = m_record.read();
    Document record = before;
    if (credentials.tokens.exist()) {
        settleOwner(stored, record);
    } else if (!QFileInfo::exists(tokenFile())) { // Whatever token comes next is a new sign-in.
        record.fields.erase("grant");
        record.fields.erase("token");
    }
    credentials.notes = m_record.notesIn(record);
    credentials.notes.missingScopes.removeIf(
        [&](const QString &scope) { return credentials.tokens.scopes().contains(scope); });
    if (record.fields != before.fields && (purpose == Purpose::Use || !credentials.tokens.exist()))
        logFailure(lcAuth(), "update the record of a sign-in", m_record.write(record));
    overlayUnsaved(stored);
    return stored;
}

void TokenStore::overlayUnsaved(StoredSignIn &stored) const
{
    const QMutexLocker lock(&m_unsaved->mutex);
    if (m_unsaved->credentials && m_unsaved->stamp != fileStamp(tokenFile()))
        m_unsaved->credentials.reset();
    if (!m_unsaved->credentials || stored.owner != StoredSignIn::Owner::ThisEntry)
        return;
    stored.credentials = *m_unsaved->credentials;
    stored.isUnsaved = true;
    stored.problem =
        Message::tr("The renewed sign-in is only in memory until it can be saved, so leave Patchbay running. %1")
            .arg(m_unsaved->cause);
}

void TokenStore::writeOrKeep(const Credentials &credentials) const
{
    if (const Status written = write(credentials); !written) {
        if (const QMutexLocker lock(&m_unsaved->mutex); !m_unsaved->credentials)
            logFailure(lcAuth(), "save the renewed tokens", written);
        const QMutexLocker lock(&m_unsaved->mutex);
        // No copy assignment: that frees shared strings inside Qt, where ThreadSanitizer misses the reference count.
        m_unsaved->credentials.emplace(credentials);
        m_unsaved->stamp = fileStamp(tokenFile());
        m_unsaved->cause = Message(written.error().message);
    }
}

void TokenStore::writeUnsaved() const
{
    const Result<FileLock> lock = tryLock();
    if (const Result<StoredSignIn> stored = lock ? read(Purpose::Use) : lock.error(); stored && stored->isUnsaved)
        writeOrKeep(stored->credentials);
}

void TokenStore::settleOwner(StoredSignIn &stored, Document &record) const
{
    const Credentials &credentials = stored.credentials;
    const QString holder =
        m_sameStemServers.contains(record.text("server")) ? record.text("server") : m_sameStemServers.first();
    if (holder != m_server) {
        stored.owner = StoredSignIn::Owner::OtherEntry;
        stored.problem =
            Message::tr("“%1” keeps its sign-in in the same file as this server would, %2. Rename one of them.")
                .arg(holder)
                .arg(tokenFile());
        return;
    }

    // Hermes writes a new client before it has tokens for it, so the client alone proves nothing.
    const bool isNewSignIn =
        record.text("grant") != grantHash(credentials) && record.text("token") != tokenHash(credentials);
    if (isNewSignIn) {
        m_record.putNotes(record, {.challenge = m_record.notesIn(record).challenge});
        claim(record, credentials);
    }
    record.set("token", tokenHash(credentials));
    if (record.text("origin") != m_origin) {
        stored.owner = StoredSignIn::Owner::OtherOrigin;
        stored.problem = Message::tr("The saved sign-in belongs to %1, so it is not sent to %2. Sign in again.")
                             .arg(record.text("origin"))
                             .arg(m_origin);
    }
}

void TokenStore::claim(Document &record, const Credentials &credentials) const
{
    record.set("server", m_server);
    record.set("origin", m_origin);
    record.set("grant", grantHash(credentials));
    record.set("token", tokenHash(credentials));
}

Result<FileLock> TokenStore::tryLock() const
{
    if (const Status made = makePrivateFolder(folder()); !made)
        return made.error();
    return FileLock::acquire(path(".json.refresh.lock"), Duration::zero());
}

Status TokenStore::checkWritable() const
{
    if (const QMutexLocker lock(&m_unsaved->mutex); m_unsaved->credentials)
        return Done{}; // The saved one is spent already.
    const Result<bool> rehearsed =
        replaceFileIf(tokenFile(), QByteArray(16 * limits::kibibyte, ' '), [] { return false; });
    return rehearsed ? Status(Done{}) : rehearsed.error();
}

Status TokenStore::write(const Credentials &credentials) const
{
    const Result<FileLock> lock = m_record.lock();
    logFailure(lcLock(), "lock the record of a sign-in", lock);
    makePrivate(folder());

    // The tokens go last: their change is what tells other programs to read all three.
    const std::array<std::pair<const char *, const Document *>, 3> files{
        {{".meta.json", &credentials.metadata}, {".client.json", &credentials.client}, {".json", &credentials.tokens}}};
    QList<std::pair<QString, Document>> replaced;
    for (const auto &[suffix, document] : files) {
        const Result<std::optional<Document>> old = readDocument(path(suffix));
        if (old && *old && (*old)->fields == document->fields)
            continue;
        if (const Status written = writeDocument(path(suffix), *document); !written) {
            for (const auto &[file, content] : std::as_const(replaced))
                logFailure(lcAuth(), "restore a token file", writeDocument(file, content));
            return written;
        }
        replaced.append({path(suffix), old ? old->value_or(Document()) : Document()});
    }

    Document record = m_record.read();
    claim(record, credentials);
    m_record.putNotes(record, credentials.notes);
    logFailure(lcAuth(), "record a sign-in", m_record.write(record)); // The sign-in works without it.
    return Done{};
}

Status TokenStore::remove() const
{
    const Result<FileLock> lock = m_record.lock();
    logFailure(lcLock(), "lock the record of a sign-in", lock);
    for (const char *suffix : {".json", ".client.json", ".meta.json"}) {
        if (Status removed = writeDocument(path(suffix), {}); !removed)
            return removed;
    }
    return m_record.write({});
}

Status TokenStore::changeNotes(const std::function<void(SignInNotes &)> &change) const
{
    const Result<FileLock> lock = m_record.lock();
    if (!lock)
        return lock.error();
    Document record = m_record.read();
    SignInNotes notes = m_record.notesIn(record);
    change(notes);
    m_record.putNotes(record, notes);
    return m_record.write(record);
}

SignInRecord::SignInRecord(QString path, const QUrl &url)
    : m_file(std::move(path), 1, limits::oauthReplyBytes)
    , m_urlHash(shortHash(originOf(url) + url.path()))
{}

Document SignInRecord::read() const
{
    const Result<VersionedFile::Contents> file = m_file.read();
    logFailure(lcAuth(), "read the record of a sign-in", file);
    return file && file->header.is_object() ? Document{file->header} : Document();
}

Status SignInRecord::write(const Document &record) const
{
    if (const Result<VersionedFile::Contents> old = m_file.read(); old && old->isNewer)
        return Done{};
    makePrivate(m_file.path()); // A replacement keeps the mode.
    return record.fields.empty() ? removeFile(m_file.path()) : m_file.overwrite(record.fields);
}

SignInNotes SignInRecord::notesIn(const Document &record) const
{
    const auto scopes = [&](const char *key) { return splitScopes(record.text(key)); };
    SignInNotes notes{.requestedScopes = scopes("requested_scope"),
                      .missingScopes = scopes("missing_scope"),
                      .addedScopes = scopes("added_scope"),
                      .forgottenClient = record.text("forgotten_client")};
    if (record.text("url") != m_urlHash) // The rest was said by another server.
        return notes;
    notes.challenge = {.scopes = scopes("challenge_scope"), .resourceMetadata = record.text("challenge_pointer")};
    if (record.fields.contains("resource"))
        notes.resource = record.text("resource");
    return notes;
}

void SignInRecord::putNotes(Document &record, const SignInNotes &notes) const
{
    record.set("url", m_urlHash);
    if (notes.resource)
        record.fields["resource"] = *notes.resource;
    else
        record.fields.erase("resource");
    record.set("requested_scope", notes.requestedScopes.join(u' '));
    record.set("missing_scope", notes.missingScopes.join(u' '));
    record.set("added_scope", notes.addedScopes.join(u' '));
    record.set("challenge_scope", notes.challenge.scopes.join(u' '));
    record.set("challenge_pointer", notes.challenge.resourceMetadata);
    record.set("forgotten_client", notes.forgottenClient);
}

} // namespace patchbay
