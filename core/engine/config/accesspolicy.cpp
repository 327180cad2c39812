#include "core/engine/config/accesspolicy.h"

#include "core/agents/agentsfile.h"
#include "core/agents/endpointtokens.h"

namespace patchbay {

AccessPolicy AccessPolicy::read(const QString &ownFolder, const AccessPolicy &former)
{
    AccessPolicy policy;
    policy.m_tokens = EndpointTokens(ownFolder).readUsable();
    AgentsConfig &config = policy.m_config = AgentsFile(ownFolder).read();
    if (config.error && (former.m_config.hidesOverrides || !former.m_config.overrides.isEmpty()))
        config.hidesOverrides = true;

    QStringList agents{QString()};
    std::ranges::transform(config.accesses, std::back_inserter(agents), &AgentAccess::agent);
    for (const QString &agent : std::as_const(agents)) {
        const AgentScopePtr known = config == former.m_config ? former.m_scopes.value(agent) : nullptr;
        policy.m_scopes.insert(agent, known ? known : std::make_shared<AgentScope>(config, agent));
    }
    return policy;
}

QStringList AccessPolicy::filesIn(const QString &ownFolder)
{
    return EndpointTokens(ownFolder).files() << AgentsFile(ownFolder).path();
}

AgentScopePtr AccessPolicy::scopeOf(const QString &agent) const
{
    const AgentScopePtr known = m_scopes.value(agent);
    return known ? known : std::make_shared<AgentScope>(m_config, agent);
}

AgentsConfig AccessPolicy::maskedConfig() const
{
    AgentsConfig masked = m_config;
    for (ToolOverride &override : masked.overrides)
        override = override.masked();
    return masked;
}

NamedValues AccessPolicy::tokenDigests() const
{
    NamedValues digests;
    for (const auto &[agent, token] : m_tokens.asKeyValueRange())
        digests.append({agent, tokenDigest(token.toUtf8())});
    return digests;
}

} // namespace patchbay
