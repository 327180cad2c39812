#pragma once

#include "core/agents/agentscope.h"

namespace patchbay {

/// One tool's permission, whatever the patterns say.
struct ToolPermission
{
    QString server{};
    QString tool{};
    Permission permission = Permission::Allow;
    void serialize(auto &wire) { wire("server", server, "tool", tool, "permission", permission); }
};

/// What to change in an access. What is not given stays as it is.
struct AccessChange
{
    bool allServers = false;
    std::optional<QStringList> servers{};
    QStringList addServers{};
    QStringList removeServers{}; ///< An access to all servers becomes one to the others.
    std::optional<bool> readOnly{};
    std::optional<ToolMode> mode{};
    std::optional<qint64> tokenBudget{};
    bool resetsBudget = false;
    QStringList drop{}; ///< These four are rules. One that is added leaves the other lists.
    QStringList allow{};
    QStringList ask{};
    QStringList block{};
    std::optional<ToolPermission> tool{};

    void serialize(auto &wire)
    {
        wire("allServers", allServers, "servers", servers, "addServers", addServers, "removeServers", removeServers,
             "readOnly", readOnly, "mode", mode, "tokenBudget", tokenBudget, "resetsBudget", resetsBudget, "drop", drop,
             "allow", allow, "ask", ask, "block", block, "tool", tool);
    }
};

/// `servers` are those of the config. Naming another is refused, since a misspelt rule would block nothing.
Result<AgentAccess> applyChange(AgentAccess access, const AccessChange &change, const QStringList &servers);

/// For a server's rename, among these `servers`. Whatever an earlier server of the new name has left moves to the old
/// one, so the renamed server inherits no grant, and renaming it back loses nothing.
AgentsConfig withServersSwapped(AgentsConfig config, const QString &one, const QString &other, QStringList servers);

} // namespace patchbay
