#include "core/agents/agentscope.h"

#include "core/platform/operatingsystem.h"

namespace patchbay {

QStringList AgentsConfig::agentNames() const
{
    QStringList names;
    std::ranges::transform(accesses, std::back_inserter(names), &AgentAccess::agent);
    return names;
}

const AgentAccess *AgentsConfig::accessOf(const QString &agent) const
{
    const auto found = std::ranges::find(accesses, agent, &AgentAccess::agent);
    return found == accesses.end() ? nullptr : &*found;
}

ToolOverride AgentsConfig::overrideOf(const QString &server, const QString &tool) const
{
    const auto found = std::ranges::find_if(
        overrides, [&](const ToolOverride &each) { return each.server == server && each.tool == tool; });
    return found == overrides.end() ? ToolOverride{server, tool} : *found;
}

Result<AgentAccess> AgentsConfig::findAccess(const QString &agent) const
{
    if (error)
        return *error;
    if (const AgentAccess *access = accessOf(agent))
        return *access;
    return Error{
        ErrorKind::UnknownName,
        Message::tr(
            "The agent “%1” has no access. Add it on Patchbay’s Agents page, or run: patchbay-cli access %2 --all-servers")
            .arg(agent)
            .arg(knownAgent(agent) ? agent : quotedForTerminal(agent))};
}

QStringList AgentsConfig::missingServers(const QStringList &servers) const
{
    QStringList missing;
    for (const AgentAccess &access : accesses) {
        for (const QString &rule : access.block + access.ask) {
            if (!namesKnownServer(rule, servers))
                missing.append(serverOfRule(rule, servers));
        }
    }
    for (const ToolOverride &override : overrides) {
        if (!override.pins.isEmpty() && !servers.contains(override.server))
            missing.append(override.server);
    }
    missing.removeDuplicates();
    return missing;
}

AgentScope::AgentScope(const AgentsConfig &config, const QString &agent)
    : AgentScope(config, agent, agent.isEmpty() ? AgentAccess{.mode = ToolMode::List} : config.findAccess(agent))
{}

AgentScope::AgentScope(const AgentsConfig &config, const QString &agent, const Result<AgentAccess> &access)
    : m_access(access ? *access : AgentAccess{.agent = agent, .servers = QStringList()})
    , m_rules(m_access)
{
    if (m_access.servers)
        m_servers = {m_access.servers->cbegin(), m_access.servers->cend()};
    if (!access)
        m_refusal = access.error();
    else if (config.hidesOverrides)
        m_refusal = config.error;
    for (const ToolOverride &override : config.overrides)
        m_overrides.insert({override.server, override.tool}, override);
}

Status AgentScope::admits(std::string_view method) const
{
    if (m_refusal && (!m_access.agent.isEmpty() || method.starts_with("tools/")))
        return *m_refusal;
    return Done{};
}

Permission AgentScope::permissionOf(const QString &server, const QString &tool, bool isReadOnly) const
{
    if (m_refusal || !covers(server) || (m_access.readOnly && !isReadOnly))
        return Permission::Block;
    return m_rules.permissionOf(server, tool);
}

bool AgentScope::allowsResources(const QString &server) const
{
    return covers(server) && m_rules.permissionOf(server, QStringLiteral("list_resources")) != Permission::Block
           && m_rules.permissionOf(server, QStringLiteral("read_resource")) != Permission::Block;
}

bool AgentScope::allowsPrompts(const QString &server) const
{
    return covers(server) && m_rules.permissionOf(server, QStringLiteral("list_prompts")) != Permission::Block
           && m_rules.permissionOf(server, QStringLiteral("get_prompt")) != Permission::Block;
}

const ToolOverride *AgentScope::overrideOf(const QString &server, const QString &tool) const
{
    const auto found = m_overrides.constFind({server, tool});
    return found == m_overrides.cend() ? nullptr : &*found;
}

QString AgentScope::ownNameOf(const QString &server, const QString &name) const
{
    const auto found = std::ranges::find_if(
        m_overrides, [&](const ToolOverride &each) { return each.server == server && each.name == name; });
    return found == m_overrides.end() ? name : found->tool;
}

bool AgentScope::operator==(const AgentScope &other) const
{
    return m_access == other.m_access && m_refusal == other.m_refusal && m_overrides == other.m_overrides;
}

} // namespace patchbay
