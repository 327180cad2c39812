#include "core/auth/tokens/signinrecord.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/net/http/challenge.h"
#include "core/net/http/httptypes.h"
#include "core/storage/files.h"

#include <QFile>
#include <QFileInfo>

namespace patchbay {

SignInRecord::SignInRecord(QString path, const QUrl &url)
    : m_path(std::move(path))
    , m_urlHash(shortHash(originOf(url) + url.path()))
{}

bool SignInRecord::exists() const
{
    return QFileInfo::exists(m_path);
}

Result<FileLock> SignInRecord::lock() const
{
    return acquire(".lock", std::chrono::seconds(10));
}

Result<FileLock> SignInRecord::lockFlow() const
{
    return acquire(".flow.lock", Duration(500));
}

Result<FileLock> SignInRecord::acquire(const char *suffix, Duration timeout) const
{
    const Status folder = makePrivateFolder(QFileInfo(m_path).path());
    return folder ? FileLock::acquire(m_path + suffix, timeout) : folder.error();
}

Document SignInRecord::read() const
{
    const Result<std::optional<Document>> record = readDocument(m_path);
    return record ? record->value_or(Document()) : Document();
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

Status SignInRecord::write(const Document &record) const
{
    constexpr int recordFormat = 1;
    if (read().number("format") > recordFormat)
        return Done{};
    Document stamped = record;
    if (!stamped.fields.empty())
        stamped.fields["format"] = recordFormat;
    return writeDocument(m_path, stamped);
}

Result<std::optional<Document>> readDocument(const QString &path)
{
    const Result<FileContent> content = readFile(path, limits::oauthReplyBytes);
    if (!content)
        return content.error();
    if (!*content)
        return std::optional<Document>();
    const Result<Json> json = parseJson(**content);
    return std::optional(json && json->is_object() ? Document{*json} : Document());
}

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
    QFile file(path);
    if (file.exists() && !file.remove())
        return Error{ErrorKind::File, Message::tr("Cannot remove %1: %2.").arg(path).arg(file.errorString())};
    return Done{};
}

} // namespace patchbay
