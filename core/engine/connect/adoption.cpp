#include "core/engine/connect/adoption.h"

#include "core/base/text.h"
#include "core/catalog/addedservers.h"
#include "core/config/entry/configreader.h"
#include "core/config/env/variableexpander.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/import/placeholders.h"
#include "core/import/sameserver.h"

namespace patchbay {

namespace {

QStringList rulesFor(const QString &server, QStringList patterns)
{
    for (QString &pattern : patterns)
        pattern.prepend(server + u':');
    return patterns;
}

/// Whether an access can make of `existing` just what the agent had.
bool canStandIn(const ServerEntry &existing, const ServerEntry &own, bool asks)
{
    if (!own.enabled)
        return true;
    const ToolFilter &filter = existing.filter;
    const bool hasSameTools = filter.include == own.filter.include && filter.activeRules() == own.filter.activeRules();
    // An allowlist becomes allow rules, which would be exceptions to the ask rules too.
    const bool fitsRules = !filter.include && filter.exclude.isEmpty() && !(asks && own.filter.include);
    return existing.enabled && !existing.invalidity() && (filter.untrusted || !own.filter.untrusted)
           && (hasSameTools || fitsRules) && existing.sandbox == own.sandbox;
}

void grantShared(AgentAccess &grant, const ServerEntry &existing, const ToolFilter &wanted)
{
    grant.servers->append(existing.name);
    if (existing.filter.include || !existing.filter.exclude.isEmpty())
        return;
    grant.block += rulesFor(existing.name, wanted.include ? QStringList{"*"} : wanted.exclude);
    QStringList allowed = wanted.include.value_or(QStringList());
    allowed.removeAll(QString());
    grant.allow += rulesFor(existing.name, allowed);
}

std::optional<Message> reasonToLeave(const ImportedEntry &entry, const ServerEntry &read)
{
    if (entry.mustStay)
        return entry.mustStay;
    if (const QList<Placeholder> placeholders = placeholdersIn(entry.edit.draft); !placeholders.isEmpty())
        return Message::tr("It has the placeholder %1.").arg(placeholders.first().text);
    if (const std::optional<Error> invalidity = read.invalidity())
        return invalidity->message;
    return std::nullopt;
}

class AdoptionPlanner
{
public:
    AdoptionPlanner(const KnownAgent &agent, ConfigContents contents)
        : m_agent(agent)
        , m_contents(std::move(contents))
    {}

    void consider(const ImportedEntry &entry)
    {
        const ServerEntry own = readEntry(entry.edit.draft.name, entryOf(entry.edit), m_contents.environment);
        const std::optional<Message> reason = reasonToLeave(entry, own);
        Result<ServerMove> move = reason ? Error{ErrorKind::BadInput, *reason} : shareOrAdd(entry, own);
        if (!move) {
            plan.moves.append(
                {own.name, false, Message::tr("It stays in %1. %2").arg(m_agent.title).arg(move.error().message)});
            return;
        }
        if (!entry.asks.isEmpty())
            move->notes.append(Message::tr("Patchbay’s window asks before calls of: %1.").arg(entry.asks.join(", ")));
        plan.moves.append(*move);
        plan.takenOut.append(entry.path.last());
    }

    Adoption plan{.grant = {.servers = QStringList()}};

private:
    Result<ServerMove> shareOrAdd(const ImportedEntry &entry, const ServerEntry &own)
    {
        for (const QString &name : sameServers(m_contents, entry.edit)) {
            const ServerEntry existing = readEntry(name, m_contents.root[serversKey][name], m_contents.environment);
            // An access has one set of rules for each server.
            if (!canStandIn(existing, own, !entry.asks.isEmpty())
                || (own.enabled && plan.grant.servers->contains(name)))
                continue;
            if (own.enabled) {
                grantShared(plan.grant, existing, own.filter);
                plan.grant.ask += rulesFor(name, entry.asks);
                plan.shared.append(name);
            }
            return ServerMove{own.name, true, Message::tr("Patchbay has it already, as “%1”.").arg(name)};
        }
        return add(entry, own);
    }

