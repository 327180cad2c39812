#pragma once

#include "core/agents/knownagents.h"
#include "core/base/result.h"
#include "core/config/filter/toolfilter.h"

#include <array>
#include <map>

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

inline constexpr std::array allPermissions{Permission::Allow, Permission::Ask, Permission::Block};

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
/// The longest of `servers` that the rule starts with, or else what stands before its first colon.
QString serverOfRule(const QString &rule, const QStringList &servers);
/// Whether that is `*` or one of `servers`.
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

/// An access's rules, prepared for many tools. Block wins over ask. An allow rule is an exception to a rule that
/// matches all that it matches, and more. Where two only overlap, it is none.
class AccessRules
{
public:
    explicit AccessRules(const AgentAccess &access);

    Permission permissionOf(const QString &server, const QString &tool) const;

private:
    struct Rule
    {
        Permission permission;
        bool isForAnyServer;
        QString pattern;
        Glob glob;
        bool namesOneTool;
        QString outline; ///< The pattern, with a character that no name has in place of each wildcard.

        /// Given that both match one tool.
        bool isExceptionTo(const Rule &other) const;
    };
    struct ServerRules
    {
        std::multimap<QString, Rule> byText; ///< Plain names cost one look-up, however many there are.
        std::vector<Rule> patterns;
    };

    std::map<QString, ServerRules> m_rules; ///< By server.
};

} // namespace patchbay
