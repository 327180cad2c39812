#include "core/agents/agentsyaml.h"
#include "core/agents/endpointtokens.h"
#include "core/base/searchwords.h"
#include "core/base/workerpool.h"
#include "core/engine/calls/callpolicy.h"
#include "core/engine/services/services.h"

namespace patchbay {

namespace {

EndpointTokens tokensOf(const EngineContext &engine)
{
    return EndpointTokens(engine.config.home().ownFolder());
}

/// Names the edit for Undo and for a confirmation.
Message summaryOf(const ChangeAccess &command, bool isNew)
{
    const QString agent = agentTitle(command.agent);
    if (isNew)
        return Message::tr("Added the agent %1").arg(agent);
    const AccessChange &change = command.change;
    if (const std::optional<ToolPermission> &tool = change.tool) {
        const Message summary = tool->permission == Permission::Allow ? Message::tr("Allowed %1 for %2")
                                : tool->permission == Permission::Ask ? Message::tr("Set %1 to ask for %2")
                                                                      : Message::tr("Blocked %1 for %2");
        return summary.arg(tool->tool).arg(agent);
    }
    QList<Message> parts;
    if (change.allServers || change.servers || !(change.addServers + change.removeServers).isEmpty())
        parts.append(Message::tr("Changed the servers of %1"));
    if (change.readOnly)
        parts.append(*change.readOnly ? Message::tr("Made %1 read-only")
                                      : Message::tr("Disabled read-only mode for %1"));
    if (change.mode)
        parts.append(Message::tr("Changed how %1 is offered its tools"));
    if (change.tokenBudget || change.resetsBudget)
        parts.append(Message::tr("Changed the token budget of %1"));
    if (!(change.drop + change.allow + change.ask + change.block).isEmpty())
        parts.append(Message::tr("Changed the rules of %1"));
    return (parts.size() == 1 ? parts.first() : Message::tr("Changed the access of %1")).arg(agent);
}

void changeAccess(const EngineContext &engine, const ChangeAccess &command, JobOf<EditReceipt> &job)
{
    if (const Status named = checkAgentName(command.agent); !named) {
        job.fail(named.error());
        return;
    }
    const auto plan = [command, servers = engine.config.status().serverNames,
                       tokens = tokensOf(engine)](AgentsConfig &config) -> Status {
        auto known = std::ranges::find(config.accesses, command.agent, &AgentAccess::agent);
        const bool isNew = known == config.accesses.end();
        for (const AgentAccess &other : isNew ? std::as_const(config.accesses) : QList<AgentAccess>()) {
            if (other.agent.compare(command.agent, Qt::CaseInsensitive) == 0
                || agentTitle(other.agent) == command.agent)
                return Error{ErrorKind::BadInput,
                             Message::tr("There is already an agent named “%1”. Use that name.").arg(other.agent)};
        }
        const Result<AgentAccess> access =
            applyChange(isNew ? AgentAccess{command.agent} : *known, command.change, servers);
        if (!access)
            return access.error();
        // A removed access keeps its token, so that Undo brings both back. A new one must not inherit it.
        if (const Result<bool> revoked = isNew ? tokens.revoke(command.agent) : false; !revoked)
            return revoked.error();
        if (isNew)
            config.accesses.append(*access);
        else
            *known = *access;
        return Done{};
    };
    const bool isNew = !engine.config.access().config().accessOf(command.agent);
    engine.config.editAgents({.summary = summaryOf(command, isNew)}, accessPath(command.agent), plan, job.finisher());
}

void removeAccess(const EngineContext &engine, const RemoveAccess &command, JobOf<EditReceipt> &job)
{
    const auto plan = [agent = command.agent](AgentsConfig &config) -> Status {
        if (config.accesses.removeIf([&](const AgentAccess &each) { return each.agent == agent; }) > 0)
            return Done{};
        return Error{ErrorKind::UnknownName, Message::tr("The agent “%1” has no access to remove.").arg(agent)};
    };
    engine.config.editAgents({.summary = Message::tr("Removed the agent %1").arg(agentTitle(command.agent))},
                             accessPath(command.agent), plan, job.finisher());
}

/// Only a whole list can show that a tool is missing.
Status checkOverride(const ToolOverride &override, const AgentsConfig &config, const Result<ToolList> &tools)
{
    if (!tools)
        return tools.error();
    const auto tool = std::ranges::find(tools->tools, override.tool, &Tool::name);
    if (tool == tools->tools.end() && tools->knownTools().complete)
        return unknownTool(override.server, override.tool, tools->knownTools().names);
    if (tool != tools->tools.end() && tool->isUtility() && !override.pins.isEmpty())
        return Error{ErrorKind::BadInput,
                     Message::tr("“%1” is a utility tool, whose arguments cannot be pinned.").arg(override.tool)};

    const auto hasTheName = [&](const ToolOverride &other) {
        return other.server == override.server && other.name == override.name;
    };
    if (!override.name.isEmpty()
        && (std::ranges::count(tools->tools, override.name, &Tool::name) > 0
            || std::ranges::count_if(config.overrides, hasTheName) > 1))
        return Error{ErrorKind::BadInput, Message::tr("“%1” already has a tool named “%2”. Choose another name.")
                                              .arg(override.server)
                                              .arg(override.name)};
    return Done{};
}

void changeOverride(const EngineContext &engine, const ChangeOverride &command, JobOf<EditReceipt> &job)
{
    const Result<Supervisor *> server = engine.servers.find(command.server);
    const Result<ToolList> tools =
        server ? Result<ToolList>(engine.servers.statusOf(command.server)->tools) : server.error();
    const auto plan = [command, tools](AgentsConfig &config) -> Status {
        const ToolOverride former = config.overrideOf(command.server, command.tool);
        const Result<ToolOverride> override = applyChange(former, command.change);
        if (!override)
            return override.error();
        const qsizetype index = config.overrides.indexOf(former);
        if (index < 0)
            config.overrides.append(*override);
        else
            config.overrides[index] = *override;
        // One whose tool has gone can still be reset.
        return index >= 0 && override->isEmpty() ? Done{} : checkOverride(*override, config, tools);
    };
    engine.config.editAgents({.summary = Message::tr("Changed the customization of %1").arg(command.tool)},
                             overridePath(command.server, command.tool), plan, job.finisher());
}

/// An endpoint takes a token only once the store has read it.
void giveToken(const EngineContext &engine, const QString &agent, JobOf<QString> &job)
{
    runInPool(
        &job, [tokens = tokensOf(engine), agent] { return tokens.ensure(agent); },
        [&engine, &job, agent](const Result<QString> &token) {
            if (token && *token != engine.config.access().tokenOf(agent))
                engine.config.reread();
            job.when([&engine] { return engine.config.isIdle(); }, [&job, token] { job.finish(token); });
        });
}

void readEndpointToken(const EngineContext &engine, const ReadEndpointToken &, JobOf<QString> &job)
{
    giveToken(engine, {}, job);
}

void readAgentToken(const EngineContext &engine, const ReadAgentToken &command, JobOf<QString> &job)
{
    if (const Result<AgentAccess> access = engine.config.access().config().findAccess(command.agent))
        giveToken(engine, command.agent, job);
    else
        job.fail(access.error());
}

void revokeToken(const EngineContext &engine, const RevokeToken &command, JobOf<bool> &job)
{
    job.markAsEdit();
    const auto hadOne = std::make_shared<bool>();
    engine.config.writeOwnFile(
        [tokens = tokensOf(engine), agent = command.agent, hadOne] {
            const Result<bool> revoked = tokens.revoke(agent);
            *hadOne = revoked && *revoked;
            return revoked ? Status(Done{}) : revoked.error();
        },
        [finish = job.finisher(), hadOne](const Status &written) {
            finish(written ? Result<bool>(*hadOne) : written.error());
        });
}

void readAgentTools(const EngineContext &engine, const ReadAgentTools &command, JobOf<AgentTools> &job)
{
    job.finish(engine.previews.describe(command.agent));
}

QList<ToolHit> hitsIn(const ToolView &view, const SearchTools &command)
{
    QList<ToolHit> hits;
    QSet<const ToolView::Entry *> ranked;
    for (const auto &[entry, matchesAllWords] : view.search(command.query, command.limit, command.server)) {
        ranked.insert(entry);
        hits.append({offeredToolOf(*entry), matchesAllWords});
    }
    if (!command.keepsSubstrings)
        return hits;

    const SearchWords words(command.query);
    const auto isMissed = [&](const ToolView::Entry *entry) {
        return !ranked.contains(entry) && (command.server.isEmpty() || entry->origin.server == command.server)
               && words.areAllIn({entry->shortName, entry->origin.name, entry->summary});
    };
    for (const ToolView::Hit &hit : view.search(command.query, view.callable().size(), command.server)) {
        if (isMissed(hit.entry))
            hits.append({offeredToolOf(*hit.entry), true});
        ranked.insert(hit.entry);
    }
    for (const ToolView::Entry *entry : view.callable()) {
        if (isMissed(entry))
            hits.append({offeredToolOf(*entry), true});
    }
    return hits;
}

void searchTools(const EngineContext &engine, const SearchTools &command, JobOf<QList<ToolHit>> &job)
{
    const Result<std::shared_ptr<const ToolView>> view =
        command.includesHidden ? engine.previews.allTools() : engine.previews.toolsOf(command.agent);
    if (view)
        searchInPool(&job, [tools = *view, command] { return hitsIn(*tools, command); }, job.finisher());
    else
        job.fail(view.error());
}

} // namespace

void addAccessService(Handlers &handlers)
{
    handlers.add(changeAccess, removeAccess, changeOverride, readEndpointToken, readAgentToken, revokeToken,
                 readAgentTools, searchTools);
}

} // namespace patchbay
