#include "core/agents/access.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>

namespace patchbay {

namespace {

const QString anyServer = QStringLiteral("*");
const QStringList modeNames{"auto", "list", "search"};

QString outlineOf(QString pattern)
{
    static const QRegularExpression wildcards(R"(\[!?.[^\]]*\]|[*?])");
    return pattern.replace(wildcards, QString(QChar::Null));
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
    // A space beside the colon, or two rules with a comma between them, would silently match nothing.
    static const QRegularExpression form(R"(^\S(.*\S)?:\S(.*\S)?\z)");
    static const QRegularExpression slip(R"(\s:|:\s|,\s|:.*,.*:)");
    if (rule.contains(form) && !rule.contains(slip))
        return Done{};
    return Error{
        ErrorKind::BadInput,
        Message::tr("“%1” is not a rule. Write one SERVER:PATTERN with no spaces, such as github:delete_*.").arg(rule)};
}

QString serverOfRule(const QString &rule, const QStringList &servers)
{
    for (qsizetype colon = rule.lastIndexOf(u':'); colon > 0; colon = rule.lastIndexOf(u':', colon - 1)) {
        if (servers.contains(rule.first(colon)))
            return rule.first(colon);
    }
    return rule.section(u':', 0, 0);
}

bool namesKnownServer(const QString &rule, const QStringList &servers)
{
    const QString server = serverOfRule(rule, servers);
    return server == anyServer || servers.contains(server);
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
        for (const QString &text : access.rules(permission)) {
            // Both a server's name and a tool's may have a colon.
            for (qsizetype colon = text.indexOf(u':'); colon >= 0; colon = text.indexOf(u':', colon + 1)) {
                const QString server = text.first(colon);
                const QString pattern = text.sliced(colon + 1);
                const Rule rule{permission,    server == anyServer,   pattern,
                                Glob(pattern), namesOneTool(pattern), outlineOf(pattern)};
                m_rules[server].byText.emplace(pattern, rule);
                if (isPattern(pattern))
                    m_rules[server].patterns.push_back(rule);
            }
        }
    }
}

/// It errs towards no: of patterns, only one whose wildcards are all stars counts as holding another.
bool AccessRules::Rule::isExceptionTo(const Rule &other) const
{
    if (permission != Permission::Allow || (isForAnyServer && !other.isForAnyServer))
        return false;
    if (pattern == other.pattern || (namesOneTool && other.namesOneTool))
        return isForAnyServer != other.isForAnyServer;
    return namesOneTool
           || (!other.pattern.contains(u'?') && !other.pattern.contains(u'[') && other.glob.matches(outline));
}

Permission AccessRules::permissionOf(const QString &server, const QString &tool) const
{
    QVarLengthArray<const Rule *, 8> matching;
    for (const auto &found : {m_rules.find(server), m_rules.find(anyServer)}) {
        if (found == m_rules.end())
            continue;
        for (auto [named, end] = found->second.byText.equal_range(tool); named != end; ++named)
            matching.append(&named->second);
        for (const Rule &rule : found->second.patterns) {
            if (rule.glob.matches(tool))
                matching.append(&rule);
        }
    }
    Permission strictest = Permission::Allow;
    for (const Rule *rule : matching) {
        if (std::ranges::none_of(matching, [rule](const Rule *other) { return other->isExceptionTo(*rule); }))
            strictest = std::max(strictest, rule->permission);
    }
    return strictest;
}

} // namespace patchbay
