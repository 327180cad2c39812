#include "core/engine/agents/agentpreviews.h"

#include "core/engine/agents/enginebackend.h"
#include "core/gateway/views/searchtools.h"
#include "core/search/tokens.h"

namespace patchbay {

namespace {

class UnfilteredBackend final : public EngineBackend
{
public:
    explicit UnfilteredBackend(const ServerCall::Context &context)
        : EngineBackend(context, {})
        , m_servers(context.servers)
    {}

    AgentScopePtr scope() const override
    {
        const AgentScopePtr plain = EngineBackend::scope();
        return plain->admits("tools/list") ? plain : m_open;
    }

    ServerListing listingOf(const QString &server) override
    {
        ServerListing listing = EngineBackend::listingOf(server);
        listing.isOn = true;
        listing.exposed.clear();
        for (qsizetype i = 0; i < listing.tools.tools.size(); ++i)
            listing.exposed.append({std::as_const(listing).tools.tools[i].name,
                                    m_servers.currentFor(server, {})->catalog()->definitionForAgents(i)});
        return listing;
    }

private:
    ServerRegistry &m_servers;
    AgentScopePtr m_open = std::make_shared<AgentScope>(AgentsConfig(), QString());
};

} // namespace

struct AgentPreviews::Preview
{
    Preview(std::unique_ptr<Backend> given, const QString &agent, Clock &clock)
        : backend(std::move(given))
        , view(*backend, {.agent = agent}, clock)
    {}

    std::unique_ptr<Backend> backend;
    SessionView view;
};

AgentPreviews::AgentPreviews(const ServerCall::Context &context)
    : m_context(context)
{}

AgentPreviews::~AgentPreviews() = default;

Result<std::shared_ptr<const ToolView>> AgentPreviews::toolsOf(const QString &agent)
{
    if (const Status admitted = m_context.config.access().scopeOf(agent)->admits("tools/list"); !admitted)
        return admitted.error();
    if (!m_ofAgents.contains(agent))
        m_ofAgents.insert(agent, new Preview(std::make_unique<EngineBackend>(m_context, OpenSession{.agent = agent}),
                                             agent, m_context.resources.clock));
    return m_ofAgents[agent]->view.tools();
}

Result<AgentTools> AgentPreviews::describe(const QString &agent)
{
    const Result<std::shared_ptr<const ToolView>> tools = toolsOf(agent);
    if (!tools)
        return tools.error();
    SessionView &view = m_ofAgents[agent]->view;
    const QList<AgentInfo> connected = m_context.resources.agents.agents();
    const auto running = std::ranges::find(connected, agent, &AgentInfo::access);
    const QString client = running == connected.end() ? QString() : running->name;

    AgentTools described{.limits = agent.isEmpty() ? ListLimits() : ListLimits::of(view.scope()->access(), client)};
    for (const ToolView::Entry *entry : (*tools)->callable())
        described.callable.append(offeredToolOf(*entry));
    for (const Json &tool : view.isSearching(client) ? searchToolDefinitions(**tools) : Json::array())
        described.searchTools.append({.exposedName = textOf(tool["name"]),
                                      .summary = textOf(tool["description"]),
                                      .tokens = toolTokens(RawObject::of(tool))});
    return described;
}

std::shared_ptr<const ToolView> AgentPreviews::allTools()
{
    if (!m_ofAll)
        m_ofAll = std::make_unique<Preview>(std::make_unique<UnfilteredBackend>(m_context), QString(),
                                            m_context.resources.clock);
    return m_ofAll->view.tools();
}

OfferedTool offeredToolOf(const ToolView::Entry &entry)
{
    return {entry.origin.server, entry.origin.name, entry.name, entry.summary, entry.tokens, entry.asks};
}

} // namespace patchbay
