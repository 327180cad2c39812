#pragma once

#include "core/agents/access.h"
#include "core/storage/versionedfile.h"

namespace patchbay {

/// An entry that connecting an agent added to the config.
struct AdoptedServer
{
    QString name{};
    QString digest{};        ///< Of the entry and its variables, as they were written.
    QStringList variables{}; ///< Those that were added to `.env` for it.

    bool operator==(const AdoptedServer &) const = default;
};

/// What connecting an agent did: enough to take it back.
struct ConnectionRecord
{
    QString configFile{};
    FileContent before{}; ///< That file without Patchbay.
    QByteArray after{};
    QStringList newFolders{}; ///< Those that had to be made for the file, the deepest first.
    QList<AdoptedServer> servers{};
    std::optional<AgentAccess> accessBefore{};
    std::optional<AgentAccess> accessAfter{};
    bool hasConnected = false; ///< The agent has come since.
};

/// The record of one agent, and the backups of its config. They hold what that config holds, secrets included. Every
/// call blocks.
class ConnectionFile
{
public:
    ConnectionFile(const QString &ownFolder, const QString &agent);

    /// Nothing if the agent was never connected. A damaged file is an error.
    Result<std::optional<ConnectionRecord>> read() const;
    /// Nothing removes the file.
    Status write(const std::optional<ConnectionRecord> &record) const;
    Status markConnected() const;
    Status keepBackup(const QString &configFile, const QByteArray &text) const;

private:
    QString m_ownFolder;
    QString m_agent;
    VersionedFile m_file;
};

} // namespace patchbay
