#include "core/engine/agents/enginebackend.h"

#include "core/base/logging.h"
#include "core/engine/clients/openquestions.h"
#include "core/engine/instances/projectplace.h"

namespace patchbay {

EngineBackend::EngineBackend(const ServerCall::Context &context, OpenSession options)
    : m_context(context)
    , m_options(std::move(options))
{
    connect(&context.servers, &ServerRegistry::reconciled, this, &Backend::configChanged);
    connect(&context.servers, &ServerRegistry::serverChanged, this, &Backend::serverChanged);
}

QStringList EngineBackend::serverNames() const
{
    QStringList names;
    for (const ServerEntry &entry : m_context.config.config().servers)
        names.append(entry.name);
    return names;
}

bool EngineBackend::covers(const QString &server) const
{
    return (m_options.servers.isEmpty() || m_options.servers.contains(server)) && scope()->covers(server);
}

void EngineBackend::start()
{
    QStringList servers = m_options.servers;
    if (const std::optional<QStringList> allowed = scope()->access().servers) {
        servers = *allowed;
        servers.removeIf([this](const QString &server) { return !covers(server); });
        if (servers.isEmpty())
            return;
    }
    m_context.servers.want(servers);
}

/// With the session, as the agent would start the server if it ran it itself.
void EngineBackend::startInstance(const Supervisor &shared)
{
    const QString &name = shared.entry().name;
    if (m_presence && !m_absence && covers(name) && !m_options.isShared
        && (!m_awaitsRoots || shared.entry().usesWorkspace))
        logFailure(lcEngine(), "start an instance", m_context.servers.acquire(name, m_agent));
}

ServerListing EngineBackend::listingOf(const QString &server)
{
    Supervisor *shared = m_context.servers.currentFor(server, {});
    if (!shared)
        return {server};
    startInstance(*shared);
    Supervisor *own = m_context.servers.currentFor(server, m_agent);
    Supervisor *source = own->catalog() ? own : shared;
    const ServerEntry &entry = shared->entry();
    const ServerSnapshot &snapshot = source->snapshot();
    const bool hasInstances = m_context.servers.mayHaveInstances(server);
    const bool keepsRoots = shared->snapshot().extras.asksForRoots || own->snapshot().extras.asksForRoots;
    return {.name = server,
            .isOn = entry.enabled && own->state() != ServerState::Invalid,
            .state = own->state(),
            .isLoading = (own->isLoadingCache() || shared->isLoadingCache()) && !source->catalog(),
            .isProvisional = source != own && entry.usesWorkspace,
            .capabilities = snapshot.identity.capabilities,
            .allowsResources = entry.filter.resources,
            .allowsPrompts = entry.filter.prompts,
            .needsRoots = hasInstances ? keepsRoots || (entry.usesWorkspace && m_options.folder.isEmpty())
                                       : keepsRoots && !m_options.isShared,
            // A cache of the first release has them only as the window shows them.
            .instructions =
                snapshot.extras.instructions.isEmpty() ? snapshot.identity.instructions : snapshot.extras.instructions,
            .tools = snapshot.catalog ? snapshot.catalog->list() : ToolList(),
            .exposed = source->exposedTools().definitions(),
            .lists = snapshot.extras.lists};
}

void EngineBackend::attach(const AttachAgent &agent, bool awaitsRoots)
{
    const AttachedAgent *former = m_context.resources.agents.find(m_agent);
    const bool hasMoved =
        !former || former->isAway || former->project.roots != agent.roots || m_awaitsRoots != awaitsRoots;
    m_agent = agent.agent.id;
    m_awaitsRoots = awaitsRoots;
    m_absence.reset();
    if (!m_presence)
        m_presence.emplace(m_context.resources.agents, m_context.servers);
    AgentInfo info = agent.agent;
    info.project = ProjectPlace::of({m_options.folder, agent.roots}, {}).folder;
    m_presence->update({.info = info,
                        .servers = agent.servers,
                        .watchedResources = agent.watchedResources,
                        .project = {m_options.folder, agent.roots},
                        .isShared = m_options.isShared,
                        .notify = [this](const Notification &notification) { emit notified(notification); },
                        .mayUse = std::bind_front(&EngineBackend::covers, this)});
    if (hasMoved)
        emit configChanged();
}

void EngineBackend::detach()
{
    const AttachedAgent *agent = m_context.resources.agents.find(m_agent);
    if (!agent)
        return;
    m_absence = m_context.resources.clock.after(absenceLimit, [this] { m_presence.reset(); });
    m_presence->update({.info = agent->info, .project = agent->project, .isShared = agent->isShared, .isAway = true});
}

std::unique_ptr<PendingCall> EngineBackend::forward(RelayedRequest request, CallListener listener)
{
    return std::make_unique<ServerCall>(m_context, std::move(request),
                                        ServerCall::Origin{.agent = m_agent, .access = m_options.agent},
                                        std::move(listener));
}

void EngineBackend::answer(const AnswerQuestion &answer)
{
    logFailure(lcGateway(), "pass on an agent's answer", m_context.resources.questions.answer(answer));
}

void EngineBackend::refreshTools(const QString &server)
{
    if (Supervisor *own = m_context.servers.currentFor(server, m_agent); own && own->hasExpiredTools())
        own->listAgain();
}

bool EngineBackend::isRefreshingTools(const QString &server) const
{
    const Supervisor *own = m_context.servers.currentFor(server, m_agent);
    return own && !own->hasCurrentTools();
}

} // namespace patchbay
