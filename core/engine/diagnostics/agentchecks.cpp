#include "core/engine/diagnostics/agentchecks.h"

#include "core/engine/diagnostics/dismissals.h"

namespace patchbay {

namespace {

Finding overLimit(const QString &agent, const QString &title, qsizetype tools, qsizetype limit, const Message &fix)
{
    const Message problem = Message::tr("%1 is given a list of %2 tools, and takes only %3.");
    return identifiedBy(
        Message::verbatim(title),
        {.check = Check::AgentLimit, .problem = problem.arg(title).arg(tools).arg(limit), .fix = fix, .agent = agent});
}

/// Such a rule blocks nothing, as after a server was renamed in an editor.
QList<Finding> staleNames(const AgentAccess &access, const QStringList &servers)
{
    QStringList stale = access.servers.value_or(QStringList()) + AgentsConfig{{access}}.missingServers(servers);
    stale.removeIf([&](const QString &server) { return servers.contains(server); });
    stale.removeDuplicates();
    QList<Finding> findings;
    for (const QString &server : std::as_const(stale))
        findings.append(
            {.check = Check::AgentAccess,
             .problem = Message::tr("The access rules of “%1” name the server “%2”, which is not in the config.")
                            .arg(access.agent)
                            .arg(server),
             .fix = Message::tr("If the server has another name now, set its access again. Otherwise remove the name."),
             .agent = access.agent});
    return findings;
}

/// Only a whole list can show that a rule matches nothing.
QList<Finding> unusedRules(const AgentAccess &access, const HomeSnapshot &snapshot)
{
    QHash<QString, QStringList> patterns;
    for (const QString &rule : access.block + access.ask) {
        const QString server = serverOfRule(rule, snapshot.config.serverNames);
        patterns[server].append(rule.mid(server.size() + 1));
    }
    QList<Finding> findings;
    for (const auto &[entry, status] : snapshot.servers) {
        const QStringList own = patterns.value(entry.name);
        if (own.isEmpty() || !status.tools.knownTools().complete)
            continue;
        QStringList names;
        std::ranges::transform(status.tools.tools, std::back_inserter(names), &Tool::name);
        const QList<qsizetype> matches = RuleSet(own).countMatches(names);
        for (qsizetype i = 0; i < own.size(); ++i) {
            if (matches[i] == 0)
                findings.append({.check = Check::AgentAccess,
                                 .problem = Message::tr("The access rule “%2” of “%1” matches no tool.")
                                                .arg(access.agent)
                                                .arg(entry.name + u':' + own[i]),
                                 .fix = Message::tr("Correct the rule, or remove it."),
                                 .agent = access.agent});
        }
    }
    return findings;
}

QList<Finding> staleOverrides(const ConfigStatus &config)
{
    QList<Finding> findings;
    for (const ToolOverride &override : config.agents.overrides) {
        if (!override.pins.isEmpty() && !config.serverNames.contains(override.server))
            findings.append(
                {.check = Check::AgentAccess,
                 .problem = Message::tr("Arguments of “%1” are pinned for the server “%2”, which is not in the config.")
                                .arg(override.tool)
                                .arg(override.server),
                 .fix = Message::tr("Correct the server’s name in agents.yaml, or remove the override there.")});
    }
    return findings;
}

} // namespace

QList<Finding> checkAgents(const HomeSnapshot &snapshot, const QList<AgentInfo> &connected, AgentPreviews &previews)
{
    const ConfigStatus &config = snapshot.config;
    if (config.agents.error)
        return {{.check = Check::DamagedFile,
                 .severity = Problem::Severity::Error,
                 .problem = config.agents.error->message,
                 .fix = Message::tr("Correct %1 in an editor.").arg("agents.yaml")}};

    QList<Finding> findings = staleOverrides(config);
    for (const AgentAccess &access : config.agents.accesses) {
        findings += staleNames(access, config.serverNames) + unusedRules(access, snapshot);
        const Result<AgentTools> tools = access.mode == ToolMode::List ? previews.describe(access.agent) : AgentTools();
        if (tools && tools->limits.tools && tools->callable.size() > tools->limits.tools)
            findings.append(overLimit(access.agent, agentTitle(access.agent), tools->callable.size(),
                                      *tools->limits.tools,
                                      Message::tr("Let it search its tools, or give it fewer servers.")));
    }
    for (const AgentInfo &agent : connected) {
        const KnownAgent *known = agent.access.isEmpty() ? knownClient(agent.name) : nullptr;
        if (!known || !known->toolLimit || agent.tools <= known->toolLimit)
            continue;
        const Finding finding = overLimit(
            {}, known->title, *agent.tools, *known->toolLimit,
            Message::tr("Add it on the Agents page and use the setup there, or add --search to its command."));
        if (!findings.contains(finding))
            findings.append(finding);
    }
    return findings;
}

} // namespace patchbay
