#pragma once

#include "core/agents/access.h"
#include "core/agents/tooloverride.h"

#include <QSet>

#include <memory>

namespace patchbay {

/// What `agents.yaml` says.
struct AgentsConfig
{
    QList<AgentAccess> accesses{};
    QList<ToolOverride> overrides{};
    std::optional<Error> error{}; ///< The file cannot be read, so no named agent gets anything.
    bool hidesOverrides = false;  ///< That file may pin arguments, so plain `serve` gets no tools either.

    QStringList agentNames() const;
    /// Null if there is none.
    const AgentAccess *accessOf(const QString &agent) const;
    /// An empty one if there is none.
    ToolOverride overrideOf(const QString &server, const QString &tool) const;
    /// The access, or why the agent has none.
    Result<AgentAccess> findAccess(const QString &agent) const;

    /// The servers that a rule or a pin is meant to restrict, and that are not among these.
    QStringList missingServers(const QStringList &servers) const;

    bool operator==(const AgentsConfig &) const = default;
    void serialize(auto &wire)
    {
        wire("accesses", accesses, "overrides", overrides, "error", error, "hidesOverrides", hidesOverrides);
    }
};

/// What one agent may use, and how it sees the tools, at one moment. It never changes, so any thread may read it.
class AgentScope
{
public:
    /// With no name it is that of plain `serve`, which has the overrides and no access rules.
    AgentScope(const AgentsConfig &config, const QString &agent);

    const AgentAccess &access() const { return m_access; }
    /// Fails if the agent gets nothing for this MCP method, whichever server it concerns.
    Status admits(std::string_view method) const;

    bool covers(const QString &server) const { return !m_access.servers || m_servers.contains(server); }
    /// By the server's own name for the tool.
    Permission permissionOf(const QString &server, const QString &tool, bool isReadOnly) const;
    /// Resources and prompts follow the rules for the utility tools that reach them.
    bool allowsResources(const QString &server) const;
    bool allowsPrompts(const QString &server) const;

    /// Null if there is none.
    const ToolOverride *overrideOf(const QString &server, const QString &tool) const;
    /// The server's own name for the tool that an override gives this name, or else the name itself.
    QString ownNameOf(const QString &server, const QString &name) const;

    bool operator==(const AgentScope &other) const;

private:
    AgentScope(const AgentsConfig &config, const QString &agent, const Result<AgentAccess> &access);

    AgentAccess m_access;
    QSet<QString> m_servers;
    AccessRules m_rules;
    std::optional<Error> m_refusal;
    QHash<std::pair<QString, QString>, ToolOverride> m_overrides;
};

using AgentScopePtr = std::shared_ptr<const AgentScope>;

} // namespace patchbay
