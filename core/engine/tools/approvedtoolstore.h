#pragma once

#include "core/api/values/tool.h"
#include "core/base/redactor.h"
#include "core/base/result.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

/// The definitions of one server's tools as they were first seen or last accepted: a line of JSON with the format,
/// then a line for each tool, with its name and its definition. Every call blocks.
class ApprovedToolStore
{
public:
    /// A tool that an untrusted server adds is not stored until it is accepted.
    ApprovedToolStore(const QString &ownFolder, const QString &server, Redactor redactor, bool isUntrusted);

    /// One verdict for each definition. The first list that a server ever gives is approved whole. A store that cannot
    /// be read or written approves no tool of an untrusted server.
    QList<ToolReview> review(const QStringList &names, const QByteArrayList &definitions) const;
    Status accept(const QStringList &names, const QByteArrayList &definitions) const;
    /// From the stored definition to this one. Empty if there is no difference that counts.
    QStringList changesTo(const QString &name, const QByteArray &definition) const;
    /// Fails if the file is damaged.
    Status check() const;

    /// Without this, a renamed or duplicated server would start a new store, and all its tools would count as approved.
    static Status copy(const QString &ownFolder, const QString &server, const QString &newName);

private:
    struct Contents;

    Result<Contents> read() const;
    Status write(const Contents &contents) const;

    VersionedFile m_file;
    Redactor m_redactor;
    bool m_isUntrusted;
};

} // namespace patchbay
