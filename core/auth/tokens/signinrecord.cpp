#include "core/auth/tokens/signinrecord.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/net/http/challenge.h"
#include "core/net/http/httptypes.h"

namespace patchbay {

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
