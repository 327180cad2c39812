#include "core/agents/access.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace patchbay {

namespace {

const QString anyServer = QStringLiteral("*");
const QStringList modeNames{"auto", "list", "search"};

qsizetype narrownessOf(const QString &pattern)
{
    static const QRegularExpression wildcards(R"(\[!?.[^\]]*\]|[*?])");
    constexpr qsizetype oneName = 1 << 24;
    return namesOneTool(pattern) ? oneName : QString(pattern).remove(wildcards).size();
}

} // namespace

QString modeName(ToolMode mode)
{
    return modeNames[qsizetype(mode)];
}

std::optional<ToolMode> modeNamed(const QString &name)
{
    const qsizetype index = modeNames.indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(ToolMode(index));
}

QString permissionName(Permission permission)
{
    return permission == Permission::Allow ? "allow" : permission == Permission::Ask ? "ask" : "block";
}

const QStringList &AgentAccess::rules(Permission permission) const
{
    return permission == Permission::Allow ? allow : permission == Permission::Ask ? ask : block;
}

QStringList &AgentAccess::rules(Permission permission)
{
    return permission == Permission::Allow ? allow : permission == Permission::Ask ? ask : block;
}

Status checkAgentName(const QString &name)
{
    constexpr qsizetype maxLength = 64;
    if (!name.isEmpty() && name.size() <= maxLength && name == withoutControls(name).simplified())
        return Done{};
    return Error{
        ErrorKind::BadInput,
        Message::tr("An agent’s name is one line of 1 to %1 characters, with no space at either end.").arg(maxLength)};
}

Status checkRuleForm(const QString &rule)
{
    // A space beside the colon would leave a rule that silently matches nothing.
    static const QRegularExpression form(R"(^\S.*(?<=\S):\S(.*\S)?\z|^\S:\S(.*\S)?\z)");
    if (rule.contains(form))
        return Done{};
    return Error{
        ErrorKind::BadInput,
        Message::tr("“%1” is not a rule. Write SERVER:PATTERN with no spaces, such as github:delete_*.").arg(rule)};
}

bool namesKnownServer(const QString &rule, const QStringList &servers)
{
    return std::ranges::any_of(servers + QStringList{anyServer},
                               [&](const QString &server) { return rule.startsWith(server + u':'); });
}

ListLimits ListLimits::of(const AgentAccess &access, const QString &clientName)
{
    constexpr qint64 defaultBudget = 30'000;
    const KnownAgent *known = knownAgent(access.agent);
    if (!known)
        known = knownClient(clientName);
    const qint64 budget = access.tokenBudget.value_or(known && known->searchesByItself ? 0 : defaultBudget);
    return {known ? known->toolLimit : std::nullopt, budget > 0 ? std::optional(budget) : std::nullopt};
}

AccessRules::AccessRules(const AgentAccess &access)
{
    for (const Permission permission : allPermissions) {
        std::map<QString, std::multimap<qsizetype, QString, std::greater<>>> byServer;
        for (const QString &rule : access.rules(permission)) {
            // Both a server's name and a tool's may have a colon.
            for (qsizetype colon = rule.indexOf(u':'); colon >= 0; colon = rule.indexOf(u':', colon + 1)) {
                const QString server = rule.first(colon);
                const QString pattern = rule.sliced(colon + 1);
                byServer[server].emplace(2 * narrownessOf(pattern) + (server != anyServer), pattern);
            }
        }
        for (const auto &[server, sorted] : byServer) {
            QStringList patterns;
            QList<qsizetype> narrowness;
            for (const auto &[rank, pattern] : sorted) {
                narrowness.append(rank);
                patterns.append(pattern);
            }
            m_patterns.at(size_t(permission)).emplace(server, Patterns{RuleSet(patterns), narrowness});
        }
    }
}

qsizetype AccessRules::narrowestMatch(Permission permission, const QString &server, const QString &tool) const
{
    const std::map<QString, Patterns> &byServer = m_patterns.at(size_t(permission));
    const auto matchIn = [&](const QString &key) {
        const auto found = byServer.find(key);
        return found == byServer.end() ? -1 : found->second.narrowness.value(found->second.set.firstMatch(tool), -1);
    };
    return std::max(matchIn(server), matchIn(anyServer));
}

Permission AccessRules::permissionOf(const QString &server, const QString &tool) const
{
    const qsizetype exception = std::max<qsizetype>(0, narrowestMatch(Permission::Allow, server, tool));
    for (const Permission permission : {Permission::Block, Permission::Ask}) {
        if (narrowestMatch(permission, server, tool) >= exception)
            return permission;
    }
    return Permission::Allow;
}

} // namespace patchbay
