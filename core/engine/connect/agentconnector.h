#pragma once

#include "core/agents/agentsfile.h"
#include "core/config/store/configfiles.h"
#include "core/engine/connect/adoption.h"
#include "core/engine/connect/connectionstate.h"

namespace patchbay {

/// Connects one known agent to a home, and takes that back. Each edits up to four files: the agent's config, its
/// ConnectionFile, `agents.yaml` and `config.yaml`. Every call blocks, and starts from the files as they are.
///
/// Connecting writes the agent's config last, and disconnecting writes it first. So a server is never in neither
/// place, wherever the program stops.
class AgentConnector
{
public:
    /// `files` must outlive it.
    AgentConnector(const KnownAgent &agent, UserMachine machine, const ConfigFiles &files);

    Result<ConnectionPreview> previewConnect(const Launch &launch, bool adopt) const;
    /// Whether anything changed.
    Result<bool> connect(const Launch &launch, bool adopt) const;

    /// `hasPlainClients`: an agent without a name runs, and so uses every server.
    Result<ConnectionPreview> previewDisconnect(bool hasPlainClients) const;
    Result<bool> disconnect(bool hasPlainClients) const;

private:
    /// The four files at one moment.
    struct State
    {
        std::optional<ConnectionRecord> record;
        QString configFile;
        FileContent content;
        ConfigContents contents;
        AgentsConfig agents;

        QByteArray text() const { return content.value_or(QByteArray()); }
    };
    struct ConnectPlan
    {
        QByteArray text;
        QList<ImportedEntry> own;
        Adoption adoption;
        AgentAccess access;
        bool leavesAnotherHome = false;
    };
    struct DisconnectPlan
    {
        FileContent content;
        QList<ServerMove> moves{};
        QList<AdoptedServer> removed{};
        std::optional<AgentAccess> access{};
    };

    Result<State> read() const;
    std::optional<AgentAccess> accessIn(const State &state) const;
    QStringList othersWith(const State &state, const std::optional<QString> &server) const;
    Error located(const Error &error, const State &state) const;
    Result<AgentsRecord> setAccess(const std::optional<AgentAccess> &access) const;
    Result<bool> replaceConfig(const State &state, const FileContent &content) const;

    Result<ConnectPlan> planConnect(const State &state, const Launch &launch, bool adopt) const;
    QList<Message> notesOn(const State &state, const ConnectPlan &plan) const;
    Result<ConnectionRecord> recordOf(const State &state, const ConnectPlan &plan, const EditRecord &added) const;
    Result<bool> applyConnect(State state, const ConnectPlan &plan, const Launch &launch) const;
    Result<bool> writeConnected(State state, const ConnectPlan &plan, const Launch &launch,
                                ConnectionRecord record) const;

    Result<DisconnectPlan> planDisconnect(const State &state, bool hasPlainClients) const;
    Result<FileContent> contentWithout(const State &state) const;
    Status cleanUpHome(const State &state, const DisconnectPlan &plan) const;

    const KnownAgent &m_agent;
    UserMachine m_machine;
    const ConfigFiles &m_files;
    AgentsFile m_agents;
    ConnectionFile m_connection;
};

} // namespace patchbay
