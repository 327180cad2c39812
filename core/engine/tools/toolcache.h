#pragma once

#include "core/api/values/status.h"
#include "core/engine/tools/toolcatalog.h"
#include "core/mcp/client/connector.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

/// What a connection found out about a server. It outlasts the connection, and on disk the program.
struct ServerSnapshot
{
    std::optional<Dialect> dialect{};
    ServerIdentity identity{};
    ToolCatalogPtr catalog{};
    QDateTime time{};
};

/// One server's last ServerSnapshot, on disk: a line of JSON about it, then a line for each tool. Every call blocks.
class ToolCache
{
public:
    /// `key` stands for the connection settings. What was seen under other settings is not read.
    ToolCache(const QString &ownFolder, QString server, QString key, Redactor redactor);

    /// Without a catalog if the file is missing, damaged, out of date or of a later format.
    ServerSnapshot read(const ApprovedToolStore &approved) const;
    /// A file of a later format is left as it is.
    Status write(const ServerSnapshot &snapshot) const;

private:
    QString m_server;
    VersionedFile m_file;
    QString m_key;
    Redactor m_redactor;
};

} // namespace patchbay
