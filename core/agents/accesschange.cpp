#include "core/agents/accesschange.h"

#include "core/config/edit/entrychange.h"

namespace patchbay {

namespace {

qsizetype dropRule(AgentAccess &access, const QString &rule)
{
    return access.allow.removeAll(rule) + access.ask.removeAll(rule) + access.block.removeAll(rule);
}

/// Tools that were allowed one by one would otherwise slip through a pattern that is added later.
void dropExceptionsTo(AgentAccess &access, const QString &rule, const QStringList &kept, const QStringList &servers)
{
    const AccessRules added({.block = {rule}});
    access.allow.removeIf([&](const QString &exception) {
        const QString server = serverOfRule(exception, servers);
        const QString tool = exception.mid(server.size() + 1);
        return !kept.contains(exception) && namesOneTool(tool) && added.permissionOf(server, tool) == Permission::Block;
    });
}

Status checkRule(const QString &rule, const QStringList &servers)
{
    if (Status form = checkRuleForm(rule); !form)
        return form;
    return namesKnownServer(rule, servers) ? Status(Done{}) : unknownServer(serverOfRule(rule, servers), servers);
}

/// A rule leaves the lists that the change does not give it to.
void addRules(AgentAccess &access, const AgentAccess &added, const QStringList &servers)
{
    const QStringList all = added.block + added.ask + added.allow;
    for (const QString &rule : added.block + added.ask)
        dropExceptionsTo(access, rule, added.allow, servers);
    for (const Permission permission : allPermissions) {
        QStringList &rules = access.rules(permission);
        rules.removeIf(
            [&](const QString &rule) { return all.contains(rule) && !added.rules(permission).contains(rule); });
        rules.append(added.rules(permission));
        rules.removeDuplicates();
    }
}

/// With the fewest rules for that one name.
void setPermission(AgentAccess &access, const ToolPermission &wanted)
{
    const auto current = [&] { return AccessRules(access).permissionOf(wanted.server, wanted.tool); };
    if (current() == wanted.permission)
        return;
    const QString rule = wanted.server + u':' + ruleForName(wanted.tool);
    dropRule(access, rule);

    if (current() > wanted.permission)
        access.allow.append(rule);
    if (current() != wanted.permission)
        access.rules(wanted.permission).append(rule);
}

Status changeServers(AgentAccess &access, const AccessChange &change, const QStringList &servers)
{
    for (const QString &name : change.servers.value_or(QStringList()) + change.addServers) {
        if (!servers.contains(name))
            return unknownServer(name, servers);
    }
    if (change.allServers || change.servers)
        access.servers = change.servers;
    if (!access.servers && !change.removeServers.isEmpty())
        access.servers = servers;
    if (access.servers) {
        access.servers->append(change.addServers);
        access.servers->removeIf([&](const QString &name) { return change.removeServers.contains(name); });
        access.servers->removeDuplicates();
    }
    return Done{};
}

} // namespace

Result<AgentAccess> applyChange(AgentAccess access, const AccessChange &change, const QStringList &servers)
{
    if (const Status changed = changeServers(access, change, servers); !changed)
        return changed.error();
    access.readOnly = change.readOnly.value_or(access.readOnly);
    access.mode = change.mode.value_or(access.mode);
    if (change.tokenBudget || change.resetsBudget)
        access.tokenBudget = change.tokenBudget;

    for (const QString &rule : change.drop) {
        if (const Status form = dropRule(access, rule) > 0 ? Done{} : checkRuleForm(rule); !form)
            return form.error();
    }
    for (const QString &rule : change.block + change.ask + change.allow) {
        if (const Status usable = checkRule(rule, servers); !usable)
            return usable.error();
    }
    addRules(access, {.allow = change.allow, .ask = change.ask, .block = change.block}, servers);
    if (change.tool && !servers.contains(change.tool->server))
        return unknownServer(change.tool->server, servers);
    if (change.tool)
        setPermission(access, *change.tool);
    return access;
}

AgentsConfig withServersSwapped(AgentsConfig config, const QString &one, const QString &other, QStringList servers)
{
    const auto swapped = [&](const QString &name) { return name == one ? other : name == other ? one : name; };
    servers << one << other;
    for (AgentAccess &access : config.accesses) {
        if (access.servers)
            std::ranges::transform(*access.servers, access.servers->begin(), swapped);
        for (const Permission permission : allPermissions) {
            for (QString &rule : access.rules(permission)) {
                const QString server = serverOfRule(rule, servers);
                rule.replace(0, server.size(), swapped(server));
            }
        }
    }
    for (ToolOverride &override : config.overrides)
        override.server = swapped(override.server);
    return config;
}

} // namespace patchbay
