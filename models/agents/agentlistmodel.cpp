#include "models/agents/agentlistmodel.h"

namespace patchbay {

AgentListModel::AgentListModel(AccessStore &store, ConnectionStore &connections, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_connections(connections)
    , m_agents{{AgentId::Kind::Plain}}
{
    connect(&store, &AccessStore::changed, this, &AgentListModel::merge);
    connect(&connections, &ConnectionStore::changed, this, &AgentListModel::merge);
    connect(&store.servers(), &ServerStore::namesChanged, this, &AgentListModel::invalidate);
    connect(&store.servers(), &ServerStore::serverChanged, this, &AgentListModel::invalidate);
    connect(&store.servers().host(), &Host::agentsChanged, this,
            [this] { emit dataChanged(index(0, StatusColumn), index(rowCount() - 1, StatusColumn)); });
    merge();
}

QString AgentListModel::titleOf(const AgentId &agent)
{
    return agent.kind == AgentId::Kind::Named    ? agentTitle(agent.name)
           : agent.kind == AgentId::Kind::Hermes ? "Hermes"
                                                 : tr("Other agents");
}

/// A row keeps its place when its agent is connected or disconnected.
void AgentListModel::merge()
{
    QList<AgentId> wanted;
    if (m_connections.hasHermes())
        wanted.append({AgentId::Kind::Hermes});
    for (const AgentAccess &access : m_store.config().accesses)
        wanted.append({AgentId::Kind::Named, access.agent});
    for (const AgentConnection &found : m_connections.installed())
        wanted.append({AgentId::Kind::Named, found.agent});

    for (int row = rowCount() - 2; row >= 0; --row) {
        if (wanted.contains(m_agents[row]))
            continue;
        beginRemoveRows({}, row, row);
        m_agents.removeAt(row);
        endRemoveRows();
    }
    for (const AgentId &agent : std::as_const(wanted)) {
        if (m_agents.contains(agent))
            continue;
        const int row = agent.kind == AgentId::Kind::Hermes ? 0 : rowCount() - 1;
        beginInsertRows({}, row, row);
        m_agents.insert(row, agent);
        endInsertRows();
    }
    invalidate();
}

void AgentListModel::invalidate()
{
    m_toolCounts.clear();
    emit dataChanged(index(0, NameColumn), index(rowCount() - 1, StatusColumn));
}

qsizetype AgentListModel::toolCountOf(const QString &agent) const
{
    if (const auto counted = m_toolCounts.constFind(agent); counted != m_toolCounts.cend())
        return *counted;
    const AgentScope scope(m_store.config(), agent);
    qsizetype count = 0;
    for (const QString &server : m_store.servers().names()) {
        const ServerView *view = m_store.servers().find(server);
        for (qsizetype i = 0; view && view->status.enabled && i < view->verdicts.size(); ++i) {
            const Tool &tool = view->status.tools.tools[i];
            count += view->verdicts[i].exposed && tool.isForModel
                     && scope.permissionOf(server, tool.name, tool.effect == ToolEffect::ReadOnly) != Permission::Block;
        }
    }
    return m_toolCounts[agent] = count;
}

QString AgentListModel::summaryOf(const AgentId &agent) const
{
    const AgentAccess *access = m_store.config().accessOf(agent.name);
    if (const AgentConnection *found = access ? nullptr : m_connections.find(agent.name))
        return found->hasEntry()       ? tr("No access rules")
               : found->ownServers > 0 ? tr("%Ln server(s) outside Patchbay", nullptr, int(found->ownServers))
                                       : tr("Installed");
    if (!access)
        return agent.kind == AgentId::Kind::Hermes ? tr("Reads the config directly") : tr("No access rules");
    const std::optional<qsizetype> limit = ListLimits::of(*access).tools;
    if (access->mode == ToolMode::List && limit && toolCountOf(agent.name) > limit)
        return tr("Over its tool limit");
    const QString servers =
        access->servers ? tr("%Ln server(s)", nullptr, int(access->servers->size())) : tr("All servers");
    const QString rest = access->readOnly                   ? tr("read-only")
                         : access->mode == ToolMode::Search ? tr("tool search")
                                                            : tr("%Ln tool(s)", nullptr, int(toolCountOf(agent.name)));
    return servers + " · " + rest;
}

std::pair<QString, AgentListModel::Standing> AgentListModel::statusOf(const AgentId &agent) const
{
    using enum AgentConnection::State;
    if (agent.kind == AgentId::Kind::Hermes)
        return {tr("Direct"), Standing::Idle};
    const AgentConnection *known = m_connections.find(agent.name);
    if (known && known->state == Broken)
        return {tr("Needs repair"), Standing::Broken};
    const qsizetype running = m_store.runningOf(agent).size();
    // One that runs without an access was disconnected, and has yet to read its config again.
    if (known && (known->state == NeedsRestart || (running > 0 && !m_store.config().accessOf(agent.name))))
        return {tr("Needs restart"), Standing::Waiting};
    if (running > 0)
        return {running > 1 ? tr("%L1 running").arg(running) : tr("Running"), Standing::Working};
    if (known && known->state == Connected)
        return {tr("Connected"), Standing::Working};
    if (known && known->state != Pasted)
        return {tr("Not connected"), Standing::Connectable};
    return {known ? tr("Set up") : QString(), Standing::Idle};
}

QVariant AgentListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const AgentId &agent = m_agents[index.row()];
    if (role == SummaryRole || role == Qt::AccessibleDescriptionRole)
        return summaryOf(agent);
    if (role == StandingRole)
        return QVariant::fromValue(statusOf(agent).second);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    return index.column() == StatusColumn ? statusOf(agent).first : titleOf(agent);
}

} // namespace patchbay
