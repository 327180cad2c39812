#pragma once

#include "models/agents/accessstore.h"

#include <QAbstractTableModel>

namespace patchbay {

/// One row for each running instance of one agent, in the order they came.
class AgentTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, ProjectColumn, TransportColumn, SinceColumn, ToolsColumn, ColumnCount };

    AgentTableModel(AccessStore &store, QObject *parent);

    void showAgent(const AgentId &agent);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_agents.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void merge();

    AccessStore &m_store;
    AgentId m_shown;
    QList<AgentInfo> m_agents;
};

} // namespace patchbay
