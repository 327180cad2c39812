#pragma once

#include "core/agents/agentscope.h"
#include "core/api/values/status.h"

namespace patchbay {

/// A home's `agents.yaml` and its tokens, as they were at one moment. Copies are cheap.
class AccessPolicy
{
public:
    /// It blocks. What has not changed since `former` is shared with that.
    static AccessPolicy read(const QString &ownFolder, const AccessPolicy &former);
    static QStringList filesIn(const QString &ownFolder);

    const AgentsConfig &config() const { return m_config; }
    /// Of plain `serve` for an empty name. An unknown agent's admits nothing.
    AgentScopePtr scopeOf(const QString &agent) const;
    /// Empty if it has none.
    QString tokenOf(const QString &agent) const { return m_tokens.value(agent); }

    /// These two have no secret.
    AgentsConfig maskedConfig() const;
    NamedValues tokenDigests() const;

private:
    AgentsConfig m_config;
    QHash<QString, AgentScopePtr> m_scopes;
    QMap<QString, QString> m_tokens;
};

} // namespace patchbay
