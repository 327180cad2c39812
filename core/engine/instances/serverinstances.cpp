#include "core/engine/instances/serverinstances.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDir>

namespace patchbay {

ServerInstances::ServerInstances(const QString &name, QString ownFolder, const EngineResources &resources,
                                 ConnectQueue &queue)
    : m_name(name)
    , m_ownFolder(std::move(ownFolder))
    , m_resources(resources)
    , m_queue(queue)
    , m_records(std::make_shared<ServerRecords>(LogFile(m_ownFolder, name), resources.clock))
    , m_shared(makeSupervisor({}))
{}

std::unique_ptr<Supervisor> ServerInstances::makeSupervisor(const QString &folder)
{
    auto server = std::make_unique<Supervisor>(m_ownFolder, m_records, m_resources, m_queue);
    server->setProject(folder);
    server->setAudience([this, self = server.get()](const QString &agent) { return &currentFor(agent) == self; });
    connect(server.get(), &Supervisor::changed, this, &ServerInstances::changed);
    return server;
}

void ServerInstances::reconcile(Setup setup)
{
    // An edit of one entry should not cost more for each of the others. An invalid one gets another try.
    if (setup.entry == m_setup.entry && setup.redactor == m_setup.redactor && setup.account == m_setup.account
        && setup.conditions == m_setup.conditions && m_instances.empty() && m_shared->state() != ServerState::Invalid)
        return;
    const bool mayHaveMoved = setup.entry.connection != m_setup.entry.connection;
    m_setup = std::move(setup);
    configureShared();
    if (!isPerProject())
        std::exchange(m_instances, {}).clear();
    for (Instance &instance : m_instances) {
        configure(instance);
        for (auto &[id, member] : instance.agents)
            member.project = mayHaveMoved ? std::nullopt : member.project;
    }
}

void ServerInstances::configureShared()
{
    Supervisor::Conditions conditions = m_setup.conditions;
    conditions.borrowsRoots = !mayHaveInstances();
    m_shared->reconcile(m_setup.entry, m_setup.redactor, m_setup.account, conditions);
}

void ServerInstances::configure(const Instance &instance)
{
    ServerEntry entry = m_setup.entry;
    if (entry.usesWorkspace) {
        const ServerEntry own = m_setup.entryFor(instance.place.folder);
        entry.connection = own.connection;
        entry.cacheKey = own.cacheKey;
        // With `cwd: ${workspaceFolder}`, a project must not get to supply the program.
        if (QString &command = entry.connection.command; isPath(command))
            command = QDir(m_setup.entry.connection.workingDirectory).absoluteFilePath(command);
    }
    instance.server->setRoots(instance.place.roots);
    instance.server->reconcile(entry, m_setup.redactor, m_setup.account, m_setup.conditions);
}

bool ServerInstances::mayHaveInstances() const
{
    return m_setup.entry.connection.transport == TransportKind::Stdio && !m_resources.isPrivate;
}

bool ServerInstances::isPerProject() const
{
    return mayHaveInstances() && m_setup.entry.enabled
           && (m_setup.entry.usesWorkspace || m_shared->snapshot().extras.asksForRoots);
}

Supervisor &ServerInstances::currentFor(const QString &agent) const
{
    const auto found = std::ranges::find_if(m_instances, [&](const Instance &each) {
        const auto member = each.agents.find(agent);
        return member != each.agents.end() && !member->second.expiry;
    });
    return found == m_instances.end() ? *m_shared : *found->server;
}

Result<Supervisor *> ServerInstances::acquire(const AttachedAgent &agent)
{
    if (!isPerProject())
        return m_shared.get();
    for (const Instance &instance : m_instances) {
        if (const auto known = instance.agents.find(agent.info.id);
            known != instance.agents.end() && known->second.project == agent.project && !agent.isShared)
            return instance.server.get();
    }

    const ProjectPlace place = placeOf(agent.project);
    if (place.folder.isEmpty()) {
        if (!agent.isShared)
            release(agent.info.id);
        return m_shared.get();
    }
    Instance *instance = instanceAt(place, agent);
    if (!instance) {
        const Message cause =
            Message::tr("“%1” already runs for the limit of %2 projects. Close an agent that works in another one.");
        return Error{ErrorKind::OverLimit, cause.arg(m_name).arg(limits::projectInstances)};
    }
    join(*instance, agent);
    return instance->server.get();
}

ProjectPlace ServerInstances::placeOf(const Project &project) const
{
    // In the shared entry, `${workspaceFolder}` is the home folder.
    const bool needsOwnEntry = m_setup.entry.usesWorkspace && project.roots.isEmpty() && !project.folder.isEmpty();
    return ProjectPlace::of(project, needsOwnEntry ? m_setup.entryFor(project.folder) : m_setup.entry);
}

/// Null if there is no room for another.
ServerInstances::Instance *ServerInstances::instanceAt(const ProjectPlace &place, const AttachedAgent &agent)
{
    if (const auto equal = std::ranges::find(m_instances, place, &Instance::place); equal != m_instances.end())
        return &*equal;

    // An agent that adds a folder to its roots keeps its server's state, as it would if it ran the server itself.
    auto instance = std::ranges::find_if(m_instances, [&](const Instance &each) {
        return !agent.isShared && each.place.folder == place.folder && each.agents.size() == 1
               && each.agents.contains(agent.info.id);
    });
    if (instance == m_instances.end()) {
        if (!makeRoom())
            return nullptr;
        instance = m_instances.insert(m_instances.end(), {makeSupervisor(place.folder), {}});
    }
    instance->place = place;
    configure(*instance);
    return &*instance;
}

/// At the limit, the idle instance that was joined longest ago stops, if its agents may all have gone.
bool ServerInstances::makeRoom()
{
    if (std::ssize(m_instances) < limits::projectInstances)
        return true;
    const auto mayHaveGone = [this](const auto &member) {
        const AttachedAgent *agent = m_resources.agents.find(member.first);
        return !agent || agent->isAway || agent->isShared;
    };
    const auto spare = std::find_if(m_instances.rbegin(), m_instances.rend(), [&](const Instance &each) {
        return !each.server->isInDemand() && std::ranges::all_of(each.agents, mayHaveGone);
    });
    if (spare == m_instances.rend())
        return false;
    std::list<Instance> unused;
    unused.splice(unused.end(), m_instances, std::next(spare).base());
    return true;
}

void ServerInstances::join(Instance &instance, const AttachedAgent &agent)
{
    const bool isNews = instance.agents.insert_or_assign(agent.info.id, Member{agent.project}).second;
    m_instances.splice(m_instances.begin(), m_instances,
                       std::ranges::find(m_instances, instance.server, &Instance::server));
    if (agent.isShared)
        expireLater(instance, agent.info.id);
    else
        leave(agent.info.id, [&](const Instance &each) { return &each != &instance; });
    if (isNews) {
        forEach(&Supervisor::followAgents);
        emit changed();
    }
}

void ServerInstances::expireLater(Instance &instance, const QString &agent)
{
    instance.agents[agent].expiry = m_resources.clock.after(absenceLimit, [this, &instance, agent] {
        if (instance.server->isInDemand())
            expireLater(instance, agent);
        else if (leave(agent, [&left = instance](const Instance &each) { return &each == &left; }))
            emit changed();
    });
}

QByteArray ServerInstances::dedicate(Supervisor &server, const AttachedAgent &agent, const QByteArray &roots)
{
    const ProjectPlace place = placeOf({agent.project.folder, roots});
    if (&server != m_shared.get() || place.folder.isEmpty() || !makeRoom())
        return server.giveRoots();

    std::unique_ptr<Supervisor> former = std::exchange(m_shared, makeSupervisor({}));
    ServerSnapshot snapshot = former->snapshot();
    snapshot.extras.asksForRoots = true;
    m_shared->inherit(m_setup.entry, m_setup.redactor, snapshot);
    configureShared();

    former->setProject(place.folder);
    former->setRoots(place.roots, Supervisor::RootsChange::Unannounced);
    join(m_instances.emplace_back(Instance{std::move(former), place}), agent);
    return server.giveRoots();
}

void ServerInstances::release(const QString &agent)
{
    if (leave(agent, [](const Instance &) { return true; }))
        emit changed();
}

/// Gives whether the agent was in any of them.
bool ServerInstances::leave(const QString &agent, const std::function<bool(const Instance &)> &isLeft)
{
    // They are destroyed last, since that ends their calls.
    std::list<Instance> unused;
    bool hasLeft = false;
    for (auto next = m_instances.begin(); next != m_instances.end();) {
        const auto instance = next++;
        if (!isLeft(*instance) || instance->agents.erase(agent) == 0)
            continue;
        hasLeft = true;
        if (instance->agents.empty()) {
            m_records->log.add(
                LogLevel::Info, LogSource::Lifecycle,
                Message::tr("Stopped the instance for %1, which no agent uses any more.").arg(instance->place.folder));
            unused.splice(unused.end(), m_instances, instance);
        }
    }
    return hasLeft;
}

void ServerInstances::forEach(void (Supervisor::*step)())
{
    std::invoke(step, *m_shared);
    for (const Instance &instance : m_instances)
        std::invoke(step, *instance.server);
}

ServerStatus ServerInstances::status() const
{
    ServerStatus status = m_shared->status();
    for (const Instance &instance : m_instances) {
        QStringList names;
        for (const auto &[id, member] : instance.agents) {
            if (const AttachedAgent *agent = m_resources.agents.find(id))
                names.append(agent->info.name);
        }
        names.sort();
        status.instances.append({instance.place.folder, instance.server->state(), instance.server->error(), names});
    }
    std::ranges::sort(status.instances, {}, &InstanceStatus::folder);
    return status;
}

} // namespace patchbay
