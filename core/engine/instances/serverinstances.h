#pragma once

#include "core/engine/instances/projectplace.h"
#include "core/engine/servers/supervisor.h"

#include <list>
#include <map>

namespace patchbay {

/// The supervisors of one entry: the shared one behind its row, and one for each project that agents work in, if the
/// server needs that. It does if it is local, and asks for roots or names `${workspaceFolder}`.
class ServerInstances : public QObject
{
    Q_OBJECT

public:
    struct Setup
    {
        ServerEntry entry{};
        /// Reads the entry again, with this folder as `${workspaceFolder}`.
        std::function<ServerEntry(const QString &folder)> entryFor{};
        Redactor redactor{};
        std::shared_ptr<Account> account{};
        Supervisor::Conditions conditions{};
    };

    ServerInstances(const QString &name, QString ownFolder, const EngineResources &resources, ConnectQueue &queue);

    void reconcile(Setup setup);

    Supervisor &shared() const { return *m_shared; }
    /// The one that the agent last used. For one that stands for several agents, that is always the shared one.
    Supervisor &currentFor(const QString &agent) const;
    /// The one for the agent's project, which is started if need be. It runs until its last agent has left.
    Result<Supervisor *> acquire(const AttachedAgent &agent);
    /// A server has asked for roots during this agent's call, and `roots` is what the agent says, if anything. Gives
    /// what to tell the server. The shared one keeps the agent's state, and so becomes the instance for its project.
    QByteArray dedicate(Supervisor &server, const AttachedAgent &agent, const QByteArray &roots);
    /// Whether dedicate() applies, as opposed to a server that all agents share whatever it asks.
    bool mayHaveInstances() const;
    void release(const QString &agent);

    void forEach(void (Supervisor::*step)());
    ServerStatus status() const;

signals:
    void changed();

private:
    struct Member
    {
        std::optional<Project> project{}; ///< Set while that is known to lead to this instance.
        TimerPtr expiry{};                ///< Only for one that stands for several agents, who come and go unseen.
    };

    struct Instance
    {
        std::unique_ptr<Supervisor> server;
        ProjectPlace place;
        std::map<QString, Member> agents{};
    };

    bool isPerProject() const;
    std::unique_ptr<Supervisor> makeSupervisor(const QString &folder);
    void configureShared();
    void configure(const Instance &instance);
    ProjectPlace placeOf(const Project &project) const;
    Instance *instanceAt(const ProjectPlace &place, const AttachedAgent &agent);
    bool makeRoom();
    void join(Instance &instance, const AttachedAgent &agent);
    void expireLater(Instance &instance, const QString &agent);
    bool leave(const QString &agent, const std::function<bool(const Instance &)> &isLeft);

    QString m_name;
    QString m_ownFolder;
    EngineResources m_resources;
    ConnectQueue &m_queue;
    std::shared_ptr<ServerRecords> m_records;
    Setup m_setup;
    std::list<Instance> m_instances; ///< The one that was joined last comes first.
    std::unique_ptr<Supervisor> m_shared;
};

} // namespace patchbay
