#include "core/engine/connect/agentconnector.h"

#include "core/agents/agentsyaml.h"
#include "core/agents/endpointtokens.h"
#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/config/entry/configreader.h"

#include <QDir>

namespace patchbay {

namespace {

constexpr int connectAttempts = 20;

Error keepsChanging(const QString &path)
{
    return {ErrorKind::EditRefused,
            Message::tr("Another program keeps rewriting %1. Try again when it is done.").arg(path)};
}

bool areSameEntries(const QList<ImportedEntry> &one, const QList<ImportedEntry> &other)
{
    return std::ranges::equal(one, other, [](const ImportedEntry &left, const ImportedEntry &right) {
        return left.edit.draft == right.edit.draft && left.edit.otherKeys == right.edit.otherKeys
               && left.asks == right.asks && left.mustStay == right.mustStay;
    });
}

QStringList missingFoldersOf(const QString &file)
{
    QStringList missing;
    for (QFileInfo folder(QFileInfo(file).path()); !folder.exists() && !folder.isRoot(); folder.setFile(folder.path()))
        missing.append(folder.filePath());
    return missing;
}

/// `wanted`, with the options by which the user has narrowed the entry that is there.
Result<Launch> withLimitsOf(const Launch &old, Launch wanted, bool adopts)
{
    const QStringList agent = old.valuesOf("--agent");
    if (!old.valuesOf("--host").isEmpty() || (!agent.isEmpty() && agent != wanted.valuesOf("--agent")))
        return Error{
            ErrorKind::EditRefused,
            Message::tr(
                "Its “patchbay” server is set up for another host or another agent. Remove that server first.")};
    for (const QString option : {"--only", "--toolset"}) {
        if (adopts && !old.valuesOf(option).isEmpty())
            return Error{
                ErrorKind::EditRefused,
                Message::tr(
                    "Its “patchbay” server has %1, so it would lose the moved servers. Remove that option first.")
                    .arg(option)};
        for (const QString &value : old.valuesOf(option))
            wanted.arguments << option << value;
    }
    for (const QString flag : {"--private", "--search"}) {
        if (old.arguments.contains(flag))
            wanted.arguments << flag;
    }
    return wanted;
}

AgentAccess withoutServers(AgentAccess access, const QList<AdoptedServer> &removed, const QStringList &servers)
{
    const auto isRemoved = [&](const QString &name) {
        return std::ranges::count(removed, name, &AdoptedServer::name) > 0;
    };
    if (access.servers)
        access.servers->removeIf(isRemoved);
    for (const Permission permission : allPermissions)
        access.rules(permission).removeIf([&](const QString &rule) { return isRemoved(serverOfRule(rule, servers)); });
    return access;
}

} // namespace

AgentConnector::AgentConnector(const KnownAgent &agent, UserMachine machine, const ConfigFiles &files)
    : m_agent(agent)
    , m_machine(std::move(machine))
    , m_files(files)
    , m_agents(m_machine.home.ownFolder())
    , m_connection(m_machine.home.ownFolder(), agent.name)
{}

Result<AgentConnector::State> AgentConnector::read() const
{
    const Result<std::optional<ConnectionRecord>> record = m_connection.read();
    if (!record)
        return record.error();
    const QString path = *record ? (*record)->configFile : locateAgent(m_agent, m_machine.environment).configFile;
    const Result<FileContent> content = readFile(path, limits::messageBytes);
    if (!content)
        return content.error();
    const Result<ConfigFiles::State> config = m_files.read();
    if (!config)
        return config.error();
    const AgentsConfig agents = m_agents.read();
    if (agents.error)
        return *agents.error;
    return State{*record, path, *content, m_files.contentsOf(*config), agents};
}

std::optional<AgentAccess> AgentConnector::accessIn(const State &state) const
{
    const AgentAccess *access = state.agents.accessOf(m_agent.name);
    return access ? std::optional(*access) : std::nullopt;
}

/// The titles of those who get the server, or without one, who get any that is added.
QStringList AgentConnector::othersWith(const State &state, const std::optional<QString> &server) const
{
    QStringList titles = hasHermes(m_machine) ? QStringList{"Hermes"} : QStringList();
    for (const AgentAccess &access : state.agents.accesses) {
        if (access.agent != m_agent.name && (!access.servers || (server && access.servers->contains(*server))))
            titles.append(agentTitle(access.agent));
    }
    return titles;
}

Error AgentConnector::located(const Error &error, const State &state) const
{
    return {ErrorKind::EditRefused, Message::tr("%1 is left as it is. %2").arg(state.configFile).arg(error.message)};
}

Result<AgentsRecord> AgentConnector::setAccess(const std::optional<AgentAccess> &access) const
{
    return m_agents.edit(accessPath(m_agent.name), [&](AgentsConfig &config) -> Status {
        const auto known = std::ranges::find(config.accesses, m_agent.name, &AgentAccess::agent);
        if (known == config.accesses.end() && access)
            config.accesses.append(*access);
        else if (access)
            *known = *access;
        else if (known != config.accesses.end())
            config.accesses.erase(known);
        return Done{};
    });
}

/// False if the file no longer holds what `state` has.
Result<bool> AgentConnector::replaceConfig(const State &state, const FileContent &content) const
{
    const auto isUnchanged = [&] {
        const Result<FileContent> now = readFile(state.configFile, limits::messageBytes);
        return now && *now == state.content;
    };
    if (content == state.content)
        return true;
    if (content) {
        const Status folder = makePrivateFolder(QFileInfo(state.configFile).path());
        return folder ? replaceFileIf(state.configFile, *content, isUnchanged) : folder.error();
    }
    if (!isUnchanged())
        return false;
    const Status removed = removeFile(state.configFile);
    return removed ? Result<bool>(true) : removed.error();
}

Result<AgentConnector::ConnectPlan> AgentConnector::planConnect(const State &state, const Launch &launch,
                                                                bool adopt) const
{
    const Result<std::optional<OwnEntry>> old = ownEntryIn(m_agent, state.text());
    const Result<Launch> limited = old ? withLimitsOf(old->value_or(OwnEntry()).launch, launch, adopt) : old.error();
    if (!limited)
        return located(limited.error(), state);
    const Result<QList<ImportedEntry>> own =
        adopt ? readAgentServers(m_agent, state.configFile, state.text(), m_machine.environment)
              : QList<ImportedEntry>();
    if (!own)
        return Error{ErrorKind::EditRefused, own.error().message};
    const Adoption adoption = planAdoption(m_agent, *own, state.contents);
    const Result<QByteArray> text = connectedText(m_agent, state.text(), *limited, adoption.takenOut);
    if (!text)
        return located(text.error(), state);
    // A repair must not give more than the access that has gone.
    const std::optional<AgentAccess> current =
        accessIn(state) || !state.record ? accessIn(state) : state.record->accessAfter;
    return ConnectPlan{*text, *own, adoption, accessAfter(adoption, m_agent.name, current ? &*current : nullptr),
                       *old && !servesHome((*old)->launch, m_machine)};
}

QList<Message> AgentConnector::notesOn(const State &state, const ConnectPlan &plan) const
{
    const bool adopts = !plan.adoption.takenOut.isEmpty();
    Message access = adopts ? Message::tr("%1 starts with just the tools that it has now.")
                            : Message::tr("%1 starts with access to all servers.");
    if (plan.access.servers == QStringList())
        access = Message::tr("%1 has no access to any server. Select some on the Agents page.");
    else if (accessIn(state) || state.record)
        access = adopts ? Message::tr("%1 keeps its access, and gets these servers.")
                        : Message::tr("%1 keeps the access that it has.");
    QList<Message> notes{access.arg(m_agent.title)};
    if (plan.leavesAnotherHome)
        notes.append(Message::tr("Until now it used Patchbay with another config folder or profile."));
    if (plan.adoption.additions.isEmpty())
        return notes;

    const QStringList others = othersWith(state, std::nullopt);
    notes.append(others.isEmpty()
                     ? Message::tr("Any agent that connects without a name gains the moved servers too.")
                     : Message::tr("These gain the moved servers too: %1, and any agent that connects without a name.")
                           .arg(others.join(", ")));
    if (std::ranges::any_of(plan.adoption.additions, [](const DraftEdit &edit) { return edit.draft.url.isEmpty(); }))
        notes.append(Message::tr(
            "Unless its config says otherwise, a local server then starts in your home folder, and gets few of your environment variables."));
    return notes;
}

Result<ConnectionPreview> AgentConnector::previewConnect(const Launch &launch, bool adopt) const
{
    const Result<State> state = read();
    const Result<ConnectPlan> plan = state ? planConnect(*state, launch, adopt) : state.error();
    if (!plan)
        return plan.error();
    ConnectionPreview preview{state->configFile, maskedChange(m_agent, state->text(), plan->text),
                              plan->adoption.moves};
    preview.changesAnything = plan->text != state->content || plan->access != accessIn(*state);

    preview.notes = notesOn(*state, *plan);
    if (state->content && plan->text != state->content)
        preview.notes.append(Message::tr("The backup goes to %1.").arg(m_machine.home.ownFolder() + "/backups"));
    return preview;
}

/// All of it but `before` and `after`. A second connection extends the record of the first.
Result<ConnectionRecord> AgentConnector::recordOf(const State &state, const ConnectPlan &plan,
                                                  const EditRecord &added) const
{
    ConnectionRecord record = state.record.value_or(ConnectionRecord{.configFile = state.configFile,
                                                                     .newFolders = missingFoldersOf(state.configFile),
                                                                     .accessBefore = accessIn(state),
                                                                     .accessAfter = accessIn(state)});
    if (!accessIn(state))
        record.accessBefore.reset();
    if (!accessIn(state) || record.accessAfter == accessIn(state))
        record.accessAfter = plan.access;

    const Result<ConfigFiles::State> config = m_files.read();
    if (!config)
        return config.error();
    for (const EntryChange &inverse : added.inverse)
        record.servers.append(
            adoptedServer(inverse.name, m_files.contentsOf(*config), inverse.variables.keys(std::nullopt)));
    // What another agent brought goes with the last one that needs it.
    for (const KnownAgent &other : plan.adoption.shared.isEmpty() ? QList<KnownAgent>() : knownAgents()) {
        const auto theirs = ConnectionFile(m_machine.home.ownFolder(), other.name).read();
        for (const AdoptedServer &server : theirs && *theirs ? (*theirs)->servers : QList<AdoptedServer>()) {
            if (plan.adoption.shared.contains(server.name) && !record.servers.contains(server))
                record.servers.append(server);
        }
    }
    return record;
}

Result<bool> AgentConnector::connect(const Launch &launch, bool adopt) const
{
    constexpr int attempts = 3;
    for (int attempt = 1;; ++attempt) {
        const Result<State> state = read();
        const Result<ConnectPlan> plan = state ? planConnect(*state, launch, adopt) : state.error();
        if (!plan)
            return plan.error();
        if (plan->text == state->content && plan->access == accessIn(*state))
            return false;
        Result<bool> applied = applyConnect(*state, *plan, launch);
        if (!applied || *applied)
            return applied;
        if (attempt == attempts)
            return keepsChanging(state->configFile);
    }
}

/// False if the agent's own servers changed meanwhile. Unless it is true, all is as it was.
Result<bool> AgentConnector::applyConnect(State state, const ConnectPlan &plan, const Launch &launch) const
{
    // A new access must not inherit the token of an earlier one.
    if (const Result<bool> revoked =
            accessIn(state) ? false : EndpointTokens(m_machine.home.ownFolder()).revoke(m_agent.name);
        !revoked)
        return revoked.error();
    const Result<EditRecord> added = m_files.editEntries(
        [&](const ConfigContents &contents) { return planAdditions(contents, plan.adoption.additions); });
    if (!added)
        return added.error();

    const Result<AgentsRecord> granted = setAccess(plan.access);
    const Result<ConnectionRecord> record = granted ? recordOf(state, plan, *added) : granted.error();
    Result<bool> written = record ? writeConnected(state, plan, launch, *record) : record.error();
    if (!written || !*written) {
        logFailure(lcConfig(), "restore a connection's record", m_connection.write(state.record));
        logFailure(lcConfig(), "restore an access", setAccess(accessIn(state)));
        logFailure(lcConfig(), "take back adopted servers", m_files.undo(*added));
    }
    return written;
}

/// Some agents rewrite their config while they run, so this reads it again until it finds it at rest.
Result<bool> AgentConnector::writeConnected(State state, const ConnectPlan &plan, const Launch &launch,
                                            ConnectionRecord record) const
{
    if (const Status kept = state.content ? m_connection.keepBackup(state.configFile, *state.content) : Done{}; !kept)
        return kept.error();
    const bool hadConnected = record.hasConnected;
    for (int attempt = 0; attempt < connectAttempts; ++attempt) {
        const Result<FileContent> now = readFile(state.configFile, limits::messageBytes);
        if (!now)
            return now.error();
        state.content = *now;
        const Result<ConnectPlan> latest = planConnect(state, launch, !plan.own.isEmpty());
        const Result<FileContent> before = state.record ? contentWithout(state) : state.content;
        if (!latest || !before)
            return latest ? before.error() : latest.error();
        if (!areSameEntries(latest->own, plan.own))
            return false;

        record.before = *before;
        record.after = latest->text;
        record.hasConnected = hadConnected && record.after == state.content;
        const Status recorded = m_connection.write(record);
        Result<bool> replaced = recorded ? replaceConfig(state, record.after) : recorded.error();
        if (!replaced || *replaced)
            return replaced;
    }
    return keepsChanging(state.configFile);
}

Result<FileContent> AgentConnector::contentWithout(const State &state) const
{
    const bool isUntouched = state.record && state.content == state.record->after;
    // A file that connecting made goes again, unless it has become a link: that would leave the entry in its target.
    if (isUntouched && (state.record->before || !QFileInfo(state.configFile).isSymLink()))
        return state.record->before;
    Result<QByteArray> text = state.text();
    if (state.record && !isUntouched) {
        text = disconnectedText(m_agent, state.record->before.value_or(QByteArray()), state.record->after, *text);
    } else if (const Result<std::optional<OwnEntry>> entry = ownEntryIn(m_agent, *text); !entry) {
        text = entry.error();
    } else if (*entry && servesHome((*entry)->launch, m_machine)) {
        text = withoutOwnEntry(m_agent, *text);
    }
    if (!text)
        return located(text.error(), state);
    return *text == state.text() ? state.content : FileContent(*text);
}

Result<AgentConnector::DisconnectPlan> AgentConnector::planDisconnect(const State &state, bool hasPlainClients) const
{
    const Result<FileContent> content = contentWithout(state);
    if (!content)
        return content.error();
    DisconnectPlan plan{.content = *content, .access = accessIn(state)};
    if (!state.record)
        return plan;

    const Result<QList<ImportedEntry>> restored =
        readAgentServers(m_agent, state.configFile, content->value_or(QByteArray()), m_machine.environment);
    const QStringList servers = state.contents.root[serversKey].keys();
    for (const AdoptedServer &server : state.record->servers) {
        if (!servers.contains(server.name))
            continue;
        ServerMove &move = plan.moves.emplaceBack(ServerMove{server.name});
        if (const QStringList users = othersWith(state, server.name); !users.isEmpty()) {
            move.outcome = Message::tr("It stays in Patchbay too, for %1.").arg(users.join(", "));
        } else if (hasPlainClients) {
            move.outcome = Message::tr("It stays in Patchbay too, for an agent that runs without a name.");
        } else if (!isUnchanged(server, state.contents)) {
            move.outcome = Message::tr("It stays in Patchbay too, since it has been changed there.");
        } else if (!restored || !isAmong(server, *restored, state.contents)) {
            move.outcome = Message::tr("It stays in Patchbay, since the agent now has another server of that name.");
        } else {
            move.moves = true;
            move.outcome = Message::tr("It leaves Patchbay.");
            plan.removed.append(server);
        }
    }
    if (plan.access && plan.access == state.record->accessAfter)
        plan.access = state.record->accessBefore;
    else if (plan.access)
        plan.access = withoutServers(*plan.access, plan.removed, servers);
    return plan;
}

Result<ConnectionPreview> AgentConnector::previewDisconnect(bool hasPlainClients) const
{
    const Result<State> state = read();
    const Result<DisconnectPlan> plan = state ? planDisconnect(*state, hasPlainClients) : state.error();
    if (!plan)
        return plan.error();
    ConnectionPreview preview{state->configFile,
                              maskedChange(m_agent, state->text(), plan->content.value_or(QByteArray())), plan->moves};
    preview.changesAnything = state->record || plan->content != state->content;
    if (preview.changesAnything && accessIn(*state))
        preview.notes.append((plan->access ? Message::tr("The access of %1 is kept, for when you connect it again.")
                                           : Message::tr("The access of %1 is removed."))
                                 .arg(m_agent.title));
    if (preview.changesAnything)
        preview.notes.append(Message::tr("If it is running, restart it afterwards."));
    return preview;
}

Result<bool> AgentConnector::disconnect(bool hasPlainClients) const
{
    for (int attempt = 1;; ++attempt) {
        const Result<State> state = read();
        const Result<DisconnectPlan> plan = state ? planDisconnect(*state, hasPlainClients) : state.error();
        if (!plan)
            return plan.error();
        if (!state->record && plan->content == state->content)
            return false;
        const Status kept =
            state->content && attempt == 1 ? m_connection.keepBackup(state->configFile, *state->content) : Done{};
        const Result<bool> replaced = kept ? replaceConfig(*state, plan->content) : kept.error();
        if (!replaced)
            return replaced.error();
        if (*replaced) {
            const Status cleaned = cleanUpHome(*state, *plan);
            return cleaned ? Result<bool>(true) : cleaned.error();
        }
        if (attempt == connectAttempts)
            return keepsChanging(state->configFile);
    }
}

/// The record goes last, so that disconnecting again finishes what a failure has left.
Status AgentConnector::cleanUpHome(const State &state, const DisconnectPlan &plan) const
{
    if (!state.record)
        return Done{};
    for (const QString &folder : state.record->newFolders)
        QDir().rmdir(folder); // Only an empty one goes.
    if (const Result<AgentsRecord> restored = setAccess(plan.access); !restored)
        return restored.error();
    const Result<EditRecord> removed =
        m_files.editEntries([&](const ConfigContents &contents) { return planRemovals(plan.removed, contents); });
    return removed ? m_connection.write(std::nullopt) : removed.error();
}

} // namespace patchbay
