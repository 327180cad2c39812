#pragma once

#include "core/agents/knownagents.h"
#include "core/base/result.h"
#include "core/config/filter/toolfilter.h"

namespace patchbay {

/// Whether an agent gets its tools as a list, or searches them.
enum class ToolMode { Auto, List, Search };

void serialize(auto &wire, ToolMode)
{
    using enum ToolMode;
    wire("Auto", Auto, "List", List, "Search", Search);
}

/// "auto", "list" or "search", as in `agents.yaml` and the CLI.
QString modeName(ToolMode mode);
std::optional<ToolMode> modeNamed(const QString &name);

/// From the most open to the most closed.
enum class Permission { Allow, Ask, Block };

void serialize(auto &wire, Permission)
{
    using enum Permission;
    wire("Allow", Allow, "Ask", Ask, "Block", Block);
}

constexpr std::array allPermissions{Permission::Allow, Permission::Ask, Permission::Block};

/// "allow", "ask" or "block", as in `agents.yaml` and the CLI.
QString permissionName(Permission permission);

/// What one named agent may use. It only narrows the config's filter. A rule is `SERVER:PATTERN`, where the server may
/// be `*`.
struct AgentAccess
{
    QString agent{};
    std::optional<QStringList> servers{}; ///< Nothing means all, and those that are added later.
    bool readOnly = false;
    ToolMode mode = ToolMode::Auto;
    std::optional<qint64> tokenBudget{}; ///< 0 means none. Nothing leaves it to the default.
    QStringList allow{};
    QStringList ask{};
    QStringList block{};

    bool covers(const QString &server) const { return !servers || servers->contains(server); }
    const QStringList &rules(Permission permission) const;
    QStringList &rules(Permission permission);

    bool operator==(const AgentAccess &) const = default;
    void serialize(auto &wire)
    {
        wire("agent", agent, "servers", servers, "readOnly", readOnly, "mode", mode, "tokenBudget", tokenBudget,
             "allow", allow, "ask", ask, "block", block);
    }
};

Status checkAgentName(const QString &name);
/// Whether it has a server, a colon and a pattern.
Status checkRuleForm(const QString &rule);
/// Whether the rule's server is `*` or one of these.
bool namesKnownServer(const QString &rule, const QStringList &servers);

/// How long a list of tools an agent can take.
struct ListLimits
{
    std::optional<qsizetype> tools{};
    std::optional<qint64> tokens{};

    /// Where the access has a name of the user's own, the name that the client gives stands in for it.
    static ListLimits of(const AgentAccess &access, const QString &clientName = {});

    bool allow(qsizetype toolCount, qint64 tokenCount) const
    {
        return (!tools || toolCount <= *tools) && (!tokens || tokenCount <= *tokens);
    }
    void serialize(auto &wire) { wire("tools", tools, "tokens", tokens); }
};

/// An access's rules, prepared for many tools. Block wins over ask. An allow rule is an exception to the rules that are
/// broader than it: those with fewer fixed characters.
class AccessRules
{
public:
    explicit AccessRules(const AgentAccess &access);

    Permission permissionOf(const QString &server, const QString &tool) const;

private:
    /// One permission's patterns for one server, the narrowest first.
    struct Patterns
    {
        RuleSet set;
        QList<qsizetype> narrowness;
    };

    /// Of the narrowest rule that matches, or -1.
    qsizetype narrowestMatch(Permission permission, const QString &server, const QString &tool) const;

    std::array<std::map<QString, Patterns>, allPermissions.size()> m_patterns; ///< By permission and server.
};

} // namespace patchbay
