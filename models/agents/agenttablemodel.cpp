#include "models/agents/agenttablemodel.h"

#include "models/common/format.h"

namespace patchbay {

AgentTableModel::AgentTableModel(AccessStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
{
    connect(&store.servers().host(), &Host::agentsChanged, this, &AgentTableModel::merge);
}

void AgentTableModel::showAgent(const AgentId &agent)
{
    m_shown = agent;
    merge();
}

void AgentTableModel::merge()
{
    const QList<AgentInfo> agents = m_store.runningOf(m_shown);
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (std::ranges::count(agents, m_agents[row].id, &AgentInfo::id) > 0)
            continue;
        beginRemoveRows({}, row, row);
        m_agents.removeAt(row);
        endRemoveRows();
    }
    constexpr qsizetype maxRows = 1000;
    for (const AgentInfo &agent : agents.mid(0, maxRows)) {
        const int row = int(std::ranges::find(m_agents, agent.id, &AgentInfo::id) - m_agents.begin());
        if (row == rowCount()) {
            beginInsertRows({}, row, row);
            m_agents.append(agent);
            endInsertRows();
        } else if (std::exchange(m_agents[row], agent) != agent) {
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        }
    }
}

QVariant AgentTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const AgentInfo &agent = m_agents[index.row()];
    if (role == Qt::ToolTipRole && index.column() == ProjectColumn)
        return Format::plainToolTip(agent.project);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    switch (index.column()) {
    case NameColumn:
        return (agent.name + u' ' + agent.version).trimmed();
    case ProjectColumn:
        return agent.project.isEmpty() ? tr("No project") : Format::shortPath(agent.project, m_store.servers().host());
    case TransportColumn:
        return tr("%1  ·  MCP %2").arg(Format::transport(agent.transport), agent.revision);
    case SinceColumn:
        return Format::moment(agent.since);
    default:
        return agent.tools ? Format::number(*agent.tools) : tr("Not requested yet");
    }
}

QVariant AgentTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Running"), tr("Project"), tr("Connection"), tr("Connected at"), tr("Tools it sees")}
            .value(section);
    if (role == Qt::ToolTipRole && section == ToolsColumn)
        return tr("Enabled tools, plus the utility tools for reading resources and prompts");
    if (role == Qt::TextAlignmentRole)
        return int((section == ToolsColumn ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return {};
}

} // namespace patchbay