    Result<ServerMove> add(const ImportedEntry &entry, const ServerEntry &own)
    {
        const QStringList taken = m_contents.root[serversKey].keys();
        DraftEdit edit = entry.edit;
        edit.moveSecrets = true;
        edit.draft.name = freeName(taken.contains(own.name) ? own.name + u'-' + m_agent.name : own.name, taken);
        const Result<EntryChange> change = planDraft(m_contents, edit);
        if (!change)
            return change.error();
        m_contents = withChangeMade(m_contents, *change);
        plan.additions.append(edit);
        plan.grant.servers->append(edit.draft.name);
        plan.grant.ask += rulesFor(edit.draft.name, entry.asks);

        ServerMove move{own.name, true,
                        edit.draft.name == own.name
                            ? Message::tr("It moves into Patchbay.")
                            : Message::tr("It moves into Patchbay, as “%1”.").arg(edit.draft.name),
                        entry.notes};
        if (!change->variables.isEmpty())
            move.notes.append(Message::tr("Sets in .env: %1").arg(change->variables.keys().join(", ")));
        for (const Problem &problem : readEntry(edit.draft.name, *change->value, m_contents.environment).problems)
            move.notes.append(problem.cause);
        if (!edit.draft.url.isEmpty() && edit.draft.headers.isEmpty())
            move.notes.append(Message::tr("If it needs a sign-in, sign in again in Patchbay."));

        return move;
    }

    const KnownAgent &m_agent;
    ConfigContents m_contents;
};

} // namespace

Adoption planAdoption(const KnownAgent &agent, const QList<ImportedEntry> &own, ConfigContents contents)
{
    AdoptionPlanner planner(agent, std::move(contents));
    for (const ImportedEntry &entry : own)
        planner.consider(entry);
    return planner.plan;
}

AgentAccess accessAfter(const Adoption &adoption, const QString &agent, const AgentAccess *current)
{
    if (adoption.takenOut.isEmpty())
        return current ? *current : AgentAccess{agent};
    // Automatic mode could give it the search tools in place of those that it had.
    AgentAccess access = current ? *current : AgentAccess{agent, QStringList(), false, ToolMode::List};
    if (access.servers) {
        access.servers->append(*adoption.grant.servers);
        access.servers->removeDuplicates();
    }
    // An exception must not undo a rule that the user has made.
    const AccessRules ownRules(access);
    AgentAccess grant = adoption.grant;
    grant.allow.removeIf([&](const QString &rule) {
        const QString server = serverOfRule(rule, *grant.servers);
        return ownRules.permissionOf(server, rule.mid(server.size() + 1)) != Permission::Allow;
    });
    for (const Permission permission : allPermissions) {
        access.rules(permission) += grant.rules(permission);
        access.rules(permission).removeDuplicates();
    }
    return access;
}

AdoptedServer adoptedServer(const QString &name, const ConfigContents &contents, const QStringList &variables)
{
    QString text = QString::fromUtf8(yamlTextOf(contents.root[serversKey][name]));
    for (const QString &variable : variables)
        text += u'\n' + contents.environment.dotEnv.value(variable);
    return {name, shortHash(text, 32), variables};
}

bool isUnchanged(const AdoptedServer &server, const ConfigContents &contents)
{
    return contents.root[serversKey].contains(server.name)
           && adoptedServer(server.name, contents, server.variables) == server;
}

bool isAmong(const AdoptedServer &server, const QList<ImportedEntry> &own, const ConfigContents &contents)
{
    return std::ranges::any_of(
        own, [&](const ImportedEntry &entry) { return sameServers(contents, entry.edit).contains(server.name); });
}

QList<EntryChange> planRemovals(const QList<AdoptedServer> &servers, ConfigContents contents)
{
    QList<EntryChange> removals;
    for (const AdoptedServer &server : servers) {
        if (!isUnchanged(server, contents))
            continue;
        EntryChange &removal = removals.emplaceBack(EntryChange{server.name});
        VariableExpander expander(contents.environment);
        expander.expand(withEntryChanged(contents.root, removal));
        for (const QString &variable : server.variables) {
            if (std::ranges::count(expander.references(), variable, &VariableExpander::Reference::name) == 0)
                removal.variables.insert(variable, std::nullopt);
        }
        contents = withChangeMade(contents, removal);
    }
    return removals;
}

} // namespace patchbay
