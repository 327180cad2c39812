#include "models/agents/agentlistmodel.h"

namespace patchbay {

AgentListModel::AgentListModel(AccessStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
    , m_agents{{AgentId::Kind::Hermes}, {AgentId::Kind::Plain}}
{
    connect(&store, &AccessStore::changed, this, &AgentListModel::merge);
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

void AgentListModel::merge()
{
    const AgentsConfig &config = m_store.config();
    for (int row = rowCount() - 2; row > 0; --row) {
        if (config.accessOf(m_agents[row].name))
            continue;
        beginRemoveRows({}, row, row);
        m_agents.removeAt(row);
        endRemoveRows();
    }
    for (const AgentAccess &access : config.accesses) {
        if (const AgentId agent{AgentId::Kind::Named, access.agent}; !m_agents.contains(agent)) {
            beginInsertRows({}, rowCount() - 1, rowCount() - 1);
            m_agents.insert(rowCount() - 1, agent);
            endInsertRows();
        }
    }
    invalidate();
}

void AgentListModel::invalidate()
{
    m_toolCounts.clear();
    emit dataChanged(index(0, NameColumn), index(rowCount() - 1, NameColumn));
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
    if (!access)
        return agent.kind == AgentId::Kind::Hermes ? tr("Reads the config itself") : tr("No access rules");
    const std::optional<qsizetype> limit = ListLimits::of(*access).tools;
    if (access->mode == ToolMode::List && limit && toolCountOf(agent.name) > limit)
        return tr("More tools than it can take");
    const QString servers =
        access->servers ? tr("%Ln server(s)", nullptr, int(access->servers->size())) : tr("All servers");
    const QString rest = access->readOnly                   ? tr("read-only")
                         : access->mode == ToolMode::Search ? tr("tool search")
                                                            : tr("%Ln tool(s)", nullptr, int(toolCountOf(agent.name)));
    return servers + " · " + rest;
}

QString AgentListModel::statusOf(const AgentId &agent) const
{
    const qsizetype running = m_store.runningOf(agent).size();
    return agent.kind == AgentId::Kind::Hermes ? tr("Direct")
           : running > 1                       ? tr("%L1 running").arg(running)
           : running == 1                      ? tr("Running")
                                               : QString();
}

QVariant AgentListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const AgentId &agent = m_agents[index.row()];
    if (role == SummaryRole || role == Qt::AccessibleDescriptionRole)
        return summaryOf(agent);
    if (role == RunningRole)
        return !m_store.runningOf(agent).isEmpty();
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    return index.column() == StatusColumn ? statusOf(agent) : titleOf(agent);
}

} // namespace patchbay
