#pragma once

#include "core/engine/tools/toolcatalog.h"
#include "core/mcp/client/mcpsession.h"
#include "core/mcp/protocol/lists.h"
#include "core/storage/versionedfile.h"

#include <QDateTime>

namespace patchbay {

/// What an agent needs of a server beside its tools, in the server's own words.
struct ServerExtras
{
    ItemLists lists{};
    QString instructions{};
    bool asksForRoots = false;

    bool operator==(const ServerExtras &) const = default;
};

/// What a connection found out about a server. It outlasts the connection, and on disk the program.
struct ServerSnapshot
{
    std::optional<Dialect> dialect{};
    ServerIdentity identity{};
    ToolCatalogPtr catalog{};
    QDateTime time{};
    ServerExtras extras{};
};

/// One server's last ServerSnapshot, on disk: a file for its tools and one for the extras, each with a line of JSON
/// about it and then a line for each item. Every call blocks.
class ServerCache
{
public:
    /// `key` stands for the connection settings. What was seen under other settings is not read. An instance for a
    /// `project` has files of its own.
    ServerCache(const QString &ownFolder, QString server, const QString &project, QString key, Redactor redactor);

    /// Without a catalog if the file is missing, damaged, out of date or of a later format.
    ServerSnapshot read(const ApprovedToolStore &approved) const;
    /// A file of a later format is left as it is.
    Status writeTools(const ServerSnapshot &snapshot) const;
    Status writeExtras(const ServerExtras &extras) const;

private:
    VersionedFile fileEndingIn(const char *suffix) const;
    std::optional<VersionedFile::Contents> readFile(const VersionedFile &file) const;
    Status writeFile(const VersionedFile &file, Json head, const QByteArray &lines) const;
    ServerExtras readExtras() const;

    QString m_server;
    QString m_stem; ///< The files' path, up to their suffix.
    bool m_isForProject;
    QString m_key;
    Redactor m_redactor;
};

} // namespace patchbay
